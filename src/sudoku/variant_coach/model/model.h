#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_coach/model/clue.h"

namespace qd::sudoku::variants::coach {

class SumClue;

/// Cells that all differ. One with a cell for each digit is a house.
struct Group {
  int source;
  Cells cells;
  CellMask mask;
};

inline CellMask AreaOf(std::span<const Group* const> houses) {
  CellMask area;
  for (const Group* house : houses) area |= house->mask;
  return area;
}

/// A Relation as one of its cells has it.
struct Partner {
  int source;
  int cell;
  /// For each digit of the first cell, those that `cell` may hold.
  PairTable table;
};

struct Overlap {
  const Clue* clue;
  const Group* house;
};

using Clues = std::vector<std::unique_ptr<Clue>>;

/// A puzzle's primitives, sorted into the things that a player looks at.
class Model : public Setting {
 public:
  explicit Model(Rules puzzleRules);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  /// The regions, the rows, the columns, and those that rules add.
  std::span<const Group> Houses() const { return std::span(groups_).first(houseCount_); }
  /// The houses, and the other groups of three cells or more.
  std::span<const Group> Groups() const { return groups_; }
  /// Those that are houses.
  std::span<const Group> Regions() const { return Houses().first(regionCount_); }
  std::span<const Group> Rows() const { return Houses().subspan(regionCount_, size); }
  std::span<const Group> Columns() const { return Houses().subspan(regionCount_ + size, size); }
  bool HasUsualBoxes() const;

  /// The cells that see every one of these.
  CellMask CommonPeers(const CellMask& cells) const {
    CellMask common = everywhere;
    for (const int cell : cells) common &= peers[cell];
    return common;
  }
  /// The source of a rule by which two peers differ: a house's, if they share one.
  int WhyPeers(int one, int other) const;
  /// The digits that a digit in one cell rules out in another, or in the same.
  Digits RuledOut(int cell, int digit, int other) const;

  // These are worked out when first asked for.
  const Clues& HouseSums() const;
  const Clues& Leftovers() const;
  /// Each clue with each house in which it has two cells or more.
  const std::vector<Overlap>& Overlaps() const;

  const Rules rules;
  const int size;
  const Digits all;
  CellMask everywhere;

  /// The cells that a mark of their own, such as that of an odd digit, limits.
  std::vector<Claim> marks;
  std::vector<int> markSources;
  /// For each cell; or empty, if the rules have no Relation.
  std::vector<std::vector<Partner>> partners;
  /// The cells of `partners`.
  std::vector<CellMask> partnered;
  Clues clues;
  /// Those of `clues` that are sums.
  std::vector<const SumClue*> sums;
  /// Whether a constraint can never be met.
  bool impossible = false;

 private:
  void AddGroups(std::vector<Distinct>& distincts);
  void AddPartners(const std::vector<Relation>& relations);
  void AddLinkClues(const Primitives& primitives);

  std::vector<Group> groups_;
  /// The Distincts of two cells.
  std::vector<Distinct> pairs_;
  int houseCount_ = 0;
  int regionCount_ = 0;
  mutable std::optional<bool> usualBoxes_;
  mutable std::optional<Clues> houseSums_;
  mutable std::optional<Clues> leftovers_;
  mutable std::optional<std::vector<Overlap>> overlaps_;
};

}  // namespace qd::sudoku::variants::coach
