#pragma once

#include <QPixmap>
#include <vector>

#include "app/pages/sudoku_page.h"
#include "sudoku/scene/board_geometry.h"

namespace qd::desktop {

/// Keeps the lines and the rules of a variant's board as pixels, since dashed outlines cost more to
/// paint than all else in an entry.
class RulePicture {
 public:
  /// Takes in what the page says of the rules, and returns the part of the view that this changes.
  QRegion Follow(const app::SudokuPage& page, const QWidget& view,
                 const sudoku::BoardGeometry& geometry);
  void Paint(QPainter& painter, const QWidget& view, const sudoku::BoardGeometry& geometry);

 private:
  QPixmap pixels_;
  /// What is still to be drawn in them.
  QRegion stale_;
  QColor ink_;
  QColor ground_;
  std::vector<int> broken_;
  int generation_ = 0;
  bool paused_ = false;
};

}  // namespace qd::desktop
