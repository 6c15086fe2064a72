#pragma once

#include <functional>

#include "scene/scene.h"
#include "sudoku/scene/board_geometry.h"
#include "sudoku/scene/cell_scene.h"
#include "sudoku/scene/thumbnail.h"

namespace qd::sudoku {

/// Gives the look of each cell of a board.
using LookAt = std::function<CellLook(Spot)>;

/// Adds a board: the cells' grounds, the lines with their numbers, the rules, and what the cells
/// show. A view that repaints a few cells may leave out the others, if it paints nothing over them,
/// and gives what it repaints as the clip of `ruleView`.
void DrawBoard(scene::Scene& scene, const BoardGeometry& geometry, BoardStyle style,
               const LookAt& lookAt, SpotSet cells = SpotSet::All(), RuleView ruleView = {});

/// Adds the pattern of a puzzle's filled cells, for a list.
void DrawThumbnail(scene::Scene& scene, const scene::Rect& box, const Thumbnail& thumbnail);

}  // namespace qd::sudoku
