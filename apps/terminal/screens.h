#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "terminal/context.h"

// The ways from one screen to another. A game's screen always lies right on top of the menu.
namespace qd::terminal {

/// The menu.
void OpenHome(Context& context);
/// The unfinished games, to resume, name or delete.
void OpenSaves(Context& context);
/// High scores and statistics, starting at a level.
void OpenScores(Context& context, sudoku::Level level = sudoku::Level::Beginner);
void OpenSettings(Context& context);
/// Goes on with a saved game of either kind, or says why it cannot.
void ResumeGame(Context& context, store::GameKind kind, const std::string& id);

/// Asks for the level of a new Sudoku.
void OpenLevels(Context& context);
/// The same, below the latest unfinished games.
void OfferSudokus(Context& context, std::uint64_t seed);
/// The techniques, each with its lesson and a position to practise on.
void OpenLearn(Context& context);
/// An empty board to type a puzzle into.
void OpenEntry(Context& context);
/// Makes a game off the interface's thread, behind a dialog that can cancel it, and plays it.
void PrepareSudoku(Context& context, std::string waiting,
                   std::function<sudoku::GameRecord(CancelToken)> make);
/// The same for a new puzzle of a level.
void NewSudoku(Context& context, sudoku::Level level, std::uint64_t seed);
/// The same for a position that someone typed or pasted.
void PlayPosition(Context& context, const sudoku::Position& position);
/// The first puzzle of a pasted text; failing that, a dialog says why there is none.
std::optional<sudoku::Position> ReadPasted(Context& context, std::string_view text);
/// Starts to save a game and shows it.
void BeginSudoku(Context& context, sudoku::GameRecord record);
/// Shows the context's Sudoku.
void OpenSudoku(Context& context);

/// Asks for the choices of a game of Connect Four, starting from these.
void OpenSetup(Context& context, connect4::Setup setup);
/// The same, starting from the last game's.
void OpenSetup(Context& context);
/// Starts to save a game and shows it.
void BeginConnectFour(Context& context, connect4::GameRecord record);
/// Shows the context's game of Connect Four.
void OpenConnectFour(Context& context);

/// Closes all but the menu.
inline void ReturnToMenu(Context& context) { context.screens.KeepOnly(1); }

}  // namespace qd::terminal
