#include "terminal/sudoku/board_view.h"

#include "terminal/sudoku/cell_painter.h"
#include "terminal/sudoku/grid_painter.h"

namespace qd::terminal {

BoardView::BoardView(app::App& app, const sudoku::Region& region)
    : app_(app),
      layout_(region, Scale::Compact),
      marks_(BoardMarks::Of(app.SudokuRules())),
      subscription_(app.Observe(region, *this)) {}

void BoardView::Draw(Canvas& canvas, Point origin, Scale scale, bool shapes) {
  if (scale != layout_.GetScale() || drawn_.Bounds().width == 0 || drawn_.Able() != canvas.Able() ||
      shapes != shapes_) {
    shapes_ = shapes;
    layout_ = {GetRegion(), scale};
    grid_ = Canvas(layout_.Extent(), canvas.Able());
    PaintGrid(grid_, {}, layout_, marks_);
    drawn_ = grid_;
    stale_ = GetRegion().Cells();
  }
  for (const sudoku::Spot cell : std::exchange(stale_, {})) {
    // Its notes may have run on along the line under it.
    const Rect rect = layout_.RectOf(cell);
    for (Point at{rect.x, rect.Bottom()}; layout_.Ruled() && at.x < rect.Right(); ++at.x) {
      drawn_.Put(at, grid_.At(at).character, grid_.At(at).style);
    }
    PaintCell(drawn_, {}, layout_, cell, app_.Look(cell, GetRegion()), shapes, marks_.sums.empty());
  }
  canvas.Copy(origin, drawn_);
}

}  // namespace qd::terminal
