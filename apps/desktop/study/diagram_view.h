#pragma once

#include <functional>

#include "app/pages/study_pages.h"
#include "desktop/sudoku/cell_grid.h"

namespace qd::desktop {

/// A Sudoku board that is not in play.
class DiagramView : public CellGrid {
 public:
  /// `pointed` hears of a cell that is clicked, or that a screen reader goes to, and whether it
  /// adds to the cells before it, as in a drag.
  using Pointed = std::function<void(sudoku::Spot cell, bool adds)>;
  explicit DiagramView(const QString& name, Pointed pointed = {});

  /// With nothing, the board is empty.
  void Show(std::optional<app::Diagram> diagram);
  void MoveSpokenCursor(int index) override;

 protected:
  sudoku::CellLook LookAt(sudoku::Spot cell) const override;
  const sudoku::RuleScene& Rules() const override { return rules_; }
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  std::optional<app::Diagram> diagram_;
  sudoku::RuleScene rules_;
  Pointed pointed_;
};

}  // namespace qd::desktop
