#include "sudoku/scene/rules/outline.h"

#include <array>

namespace qd::sudoku::rule_art {
namespace {

using variants::Place;

/// Right, down, left and up: the ways along a cell's top, right, bottom and left edges.
constexpr std::array<Place, 4> ways = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

Place Moved(Place place, int way) {
  return {place.row + ways[way % 4].row, place.column + ways[way % 4].column};
}

bool Holds(const CellFlags& cells, int size, Place place) {
  return place.row >= 0 && place.row < size && place.column >= 0 && place.column < size &&
         cells[place.row * size + place.column];
}

/// Walks with the cells on the right hand, from the top edge of `start`, and notes the top edges
/// that it passes.
Loop WalkRound(const RuleLayout& layout, const CellFlags& cells, double inset, Place start,
               CellFlags& passed) {
  const auto edgeOf = [&](Place place, int way) {
    const Rect box = layout.Box(place).Inset(inset * layout.side);
    return std::array{box.y, box.Right(), box.Bottom(), box.x}[way];
  };
  Loop loop;
  Place at = start;
  int way = 0;
  do {
    if (way == 0) passed.set(at.row * layout.size + at.column);
    const double edge = edgeOf(at, way);
    const Place ahead = Moved(at, way);
    if (!Holds(cells, layout.size, ahead)) {
      way = (way + 1) % 4;
    } else if (Holds(cells, layout.size, Moved(ahead, way + 3))) {
      way = (way + 3) % 4;
      at = Moved(ahead, way);
    } else {
      at = ahead;
      continue;
    }
    loop.push_back(way % 2 == 0 ? Point{edge, edgeOf(at, way)} : Point{edgeOf(at, way), edge});
  } while (at != start || way != 0);
  loop.insert(loop.begin(), loop.back());
  loop.pop_back();
  return loop;
}

}  // namespace

std::vector<Loop> OutlineOf(const RuleLayout& layout, const CellFlags& cells, double inset) {
  const int size = layout.size;
  std::vector<Loop> loops;
  CellFlags passed;
  for (int cell = 0; cell < size * size; ++cell) {
    if (!cells[cell] || passed[cell] || (cell >= size && cells[cell - size])) continue;
    loops.push_back(WalkRound(layout, cells, inset, {cell / size, cell % size}, passed));
  }
  return loops;
}

Path ClosedPath(const std::vector<Loop>& loops) {
  Path path;
  for (const Loop& loop : loops) {
    path.MoveTo(loop[0]);
    for (const Point corner : std::span(loop).subspan(1)) path.LineTo(corner);
    path.Close();
  }
  return path;
}

variants::Cells FirstCellsOfPieces(const CellFlags& cells, int size) {
  variants::Cells firsts;
  CellFlags left = cells;
  for (int first = 0; first < size * size; ++first) {
    if (!left[first]) continue;
    firsts.push_back(first);
    for (std::vector<Place> open = {{first / size, first % size}}; !open.empty();) {
      const Place place = open.back();
      open.pop_back();
      if (!Holds(left, size, place)) continue;
      left.reset(place.row * size + place.column);
      for (int way = 0; way < 4; ++way) open.push_back(Moved(place, way));
    }
  }
  return firsts;
}

}  // namespace qd::sudoku::rule_art
