#pragma once

#include <span>

#include "sudoku/game/command.h"

/// The commands behind the player's actions. Game::Execute protects the givens from all of them.
namespace qd::sudoku::edits {

/// Writes a digit, or 0, in the cells. With rules to clean by, the notes that it rules out go too,
/// unless it clashes.
Command Enter(const BoardState& board, SpotSet cells, int digit, const Rulebook* cleanBy = nullptr);

/// Notes a digit in the blank ones of the cells, or takes it out if all of them have it.
Command ToggleNote(const BoardState& board, SpotSet cells, NoteKind kind, int digit);

/// Colours the cells, or takes the colour off if all of them have it.
Command ToggleColour(const BoardState& board, SpotSet cells, int colour);

/// The same for one digit in those of the cells that note it.
Command ToggleNoteColour(const BoardState& board, SpotSet cells, int digit, int colour);

/// Empties the topmost layer that has anything in these cells: entries, else notes, else colours.
Command Erase(const BoardState& board, SpotSet cells, SpotSet givens);

/// Takes every colour off the cells and their notes.
Command ClearColours(const BoardState& board, SpotSet cells);

/// Writes each blank cell's candidates as its centre notes, keeping the player's eliminations.
Command FillCandidates(const BoardState& board, const Rulebook& rules);

/// Sets the centre notes of the cells to every digit that would not clash.
Command ResetCandidates(const BoardState& board, SpotSet cells, const Rulebook& rules);

/// Adds its candidates to the centre notes of each cell in which a step rules some out.
Command NoteCandidates(const BoardState& board, std::span<const SpotDigit> eliminations,
                       const PerSpot<DigitMask>& candidates);

/// Takes out all notes.
Command ClearNotes(const BoardState& board);

/// Makes the placements and eliminations of a step. A cell without notes is given its other
/// candidates, so that the elimination is seen and the next hint builds on it.
Command Deduce(const BoardState& board, std::span<const SpotDigit> placements,
               std::span<const SpotDigit> eliminations, const Rulebook& rules, bool cleanNotes);

/// Writes the solution in all cells but one that the player has not got right yet.
Command FillAllButOne(const BoardState& board, const DigitGrid& solution);

}  // namespace qd::sudoku::edits
