#include "terminal/sudoku/board_view.h"

#include "terminal/sudoku/cell_painter.h"
#include "terminal/sudoku/grid_painter.h"

namespace qd::terminal {

BoardView::BoardView(app::App& app, const sudoku::Region& region)
    : app_(app), layout_(region, Scale::Compact), subscription_(app.Observe(region, *this)) {}

void BoardView::Draw(Canvas& canvas, Point origin, Scale scale) {
  if (scale != layout_.GetScale() || drawn_.Bounds().width == 0 || drawn_.Able() != canvas.Able()) {
    layout_ = {GetRegion(), scale};
    drawn_ = Canvas(layout_.Extent(), canvas.Able());
    PaintGrid(drawn_, {}, layout_);
    stale_ = GetRegion().Cells();
  }
  for (const sudoku::Spot cell : std::exchange(stale_, {})) {
    PaintCell(drawn_, {}, layout_, cell, app_.Look(cell, GetRegion()));
  }
  canvas.Copy(origin, drawn_);
}

}  // namespace qd::terminal
