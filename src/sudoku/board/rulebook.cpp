#include "sudoku/board/rulebook.h"

#include <stdexcept>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/rules/rule.h"

namespace qd::sudoku {

Rulebook::Rulebook(variants::Rules rules)
    : rules_(std::move(rules)),
      classic_(rules_.IsClassic()),
      whole_(Tiling::Of(rules_)),
      primitives_(Reduce(rules_)),
      peers_{rules_.size} {
  using enum variants::Shape;
  for (const variants::Constraint& constraint : rules_.constraints) {
    const SpotSet cells =
        SpotSet::Numbered(constraint.cells, Size()) | SpotSet::Numbered(constraint.others, Size());
    const variants::Shape shape = constraint.rule->shape;
    const auto index = static_cast<int>(cells_.size());
    cells_.push_back(cells);
    if (cells.Empty()) continue;
    if (shape == Group) cages_.push_back(index);
    if (shape == Line || shape == Arrow || shape == Diagonal) lines_.push_back(index);
  }
  std::vector<int> houses(cells_.size());
  for (const variants::Distinct& distinct : primitives_.distincts) {
    const SpotSet cells = SpotSet::Numbered(distinct.cells, Size());
    for (const Spot cell : cells) peers_[cell] |= cells - SpotSet{cell};
    // A diagonal names no cells, but is one house.
    if (distinct.source < 0 || !rules_.constraints[distinct.source].cells.empty()) continue;
    cells_[distinct.source] = ++houses[distinct.source] == 1 ? cells : SpotSet();
  }
}

const std::shared_ptr<const Rulebook>& Rulebook::SharedClassic() {
  static const auto classic =
      std::make_shared<const Rulebook>(variants::Rules::OfSize(classicSize));
  return classic;
}

std::vector<Breach> Rulebook::Breaches(const DigitGrid& values) const {
  return FindBreaches(primitives_, Size(), values.ByRows());
}

SpotSet Rulebook::Clashes(const DigitGrid& values) const {
  SpotSet cells;
  for (const Breach& breach : Breaches(values)) cells |= SpotSet::Numbered(breach.cells, Size());
  return cells;
}

bool Rulebook::IsSolved(const DigitGrid& values) const {
  return values.CellsWith(0).Empty() && Breaches(values).empty();
}

PerSpot<DigitMask> Rulebook::Candidates(const DigitGrid& values) const {
  PerSpot<DigitMask> candidates{Size(), {}};
  for (const variants::Digits digits : HarmlessDigits(primitives_, Size(), values.ByRows())) {
    candidates.values.push_back(DigitMask::FromBits(digits));
  }
  return candidates;
}

Region Rulebook::View(RegionKind kind, std::int64_t number) const {
  if (kind != RegionKind::Cage && kind != RegionKind::Line) return {kind, number, GetTiling()};
  const std::vector<int>& listed = Listed(kind);
  if (listed.empty()) throw std::invalid_argument(Tr("this puzzle has no such part"));
  if (number < 1 || number > std::ssize(listed)) {
    throw std::invalid_argument(Tr(kind == RegionKind::Cage
                                       ? Msg("there is no cage {number}: choose 1 to {last}")
                                       : Msg("there is no line {number}: choose 1 to {last}"),
                                   Arg("number", number), Arg("last", listed.size())));
  }
  const auto place = static_cast<int>(number);
  return {kind, place, cells_[listed[place - 1]], GetTiling()};
}

Region Rulebook::ParseView(std::string_view text) const {
  const std::string lower = Lowercase(Trim(text));
  const bool cage = lower.starts_with("cage");
  if (cage || lower.starts_with("line")) {
    const auto number = ParseInteger(Trim(std::string_view(lower).substr(4)));
    if (number) return View(cage ? RegionKind::Cage : RegionKind::Line, *number);
  }
  return Region::Parse(text, GetTiling());
}

std::vector<Region> Rulebook::ViewsHolding(Spot cell) const {
  std::vector<Region> views;
  for (const RegionKind kind : {RegionKind::Cage, RegionKind::Line}) {
    for (int number = 1; const int constraint : Listed(kind)) {
      if (cells_[constraint].Has(cell)) views.push_back(View(kind, number));
      ++number;
    }
  }
  for (const NumberedKind& kind : numberedKinds) {
    const int number = Region::NumberHolding(kind.kind, cell, GetTiling());
    if (number != 0) views.push_back(View(kind.kind, number));
  }
  return views;
}

}  // namespace qd::sudoku
