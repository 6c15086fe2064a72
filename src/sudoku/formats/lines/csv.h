#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/grid/position.h"

namespace qd::sudoku::formats {

/// The header of a table with a puzzle in each row. Puzzles and solutions are known by their look,
/// so it is needed only for titles, for puzzles drawn in a field, and to notice a missing puzzle.
class CsvHeader {
 public:
  /// The header that the line is, if it names a column of puzzles.
  static std::optional<CsvHeader> Parse(std::string_view line);

  char Delimiter() const { return delimiter_; }
  /// Whether it names more than one column, and so cannot be a title.
  bool Certain() const { return certain_; }
  /// What a row has in the puzzles' column.
  std::string PuzzleField(std::string_view row) const;
  /// A row's title, if the table has a column of them.
  std::string Title(std::string_view row) const;
  /// Whether a line that starts as a comment does is a row, as with the title `#2`.
  bool OwnsComment(std::string_view line) const;

  /// Gives the position that was read from a row its title. Throws FormatError if it is only the
  /// solution of a puzzle that is missing.
  void Complete(Position& position, std::string_view row) const;

 private:
  char delimiter_ = ',';
  bool certain_ = false;
  std::optional<std::size_t> puzzleColumn_;
  std::optional<std::size_t> titleColumn_;
};

/// Whether a line of a table leaves a quoted field open.
bool EndsInQuotes(std::string_view line, char delimiter);

}  // namespace qd::sudoku::formats
