#pragma once

#include <span>
#include <vector>

#include "sudoku/variant_solver/propagator.h"

namespace qd::sudoku::variants::solver {

/// Clauses, of the rules and learned: in each, some variable takes one of its literal's values.
/// A clause is looked at only when one of its first two literals has become false.
class Clauses final : public Explainer {
 public:
  void SetVariableCount(int count) { watches_.resize(count); }

  /// Adds a clause of the rules, of two or more variables, before any is propagated.
  void AddRule(std::span<const Literal> literals) { Store(literals, 0); }
  /// Adds a clause and makes its first literal true. The others are false, the second most lately.
  /// `levels` is on how many levels they became so: the fewer, the longer the clause is kept.
  bool Learn(std::span<const Literal> literals, int levels, Domains& domains);
  int LearnedCount() const { return learnedCount_; }
  /// Drops the worse half of the learned clauses, but none that a removal on the trail cites.
  void Forget(const Domains& domains);

  bool OnChange(int variable, Domains& domains);
  void Explain(const Removal& removal, const Mask* domains, Explanation& why) const override;

 private:
  struct Clause {
    int begin;
    int size;
    /// 0 for a clause of the rules.
    int levels;
    mutable bool used;
  };
  struct Watch {
    Mask values;
    int clause;
    /// Another literal. While it is true, the clause need not be fetched.
    Literal blocker;
  };

  int Store(std::span<const Literal> literals, int levels);
  void AddWatch(Literal watched, int clause, Literal blocker);
  void Attach(int clause);

  std::vector<Clause> clauses_;
  /// The numbers of forgotten clauses, which have a size of 0.
  std::vector<int> vacant_;
  std::vector<Literal> literals_;
  std::vector<std::vector<Watch>> watches_;
  int learnedCount_ = 0;
};

}  // namespace qd::sudoku::variants::solver
