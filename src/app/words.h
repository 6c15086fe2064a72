#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/save.h"
#include "sudoku/game/record.h"

// How games are named and summed up, wherever they are listed.
namespace qd::app {

/// Short facts in a row, with a dot between them. Empty ones are left out.
std::string Dotted(const std::vector<std::string>& facts);

/// A player's name, which is in the language in use if it is only a stand-in.
std::string PlayerTitle(const std::string& name);

/// A puzzle's level, or that it has none.
std::string LevelText(std::optional<sudoku::Level> level);
/// Its kind unless that is classic, its level, its title and its author.
std::string SudokuSubtitle(const sudoku::GameRecord& record);
/// Such as `No help · 2 mistakes`.
std::string HelpText(int hints, int mistakes);

/// The game's own name, or nothing.
std::string NameOf(const store::Save& save);
/// That, or else which game it is.
std::string TitleOf(const store::Save& save);
/// How far an unfinished game has come, and what a finished one came to.
std::string ProgressText(const store::Save& save);
std::string OutcomeText(const store::Save& save);

}  // namespace qd::app
