#pragma once

#include <optional>
#include <string>

#include "scene/scene.h"
#include "sudoku/grid/level.h"
#include "sudoku/rules/puzzle.h"

// What pages are made of. Measures are in points. A function that is given an area draws at an edge
// of it, and returns the part that it left free.

namespace qd::sudoku::print {

/// The title, which is someone's own text, and beside it a few words on what the page holds.
scene::Rect DrawHead(scene::Scene& scene, const scene::Rect& area, const std::string& title,
                     const std::string& contents);

/// The program's name, and the page's number unless that is empty.
scene::Rect DrawFoot(scene::Scene& scene, const scene::Rect& area, const std::string& number);

/// Lines on which a pupil writes their name and the date.
scene::Rect DrawNameAndDate(scene::Scene& scene, const scene::Rect& area);

/// The classic rules, for someone who has never played.
scene::Rect DrawRules(scene::Scene& scene, const scene::Rect& area);

/// The line above a board.
struct Caption {
  /// 0 for none.
  int number = 0;
  /// Someone's own text.
  std::string title;
  std::optional<Level> level;
};

void DrawCaption(scene::Scene& scene, const scene::Rect& square, double size,
                 const Caption& caption);

/// A puzzle's board with its entries and notes. If it has entries and no marks of rules, the
/// givens' cells are shaded.
void DrawPuzzle(scene::Scene& scene, const scene::Rect& square, const variants::Puzzle& puzzle);

}  // namespace qd::sudoku::print
