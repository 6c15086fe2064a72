#pragma once

#include <string>

#include "app/jobs/job.h"
#include "app/start.h"

namespace qd::app {

class Core;

/// Does what the command line asks.
void StartSudoku(Core& core, const SudokuStart& start);

/// Runs a job that gives a game, and plays that.
void PlayWhenReady(Core& core, JobRequest request);

/// Plays a puzzle that someone has brought.
void PlayPosition(Core& core, const sudoku::AnyPosition& position);

/// The level of the classic puzzle that the player chose last.
sudoku::Level LastLevel(const Core& core);
void OfferClassicLevels(Core& core);

/// A new puzzle like the last, or the gallery if none like it can be generated.
void PlayAnotherSudoku(Core& core);

}  // namespace qd::app
