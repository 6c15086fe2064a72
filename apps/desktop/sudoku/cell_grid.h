#pragma once

#include "desktop/widgets/grid_widget.h"
#include "sudoku/scene/board_scene.h"

namespace qd::desktop {

/// A region of a Sudoku board: where its cells lie, and what screen readers are told of them.
class CellGrid : public GridWidget {
 public:
  const sudoku::Region& GetRegion() const { return region_; }
  sudoku::BoardGeometry Geometry() const;
  QRect BoxOf(sudoku::Spot cell) const;

  SpokenShape SpeakShape() const override;
  SpokenCell Speak(int index) const override;
  int SpokenCursor() const override;

 protected:
  explicit CellGrid(const sudoku::Region& region) : region_(region) {}

  virtual sudoku::CellLook LookAt(sudoku::Spot cell) const = 0;
  virtual const sudoku::RuleScene& Rules() const = 0;
  std::optional<sudoku::Spot> CellAt(QPoint point) const;
  sudoku::Spot CellOf(int index) const;

  sudoku::Region region_;
};

}  // namespace qd::desktop
