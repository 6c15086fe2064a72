#include "sudoku/game/sheet.h"

namespace qd::sudoku {

Sheet SheetOf(const Position& position) {
  const Grid values = position.Values();
  Sheet sheet;
  for (const Cell cell : CellSet::All()) {
    sheet[cell].value = static_cast<std::uint8_t>(values[cell]);
    if (position.notes && values[cell] == 0) sheet[cell].centre = (*position.notes)[cell];
  }
  return sheet;
}

Grid ValuesOf(const Sheet& sheet) {
  Grid values;
  for (const Cell cell : CellSet::All()) values.Set(cell, sheet[cell].value);
  return values;
}

Position PositionOf(const Sheet& sheet, const Grid& givens) {
  Position position{.givens = givens};
  CandidateGrid notes;
  for (const Cell cell : givens.CellsWith(0)) {
    position.entries.Set(cell, sheet[cell].value);
    if (sheet[cell].value == 0) notes[cell] = sheet[cell].centre;
  }
  if (notes != CandidateGrid()) position.notes = notes;
  return position;
}

CandidateGrid CandidatesOf(const Sheet& sheet) {
  CandidateGrid candidates = ValuesOf(sheet).Candidates();
  for (const Cell cell : CellSet::All()) {
    if (!sheet[cell].centre.Empty()) candidates[cell] &= sheet[cell].centre;
  }
  return candidates;
}

}  // namespace qd::sudoku
