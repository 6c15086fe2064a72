#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "sudoku/grid/grid.h"

namespace qd::sudoku {

/// A puzzle that cannot be played. The message says why.
class Unplayable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Givens that have a solution, and the judge of what is wrong in them.
class Puzzle {
 public:
  /// Solves the givens. Throws Unplayable if they clash or have no solution.
  explicit Puzzle(const Grid& givens);

  const Grid& Givens() const { return givens_; }
  /// Whether there is exactly one solution.
  bool IsProper() const { return proper_; }
  /// A solution that keeps all the values but the wrong ones.
  Grid SolutionFor(const Grid& values) const;
  /// The values that differ from the solution, whether or not they clash. Where there are several
  /// solutions, those that leave none, taken in reading order.
  CellSet WrongCells(const Grid& values) const;

  bool operator==(const Puzzle&) const = default;

 private:
  Grid givens_;
  Grid solution_;
  bool proper_ = false;
};

/// Word on givens that someone is typing in.
struct EntryVerdict {
  enum class Kind : std::uint8_t { Clash, NoSolution, Several, Complete, Proper };

  Kind kind;
  /// A sentence for the player.
  std::string text;
  CellSet clashes;

  /// Whether a game can start from these givens.
  bool Playable() const { return kind == Kind::Several || kind == Kind::Proper; }
};

/// Says whether the givens make a puzzle. Quick enough to call on every key.
EntryVerdict JudgeEntry(const Grid& givens);

/// Such as `r1c1, r1c5 and r2c2`; a long list ends in a count.
std::string NameCells(CellSet cells);

}  // namespace qd::sudoku
