#pragma once

#include <vector>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_coach/model/clue.h"

namespace qd::sudoku::variants::coach {

struct Group;

/// The least and the most that something can be.
struct Range {
  int least = 0;
  int most = 0;
};

/// A cage, an arrow, a diagonal's sum, or a sum that the rule of 45 gives.
class SumClue : public Clue {
 public:
  SumClue(const Sum& sum, int size, const Setting& setting);

  /// Whether it is a plain sum of cells that all differ.
  bool IsCage() const { return parts_.size() == 1 && weights[0] == 1; }
  /// Whether it is an arrow, with cells both in its bulb and on its line.
  bool IsArrow() const {
    return technique == TechniqueId::ArrowBounds && !subtracted.Empty() && subtracted != mask;
  }
  /// The cells of positive weight.
  CellMask Added() const { return mask - subtracted; }
  /// What the cells whose weight has this sign can add up to, counted as positive.
  Range SideRange(std::span<const PackedDigits> digits, int sign) const;

  /// In the order of `cells`.
  std::vector<int> weights;
  int total;
  /// The cells of negative weight, such as a bulb.
  CellMask subtracted;

  /// For the rule of 45: the houses that were added up, and the sums that were taken from them.
  std::vector<const Group*> houses;
  std::vector<const SumClue*> taken;
  /// Whether one of those has cells on both sides.
  bool usesArrows = false;

 private:
  /// A run of `cells` that have one weight and all differ.
  struct Part {
    int first;
    int count;
    int weight;
  };

  Verdict Reckon(ClueDigits digits, Depth depth) const override;
  bool Bound(ClueDigits digits, Depth depth) const;
  Verdict TryEveryWay(ClueDigits digits) const;

  int size_;
  std::vector<Part> parts_;
};

/// Null for a clue of another kind.
inline const SumClue* AsSum(const Clue& clue) {
  return clue.kind == Clue::Kind::Sum ? &static_cast<const SumClue&>(clue) : nullptr;
}

}  // namespace qd::sudoku::variants::coach
