#pragma once

#include <array>
#include <vector>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_solver/propagator.h"

namespace qd::sudoku::variants::solver {

/// All relations between two cells. Each digit of one keeps a partner in the other.
class Relations final : public Explainer {
 public:
  explicit Relations(int cellCount) : arcs_(cellCount) {}

  void Add(int first, int second, const PairTable& table);

  void SetVariableCount(int count) { arcs_.resize(count); }
  bool Empty() const { return tables_.empty(); }
  bool Binds(int variable) const { return !arcs_[variable].empty(); }
  bool OnChange(int cell, Domains& domains) const {
    for (const Arc& arc : arcs_[cell]) {
      const Mask partners = lookups_[arc.lookup].Partners(domains[cell]);
      if (!domains.Keep(arc.to, partners, Because(arc.lookup << cellBits | cell))) return false;
    }
    return true;
  }
  void Explain(const Removal& removal, const Mask* domains, Explanation& why) const override;

 private:
  static constexpr int cellBits = 8;

  /// The partners of any set of digits, found four digits at a time.
  class Lookup {
   public:
    explicit Lookup(const PairTable& table);

    Mask Partners(Mask digits) const {
      return parts_[0][digits & 15] | parts_[1][digits >> 4 & 15] | parts_[2][digits >> 8 & 15] |
             parts_[3][digits >> 12];
    }

   private:
    std::array<std::array<std::uint16_t, 16>, 4> parts_{};
  };

  struct Arc {
    int to;
    int lookup;
  };

  std::vector<std::vector<Arc>> arcs_;
  std::vector<PairTable> tables_;
  /// Two for each table: its own, then that of the way back.
  std::vector<Lookup> lookups_;
};

}  // namespace qd::sudoku::variants::solver
