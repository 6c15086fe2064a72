#include "sudoku/board/spot.h"

#include "common/text.h"

namespace qd::sudoku {

std::optional<Spot> Spot::Parse(std::string_view name, int size) {
  const std::string lower = Lowercase(name);
  const std::size_t middle = lower.find('c');
  if (!lower.starts_with('r') || middle == std::string::npos) return std::nullopt;
  const auto read = [size](std::string_view text) {
    const bool plain = !text.empty() && text[0] >= '1' && text[0] <= '9';
    const std::int64_t number = plain ? ParseInteger(text).value_or(0) : 0;
    return number <= size ? static_cast<int>(number) : 0;
  };
  const int row = read(std::string_view(lower).substr(1, middle - 1));
  const int column = read(std::string_view(lower).substr(middle + 1));
  if (row == 0 || column == 0) return std::nullopt;
  return Spot(row - 1, column - 1);
}

std::string Spot::Name() const {
  return 'r' + std::to_string(Row() + 1) + 'c' + std::to_string(Column() + 1);
}

}  // namespace qd::sudoku
