#include "sudoku/game/edits.h"

#include "sudoku/grid/house.h"

namespace qd::sudoku::edits {
namespace {

template <typename Test>
CellSet Where(const Sheet& sheet, CellSet cells, Test test) {
  CellSet found;
  for (const Cell cell : cells) {
    if (test(sheet[cell])) found.Add(cell);
  }
  return found;
}

void DropStrayNoteColours(CellState& state) {
  for (const int digit : ~(state.centre | state.corner)) state.noteColours[digit - 1] = 0;
}

template <typename Edit>
Command EditEach(const Sheet& sheet, CellSet cells, Edit edit) {
  Sheet after = sheet;
  for (const Cell cell : cells) {
    edit(after[cell]);
    DropStrayNoteColours(after[cell]);
  }
  return {sheet, after};
}

bool IsBlank(const CellState& state) { return state.value == 0; }
DigitSet ShownNotes(const CellState& state) {
  return IsBlank(state) ? state.centre | state.corner : DigitSet();
}

void RemoveNote(CellState& state, int digit) {
  state.centre.Remove(digit);
  state.corner.Remove(digit);
  DropStrayNoteColours(state);
}

void EmptyNotes(CellState& state) { state.centre = state.corner = {}; }

void Write(Sheet& sheet, CellSet cells, int digit, bool cleanNotes) {
  for (const Cell cell : cells) sheet[cell].value = static_cast<std::uint8_t>(digit);
  if (!cleanNotes || digit == 0) return;
  for (const Cell cell : cells - ValuesOf(sheet).Clashes()) {
    for (const Cell peer : Peers(cell)) RemoveNote(sheet[peer], digit);
  }
}

}  // namespace

Command Enter(const Sheet& sheet, CellSet cells, int digit, bool cleanNotes) {
  Sheet after = sheet;
  Write(after, cells, digit, cleanNotes);
  return {sheet, after};
}

Command ToggleNote(const Sheet& sheet, CellSet cells, NoteKind kind, int digit) {
  const CellSet blank = Where(sheet, cells, IsBlank);
  const bool all =
      Where(sheet, blank, [&](const auto& state) { return state.Notes(kind).Has(digit); }) == blank;
  return EditEach(sheet, blank, [&](CellState& state) {
    all ? state.Notes(kind).Remove(digit) : state.Notes(kind).Add(digit);
  });
}

Command ToggleColour(const Sheet& sheet, CellSet cells, int colour) {
  const bool all =
      Where(sheet, cells, [&](const auto& state) { return state.colour == colour; }) == cells;
  return EditEach(sheet, cells, [&](CellState& state) { state.colour = all ? 0 : colour; });
}

Command ToggleNoteColour(const Sheet& sheet, CellSet cells, int digit, int colour) {
  const CellSet noted =
      Where(sheet, cells, [&](const auto& state) { return ShownNotes(state).Has(digit); });
  const auto hasColour = [&](const auto& state) { return state.noteColours[digit - 1] == colour; };
  const bool all = Where(sheet, noted, hasColour) == noted;
  return EditEach(sheet, noted,
                  [&](CellState& state) { state.noteColours[digit - 1] = all ? 0 : colour; });
}

Command Erase(const Sheet& sheet, CellSet cells, CellSet givens) {
  const CellSet entries = cells - givens - Where(sheet, cells, IsBlank);
  if (!entries.Empty()) return Enter(sheet, entries, 0, false);
  const CellSet noted =
      Where(sheet, cells, [](const auto& state) { return !ShownNotes(state).Empty(); });
  return noted.Empty() ? ClearColours(sheet, cells) : EditEach(sheet, noted, EmptyNotes);
}

Command ClearColours(const Sheet& sheet, CellSet cells) {
  return EditEach(sheet, cells, [](CellState& state) {
    state.colour = 0;
    state.noteColours = {};
  });
}

Command FillCandidates(const Sheet& sheet) {
  const CandidateGrid candidates = CandidatesOf(sheet);
  const CandidateGrid legal = ValuesOf(sheet).Candidates();
  Sheet after = sheet;
  for (const Cell cell : Where(sheet, CellSet::All(), IsBlank)) {
    after[cell].centre = candidates[cell].Empty() ? legal[cell] : candidates[cell];
    DropStrayNoteColours(after[cell]);
  }
  return {sheet, after};
}

Command ResetCandidates(const Sheet& sheet, CellSet cells) {
  const CandidateGrid legal = ValuesOf(sheet).Candidates();
  Sheet after = sheet;
  for (const Cell cell : cells) {
    after[cell].centre = legal[cell];
    DropStrayNoteColours(after[cell]);
  }
  return {sheet, after};
}

Command ClearNotes(const Sheet& sheet) { return EditEach(sheet, CellSet::All(), EmptyNotes); }

Command Deduce(const Sheet& sheet, std::span<const Candidate> placements,
               std::span<const Candidate> eliminations, bool cleanNotes) {
  const CandidateGrid candidates = CandidatesOf(sheet);
  Sheet after = sheet;
  for (const auto [cell, digit] : eliminations) {
    if (after[cell].centre.Empty()) after[cell].centre = candidates[cell];
    RemoveNote(after[cell], digit);
  }
  for (const auto [cell, digit] : placements) Write(after, {cell}, digit, cleanNotes);
  return {sheet, after};
}

Command FillAllButOne(const Sheet& sheet, const Grid& solution) {
  Sheet after = sheet;
  std::optional<Cell> last;
  for (const Cell cell : CellSet::All()) {
    if (sheet[cell].value == solution[cell]) continue;
    after[cell].value = static_cast<std::uint8_t>(solution[cell]);
    last = cell;
  }
  if (!last) return {};
  // A last cell that is blank keeps its notes, so that the cheat does nothing when it is alone.
  after[*last] = sheet[*last].value == 0 ? sheet[*last] : CellState();
  return {sheet, after};
}

}  // namespace qd::sudoku::edits
