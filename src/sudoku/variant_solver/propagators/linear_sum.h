#pragma once

#include <array>
#include <vector>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_solver/propagator.h"
#include "sudoku/variant_solver/propagators/peers.h"

namespace qd::sudoku::variants::solver {

/// A sum of three or more terms. It bounds each cell by what the others add at least and at most,
/// knowing that peers cannot all take the same digit, and is exact once three cells are left.
///
/// It counts in ranks from 0, and turns the digits of a negative term upside down, so that all
/// weights are positive. The bounds from below are those from above with every term turned over.
class LinearSum final : public Propagator {
 public:
  LinearSum(const std::vector<Term>& terms, int total, int size, const Peers& peers);

  Result Propagate(Domains& domains) override;
  void Explain(const Removal& removal, const Mask* domains, Explanation& why) const override;

 private:
  struct Part {
    int cell;
    bool negative;
    int group;
    /// All ones, but in the first part of a group.
    Mask sameGroup;
    int weight;
  };
  /// Parts of one weight that are all peers.
  struct Group {
    int begin;
    int end;
    int weight;
  };
  /// A set of ranks for each part.
  using Ranks = std::array<Mask, maxSize * maxSize>;
  using Three = std::array<int, 3>;
  using ThreeMasks = std::array<Mask, 3>;

  Mask Turned(Mask values) const;
  /// Turns digits into ranks, and ranks into digits.
  Mask Facing(int part, bool turned, Mask values) const {
    return parts_[part].negative != turned ? Turned(values) : values;
  }
  static int Least(const Group& group, const Ranks& ranks);
  bool CapRanks(bool turned, Domains& domains) const;
  void ExplainCap(const Removal& removal, const Mask* domains, Explanation& why) const;
  ThreeMasks Completions(const Three& open, const ThreeMasks& ranks, int total) const;
  bool FinishThree(Three open, int openCount, int total, Domains& domains) const;
  void ExplainThree(const Removal& removal, const Mask* domains, Explanation& why) const;

  std::vector<Part> parts_;
  std::vector<Group> groups_;
  /// What the ranks add up to, as they are and turned over.
  std::array<int, 2> totals_{};
  int size_;
  bool unitWeights_ = true;
};

}  // namespace qd::sudoku::variants::solver
