#pragma once

#include <vector>

#include "sudoku/scene/rules/canvas.h"

namespace qd::sudoku::rule_art {

/// The corners of a closed line. It goes clockwise round cells, and the other way round a hole.
using Loop = std::vector<Point>;

/// The loops that bound some cells, `inset` sides within them, in the reading order of the cells at
/// whose top edge they start. The loop round a piece starts at that cell's top left corner.
std::vector<Loop> OutlineOf(const RuleLayout& layout, const CellFlags& cells, double inset);

Path ClosedPath(const std::vector<Loop>& loops);

/// The first cell of each piece, in reading order. Cells of a piece are joined by their sides.
variants::Cells FirstCellsOfPieces(const CellFlags& cells, int size);

}  // namespace qd::sudoku::rule_art
