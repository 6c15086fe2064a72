#include "sudoku/variant_coach/model/model.h"

#include <algorithm>

#include "sudoku/rules/rule.h"
#include "sudoku/variant_coach/model/leftovers.h"
#include "sudoku/variant_coach/model/link_clue.h"
#include "sudoku/variant_coach/model/machine_clue.h"
#include "sudoku/variant_coach/model/rule_of_45.h"
#include "sudoku/variant_coach/model/sum_clue.h"

namespace qd::sudoku::variants::coach {
namespace {

/// What a player calls a rough look at a clue of this rule.
TechniqueId TechniqueFor(const Rule& rule, Clue::Kind kind) {
  using enum TechniqueId;
  if (rule.shape == Shape::Pair) return DotPairs;
  if (kind == Clue::Kind::Machine) return rule.name == "sandwichsum" ? Sandwich : OutsideClue;
  if (kind == Clue::Kind::Sum) {
    if (rule.shape == Shape::Group) return CageCombinations;
    return rule.shape == Shape::Arrow ? ArrowBounds : SumBounds;
  }
  if (rule.shape == Shape::Line)
    return rule.name.ends_with("thermometer") ? Thermometer : LineDigits;
  if (rule.shape == Shape::Corner) return Quadruple;
  return rule.shape == Shape::Group ? Indexer : Neighbours;
}

}  // namespace

Model::Model(Rules puzzleRules) : rules(std::move(puzzleRules)), size(rules.size), all(UpTo(size)) {
  peers.resize(rules.CellCount());
  for (int cell = 0; cell < rules.CellCount(); ++cell) everywhere.Add(cell);
  Primitives primitives = Reduce(rules);
  AddGroups(primitives.distincts);
  AddPartners(primitives.relations);
  clues.reserve(primitives.sums.size());
  sums.reserve(primitives.sums.size());
  for (const Sum& sum : primitives.sums) {
    auto clue = std::make_unique<SumClue>(sum, size, *this);
    sums.push_back(clue.get());
    clues.push_back(std::move(clue));
  }
  AddLinkClues(primitives);
  for (const Machine& machine : primitives.machines) {
    clues.push_back(std::make_unique<MachineClue>(machine, *this));
  }
  for (const std::unique_ptr<Clue>& clue : clues) {
    clue->technique = TechniqueFor(*rules.constraints[clue->source].rule, clue->kind);
  }
}

void Model::AddGroups(std::vector<Distinct>& distincts) {
  groups_.reserve(distincts.size());
  const auto take = [&](auto wanted) {
    for (Distinct& distinct : distincts) {
      if (distinct.cells.size() < 3 || !wanted(distinct)) continue;
      const CellMask mask(distinct.cells);
      for (const int cell : distinct.cells) peers[cell] |= mask;
      groups_.push_back({distinct.source, std::exchange(distinct.cells, {}), mask});
    }
    return static_cast<int>(groups_.size());
  };
  const auto isHouse = [&](const Distinct& distinct) { return std::ssize(distinct.cells) == size; };
  regionCount_ =
      take([&](const Distinct& one) { return one.source == fromRegion && isHouse(one); });
  take([](const Distinct& one) { return one.source == fromRow; });
  take([](const Distinct& one) { return one.source == fromColumn; });
  houseCount_ = take(isHouse);
  take([](const Distinct& /*any*/) { return true; });
  for (Distinct& pair : distincts) {
    if (pair.cells.empty()) continue;
    peers[pair.cells[0]].Add(pair.cells[1]);
    peers[pair.cells[1]].Add(pair.cells[0]);
    pairs_.push_back(std::move(pair));
  }
  for (int cell = 0; cell < rules.CellCount(); ++cell) peers[cell].Remove(cell);
}

void Model::AddPartners(const std::vector<Relation>& relations) {
  if (relations.empty()) return;
  partners.resize(rules.CellCount());
  partnered.resize(rules.CellCount());
  const PairTable* turned = nullptr;
  PairTable backwards{};
  for (const Relation& relation : relations) {
    if (turned == nullptr || *turned != relation.table) {
      turned = &relation.table;
      backwards = {};
      for (int digit = 1; digit <= size; ++digit) {
        for (const int other : EachDigit(relation.table[digit - 1])) {
          backwards[other - 1] |= Only(digit);
        }
      }
    }
    partners[relation.first].push_back({relation.source, relation.second, relation.table});
    partners[relation.second].push_back({relation.source, relation.first, backwards});
    partnered[relation.first].Add(relation.second);
    partnered[relation.second].Add(relation.first);
  }
}

void Model::AddLinkClues(const Primitives& primitives) {
  std::vector<LinkClue*> bySource(rules.constraints.size());
  const auto shapeOf = [&](int source) { return rules.constraints[source].rule->shape; };
  const auto clueOf = [&](int source, bool fresh) -> LinkClue& {
    if (fresh || bySource[source] == nullptr) {
      auto clue = std::make_unique<LinkClue>(source, *this);
      bySource[source] = clue.get();
      clues.push_back(std::move(clue));
    }
    return *bySource[source];
  };
  for (const OneOfSets& sets : primitives.oneOfSets) clueOf(sets.source, true).Add(sets);
  for (const MustHold& held : primitives.mustHolds) clueOf(held.source, true).Add(held);
  for (const Relation& relation : primitives.relations) {
    // A player takes a rule of the whole grid, or a clone, a pair at a time.
    const Shape shape = shapeOf(relation.source);
    clueOf(relation.source, shape != Shape::Line && shape != Shape::Cell).Add(relation);
  }
  int lastMark = -1;
  for (const AnyOf& anyOf : primitives.anyOfs) {
    if (anyOf.claims.empty()) {
      impossible = true;
      continue;
    }
    const Shape shape = shapeOf(anyOf.source);
    if (anyOf.claims.size() == 1 && (shape == Shape::Cell || shape == Shape::Marks)) {
      marks.push_back(anyOf.claims[0]);
      markSources.push_back(anyOf.source);
      continue;
    }
    // Each of an indexer's cells is a clue of its own. A clue with sets looks at nothing else.
    const int mark = anyOf.claims[0].cell;
    const LinkClue* const earlier = bySource[anyOf.source];
    const bool fresh = (shape == Shape::Group && mark != lastMark) ||
                       (earlier != nullptr && !earlier->sets.empty());
    clueOf(anyOf.source, fresh).Add(anyOf);
    lastMark = mark;
  }
}

bool Model::HasUsualBoxes() const {
  if (!usualBoxes_) usualBoxes_ = SameRegions(rules.regions, Rules::OfSize(size).regions);
  return *usualBoxes_;
}

int Model::WhyPeers(int one, int other) const {
  for (const Group& group : groups_) {
    if (group.mask.Has(one) && group.mask.Has(other)) return group.source;
  }
  const Cells pair = {std::min(one, other), std::max(one, other)};
  return std::ranges::find(pairs_, pair, &Distinct::cells)->source;
}

Digits Model::RuledOut(int cell, int digit, int other) const {
  if (cell == other) return all & ~Only(digit);
  Digits out = peers[cell].Has(other) ? Only(digit) : 0;
  if (partners.empty() || !partnered[cell].Has(other)) return out;
  for (const Partner& partner : partners[cell]) {
    if (partner.cell == other) out |= all & ~partner.table[digit - 1];
  }
  return out;
}

const Clues& Model::HouseSums() const {
  if (!houseSums_) houseSums_ = ListHouseSums(*this);
  return *houseSums_;
}

const std::vector<Overlap>& Model::Overlaps() const {
  if (overlaps_) return *overlaps_;
  overlaps_.emplace();
  for (const std::unique_ptr<Clue>& clue : clues) {
    for (const Group& house : Houses()) {
      const bool within = (house.mask & clue->mask).Size() >= 2 && !clue->mask.Contains(house.mask);
      if (within) overlaps_->push_back({clue.get(), &house});
    }
  }
  return *overlaps_;
}

const Clues& Model::Leftovers() const {
  if (!leftovers_) leftovers_ = ListLeftovers(*this);
  return *leftovers_;
}

}  // namespace qd::sudoku::variants::coach
