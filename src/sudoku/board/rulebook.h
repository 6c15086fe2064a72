#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "sudoku/board/digit_grid.h"
#include "sudoku/board/digit_mask.h"
#include "sudoku/board/partial_check.h"
#include "sudoku/board/region.h"

namespace qd::sudoku {

/// A puzzle's rules, made ready for a game's questions. It answers by looking, and never searches.
class Rulebook {
 public:
  /// The rules must have passed variants::Validate.
  explicit Rulebook(variants::Rules rules);

  static const Rulebook& Classic() { return *SharedClassic(); }
  static const std::shared_ptr<const Rulebook>& SharedClassic();

  const variants::Rules& GetRules() const { return rules_; }
  bool IsClassic() const { return classic_; }
  int Size() const { return rules_.size; }
  const Tiling& GetTiling() const { return whole_.GetTiling(); }
  const Region& Whole() const { return whole_; }

  /// The other cells that can never hold this one's digit.
  const SpotSet& Peers(Spot cell) const { return peers_[cell]; }
  /// The cells that a constraint, given by its index, lies on; none if it holds everywhere.
  const SpotSet& CellsOf(std::size_t constraint) const { return cells_.at(constraint); }

  std::vector<Breach> Breaches(const DigitGrid& values) const;
  /// The cells of all those.
  SpotSet Clashes(const DigitGrid& values) const;
  /// Whether it is full and obeys every rule.
  bool IsSolved(const DigitGrid& values) const;
  /// See HarmlessDigits.
  PerSpot<DigitMask> Candidates(const DigitGrid& values) const;

  /// The indexes of the constraints that are cages or lines, in the order of their views' numbers.
  const std::vector<int>& Listed(RegionKind kind) const {
    return kind == RegionKind::Cage ? cages_ : lines_;
  }
  /// Any numbered view, from 1. These two throw std::invalid_argument with the reason.
  Region View(RegionKind kind, std::int64_t number) const;
  Region ParseView(std::string_view text) const;
  /// The numbered views that hold the cell, but for those of digits.
  std::vector<Region> ViewsHolding(Spot cell) const;

 private:
  variants::Rules rules_;
  bool classic_;
  Region whole_;
  variants::Primitives primitives_;
  PerSpot<SpotSet> peers_;
  std::vector<SpotSet> cells_;
  std::vector<int> cages_;
  std::vector<int> lines_;
};

}  // namespace qd::sudoku
