#include "desktop/sudoku/board_view.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include "desktop/scene/painter.h"
#include "desktop/shell/action_buttons.h"
#include "desktop/shell/words.h"
#include "sudoku/scene/board_layers.h"
#include "sudoku/scene/notes.h"
#include "sudoku/scene/overlays.h"

namespace qd::desktop {
namespace {

using sudoku::InputMode;
using sudoku::Pick;
using sudoku::Spot;

std::optional<InputMode> ModeOf(DigitKey key) {
  if (key.shift && key.control) return InputMode::Colour;
  if (key.shift) return InputMode::Corner;
  if (key.control) return InputMode::Centre;
  return std::nullopt;
}

Pick PickOf(Qt::KeyboardModifiers held) {
  if (held.testFlag(Qt::ControlModifier)) return Pick::Toggle;
  return held.testFlag(Qt::ShiftModifier) ? Pick::Add : Pick::Replace;
}

std::string CellAndDigit(Spot cell, int digit) { return cell.Name() + ' ' + std::to_string(digit); }

}  // namespace

BoardView::BoardView(AppLink& link, const app::SudokuView& view, scene::Role ground)
    : CellGrid(view.region),
      link_(link),
      number_(view.number),
      ground_(ground),
      cells_(link.Observe(view.region, *this)) {
  setAccessibleName(Text(view.title));
  setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardView::OnCellsChanged(sudoku::SpotSet cells) {
  ++activity_.notifications;
  const sudoku::BoardGeometry geometry = Geometry();
  QRegion dirty;
  for (const Spot cell : cells) dirty += ToQt(geometry.Box(cell)).toRect();
  update(dirty);
}

void BoardView::SetRegion(const sudoku::Region& region) {
  if (region_ == region) return;
  region_ = region;
  cells_ = link_.Observe(region, *this);
  update();
}

void BoardView::Refresh() {
  const sudoku::BoardStyle style{.notesInPlace = link_->IsOn("desktop.notes-in-place"),
                                 .shapes = Page().shapes};
  if (links_ != Page().links || style_ != style) {
    links_ = Page().links;

    style_ = style;
    update();
  }
  // A view that is on its way out may outlive its page.
  if (Page().generation != 0) update(rulePicture_.Follow(Page(), *this, Geometry()));
  TellChanges();
}

void BoardView::paintEvent(QPaintEvent* event) {
  const sudoku::BoardGeometry geometry = Geometry();
  const QRegion& dirty = event->region();
  sudoku::SpotSet cells;
  for (const Spot cell : region_.Cells()) {
    if (dirty.intersects(ToQt(geometry.Box(cell)).toRect())) cells.Add(cell);
  }
  ++activity_.repaints;
  activity_.cellsPainted += cells.Size();

  scene::Scene scene;
  scene.Fill(ToScene(event->rect()), ground_);
  QPainter painter(this);
  const sudoku::LookAt lookAt = [this](Spot cell) { return LookAt(cell); };
  DrawGrounds(scene, geometry, style_, lookAt, cells);
  if (!Page().rules.empty()) {
    Paint(painter, std::exchange(scene, {}), dirty);
    rulePicture_.Paint(painter, *this, geometry);
  } else {
    DrawLinesAndRules(scene, geometry, Page().paused, {});
  }
  DrawContents(scene, geometry, style_, lookAt, cells);
  DrawLinks(scene, geometry, links_);
  Paint(painter, scene, dirty);
  DrawOver(painter, dirty);
}

void BoardView::Send(std::string id, std::string argument) {
  link_.Do({std::move(id), std::move(argument), number_});
}

std::optional<int> BoardView::LetterDigit(const QKeyEvent& event) const {
  if (!Page().awaitsUnits || event.key() < Qt::Key_A || event.key() > Qt::Key_G)
    return std::nullopt;
  return sudoku::DigitOfSymbol(static_cast<char>(event.key()), sudoku::largestSize);
}

bool BoardView::event(QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride || !LetterDigit(*static_cast<QKeyEvent*>(event))) {
    return CellGrid::event(event);
  }
  event->accept();
  return true;
}

bool BoardView::HandleKey(const QKeyEvent& event) {
  std::optional<DigitKey> digit = digitKeys_.Press(event);
  if (const std::optional<int> letter = LetterDigit(event)) {
    digit = {*letter, event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier),
             event.modifiers().testFlag(Qt::ControlModifier)};
  }
  const int key = event.key();
  if (digit && (digit->digit != 0 || Page().awaitsUnits)) {
    link_.Do(app::TypeDigit(digit->digit, ModeOf(*digit), number_));
  } else if (digit || key == Qt::Key_Delete || key == Qt::Key_Backspace) {
    Send("sudoku.erase");
  } else if (const std::optional<QPoint> step = StepOf(event)) {
    const bool extend = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    link_.Do(app::MoveCursor(step->y(), step->x(), extend, number_));
  } else if (event.matches(QKeySequence::SelectAll)) {
    Send("sudoku.selectAll");
  } else if (IsEnter(event) || key == Qt::Key_Space) {
    Send(Page().paused ? "sudoku.pause" : "sudoku.confirm");
  } else {
    return false;
  }
  return true;
}

void BoardView::keyPressEvent(QKeyEvent* event) { event->setAccepted(HandleKey(*event)); }

void BoardView::keyReleaseEvent(QKeyEvent* event) { digitKeys_.Release(*event); }

void BoardView::focusInEvent(QFocusEvent* event) {
  if (event->reason() == Qt::MouseFocusReason) return;
  QMetaObject::invokeMethod(this, [this] { FetchCursor(); }, Qt::QueuedConnection);
}

/// The cursor comes along with the keyboard, so that the player sees where a digit would go.
void BoardView::FetchCursor() {
  if (hasFocus() && !region_.Cells().Contains(Page().selection))
    link_.Do(app::MoveCursor(0, 0, true, number_));
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  const std::optional<Spot> cell = CellAt(event->pos());
  dragged_.reset();
  if (event->button() != Qt::LeftButton) return;
  if (Page().paused) return Send("sudoku.pause");
  if (!cell) return link_.Do(app::SelectCells({}));
  dragged_ = cell;
  const Pick pick = PickOf(event->modifiers());
  const int note =
      Page().mode == InputMode::NoteColour && pick == Pick::Replace
          ? sudoku::NoteAt(Geometry().NoteBox(*cell), LookAt(*cell), style_.notesInPlace,
                           ToScene(event->position()), region_.GetTiling().size)
          : 0;
  if (note == 0) return link_.Do(app::ClickCell(*cell, pick, {}, number_));
  link_.Do(app::SelectCells({*cell}));
  Send("sudoku.colourNote", CellAndDigit(*cell, note));
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  const std::optional<Spot> cell = CellAt(event->pos());
  if (!event->buttons().testFlag(Qt::LeftButton) || !dragged_ || !cell || cell == dragged_) return;
  // Keeping off the corners lets a diagonal drag pass between the cells beside it.
  const QRect box = BoxOf(*cell);
  if ((event->pos() - box.center()).manhattanLength() > box.width() * 3 / 4) return;
  dragged_ = cell;
  link_.Do(app::ClickCell(*cell, Pick::Add, {}, number_));
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
  const std::optional<Spot> cell = CellAt(event->pos());
  const bool plain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
  if (!cell || !plain || Page().picked != 0 || Page().mode == InputMode::NoteColour)
    return mousePressEvent(event);
  Send("sudoku.doubleClick", cell->Name());
}

void BoardView::contextMenuEvent(QContextMenuEvent* event) {
  const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
  const std::optional<Spot> cell = byMouse ? CellAt(event->pos()) : CellOf(SpokenCursor());
  if (!cell || Page().paused || link_->GetDialog() != nullptr) return;
  if (byMouse && Page().picked != 0) {
    const InputMode note = Page().mode == InputMode::Corner ? InputMode::Corner : InputMode::Centre;
    return link_.Do(app::ClickCell(*cell, Pick::Replace, note, number_));
  }
  if (!Page().selection.Has(*cell)) link_.Do(app::SelectCells({*cell}));
  ShowMenu(*cell, byMouse ? event->globalPos() : mapToGlobal(BoxOf(*cell).center()));
}

void BoardView::ShowMenu(Spot cell, QPoint where) {
  const ActionButtons items(link_, SudokuKeys());
  QMenu* menu = PassingMenu(this);
  app::Menu views = link_->ViewsAt(cell);
  for (app::Offer& view : views.front()) view.title = Tr("View: {view}", Arg("view", view.title));
  items.Fill(*menu, views.front());
  items.Fill(*menu->addMenu(QTr("View of a digit")), views.back());
  QMenu* highlights = menu->addMenu(QTr("Highlight a digit"));
  for (const int digit : sudoku::DigitMask::UpTo(Page().values.Size())) {
    const std::string name = std::to_string(digit);
    items.Fill(*highlights, {{.action = {"sudoku.highlight", name},
                              .title = sudoku::DigitName(digit),
                              .checked = Page().highlight == digit}});
  }
  menu->addSeparator();
  for (const char* id : {"sudoku.erase", "sudoku.undo", "sudoku.undoSinceError", "hint.ask",
                         "sudoku.checkCell", "sudoku.reveal"}) {
    items.Fill(*menu, {link_->Describe(id)});
  }
  menu->popup(where);
}

void BoardView::MoveSpokenCursor(int index) {
  link_.Do(app::SelectCells({region_.Nearest(CellOf(index))}));
}

}  // namespace qd::desktop
