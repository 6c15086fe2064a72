#pragma once

#include "app/pages/sudoku_page.h"
#include "sudoku/scene/board_layers.h"

namespace qd::app {

/// What lies over the main board's cells: where the views are, and the wave of a win, which has
/// passed at 1.
void DrawOverMainBoard(scene::Scene& scene, const sudoku::BoardGeometry& geometry,
                       const SudokuPage& page, const sudoku::LookAt& lookAt, double wave);

}  // namespace qd::app
