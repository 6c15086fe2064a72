#include "sudoku/game/edits.h"

namespace qd::sudoku::edits {
namespace {

template <typename Test>
SpotSet Where(const BoardState& board, SpotSet cells, Test test) {
  SpotSet found;
  for (const Spot cell : cells) {
    if (test(board[cell])) found.Add(cell);
  }
  return found;
}

void DropStrayNoteColours(CellState& state) {
  for (const int digit : DigitMask::UpTo(largestSize) - (state.centre | state.corner))
    state.noteColours[digit - 1] = 0;
}

template <typename Edit>
Command EditEach(const BoardState& board, SpotSet cells, Edit edit) {
  BoardState after = board;
  for (const Spot cell : cells) {
    edit(after[cell]);
    DropStrayNoteColours(after[cell]);
  }
  return {board, after};
}

bool IsBlank(const CellState& state) { return state.value == 0; }
DigitMask ShownNotes(const CellState& state) {
  return IsBlank(state) ? state.centre | state.corner : DigitMask();
}

void RemoveNote(CellState& state, int digit) {
  state.centre.Remove(digit);
  state.corner.Remove(digit);
  DropStrayNoteColours(state);
}

void EmptyNotes(CellState& state) { state.centre = state.corner = {}; }

void Write(BoardState& board, SpotSet cells, int digit, const Rulebook* cleanBy) {
  const DigitGrid before = ValuesOf(board);
  for (const Spot cell : cells) board[cell].value = static_cast<std::uint8_t>(digit);
  if (cleanBy == nullptr || digit == 0) return;
  const DigitGrid after = ValuesOf(board);
  const SpotSet clashes = cleanBy->Clashes(after);
  for (const Spot cell : cells - clashes) {
    for (const Spot peer : cleanBy->Peers(cell)) RemoveNote(board[peer], digit);
  }
  if (cleanBy->GetRules().constraints.empty() || cells.Meets(clashes)) return;
  const PerSpot<DigitMask> legalBefore = cleanBy->Candidates(before);
  const PerSpot<DigitMask> legal = cleanBy->Candidates(after);
  for (const Spot cell : after.CellsWith(0)) {
    for (const int gone : legalBefore[cell] - legal[cell]) RemoveNote(board[cell], gone);
  }
}

}  // namespace

Command Enter(const BoardState& board, SpotSet cells, int digit, const Rulebook* cleanBy) {
  BoardState after = board;
  Write(after, cells, digit, cleanBy);
  return {board, after};
}

Command ToggleNote(const BoardState& board, SpotSet cells, NoteKind kind, int digit) {
  const SpotSet blank = Where(board, cells, IsBlank);
  const bool all =
      Where(board, blank, [&](const auto& state) { return state.Notes(kind).Has(digit); }) == blank;
  return EditEach(board, blank, [&](CellState& state) {
    all ? state.Notes(kind).Remove(digit) : state.Notes(kind).Add(digit);
  });
}

Command ToggleColour(const BoardState& board, SpotSet cells, int colour) {
  const bool all =
      Where(board, cells, [&](const auto& state) { return state.colour == colour; }) == cells;
  return EditEach(board, cells, [&](CellState& state) { state.colour = all ? 0 : colour; });
}

Command ToggleNoteColour(const BoardState& board, SpotSet cells, int digit, int colour) {
  const SpotSet noted =
      Where(board, cells, [&](const auto& state) { return ShownNotes(state).Has(digit); });
  const auto hasColour = [&](const auto& state) { return state.noteColours[digit - 1] == colour; };
  const bool all = Where(board, noted, hasColour) == noted;
  return EditEach(board, noted,
                  [&](CellState& state) { state.noteColours[digit - 1] = all ? 0 : colour; });
}

Command Erase(const BoardState& board, SpotSet cells, SpotSet givens) {
  const SpotSet entries = cells - givens - Where(board, cells, IsBlank);
  if (!entries.Empty()) return Enter(board, entries, 0);
  const SpotSet noted =
      Where(board, cells, [](const auto& state) { return !ShownNotes(state).Empty(); });
  return noted.Empty() ? ClearColours(board, cells) : EditEach(board, noted, EmptyNotes);
}

Command ClearColours(const BoardState& board, SpotSet cells) {
  return EditEach(board, cells, [](CellState& state) {
    state.colour = 0;
    state.noteColours = {};
  });
}

Command FillCandidates(const BoardState& board, const Rulebook& rules) {
  const PerSpot<DigitMask> candidates = CandidatesOf(board, rules);
  const PerSpot<DigitMask> legal = rules.Candidates(ValuesOf(board));
  BoardState after = board;
  for (const Spot cell : Where(board, SpotSet::All(board.size), IsBlank)) {
    after[cell].centre = candidates[cell].Empty() ? legal[cell] : candidates[cell];
    DropStrayNoteColours(after[cell]);
  }
  return {board, after};
}

Command ResetCandidates(const BoardState& board, SpotSet cells, const Rulebook& rules) {
  const PerSpot<DigitMask> legal = rules.Candidates(ValuesOf(board));
  BoardState after = board;
  for (const Spot cell : cells) {
    after[cell].centre = legal[cell];
    DropStrayNoteColours(after[cell]);
  }
  return {board, after};
}

Command NoteCandidates(const BoardState& board, std::span<const SpotDigit> eliminations,
                       const PerSpot<DigitMask>& candidates) {
  BoardState after = board;
  for (const SpotDigit gone : eliminations) after[gone.cell].centre |= candidates[gone.cell];
  return {board, after};
}

Command ClearNotes(const BoardState& board) {
  return EditEach(board, SpotSet::All(board.size), EmptyNotes);
}

Command Deduce(const BoardState& board, std::span<const SpotDigit> placements,
               std::span<const SpotDigit> eliminations, const Rulebook& rules, bool cleanNotes) {
  const PerSpot<DigitMask> candidates = CandidatesOf(board, rules);
  BoardState after = board;
  for (const auto [cell, digit] : eliminations) {
    if (after[cell].centre.Empty()) after[cell].centre = candidates[cell];
    RemoveNote(after[cell], digit);
  }
  for (const auto [cell, digit] : placements)
    Write(after, {cell}, digit, cleanNotes ? &rules : nullptr);
  return {board, after};
}

Command FillAllButOne(const BoardState& board, const DigitGrid& solution) {
  BoardState after = board;
  std::optional<Spot> last;
  for (const Spot cell : SpotSet::All(board.size)) {
    if (board[cell].value == solution[cell]) continue;
    after[cell].value = static_cast<std::uint8_t>(solution[cell]);
    last = cell;
  }
  if (!last) return {};
  // A last cell that is blank keeps its notes, so that the cheat does nothing when it is alone.
  after[*last] = board[*last].value == 0 ? board[*last] : CellState();
  return {board, after};
}

}  // namespace qd::sudoku::edits
