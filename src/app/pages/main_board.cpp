#include "app/pages/main_board.h"

#include "sudoku/scene/cell_scene.h"
#include "sudoku/scene/overlays.h"

namespace qd::app {

void DrawOverMainBoard(scene::Scene& scene, const sudoku::BoardGeometry& geometry,
                       const SudokuPage& page, const sudoku::LookAt& lookAt, double wave) {
  std::vector<sudoku::ViewMark> marks;
  for (const SudokuView& view : page.views) marks.push_back({view.region, view.number});
  DrawViewOutlines(scene, geometry, marks);
  if (page.cursor && !marks.empty()) {
    DrawRing(scene, geometry.Box(*page.cursor), lookAt(*page.cursor));
  }
  DrawViewBadges(scene, geometry, marks);
  if (wave < 1) DrawWave(scene, geometry, wave);
}

}  // namespace qd::app
