#include "cli/commands.h"

#include <array>

namespace qd::cli {

std::span<const CommandEntry> AllCommands() {
  static const auto commands = std::to_array<CommandEntry>({
      {"sudoku", "play", MakeSudokuPlay, {}, Audience::People},
      {"sudoku", "solve", MakeSudokuSolve},
      {"sudoku", "count", MakeSudokuCount},
      {"sudoku", "generate", MakeSudokuGenerate},
      {"sudoku", "rate", MakeSudokuRate},
      {"sudoku", "hint", MakeSudokuHint},
      {"sudoku", "explain", MakeSudokuExplain},
      {"sudoku", "techniques", MakeSudokuTechniques},
      {"sudoku", "rules", MakeSudokuRules},
      {"sudoku", "convert", MakeSudokuConvert},
      {"sudoku", "print", MakeSudokuPrint, {}, Audience::People},
      {"connect4", "play", MakeConnect4Play, {}, Audience::People},
      {"connect4", "show", MakeConnect4Show},
      {"connect4", "solve", MakeConnect4Solve},
      {"connect4", "analyse", MakeConnect4Analyse, "analyze"},
      {"connect4", "move", MakeConnect4Move},
      {"connect4", "explain", MakeConnect4Explain},
      {"connect4", "review", MakeConnect4Review},
      {"connect4", "puzzles", MakeConnect4Puzzles},
      {"connect4", "match", MakeConnect4Match},
      {"", "scores", MakeScores},
      {"", "saves", MakeSaves},
      {"", "export", MakeExport},
      {"", "import", MakeImport},
  });
  return commands;
}

}  // namespace qd::cli
