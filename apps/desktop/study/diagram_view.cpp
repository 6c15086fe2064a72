#include "desktop/study/diagram_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "desktop/scene/painter.h"
#include "sudoku/scene/overlays.h"

namespace qd::desktop {

DiagramView::DiagramView(const QString& name, Pointed pointed)
    : CellGrid({}), pointed_(std::move(pointed)) {
  setAccessibleName(name);
  if (!pointed_) setFocusPolicy(Qt::NoFocus);
}

void DiagramView::Show(std::optional<app::Diagram> diagram) {
  if (!diagram) {
    rules_ = {};
  } else if (!diagram_ || diagram_->rules != diagram->rules ||
             diagram_->drawings != diagram->drawings) {
    rules_ = sudoku::RuleScene(diagram->rules, diagram->drawings);
  }
  diagram_ = std::move(diagram);
  if (diagram_) region_ = diagram_->region;
  update();
  TellChanges();
}

sudoku::CellLook DiagramView::LookAt(sudoku::Spot cell) const {
  return diagram_ ? diagram_->look.Look(cell, region_) : sudoku::CellLook();
}

void DiagramView::paintEvent(QPaintEvent* event) {
  scene::Scene scene;
  DrawBoard(scene, Geometry(), {.notesInPlace = true},
            [this](sudoku::Spot cell) { return LookAt(cell); });
  if (diagram_) DrawLinks(scene, Geometry(), diagram_->links);
  QPainter painter(this);
  Paint(painter, scene, event->region());
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
  const std::optional<sudoku::Spot> cell = CellAt(event->pos());
  if (cell && pointed_)
    pointed_(*cell, event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
  const std::optional<sudoku::Spot> cell = CellAt(event->pos());
  const bool drags = event->buttons().testFlag(Qt::LeftButton);
  if (cell && pointed_ && drags && !LookAt(*cell).cursor) pointed_(*cell, true);
}

void DiagramView::MoveSpokenCursor(int index) {
  if (pointed_) pointed_(CellOf(index), false);
}

}  // namespace qd::desktop
