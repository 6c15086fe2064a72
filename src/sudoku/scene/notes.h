#pragma once

#include <vector>

#include "scene/geometry.h"
#include "sudoku/scene/cell_look.h"

namespace qd::sudoku {

/// Where one note is drawn.
struct NotePlace {
  int digit;
  /// Whether it is a corner note, rather than a centre note.
  bool corner;
  scene::Point centre;
  /// The size of its type.
  double size;
};

// `cell` is a BoardGeometry::NoteBox, and `size` that of the board.

/// The middle of the part of a cell that belongs to a digit. Hints draw candidates there.
scene::Point FixedPlace(const scene::Rect& cell, int digit, int size = classicSize);

/// Where each note of a cell is drawn. `inPlace` is BoardStyle::notesInPlace.
std::vector<NotePlace> PlaceNotes(const scene::Rect& cell, const CellLook& look, bool inPlace,
                                  int size = classicSize);

/// The digit of the note that is drawn at or near a point, or 0.
int NoteAt(const scene::Rect& cell, const CellLook& look, bool inPlace, scene::Point point,
           int size = classicSize);

}  // namespace qd::sudoku
