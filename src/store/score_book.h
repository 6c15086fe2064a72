#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/scores.h"

namespace qd::store {

class Storage;
class UnsavedGames;

/// How a player stands with the daily puzzles.
struct DailyStanding {
  /// Days in a row, up to today or yesterday, of which a daily puzzle is solved.
  int streak = 0;
  /// The levels of today's classic puzzles that are solved, easiest first.
  std::vector<sudoku::Level> solvedToday;
  bool variantSolvedToday = false;
};

/// A daily puzzle that was solved, on its day or later.
struct SolvedDaily {
  Date date;
  sudoku::Level level = sudoku::Level::Easy;

  auto operator<=>(const SolvedDaily&) const = default;
};

/// Where a Sudoku stands among the best times, or why it is not among them.
struct Rank {
  enum class Kind : std::uint8_t {
    Ranked,
    Cheated,
    Practice,
    /// It is not this player's first run at the puzzle.
    Repeated,
    SeveralSolutions,
    NotSolved,
    NotSaved,
  };

  Kind kind = Kind::NotSaved;
  /// From 1 in everyone's table of its level; 0 if it is not among those ten.
  int place = 0;
  /// Whether it had a hint, which puts it after all runs without one.
  bool helped = false;
  Medal medal = Medal::None;

  bool operator==(const Rank&) const = default;
};

/// Best times and statistics. No question here reads more than a few games.
class ScoreBook {
 public:
  ScoreBook(Storage& storage, const UnsavedGames& unsaved) : storage_(storage), unsaved_(unsaved) {}

  /// The figures of one player, or of everyone together, with those of one kind of Sudoku.
  Scores Of(const std::optional<std::string>& player, Date today = Date::Today(),
            const std::string& kind = {});
  /// The kinds other than classic of which they have started a game, sorted.
  std::vector<std::string> Kinds(const std::optional<std::string>& player);
  DailyStanding Daily(const std::string& player, Date today = Date::Today());
  /// Those of the dates `from` to `to`, both included, by date and level.
  std::vector<SolvedDaily> DailiesSolved(const std::string& player, Date from, Date to);
  std::vector<Date> DailyVariantsSolved(const std::string& player, Date from, Date to);
  Rank RankOf(const std::string& id);

 private:
  Storage& storage_;
  const UnsavedGames& unsaved_;
};

}  // namespace qd::store
