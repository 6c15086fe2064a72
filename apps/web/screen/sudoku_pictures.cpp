#include "common/translate.h"
#include "sudoku/scene/board_scene.h"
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

Drawn DrawCells(const BoardGeometry& geometry, sudoku::BoardStyle style,
                const sudoku::LookAt& lookAt, const sudoku::RuleView& rules = {}) {
  Drawn drawn;
  DrawBoard(drawn.scene, geometry, style, lookAt, sudoku::SpotSet::All(), rules);
  const sudoku::Region& region = geometry.GetRegion();
  for (const Spot cell : region.Cells()) {
    const sudoku::CellLook look = lookAt(cell);
    drawn.AddCell(cell.Row() - region.TopLeft().Row(), cell.Name(),
                  Tr("Row {row}, column {column}: {state}", Arg("row", cell.Row() + 1),
                     Arg("column", cell.Column() + 1), Arg("state", DescribeLook(look))),
                  geometry.Box(cell), look.selected, look.cursor);
  }
  return drawn;
}

bool NotesInPlace(const app::App& app) { return app.IsOn("desktop.notes-in-place"); }

}  // namespace

Drawn DrawView(const app::App& app, const app::SudokuPage& page, const PictureWish& wish) {
  const BoardGeometry geometry = GeometryOfView(app, page, wish);
  Drawn drawn = DrawCells(geometry, {.notesInPlace = NotesInPlace(app), .shapes = page.shapes},
                          [&](Spot cell) { return app.Look(cell, geometry.GetRegion()); },
                          {.broken = page.broken});
  DrawLinks(drawn.scene, geometry, page.links);
  if (wish.index != 0 || page.paused) return drawn;
  std::vector<sudoku::ViewMark> marks;
  for (const app::SudokuView& view : page.views) marks.push_back({view.region, view.number});
  DrawViewOutlines(drawn.scene, geometry, marks);
  if (page.cursor && !marks.empty()) {
    DrawRing(drawn.scene, geometry.Box(*page.cursor), app.Look(*page.cursor));
  }
  DrawViewBadges(drawn.scene, geometry, marks);
  if (wish.progress < 1) DrawWave(drawn.scene, geometry, wish.progress);
  return drawn;
}

Drawn DrawDiagram(const app::Diagram& diagram, const PictureWish& wish) {
  const BoardGeometry geometry = GeometryIn(
      diagram.region, sudoku::RuleScene(diagram.rules, diagram.drawings), wish.room, true);
  Drawn drawn = DrawCells(geometry, {.notesInPlace = true},
                          [&](Spot cell) { return diagram.look.Look(cell, diagram.region); });
  DrawLinks(drawn.scene, geometry, diagram.links);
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
