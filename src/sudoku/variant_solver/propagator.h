#pragma once

#include <span>
#include <vector>

#include "sudoku/variant_solver/domains.h"

namespace qd::sudoku::variants::solver {

/// The removals that together lead to a dead end. The learner replaces the latest of them, one by
/// one, with the earlier ones that forced it.
class Explanation {
 public:
  explicit Explanation(int variables)
      : needed_(variables), involved_(variables + 1), isInvolved_(variables) {}

  /// `root` has the domains before the first guess; what they lack needs no mention.
  void Start(const Mask* root) {
    for (const int variable : Involved()) needed_[variable] = isInvolved_[variable] = 0;
    root_ = before_ = root;
    involvedCount_ = 0;
  }
  Mask Root(int variable) const { return root_[variable]; }

  /// Says that the variable has lost all these values.
  void Lacks(int variable, Mask values) {
    values &= root_[variable];
    const Mask had = needed_[variable];
    const Mask before = before_[variable];
    const Mask wasInvolved = isInvolved_[variable];
    needed_[variable] = had | values;
    openCount_ += ((had & before) == 0) & ((values & before) != 0);
    involved_[involvedCount_] = variable;
    involvedCount_ += (wasInvolved == 0) & (values != 0);
    isInvolved_[variable] = wasInvolved | values;
  }
  /// Takes out values that were lost on the level in hand, before they are explained.
  void Drop(int variable, Mask values) {
    openCount_ -= ((needed_[variable] ^= values) & before_[variable]) == 0;
  }

  /// Turns to the level that started from these domains.
  void LookAtLevel(const Mask* before) {
    before_ = before;
    openCount_ = 0;
    for (const int variable : Involved()) openCount_ += (needed_[variable] & before[variable]) != 0;
  }
  /// How many variables have removals of that level here.
  std::size_t OpenCount() const { return openCount_; }

  /// Every variable that has had a part since the start.
  std::span<const int> Involved() const { return {involved_.data(), involvedCount_}; }
  Mask operator[](int variable) const { return needed_[variable]; }

 private:
  std::vector<Mask> needed_;
  std::vector<int> involved_;
  std::vector<Mask> isInvolved_;
  std::size_t involvedCount_ = 0;
  std::size_t openCount_ = 0;
  const Mask* root_ = nullptr;
  const Mask* before_ = nullptr;
};

/// Removes values, and can later say why. A dead end is always the removal of a variable's last
/// value, so it needs no explanation of another kind.
class Explainer {
 public:
  virtual ~Explainer() = default;

  /// Explains the removal, or that part of it which it names. `domains` are as they were just
  /// before it, and so may be smaller than those that it was worked out from.
  virtual void Explain(const Removal& removal, const Mask* domains, Explanation& why) const = 0;

  void SetId(int id) { id_ = id; }

 protected:
  Cause Because(int detail = 0) const { return {id_, detail}; }

 private:
  int id_ = noCause.propagator;
};

/// A constraint that is looked at as a whole, whenever one of its variables has changed.
class Propagator : public Explainer {
 public:
  enum class Result {
    /// It must find one when its variables are fixed and break it.
    DeadEnd,
    /// Its own removals need not wake it.
    Done,
    /// They may let it remove more.
    Again,
  };

  virtual Result Propagate(Domains& domains) = 0;
};

}  // namespace qd::sudoku::variants::solver
