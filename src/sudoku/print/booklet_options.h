#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "sudoku/grid/level.h"
#include "sudoku/grid/position.h"
#include "sudoku/rules/puzzle.h"

namespace qd::sudoku {

/// The size of the sheets, which stand upright.
enum class Paper : std::uint8_t { A4, Letter };

/// How many puzzles a page can have.
inline constexpr std::array puzzlesPerPage = {1, 2, 4, 6};

/// The most puzzles in one booklet.
inline constexpr int largestBooklet = 10'000;

/// A puzzle to print, under its number, its position's title and its level.
struct BookletPuzzle {
  Position position;
  std::optional<Level> level;
  /// A puzzle of other rules or another size, which is printed in place of the position.
  std::optional<variants::Puzzle> variant;
};

/// How a booklet is to look.
struct BookletOptions {
  /// At the head of each page.
  std::string title = "Sudoku";
  Paper paper = Paper::A4;
  /// One of puzzlesPerPage. A page has fewer if their rules would take too much of it.
  int perPage = 4;
  /// Whether pages of solutions follow the puzzles. They are computed here.
  bool solutions = false;
  /// Whether entries and notes are printed as well as givens.
  bool asPlayed = false;
  /// Whether each page is one pupil's numbered sheet, with the rules and a line for name and date.
  bool worksheet = false;
};

}  // namespace qd::sudoku
