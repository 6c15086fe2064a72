#include "sudoku/formats/grids/row_tokens.h"

#include "sudoku/formats/cells.h"

namespace qd::sudoku::formats {

std::optional<DrawnCell> ReadCell(std::string_view token) {
  if (token.size() == 3 && token.ends_with(".0")) token.remove_suffix(2);
  if (token.size() == 1 && IsBlank(token[0])) return DrawnCell{};
  DrawnCell cell;
  for (const char letter : token) {
    if (DigitOf(letter) != 0 && !cell.digits.Has(DigitOf(letter))) {
      cell.digits.Add(DigitOf(letter));
    } else if (IsLetter(letter) || IsOneOf(letter, cellMarks)) {
      cell.mark = letter;
    } else {
      return std::nullopt;
    }
  }
  if (cell.digits.Empty()) return std::nullopt;
  return cell;
}

std::string Joined(std::span<const std::string_view> tokens) {
  std::string letters;
  for (const std::string_view token : tokens) letters += token;
  return letters;
}

}  // namespace qd::sudoku::formats
