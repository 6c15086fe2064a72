#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/grids/drawn_grid.h"

namespace qd::sudoku::formats {

/// The title in a `#D` line of an .sdk file's header. SudoCue puts no space after the letter, so
/// that form counts only `inHeader`, after another such line.
std::optional<std::string_view> SdkTitle(std::string_view comment, bool inHeader);

/// Whether the comment has the form of a line of an .sdk file's header.
bool IsSdkHeader(std::string_view comment);

/// One puzzle in the sections of SadMan's .sdk files, from its `[Puzzle]` line on.
class SdkSections {
 public:
  /// Whether the line is `[Puzzle]`.
  static bool Opens(std::string_view line);

  SdkSections(std::int64_t line, std::string title) : line_(line), title_(std::move(title)) {}

  /// Whether no row has come yet.
  bool Empty() const;
  /// Takes the next line, unless it is past the puzzle's end.
  bool Take(std::string_view text, std::int64_t line);
  Record ToRecord() const;

 private:
  enum Section : std::uint8_t { Puzzle, State, PencilMarks, Solution, Other };

  std::int64_t line_;
  std::string title_;
  std::array<std::vector<PlacedRow>, Other> rows_;
  Section section_ = Puzzle;
  /// The lines of this section so far, and whether the last was empty.
  std::size_t count_ = 0;
  bool afterGap_ = false;
};

}  // namespace qd::sudoku::formats
