#include "sudoku/game/noting.h"

#include <algorithm>

namespace qd::sudoku {
bool AreSound(const Puzzle& puzzle, Spot cell, DigitMask notes) {
  const PuzzleFacts& facts = puzzle.Facts();
  return facts.judge == Judge::AnySolution || notes.Empty() || notes.Has(facts.solution[cell]);
}

PerSpot<DigitMask> NeverNoted(const GameRecord& record) {
  const int size = record.start.size;
  const DigitMask all = DigitMask::UpTo(size);
  bool complete = true;
  for (const Spot cell : SpotSet::All(size))
    complete &= AreSound(record.puzzle, cell, record.start[cell].centre);
  PerSpot<DigitMask> never{size};
  for (const Spot cell : SpotSet::All(size)) {
    const DigitMask notes = record.start[cell].centre;
    if (notes.Empty() || !complete) never[cell] = all - notes;
  }
  for (std::size_t move = 0; move < record.history.Done(); ++move) {
    for (const CellChange& change : record.history.Moves()[move].Changes()) {
      const DigitMask notes = change.after.centre;
      never[change.cell] = notes.Empty() ? all : never[change.cell] - notes;
    }
  }
  return never;
}

BoardState WithNotesCompleted(const HintRequest& request) {
  BoardState board = request.board;
  if (request.neverNoted.size != board.size) return board;
  const PerSpot<DigitMask> legal = request.puzzle.Rules().Candidates(ValuesOf(board));
  for (const Spot cell : SpotSet::All(board.size)) {
    DigitMask& notes = board[cell].centre;
    const DigitMask left = legal[cell] & request.neverNoted[cell];
    if (notes.Empty() || left.Empty()) continue;
    notes |= left;
    // To take back a reminder is no mistake.
    if (!AreSound(request.puzzle, cell, notes)) notes |= legal[cell];
  }
  return board;
}

bool IsNotedAlready(const HintStep& step, const HintRequest& request) {
  const auto shown = [&](SpotDigit gone) {
    const DigitMask notes = request.board[gone.cell].centre;
    DigitMask left = step.look.candidates[gone.cell];
    for (const SpotDigit other : step.eliminations) {
      if (other.cell == gone.cell) left.Remove(other.digit);
    }
    // A lone note among other candidates is a reminder, and so are notes without the true digit.
    const bool list = notes.Size() > 1 || (!notes.Empty() && notes == left);
    return list && !notes.Has(gone.digit) && AreSound(request.puzzle, gone.cell, notes);
  };
  return step.placements.empty() && std::ranges::all_of(step.eliminations, shown);
}

}  // namespace qd::sudoku
