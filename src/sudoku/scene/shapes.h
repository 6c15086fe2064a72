#pragma once

#include "scene/scene.h"

namespace qd::sudoku {

/// Boards up to this size can show shapes in place of digits.
inline constexpr int shapeCount = 6;

/// Adds the shape that stands for a digit: a disc, a triangle, a square, a diamond, a star or a
/// heart. A given one is solid, and the player's has a lighter middle.
void DrawShape(scene::Scene& scene, const scene::Rect& box, int digit, bool solid = true);

}  // namespace qd::sudoku
