#pragma once

#include <optional>
#include <string>

#include "scene/scene.h"
#include "sudoku/scene/cell_look.h"

namespace qd::sudoku {

/// What decides how a board's cells are drawn, besides their looks.
struct BoardStyle {
  /// Whether each centre note keeps its own ninth of the cell, unless there are corner notes.
  bool notesInPlace = false;
  bool shadeGivens = true;
  /// Whether shapes stand for the digits, of which there must be no more than shapeCount.
  bool shapes = false;

  bool operator==(const BoardStyle&) const = default;
};

/// The letter that stands for a player's colour, 1 to 9, so that it is not told by hue alone.
std::string ColourLetter(int colour);

/// The colour behind a cell. `oneDigit` says whether the view follows a single digit.
scene::Ink GroundOf(const CellLook& look, BoardStyle style, bool oneDigit);

/// Adds the ring of a cell that is selected or has the cursor.
void DrawRing(scene::Scene& scene, const scene::Rect& cell, const CellLook& look);

/// Adds all that a cell shows on its ground, within its box. `noteBox` and `size` are as in
/// notes.h.
void DrawCell(scene::Scene& scene, const scene::Rect& cell, const CellLook& look, BoardStyle style,
              std::optional<scene::Rect> noteBox = {}, int size = classicSize);

}  // namespace qd::sudoku
