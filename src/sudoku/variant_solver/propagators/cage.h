#pragma once

#include <array>
#include <vector>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_solver/propagators/outlook.h"

namespace qd::sudoku::variants::solver {

/// Different digits that make up one of a few sets: a killer cage, a renban line. Which set it is
/// has a variable of its own, so the search can guess it and learn about it.
class Cage final : public Propagator {
 public:
  /// Value k of the variable `choice` stands for set k.
  Cage(Cells cells, const std::vector<Digits>& sets, int choice, int memo, Outlook& outlook);

  /// For each digit from 1 on, the sets that have it.
  const Mask* SetsWith() const { return setsWith_.data(); }

  Result Propagate(Domains& domains) override;
  void Explain(const Removal& removal, const Mask* domains, Explanation& why) const override;

 private:
  /// Marks a cause whose lower bits are the places that a cell outside does not see.
  static constexpr int pointingFlag = 1 << maxSize;

  using CellLanes = std::array<Lanes, maxSize>;

  Mask Set(int index) const {
    return static_cast<std::uint16_t>(sets_[index / laneCount][index % laneCount]);
  }
  // The loops over cells are unrolled for the usual numbers of them. 0 stands for any other.
  template <std::size_t knownCount>
  Result PropagateAtSize(Domains& domains);
  template <std::size_t knownCount>
  Lanes TrySets(Lanes sets, Mask chosen, CellLanes& left) const;
  void FindViews();
  bool Point(Mask required, Domains& domains);
  void ExplainSet(Mask set, const Mask* domains, Explanation& why) const;
  void ExplainDigits(Mask set, int cell, Mask digits, const Mask* domains, Explanation& why) const;

  std::array<Lanes, OneOfSets::maxSets / laneCount> sets_{};
  /// For each digit, the sets that have it.
  std::array<Mask, maxSize> setsWith_{};
  Cells cells_;
  int choice_;
  /// Those that are in some set.
  Mask digits_ = 0;
  /// Has, for each view, the digits that it has dealt with.
  int memo_;
  Outlook& outlook_;
  /// The views are found when they are first needed.
  bool hasViews_ = false;
  std::array<Outlook::View, laneCount> views_;
  /// For each cell, all ones in the lanes whose view does not see it.
  CellLanes unseen_;
  Cells viewers_;
};

}  // namespace qd::sudoku::variants::solver
