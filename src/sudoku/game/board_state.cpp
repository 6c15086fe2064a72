#include "sudoku/game/board_state.h"

namespace qd::sudoku {

BoardState BoardWith(const DigitGrid& values) {
  BoardState board{values.Size()};
  for (const Spot cell : values.Filled())
    board[cell].value = static_cast<std::uint8_t>(values[cell]);
  return board;
}

BoardState BoardOf(const Position& position) {
  const Grid values = position.Values();
  BoardState board = BoardWith(values);
  for (const Cell cell : position.notes ? values.CellsWith(0) : CellSet()) {
    board[cell].centre = (*position.notes)[cell];
  }
  return board;
}

BoardState BoardOfVariant(const variants::Puzzle& position) {
  BoardState board{position.rules.size};
  for (std::size_t cell = 0; CellState & state : board.values) {
    state.value = position.givens[cell] != 0 ? position.givens[cell] : position.entries[cell];
    if (state.value == 0) state.centre = DigitMask::FromBits(position.notes[cell]);
    ++cell;
  }
  return board;
}

DigitGrid ValuesOf(const BoardState& board) {
  std::array<std::uint8_t, largestSize * largestSize> digits{};
  for (std::size_t cell = 0; const CellState& state : board.values) digits[cell++] = state.value;
  return DigitGrid::Of(board.size, digits);
}

Position PositionOf(const BoardState& board, const Grid& givens) {
  Position position{.givens = givens};
  CandidateGrid notes;
  for (const Cell cell : givens.CellsWith(0)) {
    position.entries.Set(cell, board[cell].value);
    if (board[cell].value == 0) notes[cell] = DigitSet::FromBits(board[cell].centre.Bits());
  }
  if (notes != CandidateGrid()) position.notes = notes;
  return position;
}

variants::Puzzle VariantOf(const BoardState& board, const PuzzleFacts& puzzle) {
  variants::Puzzle position{.rules = puzzle.rules,
                            .givens = puzzle.givens.ByRows(),
                            .author = puzzle.setter.author,
                            .prose = puzzle.setter.prose,
                            .drawings = puzzle.setter.drawings};
  for (const CellState& state : board.values) {
    position.entries.push_back(position.givens[position.entries.size()] == 0 ? state.value : 0);
    position.notes.push_back(state.value == 0 ? state.centre.Bits() : 0);
  }
  if (puzzle.judge == Judge::SettersSolution) position.solution = puzzle.solution.ByRows();
  return position;
}

PerSpot<DigitMask> CandidatesOf(const BoardState& board, const Rulebook& rules) {
  PerSpot<DigitMask> candidates = rules.Candidates(ValuesOf(board));
  for (std::size_t cell = 0; const CellState& state : board.values) {
    if (!state.centre.Empty()) candidates.values[cell] &= state.centre;
    ++cell;
  }
  return candidates;
}

}  // namespace qd::sudoku
