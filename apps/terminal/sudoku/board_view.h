#pragma once

#include "app/app.h"
#include "terminal/sudoku/board_layout.h"
#include "terminal/sudoku/board_marks.h"
#include "terminal/ui/canvas.h"

namespace qd::terminal {

/// A view of a region of one puzzle: the main board, or a pane. It keeps what it has drawn, and
/// draws again only the cells that the application says have changed.
class BoardView : public sudoku::Observer {
 public:
  BoardView(app::App& app, const sudoku::Region& region);
  BoardView(const BoardView&) = delete;
  BoardView& operator=(const BoardView&) = delete;

  void OnCellsChanged(sudoku::SpotSet cells) override { stale_ |= cells; }

  /// Draws the region at that scale, with its top left at `origin`.
  void Draw(Canvas& canvas, Point origin, Scale scale, bool shapes = false);

  const sudoku::Region& GetRegion() const { return layout_.GetRegion(); }
  const BoardMarks& Marks() const { return marks_; }
  /// The cells that the next Draw at the same scale will paint.
  sudoku::SpotSet Stale() const { return stale_; }

 private:
  const app::App& app_;
  BoardLayout layout_;
  BoardMarks marks_;
  bool shapes_ = false;
  /// Without the cells, and with them.
  Canvas grid_;
  Canvas drawn_;
  sudoku::SpotSet stale_;
  Subscription subscription_;
};

}  // namespace qd::terminal
