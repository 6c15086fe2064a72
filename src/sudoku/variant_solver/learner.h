#pragma once

#include <span>
#include <vector>

#include "sudoku/variant_solver/network.h"

namespace qd::sudoku::variants::solver {

/// Works out, from a dead end, a clause that keeps the search out of all that are like it.
///
/// It starts from the removals that emptied a variable, and replaces the latest by its explanation
/// until just one variable has removals of the last level. They cannot all happen again.
class Learner {
 public:
  explicit Learner(Network& network);

  /// Returns false if the dead end follows from the levels up to `floor` alone. Either way, the
  /// network must then be taken back to an earlier level.
  bool Analyse(int floor);

  /// The clause, as Clauses::Learn wants it.
  std::span<const Literal> Clause() const { return clause_; }
  int Levels() const { return levels_; }
  /// The earliest level, not below the floor, on which the clause forces its first literal.
  int LevelToResume() const { return resume_; }
  /// Every variable that had a part in the dead end.
  std::span<const int> Involved() const { return why_.Involved(); }

 private:
  int FindLastOpen(int level);
  void MakeClause(int level, int floor, int asserted);

  Network& network_;
  Domains& domains_;
  Explanation why_;
  /// The trail has been rewound down to here.
  std::size_t place_ = 0;
  std::vector<Literal> clause_;
  std::vector<char> levelInUse_;
  int levels_ = 0;
  int resume_ = 0;
};

}  // namespace qd::sudoku::variants::solver
