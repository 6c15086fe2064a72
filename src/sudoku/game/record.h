#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/clock.h"
#include "common/date.h"
#include "common/history.h"
#include "sudoku/board/region.h"
#include "sudoku/game/command.h"
#include "sudoku/game/puzzle.h"
#include "sudoku/grid/level.h"

namespace qd::sudoku {

/// What a score is made of. Undo takes none of it back.
struct Tally {
  Duration elapsed{0};
  int hints = 0;
  /// Wrong values entered. Showing it during play tells the player what is wrong.
  int mistakes = 0;
  bool cheated = false;

  bool operator==(const Tally&) const = default;
};

/// A state of the board that the player can return to.
struct Bookmark {
  std::string name;
  BoardState board;

  bool operator==(const Bookmark&) const = default;
};

/// A set of digits that the player has ruled out for a cage.
struct StruckSet {
  /// The number of the cage's view, from 1.
  int cage = 0;
  DigitMask digits;

  bool operator==(const StruckSet&) const = default;
};

/// Everything about a game of Sudoku that is saved.
struct GameRecord {
  Puzzle puzzle;
  /// The board before the first move.
  BoardState start;
  /// None for a puzzle with several solutions.
  std::optional<Level> level;
  /// From the puzzle's file: someone's own text.
  std::string title;
  /// The day whose daily puzzle this is.
  std::optional<Date> daily;
  /// A lesson, a warm-up or a position that came half solved: its time never ranks.
  bool practice = false;
  /// The name of the technique that is being practised, which the first hint then shows.
  std::string technique;
  History<Command> history;
  Tally tally;
  std::vector<Bookmark> bookmarks;
  /// The sub-views that are open.
  std::vector<Region> views;
  /// Whether it was won. A won game takes no more moves.
  bool solved = false;
  /// A daily puzzle that was begun after its day, and so mends no streak.
  bool late = false;
  std::vector<StruckSet> struck;

  /// The board after the moves that stand.
  BoardState Replay() const {
    BoardState board = start;
    for (std::size_t move = 0; move < history.Done(); ++move) history.Moves()[move].Execute(board);
    return board;
  }

  /// The same puzzle before its first move.
  GameRecord Unplayed() const { return {puzzle, start, level, title, daily, practice, technique}; }

  bool operator==(const GameRecord&) const = default;
};

}  // namespace qd::sudoku
