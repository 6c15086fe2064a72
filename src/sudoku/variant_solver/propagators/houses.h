#pragma once

#include <vector>

#include "sudoku/variant_solver/propagators/outlook.h"

namespace qd::sudoku::variants::solver {

/// All groups of cells that must hold certain digits, as a row must hold every one. A digit with
/// one place goes there, and one with a few leaves the cells that see them all. In a house of
/// every digit, k cells that have only k digits between them take these from its other cells.
///
/// Each house has a lane in a block of eight, and a copy of its cells' digits there, so that one
/// pass over the places of a block serves eight houses.
class Houses final : public Explainer {
 public:
  explicit Houses(int size) : size_(size) {}

  /// There are no more cells than digits.
  void Add(Cells cells, Mask digits);
  /// Call it after the last Add.
  void Finish(const Domains& domains);
  /// Says that a digit which a house lacks at the places `elsewhere` leaves a variable only the
  /// values that `valuesWith` has for that digit. The table must outlive this.
  void AddLeftover(int house, Mask elsewhere, int variable, const Mask* valuesWith);
  /// Prepares for Point, which does nothing until then.
  void FindViews(Outlook& outlook);

  /// Copies what the cells among these have left.
  void OnChanges(std::span<const Removal> removals);
  bool SinglesDue() const { return singlesDue_; }
  bool PlaceSingles(Domains& domains);
  bool PointingDue() const { return pointingDue_; }
  bool Point(Domains& domains);
  bool SubsetsDue() const { return subsetsDue_; }
  bool FindSubsets(Domains& domains);

  /// As in Domains.
  void OpenLevel() { copies_.insert(copies_.end(), state_.begin(), state_.end()); }
  void BackTo(int level);

  void Explain(const Removal& removal, const Mask* domains, Explanation& why) const override;

 private:
  using Slots = std::array<std::uint32_t, 4>;

  /// What follows if a digit of a house is in none of the places `unseen`.
  struct Sight {
    int house;
    Outlook::View view;
    /// If this is not null, the view has no cells: see AddLeftover.
    const Mask* valuesWith;
    int variable;
  };
  /// One sight for each house of a block, as far as they have so many.
  struct Pattern {
    /// The digits of each house that has one.
    Lanes digits;
    int block;
    std::array<int, laneCount> sights;
  };

  void MakePatterns();
  // The loops over places are unrolled for the usual size. 0 stands for any other.
  template <int knownSize>
  bool PlaceSinglesAtSize(Domains& domains);
  template <int knownSize>
  bool PointAtSize(Domains& domains);
  template <int knownSize>
  bool FindSubsetsAtSize(Domains& domains);
  bool ClearSubset(int house, Mask digits, Domains& domains) const;
  bool Conclude(int sight, Mask digits, Domains& domains) const;
  bool PlaceSingle(int house, Mask digit, Domains& domains) const;

  int size_;
  std::vector<Cells> houses_;
  /// For each block, the digits that its houses must hold, and those that they do.
  std::vector<Lanes> required_;
  std::vector<Lanes> placed_;
  std::vector<Sight> sights_;
  std::vector<Pattern> patterns_;
  /// For each pattern and place, all ones in the lanes whose sight leaves that place out.
  std::vector<Lanes> unseen_;
  /// The cells that the sights of outside cells point at.
  Cells viewers_;
  /// The places of each block; then a spare; then, for each pattern, the digits that it has dealt
  /// with.
  std::vector<Lanes> state_;
  std::vector<Lanes> copies_;
  /// The lanes of `state_` that copy each cell, in layers of four. A cell in few houses fills up
  /// with a spare lane, so that nothing need be predicted. After the cells comes a row of spares.
  std::vector<Slots> slots_;
  bool singlesDue_ = true;
  bool pointingDue_ = false;
  bool subsetsDue_ = false;
};

}  // namespace qd::sudoku::variants::solver
