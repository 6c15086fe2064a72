#include "sudoku/generator/bank.h"

#include <array>

#include "common/text.h"

namespace qd::embedded {
std::string_view SudokuPuzzles();
std::string_view SudokuBank();
}  // namespace qd::embedded

namespace qd::sudoku {
namespace {

/// An order of nine lines in which bands stay whole, and opposite lines stay opposite.
std::array<int, 9> MirroredOrder(Random& random) {
  std::array outer = {0, 1, 2};
  random.Shuffle(outer);
  const bool swapsBands = random.Below(2) != 0;
  std::array<int, 9> order{};
  for (int line = 0; line < 3; ++line) order[line] = swapsBands ? 8 - outer[line] : outer[line];
  order[3] = random.Below(2) != 0 ? 3 : 5;
  order[4] = 4;
  for (int line = 0; line < 4; ++line) order[8 - line] = 8 - order[line];
  return order;
}

}  // namespace

std::string_view ShippedPuzzles() { return embedded::SudokuPuzzles(); }

std::vector<Grid> BankedPuzzles(const Technique& technique) {
  std::vector<Grid> puzzles;
  for (const std::string_view line : Split(embedded::SudokuBank(), '\n')) {
    const std::vector<std::string_view> words = Words(line);
    if (words.size() == 2 && words[1] == technique.name) {
      puzzles.push_back(Grid::FromLine(words[0]));
    }
  }
  return puzzles;
}

Grid Disguise(const Grid& puzzle, Random& random) {
  const std::array<int, 9> rows = MirroredOrder(random);
  const std::array<int, 9> columns = MirroredOrder(random);
  const bool transposes = random.Below(2) != 0;
  std::array labels = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  random.Shuffle(labels);
  Grid disguised;
  for (const Cell cell : puzzle.Filled()) {
    const int row = rows[cell.Row()];
    const int column = columns[cell.Column()];
    disguised.Set(transposes ? Cell(column, row) : Cell(row, column), labels[puzzle[cell] - 1]);
  }
  return disguised;
}

}  // namespace qd::sudoku
