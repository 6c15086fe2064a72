#pragma once

#include <array>
#include <cstdint>

#include "sudoku/game/puzzle.h"
#include "sudoku/grid/position.h"
#include "sudoku/rules/puzzle.h"

namespace qd::sudoku {

/// Players' colours are numbered from 1 to this, one for each digit key; 0 is no colour.
inline constexpr int colourCount = 9;

/// Centre notes list what a cell can still be, and hints build on them (noting.h). Corner notes are
/// reminders, such as the two places of a digit in a box, and claim nothing.
enum class NoteKind : std::uint8_t { Centre, Corner };

/// What is written in a cell. Notes stay under a value, and come back when it is cleared.
struct CellState {
  std::uint8_t value = 0;
  DigitMask centre;
  DigitMask corner;
  std::uint8_t colour = 0;
  /// The colour of each noted digit, at the index digit - 1.
  std::array<std::uint8_t, largestSize> noteColours{};

  DigitMask& Notes(NoteKind kind) { return kind == NoteKind::Centre ? centre : corner; }
  DigitMask Notes(NoteKind kind) const { return kind == NoteKind::Centre ? centre : corner; }

  bool operator==(const CellState&) const = default;
};

/// All that is written on the board, givens too.
using BoardState = PerSpot<CellState>;

/// A board with these digits and nothing else.
BoardState BoardWith(const DigitGrid& values);

/// The board that shows a position, with its notes as centre notes.
BoardState BoardOf(const Position& position);
BoardState BoardOfVariant(const variants::Puzzle& position);

/// The digits on a board.
DigitGrid ValuesOf(const BoardState& board);

/// A board as files and the coaches know it: without corner notes and colours. The first is for a
/// classic one only.
Position PositionOf(const BoardState& board, const Grid& givens);
variants::Puzzle VariantOf(const BoardState& board, const PuzzleFacts& puzzle);

/// What each blank cell can still be: the legal digits, narrowed by its centre notes if it has any.
PerSpot<DigitMask> CandidatesOf(const BoardState& board, const Rulebook& rules);

}  // namespace qd::sudoku
