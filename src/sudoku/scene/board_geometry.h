#pragma once

#include <optional>

#include "scene/geometry.h"
#include "sudoku/board/region.h"
#include "sudoku/scene/rules/rule_scene.h"

namespace qd::sudoku {

/// Where the cells of a region lie, with the lines between them and room for its rules' clues.
class BoardGeometry {
 public:
  /// The largest board that fits in a room of pixels, centred, with every edge on a whole pixel.
  /// With `labels`, it leaves a margin for the numbers of rows and columns.
  static BoardGeometry OnScreen(const Region& region, const scene::Rect& room, bool labels = true,
                                const RuleScene& rules = {});
  /// A whole board that fills a square, with its clues, and with lines that suit points.
  static BoardGeometry OnPaper(const scene::Rect& square, const Tiling& tiling = {},
                               const RuleScene& rules = {});

  const Region& GetRegion() const { return region_; }
  const Tiling& GetTiling() const { return region_.GetTiling(); }
  const RuleScene& Rules() const { return rules_; }
  RuleLayout Layout() const;
  /// The side of a cell.
  double Side() const { return side_; }
  /// The width of the lines within boxes.
  double Thin() const { return thin_; }
  /// The width of the lines between boxes, and of the frame.
  double Thick() const { return thick_; }
  /// The width of the margin for the numbers of rows and columns; 0 if there is none.
  double Margin() const { return margin_; }
  /// The board with its frame.
  scene::Rect Frame() const;
  /// The frame with the room for clues outside it, which only a view of the whole board has.
  scene::Rect Apron() const;
  /// A cell without its lines. One that the region lacks lies where it would on the whole board.
  scene::Rect Box(Spot cell) const;
  /// The square in a cell that its notes may use.
  scene::Rect NoteBox(Spot cell) const;
  /// The cell at a point. The lines count to a cell beside them.
  std::optional<Spot> CellAt(scene::Point point) const;

 private:
  BoardGeometry(const Region& region, RuleScene rules);

  double Offset(int first, int line, int perBox) const;
  /// The largest side that a cell can have if the apron is to be no larger than this.
  double SideWithin(double width, double height) const;

  Region region_;
  RuleScene rules_;
  RuleMargins clues_;
  double margin_ = 0;
  double thin_ = 1;
  double thick_ = 1;
  double side_ = 0;
  scene::Point origin_;
};

}  // namespace qd::sudoku
