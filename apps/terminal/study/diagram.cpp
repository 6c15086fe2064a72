#include "terminal/study/diagram.h"

#include "terminal/sudoku/cell_painter.h"
#include "terminal/sudoku/grid_painter.h"

namespace qd::terminal {

void PaintDiagram(Canvas& canvas, Point origin, Scale scale, const app::Diagram& diagram) {
  const BoardLayout layout(diagram.region, scale);
  std::optional<sudoku::Spot> cursor;
  const BoardMarks marks = BoardMarks::Of(diagram.rules);
  PaintGrid(canvas, origin, layout, marks);
  for (const sudoku::Spot cell : diagram.region.Cells()) {
    const sudoku::CellLook look = diagram.look.Look(cell, diagram.region);
    PaintCell(canvas, origin, layout, cell, look);
    if (look.cursor) cursor = cell;
  }
  if (cursor) PaintCursor(canvas, origin, layout, marks, *cursor);
}

Style StyleOf(app::Mood mood) {
  if (mood == app::Mood::Plain) return {Tone::Accent};
  return mood == app::Mood::Good ? styles::good : styles::error;
}

Arrangement PaintBesideText(Canvas& canvas, Rect area, const app::Diagram& diagram) {
  const Arrangement arrangement = Arrange(area, {}, diagram.region);
  PaintDiagram(canvas, arrangement.board.Origin(), arrangement.scale, diagram);
  return arrangement;
}

}  // namespace qd::terminal
