#include "sudoku/course/sight.h"

#include "common/translate.h"

namespace qd::sudoku::course {

std::string Unit::InWords() const {
  const char* line = kind == RegionKind::Row ? Msg("row {number}") : Msg("column {number}");
  return Tr(kind == RegionKind::Box ? Msg("box {number}") : line, Arg("number", number));
}

Sight::Sight(const variants::Rules& rules, const DigitGrid& values)
    : values_(values), blanks_(values.CellsWith(0)), indexes_{rules.size} {
  const int size = rules.size;
  for (const RegionKind kind : {RegionKind::Row, RegionKind::Column, RegionKind::Box}) {
    for (int number = 1; number <= size; ++number) units_.push_back({kind, number});
  }
  for (const Spot cell : SpotSet::All(size)) {
    indexes_[cell] = {cell.Row(), size + cell.Column(),
                      2 * size + rules.regions[cell.Number(size)]};
    for (const int index : indexes_[cell]) units_[index].cells.Add(cell);
  }
  for (const Unit& unit : units_) held_.push_back(DigitsIn(unit.cells));
}

void Sight::Set(SpotDigit entry) {
  values_.Set(entry.cell, entry.digit);
  entry.digit == 0 ? blanks_.Add(entry.cell) : blanks_.Remove(entry.cell);
  for (const int index : indexes_[entry.cell]) held_[index] = DigitsIn(units_[index].cells);
}

std::array<Unit, 3> Sight::UnitsOf(Spot cell) const {
  const auto [row, column, box] = indexes_[cell];
  return {units_[row], units_[column], units_[box]};
}

SpotSet Sight::Peers(Spot cell) const {
  const auto [row, column, box] = UnitsOf(cell);
  return (row.cells | column.cells | box.cells) - SpotSet{cell};
}

DigitMask Sight::DigitsIn(const SpotSet& cells) const {
  DigitMask digits;
  for (const Spot cell : cells) digits.Add(values_[cell]);
  return digits;
}

DigitMask Sight::Fitting(Spot cell) const {
  if (values_[cell] != 0) return {};
  const auto [row, column, box] = indexes_[cell];
  return DigitMask::UpTo(values_.Size()) - held_[row] - held_[column] - held_[box];
}

SpotSet Sight::Places(int digit, const Unit& unit) const {
  SpotSet places;
  for (const Spot cell : unit.cells& blanks_) {
    if (Fitting(cell).Has(digit)) places.Add(cell);
  }
  return places;
}

Ways Sight::WaysIn(SpotDigit entry, const Unit& unit) const {
  if (Places(entry.digit, unit) != SpotSet{entry.cell}) return 0;
  return (unit.kind == RegionKind::Box ? byBox : byLine) |
         ((unit.cells & blanks_).IsSingle() ? byLastCell : 0);
}

Ways Sight::WaysTo(SpotDigit entry) const {
  Ways ways = Fitting(entry.cell) == DigitMask{entry.digit} ? byCell : 0;
  for (const int index : indexes_[entry.cell]) ways |= WaysIn(entry, units_[index]);
  return ways;
}

std::optional<Unit> Sight::UnitFor(SpotDigit entry, Ways ways) const {
  std::optional<Unit> best;
  for (const Unit& unit : UnitsOf(entry.cell)) {
    if ((WaysIn(entry, unit) & ways) == 0) continue;
    if (!best || (unit.cells & blanks_).Size() < (best->cells & blanks_).Size()) best = unit;
  }
  return best;
}

std::vector<SpotDigit> Sight::Singles(Ways ways) const {
  std::vector<SpotDigit> singles;
  for (const Spot cell : blanks_) {
    for (const int digit : Fitting(cell)) {
      if ((WaysTo({cell, digit}) & ways) != 0) singles.push_back({cell, digit});
    }
  }
  return singles;
}

bool Sight::Finishes(Ways ways) const {
  Sight rest = *this;
  for (auto singles = Singles(ways); !singles.empty(); singles = rest.Singles(ways)) {
    for (const SpotDigit single : singles) rest.Set(single);
  }
  return rest.blanks_.Empty();
}

}  // namespace qd::sudoku::course
