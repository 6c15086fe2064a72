#include "sudoku/print/board.h"

#include <algorithm>
#include <string>

namespace qd::sudoku::print {
namespace {

Box BoxOf(const Box& square, Cell cell) {
  const double side = square.width / 9;
  return {square.x + cell.Column() * side, square.y + cell.Row() * side, side, side};
}

void DrawLines(Canvas& canvas, const Box& square) {
  const double heavy = std::clamp(square.width / 170, 1.0, 2.2);
  const double light = std::clamp(square.width / 520, 0.35, 0.7);
  const auto cross = [&](int line, double thickness, Colour colour) {
    const double offset = square.width * line / 9 - thickness / 2;
    canvas.Fill({square.x + offset, square.y, thickness, square.height}, colour);
    canvas.Fill({square.x, square.y + offset, square.width, thickness}, colour);
  };
  for (const int line : {1, 2, 4, 5, 7, 8}) cross(line, light, hairline);
  for (const int line : {3, 6}) cross(line, heavy * 0.8, ink);
  canvas.Outline(square, ink, heavy, heavy);
}

void DrawNotes(Canvas& canvas, const Box& box, DigitSet notes) {
  const Style style{box.width * 0.25, Weight::Regular, muted, Align::Centre};
  for (const int digit : notes) {
    const int column = (digit - 1) % 3;
    const int row = (digit - 1) / 3;
    canvas.Text(std::to_string(digit), box.x + box.width * (0.21 + 0.29 * column),
                box.y + box.height * (0.21 + 0.29 * row), style);
  }
}

}  // namespace

void DrawBoard(Canvas& canvas, const Box& square, const Position& position) {
  const CellSet givens = position.givens.Filled();
  if (position.entries != Grid{}) {
    for (const Cell cell : givens) canvas.Fill(BoxOf(square, cell), tint);
  }
  DrawLines(canvas, square);

  const Grid values = position.Values();
  const double size = square.width / 9 * 0.6;
  const Style given{size, Weight::Medium, ink, Align::Centre};
  const Style entry{size, Weight::Regular, pen, Align::Centre};
  for (const Cell cell : CellSet::All()) {
    const Box box = BoxOf(square, cell);
    if (values[cell] != 0) {
      canvas.Text(std::to_string(values[cell]), box.x + box.width / 2, box.y + box.height / 2,
                  givens.Has(cell) ? given : entry);
    } else if (position.notes) {
      DrawNotes(canvas, box, (*position.notes)[cell]);
    }
  }
}

}  // namespace qd::sudoku::print
