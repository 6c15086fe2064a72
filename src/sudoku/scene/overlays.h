#pragma once

#include <span>

#include "scene/scene.h"
#include "sudoku/board/spot_set.h"
#include "sudoku/scene/board_geometry.h"

// What is drawn over a board, across its cells.

namespace qd::sudoku {

/// Adds the arrows of a chain: solid for a strong link, dashed for a weak one.
void DrawLinks(scene::Scene& scene, const BoardGeometry& geometry, std::span<const SpotLink> links);

/// An open view, as the main board marks it.
struct ViewMark {
  Region region;
  /// From 1. It decides the colour too.
  int number;
};

/// Adds an outline round the cells of each view.
void DrawViewOutlines(scene::Scene& scene, const BoardGeometry& geometry,
                      std::span<const ViewMark> views);

/// Adds each view's badge on its outline. Each has the corner of a cell to itself, which keeps it
/// off the others and off the numbers of rows and columns.
void DrawViewBadges(scene::Scene& scene, const BoardGeometry& geometry,
                    std::span<const ViewMark> views);

/// Adds the badge that bears a view's number.
void DrawViewBadge(scene::Scene& scene, const scene::Rect& box, int number);

/// Adds the wave that crosses a solved board while `progress` goes from 0 to 1.
void DrawWave(scene::Scene& scene, const BoardGeometry& geometry, double progress);

}  // namespace qd::sudoku
