#include "desktop/sudoku/cell_grid.h"

#include "desktop/scene/painter.h"
#include "desktop/shell/words.h"
#include "sudoku/game/look.h"

namespace qd::desktop {

using sudoku::Spot;

sudoku::BoardGeometry CellGrid::Geometry() const {
  return sudoku::BoardGeometry::OnScreen(region_, ToScene(rect()), true, Rules());
}

QRect CellGrid::BoxOf(Spot cell) const { return ToQt(Geometry().Box(cell)).toRect(); }

std::optional<Spot> CellGrid::CellAt(QPoint point) const {
  return Geometry().CellAt(ToScene(point));
}

Spot CellGrid::CellOf(int index) const {
  const Spot first = region_.TopLeft();
  return {first.Row() + index / region_.Columns(), first.Column() + index % region_.Columns()};
}

GridWidget::SpokenShape CellGrid::SpeakShape() const {
  const Spot first = region_.TopLeft();
  return {region_.Rows(), region_.Columns(), first.Row() + 1, first.Column() + 1};
}

int CellGrid::SpokenCursor() const {
  for (int index = 0; index < SpeakShape().Cells(); ++index) {
    if (LookAt(CellOf(index)).cursor) return index;
  }
  return 0;
}

GridWidget::SpokenCell CellGrid::Speak(int index) const {
  const Spot cell = CellOf(index);
  const sudoku::CellLook look = LookAt(cell);
  const QString nothing = look.hidden ? QTr("hidden") : QTr("blank");
  SpokenCell spoken{.place = QTr("Row {row}, column {column}", Arg("row", cell.Row() + 1),
                                 Arg("column", cell.Column() + 1)),
                    .value = look.value != 0 ? Text(sudoku::DigitName(look.value)) : nothing,
                    .remarks = Text(sudoku::DescribeLook(look)),
                    .box = BoxOf(cell)};
  spoken.state.selectable = true;
  spoken.state.selected = look.selected;
  spoken.state.readOnly = look.given;
  spoken.state.editable = !look.given;
  return spoken;
}

}  // namespace qd::desktop
