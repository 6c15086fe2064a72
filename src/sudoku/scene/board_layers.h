#pragma once

#include "sudoku/scene/board_scene.h"

// The three layers of DrawBoard, from the bottom up, for a front end that keeps a picture of the
// middle one. That changes only with the puzzle, the geometry, a pause and the RuleView.
namespace qd::sudoku {

void DrawGrounds(scene::Scene& scene, const BoardGeometry& geometry, BoardStyle style,
                 const LookAt& lookAt, const SpotSet& cells);

/// A pause hides the rules, since a killer can be solved from them alone.
void DrawLinesAndRules(scene::Scene& scene, const BoardGeometry& geometry, bool paused,
                       RuleView ruleView);

void DrawContents(scene::Scene& scene, const BoardGeometry& geometry, BoardStyle style,
                  const LookAt& lookAt, const SpotSet& cells);

}  // namespace qd::sudoku
