#include "app/pages/main_board.h"
#include "common/translate.h"
#include "sudoku/scene/board_layers.h"
#include "sudoku/scene/notes.h"
#include "sudoku/scene/overlays.h"
#include "web/screen/drawn.h"

namespace qd::web {
namespace {

using sudoku::BoardGeometry;
using sudoku::Spot;

/// On a phone the numbers of rows and columns would take too much from the cells, unless some text
/// `speaks` of them.
BoardGeometry GeometryIn(const sudoku::Region& region, const sudoku::RuleScene& rules,
                         const scene::Rect& room, bool speaks) {
  constexpr double roomForNumbers = 420;
  const bool roomy = std::min(room.width, room.height) >= roomForNumbers;
  return BoardGeometry::OnScreen(region, room, speaks || roomy || !region.IsWhole(), rules);
}

BoardGeometry GeometryOfView(const app::App& app, const app::SudokuPage& page,
                             const PictureWish& wish) {
  const auto view = std::ranges::find(page.views, wish.index, &app::SudokuView::number);
  return GeometryIn(view != page.views.end() ? view->region : page.board, app.SudokuRuleScene(),
                    wish.room, page.hint.has_value());
}

DrawnCell CellOf(const BoardGeometry& geometry, Spot cell, const sudoku::CellLook& look) {
  return {cell.Name(),
          Tr("Row {row}, column {column}: {state}", Arg("row", cell.Row() + 1),
             Arg("column", cell.Column() + 1), Arg("state", DescribeLook(look))),
          geometry.Box(cell), look.selected, look.cursor};
}

/// The place for the next of a region's cells, in reading order.
std::optional<DrawnCell>& NextPlace(Drawn& drawn, const sudoku::Region& region, Spot cell) {
  drawn.rows.resize(cell.Row() - region.TopLeft().Row() + 1);
  return drawn.rows.back().emplace_back();
}

bool NotesInPlace(const app::App& app) { return app.IsOn("desktop.notes-in-place"); }

}  // namespace

Drawn DrawView(const app::App& app, const app::SudokuPage& page, const PictureWish& wish,
               std::optional<sudoku::SpotSet> changed) {
  const BoardGeometry geometry = GeometryOfView(app, page, wish);
  const sudoku::Region& region = geometry.GetRegion();
  const sudoku::BoardStyle style{.notesInPlace = NotesInPlace(app), .shapes = page.shapes};
  Drawn drawn;
  if (changed) {
    drawn.scene.reset();
  } else {
    DrawLinesAndRules(*drawn.scene, geometry, page.paused, {.broken = page.broken});
  }
  for (const Spot cell : region.Cells()) {
    std::optional<DrawnCell>& place = NextPlace(drawn, region, cell);
    if (changed && !changed->Has(cell)) continue;
    const sudoku::CellLook look = app.Look(cell, region);
    place = CellOf(geometry, cell, look);
    place->ground = GroundOf(look, style, region.Digit() != 0);
    DrawCell(place->content, place->box, look, style, geometry.NoteBox(cell),
             region.GetTiling().size);
  }
  // Of no cells, this is the frame.
  DrawContents(drawn.over, geometry, style, {}, {});
  DrawLinks(drawn.over, geometry, page.links);
  if (wish.index == 0 && !page.paused) {
    const auto lookAt = [&app](Spot cell) { return app.Look(cell); };
    DrawOverMainBoard(drawn.over, geometry, page, lookAt, wish.progress);
  }
  return drawn;
}

Drawn DrawDiagram(const app::Diagram& diagram, const PictureWish& wish) {
  const BoardGeometry geometry = GeometryIn(
      diagram.region, sudoku::RuleScene(diagram.rules, diagram.drawings), wish.room, true);
  const auto lookAt = [&](Spot cell) { return diagram.look.Look(cell, diagram.region); };
  Drawn drawn;
  DrawBoard(*drawn.scene, geometry, {.notesInPlace = true}, lookAt);
  DrawLinks(*drawn.scene, geometry, diagram.links);
  for (const Spot cell : diagram.region.Cells()) {
    NextPlace(drawn, diagram.region, cell) = CellOf(geometry, cell, lookAt(cell));
  }
  return drawn;
}

int NoteInView(const app::App& app, const app::SudokuPage& page, const PictureWish& wish,
               scene::Point point) {
  const BoardGeometry geometry = GeometryOfView(app, page, wish);
  const std::optional<Spot> cell = geometry.CellAt(point);
  if (!cell) return 0;
  return sudoku::NoteAt(geometry.NoteBox(*cell), app.Look(*cell, geometry.GetRegion()),
                        NotesInPlace(app), point, geometry.GetTiling().size);
}

}  // namespace qd::web
