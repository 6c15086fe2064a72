#include "sudoku/scene/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace qd::sudoku {

using scene::Point;
using scene::Rect;

BoardGeometry::BoardGeometry(const Region& region, RuleScene rules)
    : region_(region),
      rules_(std::move(rules)),
      clues_(region.IsWhole() ? rules_.Margins() : RuleMargins()) {}

BoardGeometry BoardGeometry::OnScreen(const Region& region, const Rect& room, bool labels,
                                      const RuleScene& rules) {
  BoardGeometry board(region, rules);
  const double rough = std::min(room.width / region.Columns(), room.height / region.Rows());
  const double margin = labels ? std::clamp(std::floor(rough / 3), 16.0, 30.0) : 0;
  board.margin_ = margin;
  board.thick_ = rough < 22 ? 1 : std::clamp(std::floor(rough / 30), 2.0, 5.0);
  board.side_ =
      std::max(1.0, std::floor(board.SideWithin(room.width - margin, room.height - margin)));
  const Rect apron = board.Apron();
  board.origin_ = {std::floor(room.x + (room.width - apron.width + margin) / 2 - apron.x),
                   std::floor(room.y + (room.height - apron.height + margin) / 2 - apron.y)};
  return board;
}

BoardGeometry BoardGeometry::OnPaper(const Rect& square, const Tiling& tiling,
                                     const RuleScene& rules) {
  BoardGeometry board(Region(tiling), rules);
  board.thin_ = std::clamp(square.width / 520, 0.35, 0.7);
  board.thick_ = std::clamp(square.width / 185, 0.9, 2.0);
  board.side_ = board.SideWithin(square.width, square.height);
  board.origin_ = square.TopLeft() - board.Apron().TopLeft();
  return board;
}

double BoardGeometry::Offset(int first, int line, int perBox) const {
  const int boxLines = line / perBox - first / perBox;
  return thick_ + (line - first) * (side_ + thin_) + boxLines * (thick_ - thin_);
}

double BoardGeometry::SideWithin(double width, double height) const {
  const Rect apron = Apron();
  return side_ + std::min((width - apron.width) / (region_.Columns() + clues_.left + clues_.right),
                          (height - apron.height) / (region_.Rows() + clues_.top + clues_.bottom));
}

Rect BoardGeometry::Box(Spot cell) const {
  const Spot first = region_.TopLeft();
  return {origin_.x + Offset(first.Column(), cell.Column(), GetTiling().boxColumns),
          origin_.y + Offset(first.Row(), cell.Row(), GetTiling().boxRows), side_, side_};
}

RuleLayout BoardGeometry::Layout() const {
  RuleLayout layout{GetTiling().size, side_};
  for (int line = 0; line < layout.size; ++line) {
    const Rect box = Box({line, line});
    layout.lefts[line] = box.x;
    layout.tops[line] = box.y;
  }
  return layout;
}

Rect BoardGeometry::NoteBox(Spot cell) const {
  const Rect box = Box(cell);
  if (rules_.CellsWithSums().none()) return box;
  // All keep off the outlines of cages, and some also off a sum.
  if (!rules_.CellsWithSums()[cell.Number(GetTiling().size)]) return box.Inset(side_ * 0.09);
  return Rect::Square(box.Centre() + Point{0, side_ * 0.1}, side_ * 0.72);
}

Rect BoardGeometry::Apron() const {
  return Rect::Between(origin_ - Point{clues_.left, clues_.top} * side_,
                       Frame().BottomRight() + Point{clues_.right, clues_.bottom} * side_);
}

Rect BoardGeometry::Frame() const {
  return Rect::Between(origin_, Box(region_.BottomRight()).BottomRight() + Point{thick_, thick_});
}

std::optional<Spot> BoardGeometry::CellAt(Point point) const {
  for (const double reach : {0.0, thick_}) {
    for (const Spot cell : region_.Cells()) {
      if (Box(cell).Inset(-reach).Has(point)) return cell;
    }
  }
  return std::nullopt;
}

}  // namespace qd::sudoku
