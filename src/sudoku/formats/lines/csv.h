#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/grid/position.h"

namespace qd::sudoku::formats {

/// The header of a table with a puzzle in each row. Puzzles and solutions are known by their look,
/// so it is needed only for titles, and to notice a missing puzzle.
class CsvHeader {
 public:
  /// The header that the line is, if it names a column of puzzles.
  static std::optional<CsvHeader> Parse(std::string_view line);

  /// Gives the position that was read from a row its title. Throws FormatError if it is only the
  /// solution of a puzzle that is missing.
  void Complete(Position& position, std::string_view row) const;

 private:
  char delimiter_ = ',';
  std::optional<std::size_t> puzzleColumn_;
  std::optional<std::size_t> titleColumn_;
};

}  // namespace qd::sudoku::formats
