#include "sudoku/variant_solver/learner.h"

#include <algorithm>

namespace qd::sudoku::variants::solver {

Learner::Learner(Network& network)
    : network_(network), domains_(network.domains), why_(domains_.Count()) {}

bool Learner::Analyse(int floor) {
  if (domains_.Level() == floor) return false;
  place_ = domains_.TrailSize();
  why_.Start(domains_.Before(1));
  why_.Lacks(domains_.Trail(place_ - 1).variable, ~Mask{0});
  // An explanation may find a shorter way than the propagation took, which skips whole levels.
  for (int level = domains_.Level(); level > floor; --level) {
    const int asserted = FindLastOpen(level);
    if (asserted < 0) continue;
    MakeClause(level, floor, asserted);
    return true;
  }
  return false;
}

/// Explains removals of the level until those of one variable are left, and returns it; or -1 if
/// none is left.
int Learner::FindLastOpen(int level) {
  const Mask* const before = domains_.Before(level);
  why_.LookAtLevel(before);
  while (why_.OpenCount() > 0) {
    const Removal& removal = domains_.Trail(--place_);
    const int variable = removal.variable;
    domains_.Rewind(removal);
    const Mask values = removal.values & why_[variable];
    if (values == 0) continue;
    if (why_.OpenCount() == 1 && (before[variable] & ~why_[variable]) != 0) return variable;
    why_.Drop(variable, values);
    // Half of all causes are peers, for which a call would cost more than the work.
    if (removal.cause.propagator == Network::peersId) {
      network_.peers.Explain({variable, values, removal.cause}, nullptr, why_);
    } else {
      network_.ExplainerOf(removal.cause)
          .Explain({variable, values, removal.cause}, domains_.Now(), why_);
    }
  }
  return -1;
}

void Learner::MakeClause(int level, int floor, int asserted) {
  clause_.assign(1, {asserted, why_[asserted]});
  levelInUse_.assign(level, 0);
  resume_ = floor;
  for (const int variable : Involved()) {
    const Mask values = why_[variable];
    if (variable == asserted || values == 0) continue;
    clause_.push_back({variable, values});
    // The literal became false on the last level that it was still open before.
    int falseOn = 0;
    for (int earlier = 1; earlier < level; ++earlier) {
      falseOn += (domains_.Before(earlier)[variable] & values) != 0;
    }
    levelInUse_[falseOn] = 1;
    if (falseOn <= resume_) continue;
    resume_ = falseOn;
    std::swap(clause_[1], clause_.back());
  }
  levels_ = 1 + static_cast<int>(std::ranges::count(levelInUse_, 1));
}

}  // namespace qd::sudoku::variants::solver
