#include "sudoku/coach/forcing/units.h"

namespace qd::sudoku::forcing {
namespace {

constexpr Option OptionInSlot(Unit unit, int slot) {
  if (IsCell(unit)) return static_cast<Option>(unit * 9 + slot);
  return static_cast<Option>(HouseOf(unit).CellAt(slot).Index() * 9 + DigitOf(unit) - 1);
}

/// Which of a candidate's four seats is in a unit of this kind.
constexpr int SeatNumber(Unit unit) {
  if (IsCell(unit)) return 0;
  return 1 + (static_cast<int>(HouseOf(unit).Kind()) + 1) % 3;
}

}  // namespace

constexpr std::array<std::array<Option, 9>, unitCount> optionsOfUnit = [] {
  std::array<std::array<Option, 9>, unitCount> options{};
  for (Unit unit = 0; unit < unitCount; ++unit) {
    for (int slot = 0; slot < 9; ++slot) options[unit][slot] = OptionInSlot(unit, slot);
  }
  return options;
}();

constexpr std::array<std::array<Seat, 4>, optionCount> seatsOfOption = [] {
  std::array<std::array<Seat, 4>, optionCount> seats{};
  for (Unit unit = 0; unit < unitCount; ++unit) {
    for (int slot = 0; slot < 9; ++slot) {
      const auto bit = static_cast<std::uint16_t>(1 << slot);
      seats[OptionInSlot(unit, slot)][SeatNumber(unit)] = {unit, bit};
    }
  }
  return seats;
}();

OpenSlots SlotsOf(const CandidateState& state) {
  OpenSlots open{};
  for (const Cell cell : state.Blanks()) {
    for (const Option option :
         Members{static_cast<Unit>(cell.Index()), state.Digits(cell).Bits()}) {
      for (const Seat seat : seatsOfOption[option]) open[seat.unit] |= seat.bit;
    }
  }
  return open;
}

Effect EffectOf(Literal literal) {
  Effect effect;
  (literal.IsOn() ? effect.placements : effect.eliminations).Add(CandidateOf(literal.Subject()));
  return effect;
}

}  // namespace qd::sudoku::forcing
