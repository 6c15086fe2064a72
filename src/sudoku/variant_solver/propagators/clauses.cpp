#include "sudoku/variant_solver/propagators/clauses.h"

#include <algorithm>
#include <utility>

namespace qd::sudoku::variants::solver {

int Clauses::Store(std::span<const Literal> literals, int levels) {
  if (vacant_.empty()) {
    vacant_.push_back(static_cast<int>(clauses_.size()));
    clauses_.emplace_back();
  }
  const int clause = vacant_.back();
  vacant_.pop_back();
  clauses_[clause] = {static_cast<int>(literals_.size()), static_cast<int>(literals.size()), levels,
                      true};
  literals_.insert(literals_.end(), literals.begin(), literals.end());
  learnedCount_ += levels > 0;
  Attach(clause);
  return clause;
}

inline void Clauses::AddWatch(Literal watched, int clause, Literal blocker) {
  std::vector<Watch>& watches = watches_[watched.variable];
  if (watches.capacity() == 0) watches.reserve(16);
  watches.push_back({watched.values, clause, blocker});
}

void Clauses::Attach(int clause) {
  if (clauses_[clause].size < 2) return;
  const Literal* const literals = &literals_[clauses_[clause].begin];
  AddWatch(literals[0], clause, literals[1]);
  AddWatch(literals[1], clause, literals[0]);
}

bool Clauses::Learn(std::span<const Literal> literals, int levels, Domains& domains) {
  return domains.Keep(literals[0].variable, literals[0].values, Because(Store(literals, levels)));
}

void Clauses::Forget(const Domains& domains) {
  const auto badness = [](const Clause& clause) {
    return (clause.levels * 4 + clause.size) * (clause.used ? 1 : 2);
  };
  std::vector<int> ranking;
  for (const Clause& clause : clauses_) {
    if (clause.levels > 0) ranking.push_back(badness(clause));
  }
  const auto middle = ranking.begin() + std::ssize(ranking) / 2;
  std::nth_element(ranking.begin(), middle, ranking.end());

  std::vector<char> cited(clauses_.size());
  for (std::size_t index = 0; index < domains.TrailSize(); ++index) {
    const Cause cause = domains.Trail(index).cause;
    if (cause.propagator == Because().propagator) cited[cause.detail] = 1;
  }

  const std::vector<Literal> old = std::exchange(literals_, {});
  literals_.reserve(old.size());
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (int index = 0; index < std::ssize(clauses_); ++index) {
    Clause& clause = clauses_[index];
    if (clause.levels > 0 && cited[index] == 0 && badness(clause) >= *middle) {
      clause = {};
      vacant_.push_back(index);
      --learnedCount_;
    }
    const auto first = old.begin() + std::exchange(clause.begin, literals_.size());
    literals_.insert(literals_.end(), first, first + clause.size);
    clause.used = false;
    Attach(index);
  }
}

bool Clauses::OnChange(int variable, Domains& domains) {
  const Mask* const now = domains.Now();
  const Mask own = now[variable];
  std::vector<Watch>& watches = watches_[variable];
  for (Watch *next = watches.data(), *end = next + watches.size(); next != end;) {
    Watch* const watch = next++;
    if (((watch->values & own) != 0) |
        ((now[watch->blocker.variable] & ~watch->blocker.values) == 0))
      continue;
    const Clause& clause = clauses_[watch->clause];
    Literal* const literals = &literals_[clause.begin];
    const Literal other = literals[literals[0].variable == variable ? 1 : 0];
    watch->blocker = other;
    if ((now[other.variable] & ~other.values) == 0) continue;
    Literal* open = literals + 2;
    Literal* const last = literals + clause.size;
    while (open != last && (now[open->variable] & open->values) == 0) ++open;
    if (open == last) {
      if (!domains.Keep(other.variable, other.values, Because(watch->clause))) return false;
      continue;
    }
    literals[0] = other;
    literals[1] = std::exchange(*open, {variable, watch->values});
    AddWatch(literals[1], watch->clause, other);
    *--next = *--end;
    watches.pop_back();
  }
  return true;
}

void Clauses::Explain(const Removal& removal, const Mask* /*domains*/, Explanation& why) const {
  const Clause& clause = clauses_[removal.cause.detail];
  clause.used = true;
  for (const Literal literal : std::span(literals_).subspan(clause.begin, clause.size)) {
    if (literal.variable != removal.variable) why.Lacks(literal.variable, literal.values);
  }
}

}  // namespace qd::sudoku::variants::solver
