#pragma once

#include "sudoku/game/hint.h"
#include "sudoku/game/record.h"

// What a player's centre notes claim. A digit that was taken out of them is ruled out. One that was
// never put in is not, since many players note only some candidates.
namespace qd::sudoku {

/// Whether a cell's notes are empty or have its true digit. They are judged only by the one
/// solution that counts, since they might else lead to another.
bool AreSound(const Puzzle& puzzle, Spot cell, DigitMask notes);

/// For each cell, the digits that its centre notes have not held since they were last empty. Notes
/// that came with the puzzle count as complete, unless some of them lack a true digit.
PerSpot<DigitMask> NeverNoted(const GameRecord& record);

/// The request's board, with centre notes that list all that the player has not ruled out.
BoardState WithNotesCompleted(const HintRequest& request);

/// Whether the notes already show all that a step would do, as when a pair was noted by hand.
bool IsNotedAlready(const HintStep& step, const HintRequest& request);

}  // namespace qd::sudoku
