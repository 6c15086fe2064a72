#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "common/clock.h"
#include "common/date.h"
#include "connect4/board/level.h"
#include "sudoku/grid/level.h"

namespace qd::store {

/// A run of successes: the one that is going on, and the best there has been.
struct Streak {
  int current = 0;
  int longest = 0;
};

/// For the first three places in everyone's table, if the run had no help.
enum class Medal : std::uint8_t { None, Gold, Silver, Bronze };

/// A Sudoku time that ranks: not cheated, not practice, and its player's first run at the puzzle.
struct SudokuTime {
  /// The game's key, to find the one just won.
  std::string id;
  /// The player's own text.
  std::string player;
  Duration time{0};
  int hints = 0;
  int mistakes = 0;
  Date date;
  Medal medal = Medal::None;

  bool Helped() const { return hints > 0; }
};

/// A point in a plot of times.
struct PastTime {
  Date date;
  Duration time{0};
};

/// The Sudoku figures of one level.
struct SudokuLevelScores {
  static constexpr std::size_t places = 10;
  static constexpr std::size_t mostPastTimes = 200;

  int started = 0;
  int solved = 0;
  /// The latest times that rank, oldest first.
  std::vector<PastTime> times;
  /// The table that all players share: runs without help and then those with it, fastest first.
  std::vector<SudokuTime> best;
  /// The same among the runs of the player who was asked about.
  std::vector<SudokuTime> ownBest;
  /// Of all their times that rank.
  Duration median{0};
};

/// High scores and statistics of Sudoku. Practice is left out, and a cheated game is not solved.
struct SudokuScores {
  /// In the order of sudoku::allLevels.
  std::array<SudokuLevelScores, sudoku::allLevels.size()> levels;
  int started = 0;
  int solved = 0;
  /// Days in a row with a puzzle solved. Today does not break a streak until it is over.
  Streak days;
  /// Days in a row of which a daily puzzle is solved.
  Streak daily;
};

/// The player's record against one level.
struct ConnectFourRecord {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// Those of the wins that had a hint, verdicts or an undo.
  int helpedWins = 0;
};

/// Statistics of Connect Four against the computer. A game counts as it first ended.
struct ConnectFourScores {
  /// In the order of connect4::allLevels.
  std::array<ConnectFourRecord, connect4::allLevels.size()> levels;
  int games = 0;
  Streak wins;

  const ConnectFourRecord& Against(connect4::Level level) const {
    return levels.at(std::ranges::find(connect4::allLevels, level) - connect4::allLevels.begin());
  }
};

/// All the figures of a player, or of everyone.
struct Scores {
  SudokuScores sudoku;
  ConnectFourScores connect4;
};

}  // namespace qd::store
