#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace qd::sudoku::formats {

/// The header of a table with a puzzle in each row. Puzzles and solutions are known by their look,
/// so all that it adds is where the titles are.
class CsvHeader {
 public:
  /// The header that the line is, if it names a column of puzzles.
  static std::optional<CsvHeader> Parse(std::string_view line);

  /// The title in a row below the header; empty if the table has none.
  std::string TitleOf(std::string_view row) const;

 private:
  char delimiter_ = ',';
  std::optional<std::size_t> titleColumn_;
};

}  // namespace qd::sudoku::formats
