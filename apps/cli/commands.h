#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "cli/command.h"

namespace qd::cli {

/// Who reads what a command writes. People are always answered in their own language; where it may
/// be a program, only on a terminal and without `--json`.
enum class Audience : bool { PeopleAndPrograms, People };

/// A command's place on the command line: `quadrille GROUP NAME`.
struct CommandEntry {
  std::string_view group;
  std::string_view name;
  std::unique_ptr<Command> (*make)();
  std::string_view alias;
  Audience audience = Audience::PeopleAndPrograms;
};

/// Every command, in the order of `--help`.
std::span<const CommandEntry> AllCommands();

// Each of these makes the command that it is named after.
std::unique_ptr<Command> MakeSudokuPlay();
std::unique_ptr<Command> MakeSudokuSolve();
std::unique_ptr<Command> MakeSudokuCount();
std::unique_ptr<Command> MakeSudokuGenerate();
std::unique_ptr<Command> MakeSudokuRate();
std::unique_ptr<Command> MakeSudokuHint();
std::unique_ptr<Command> MakeSudokuExplain();
std::unique_ptr<Command> MakeSudokuTechniques();
std::unique_ptr<Command> MakeSudokuRules();
std::unique_ptr<Command> MakeSudokuConvert();
std::unique_ptr<Command> MakeSudokuPrint();
std::unique_ptr<Command> MakeConnect4Play();
std::unique_ptr<Command> MakeConnect4Show();
std::unique_ptr<Command> MakeConnect4Solve();
std::unique_ptr<Command> MakeConnect4Analyse();
std::unique_ptr<Command> MakeConnect4Move();
std::unique_ptr<Command> MakeConnect4Explain();
std::unique_ptr<Command> MakeConnect4Review();
std::unique_ptr<Command> MakeConnect4Puzzles();
std::unique_ptr<Command> MakeConnect4Match();
std::unique_ptr<Command> MakeScores();
std::unique_ptr<Command> MakeSaves();
std::unique_ptr<Command> MakeExport();
std::unique_ptr<Command> MakeImport();

}  // namespace qd::cli
