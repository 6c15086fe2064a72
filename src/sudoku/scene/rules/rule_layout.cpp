#include "sudoku/scene/rules/rule_layout.h"

#include <algorithm>

namespace qd::sudoku {

RuleLayout RuleLayout::Even(int size, scene::Point corner, double side, double gap) {
  RuleLayout layout{size, side};
  for (int line = 0; line < size; ++line) {
    layout.lefts[line] = corner.x + line * (side + gap);
    layout.tops[line] = corner.y + line * (side + gap);
  }
  return layout;
}

scene::Rect RuleLayout::Box(variants::Place place) const {
  const int row = std::clamp(place.row, 0, size - 1);
  const int column = std::clamp(place.column, 0, size - 1);
  return {lefts[column] + (place.column - column) * side, tops[row] + (place.row - row) * side,
          side, side};
}

void RuleMargins::Include(variants::Place place, int size, double depth) {
  if (place.column < 0) left = std::max(left, depth);
  if (place.row < 0) top = std::max(top, depth);
  if (place.column >= size) right = std::max(right, depth);
  if (place.row >= size) bottom = std::max(bottom, depth);
}

}  // namespace qd::sudoku
