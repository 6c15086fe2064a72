#pragma once

#include <QRectF>
#include <vector>

#include "sudoku/game/look.h"

class QPainter;

namespace qd::desktop {

/// What decides how cells are drawn, besides their looks.
struct CellStyle {
  /// The digit that the view follows, or 0.
  int digit = 0;
  /// See Settings::notesInPlace.
  bool notesInPlace = false;
};

/// Where one note is drawn.
struct NotePlace {
  int digit;
  sudoku::NoteKind kind;
  QPointF centre;
  /// The size of its type.
  double size;
};

/// The middle of the ninth of a cell that belongs to a digit. Hints draw candidates there.
QPointF FixedPlace(const QRectF& cell, int digit);

/// Where each note of a cell is drawn.
std::vector<NotePlace> PlaceNotes(const QRectF& cell, const sudoku::CellLook& look,
                                  CellStyle style);

/// The letter that stands for a player's colour, 1 to 9, so that it is not told by hue alone.
QString ColourLetter(int colour);

/// Draws all that a cell shows, within its box.
void DrawCell(QPainter& painter, const QRectF& cell, const sudoku::CellLook& look, CellStyle style);

}  // namespace qd::desktop
