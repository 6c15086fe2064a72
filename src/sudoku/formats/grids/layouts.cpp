#include "sudoku/formats/grids/drawing.h"
#include "sudoku/formats/table.h"

namespace qd::sudoku::formats {

std::string WriteSimpleSudoku(const Position& position) {
  return DrawGrid(position.givens, {.betweenBoxes = "|", .innerRule = "-----------\n"});
}

std::string WriteForumGrid(const Position& position) {
  constexpr std::string_view rule = "+-------+-------+-------+\n";
  return DrawGrid(position.givens, {"| ", " ", " | ", " |", rule, rule});
}

std::string WritePencilMarks(const Position& position) {
  const Grid values = position.Values();
  CandidateGrid marks = values.Candidates();
  for (const Cell cell : CellSet::All()) {
    if (position.notes && !(*position.notes)[cell].Empty()) marks[cell] = (*position.notes)[cell];
  }
  return DrawMarks(values, marks);
}

}  // namespace qd::sudoku::formats
