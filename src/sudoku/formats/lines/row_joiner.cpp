#include "sudoku/formats/lines/row_joiner.h"

#include <algorithm>
#include <utility>

#include "common/text.h"
#include "sudoku/formats/cells.h"
#include "sudoku/formats/limits.h"
#include "sudoku/formats/lines/csv.h"

namespace qd::sudoku::formats {
namespace {

/// Whether a line can be more of a quoted field, rather than the next row.
bool ContinuesField(std::string_view line, char delimiter) {
  std::size_t end = line.find('"');
  while (end != std::string_view::npos && line.substr(end).starts_with("\"\"")) {
    end = line.find('"', end + 2);
  }
  const std::string_view after = end == std::string_view::npos ? "" : line.substr(end + 1);
  if (!Trim(after.substr(0, after.find(delimiter))).empty()) return false;
  return std::ranges::none_of(Tokens(line.substr(0, end), " \t,;"), [](std::string_view token) {
    return std::ranges::count_if(token, IsCell) >= nearlyAPuzzle && HasAnyOf(token, "123456789");
  });
}

}  // namespace

void RowJoiner::Take(std::string_view text, std::int64_t line, char delimiter) {
  if (!Empty() && (held_.size() + text.size() > maxLineBytes || !ContinuesField(text, delimiter))) {
    GiveUp();
  }
  if (!Empty()) {
    (held_ += '\n') += text;
    if (!EndsInQuotes('"' + std::string(text), delimiter)) {
      sink_(std::exchange(held_, {}), firstLine_);
    }
  } else if (EndsInQuotes(text, delimiter)) {
    held_ = text;
    firstLine_ = line;
  } else {
    sink_(text, line);
  }
}

void RowJoiner::GiveUp() {
  if (Empty()) return;
  const std::string lines = std::exchange(held_, {});
  for (std::int64_t line = firstLine_; const std::string_view text : Split(lines, '\n')) {
    sink_(text, line++);
  }
}

}  // namespace qd::sudoku::formats
