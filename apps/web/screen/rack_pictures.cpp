#include "app/pages/rack_looks.h"
#include "common/lists.h"
#include "common/translate.h"
#include "connect4/scene/rack_marks.h"
#include "connect4/scene/rack_scene.h"
#include "web/screen/drawn.h"

namespace qd::web {
namespace {

Drawn DrawLayers(const connect4::RackGeometry& geometry, const connect4::RackLook& look) {
  Drawn drawn;
  DrawBack(*drawn.scene, geometry);
  DrawDiscs(*drawn.scene, geometry, look);
  DrawFace(*drawn.scene, geometry);
  return drawn;
}

}  // namespace

Drawn DrawRack(connect4::RackLook look, const PictureWish& wish) {
  const connect4::Shape& shape = look.board.GetShape();
  const auto geometry = connect4::RackGeometry::ForPlay(shape, wish.room);
  look.fall = wish.progress;
  Drawn drawn = DrawLayers(geometry, look);
  DrawMarks(*drawn.scene, geometry, look);
  for (int row = shape.height - 1; row >= 0; --row) {
    auto& cells = drawn.rows.emplace_back();
    for (int column = 0; column < shape.width; ++column) {
      auto [place, value, remarks] = app::DescribeSlot(look, {column, row});
      remarks.insert(remarks.begin(), value);
      const bool next = row == std::min(look.board.Height(column), shape.height - 1);
      cells.emplace_back(
          DrawnCell{std::to_string(column + 1),
                    Tr("{place}: {state}", Arg("place", place), Arg("state", CommaList(remarks))),
                    scene::Rect::Square(geometry.Disc(column, row).Centre(), geometry.Pitch()),
                    false, next && column == look.cursor});
    }
  }
  return drawn;
}

Drawn DrawBareRack(const connect4::Board& board, const PictureWish& wish) {
  return DrawLayers(connect4::RackGeometry::Bare(board.GetShape(), wish.room), {board});
}

}  // namespace qd::web
