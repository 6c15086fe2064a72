#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "cli/command.h"

namespace qd::cli {

/// A command's place on the command line: `quadrille GROUP NAME`.
struct CommandEntry {
  std::string_view group;
  std::string_view name;
  std::unique_ptr<Command> (*make)();
  std::string_view alias;
};

/// Every command, in the order of `--help`.
std::span<const CommandEntry> AllCommands();

// Each of these makes the command that it is named after.
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuPlay();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuSolve();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuCount();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuGenerate();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuRate();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuHint();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuExplain();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuTechniques();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuConvert();
[[gnu::weak]] std::unique_ptr<Command> MakeSudokuPrint();
[[gnu::weak]] std::unique_ptr<Command> MakeConnect4Play();
[[gnu::weak]] std::unique_ptr<Command> MakeConnect4Show();
[[gnu::weak]] std::unique_ptr<Command> MakeConnect4Solve();
[[gnu::weak]] std::unique_ptr<Command> MakeConnect4Analyse();
[[gnu::weak]] std::unique_ptr<Command> MakeConnect4Move();
[[gnu::weak]] std::unique_ptr<Command> MakeConnect4Review();
[[gnu::weak]] std::unique_ptr<Command> MakeConnect4Match();
[[gnu::weak]] std::unique_ptr<Command> MakeScores();
[[gnu::weak]] std::unique_ptr<Command> MakeSaves();
[[gnu::weak]] std::unique_ptr<Command> MakeExport();
[[gnu::weak]] std::unique_ptr<Command> MakeImport();

}  // namespace qd::cli
