#include "sketch.h"

#include "common/text.h"

namespace qd::sudoku {
namespace {

DigitSet DigitsIn(std::string_view text) {
  DigitSet digits;
  for (const char digit : text) digits.Add(digit - '0');
  return digits;
}

CellSet CellsIn(std::string_view text) {
  CellSet cells;
  for (const std::string_view block : Split(text, ',')) {
    const auto halves = Split(block.substr(1), 'c');
    for (const int row : DigitsIn(halves.at(0))) {
      for (const int column : DigitsIn(halves.at(1))) cells.Add(Cell(row - 1, column - 1));
    }
  }
  return cells;
}

}  // namespace

Position Sketch(std::string_view clauses) {
  Position position{.notes = Grid().Candidates()};
  for (const std::string_view clause : Words(clauses)) {
    const std::size_t sign = clause.find_first_of("=:");
    const std::string_view left = clause.substr(0, sign);
    const std::string_view right = clause.substr(sign + 1);
    if (left[1] == '@') {
      const House house(static_cast<HouseKind>(std::string_view("rcb").find(left[2])),
                        left[3] - '1');
      for (const Cell cell : house.Cells() - CellsIn(right))
        (*position.notes)[cell].Remove(left[0] - '0');
      continue;
    }
    for (const Cell cell : CellsIn(left)) {
      (*position.notes)[cell] &= DigitsIn(right);
      if (clause[sign] == ':') position.entries.Set(cell, right[0] - '0');
    }
  }
  return position;
}

Effect SketchEffect(std::string_view clauses) {
  Effect effect;
  for (const std::string_view clause : Words(clauses)) {
    const std::size_t sign = clause.find_first_of("-:");
    CandidateSet& changed = clause[sign] == ':' ? effect.placements : effect.eliminations;
    for (const int digit : DigitsIn(clause.substr(sign + 1))) {
      changed[digit] |= CellsIn(clause.substr(0, sign));
    }
  }
  return effect;
}

}  // namespace qd::sudoku
