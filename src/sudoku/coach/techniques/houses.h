#pragma once

#include <array>
#include <optional>

#include "sudoku/coach/candidate_state.h"

// What the finders ask about houses and about cells that see each other.
namespace qd::sudoku {

/// Every house in the order in which people scan them: boxes, then rows, then columns.
inline constexpr std::array<House, houseCount> boxesFirst = [] {
  std::array<House, houseCount> houses;
  for (int index = 0; index < houseCount; ++index) houses[index] = House((index + 18) % houseCount);
  return houses;
}();

/// The cells of each house, by its index, in reading order.
inline constexpr auto cellsByPlace = [] {
  std::array<std::array<Cell, 9>, houseCount> cells;
  for (const House house : House::All()) {
    for (int place = 0; place < 9; ++place) cells[house.Index()][place] = house.CellAt(place);
  }
  return cells;
}();

/// The candidates of each cell of a house.
inline std::array<DigitSet, 9> DigitsByPlace(const CandidateState& state, House house) {
  std::array<DigitSet, 9> digits;
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place) {
    digits[place] = state.Digits(cellsByPlace[house.Index()][place]);
  }
  return digits;
}

/// The cells at some places of a house, which count from 1.
inline CellSet CellsAt(House house, DigitSet places) {
  CellSet cells;
  for (const int place : places) cells.Add(cellsByPlace[house.Index()][place - 1]);
  return cells;
}

/// Columns for rows, and rows for columns.
constexpr HouseKind Across(HouseKind line) {
  return line == HouseKind::Row ? HouseKind::Column : HouseKind::Row;
}

/// The house of that kind that has the cell.
constexpr House HouseOf(Cell cell, HouseKind kind) {
  return House::Of(cell)[static_cast<int>(kind)];
}

/// The first of row, column and box that has all these cells, of which there must be some.
inline std::optional<House> SharedHouse(CellSet cells) {
  for (const House house : House::Of(cells.First())) {
    if (house.Cells().Contains(cells)) return house;
  }
  return std::nullopt;
}

/// The cells that are a peer of any of these.
inline CellSet AnyPeers(CellSet cells) {
  CellSet peers;
  for (const Cell cell : cells) peers |= Peers(cell);
  return peers;
}

/// The cells without the first.
inline CellSet Rest(CellSet cells) { return cells - CellSet{cells.First()}; }

/// Whether there are exactly two cells.
inline bool IsPair(CellSet cells) {
  const CellSet::Bits rest = cells.ToBits() & (cells.ToBits() - 1);
  return rest != 0 && (rest & (rest - 1)) == 0;
}

/// The digits that stand in a house.
inline DigitSet PlacedDigits(const CandidateState& state, House house) {
  DigitSet digits;
  for (const Cell cell : house.Cells() - state.Blanks()) digits.Add(state.Values()[cell]);
  return digits;
}

/// Calls `visit(cells, digits)` for each non-empty group of the `open` cells that has at most
/// `mostDigits` candidates between them, until it returns true.
template <typename Visit>
bool ForEachGroup(const CandidateState& state, CellSet open, int mostDigits, const Visit& visit,
                  CellSet chosen = {}, DigitSet digits = {}) {
  for (const Cell cell : open) {
    open.Remove(cell);
    const DigitSet wider = digits | state.Digits(cell);
    if (wider.Size() > mostDigits) continue;
    const CellSet group = chosen | CellSet{cell};
    if (visit(group, wider) || ForEachGroup(state, open, mostDigits, visit, group, wider)) {
      return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku
