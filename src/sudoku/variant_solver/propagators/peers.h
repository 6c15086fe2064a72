#pragma once

#include <span>
#include <vector>

#include "sudoku/variant_solver/cell_bits.h"
#include "sudoku/variant_solver/propagator.h"

namespace qd::sudoku::variants::solver {

/// Which cells must differ. A cell that is fixed takes its digit from its peers.
class Peers final : public Explainer {
 public:
  explicit Peers(int cellCount) : sets_(cellCount) {}

  /// Makes the cells peers of each other.
  void Join(const Cells& cells);
  /// Gives each of two cells that hold the same digit the peers of the other.
  void Share(int one, int other);
  /// Call it after the last of those.
  void Finish();

  bool AllDiffer(const Cells& cells) const;
  const CellBits& SetOf(int cell) const { return sets_[cell]; }
  std::span<const int> Of(int cell) const {
    return {lists_.data() + starts_[cell], lists_.data() + starts_[cell + 1]};
  }

  bool OnFixed(int cell, Domains& domains) const {
    return domains.RemoveFromAll(Of(cell), domains[cell], Because(cell));
  }
  void Explain(const Removal& removal, const Mask* /*domains*/, Explanation& why) const override {
    why.Lacks(removal.cause.detail, ~removal.values);
  }

 private:
  void Join(int one, int other);

  std::vector<CellBits> sets_;
  /// The same as lists, one after another.
  Cells lists_;
  std::vector<std::size_t> starts_;
};

}  // namespace qd::sudoku::variants::solver
