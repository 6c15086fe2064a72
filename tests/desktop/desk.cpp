#include "desktop/desk.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QTest>

#include "desktop/sudoku/main_board.h"
#include "desktop/sudoku/sudoku_screen.h"
#include "desktop/widgets/dialog.h"
#include "store/store.h"
#include "sudoku/grid/house.h"

namespace qd::desktop {

using sudoku::Spot;

Spot At(const std::string& name) { return Spot::Parse(name).value(); }

sudoku::DigitGrid Solution() { return PuzzleWithout({}); }

sudoku::DigitGrid PuzzleWithout(sudoku::SpotSet blanks) {
  sudoku::DigitGrid grid;
  for (const Spot cell : sudoku::SpotSet::All(9) - blanks)
    grid.Set(cell, (cell.Row() * 3 + cell.Row() / 3 + cell.Column()) % 9 + 1);
  return grid;
}

Desk::Desk() {
  store::Store(folder_.Path(), {}).GetSettings().Set("desktop.animations", "off");
  Restart();
}

void Desk::Restart() {
  if (window_) window_->close();
  window_.reset();
  window_ = std::make_unique<MainWindow>(folder_.Path(),
                                         app::FrontEnd{.now = [this] { return now_; }, .seed = 1});
  window_->Present({});
  Settle();
}

void Desk::WaitUntil(const std::function<bool()>& condition) {
  const QDeadlineTimer deadline(60'000);
  while (!condition()) {
    ASSERT_FALSE(deadline.hasExpired());
    QTest::qWait(1);
  }
  // A widget that joins a layout on show is itself shown by a posted event.
  QApplication::sendPostedEvents();
}

void Desk::Settle() {
  QApplication::processEvents();
  WaitUntil([this] {
    return App().GetDialog() == nullptr || App().GetDialog()->kind != app::Dialog::Kind::Progress;
  });
  for (int round = 0; round < 3; ++round) {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
  // A window manager would hand the keyboard on when a window closes.
  if (QApplication::activeWindow() != nullptr && QApplication::activeWindow()->isVisible()) return;
  window_->activateWindow();
  QApplication::processEvents();
}

void Desk::PlayCross() {
  Play(PuzzleWithout(sudoku::House::Row(2).Cells() | sudoku::House::Column(2).Cells()));
}

void Desk::Play(const sudoku::DigitGrid& givens) {
  Do("file.open", folder_.Write("puzzle.txt", givens.ToLine()));
}

void Desk::PlayFour(const std::vector<std::string>& fields) {
  Do("connect4.new");
  for (const std::string& field : fields) Do("dialog.set", field);
  Do("dialog.press", "2");
}

void Desk::Do(const std::string& id, const std::string& argument) {
  window_->Link().Do({id, argument});
  Settle();
}

sudoku::CellLook Desk::Shows(const std::string& cell) { return App().Look(At(cell)); }

BoardView& Desk::Board() { return GameScreen().Board(); }

SudokuScreen& Desk::GameScreen() { return dynamic_cast<SudokuScreen&>(window_->CurrentScreen()); }

std::vector<ViewFrame*> Desk::Frames() {
  auto* screen = dynamic_cast<SudokuScreen*>(&window_->CurrentScreen());
  return screen != nullptr ? screen->Views().Frames() : std::vector<ViewFrame*>();
}

ViewFrame& Desk::OpenView(const std::string& region) {
  Do("view.open", region);
  return *Frames().back();
}

ViewFrame& Desk::TearOff(const std::string& region) {
  Press("Tear off into a window", &OpenView(region));
  return *Frames().back();
}

void Desk::Key(int key, Qt::KeyboardModifiers modifiers) {
  QWidget* target = QApplication::activePopupWidget();
  if (target == nullptr) target = QApplication::focusWidget();
  QTest::keyClick(target != nullptr ? target : window_.get(), static_cast<Qt::Key>(key), modifiers);
  Settle();
}

void Desk::Type(const QString& text) {
  for (const QChar character : text) {
    QKeyEvent press(QEvent::KeyPress, character.toUpper().unicode(), {}, character);
    QApplication::sendEvent(QApplication::focusWidget(), &press);
  }
  Settle();
}

void Desk::ClickAt(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers) {
  widget.activateWindow();
  QApplication::processEvents();
  QTest::mouseClick(&widget, Qt::LeftButton, modifiers, point);
  Settle();
}

void Desk::DoubleClickAt(QWidget& widget, QPoint point) {
  // Between its halves there is time for anything that the first one sets off.
  ClickAt(widget, point);
  QTest::qWait(30);
  QMouseEvent second(QEvent::MouseButtonDblClick, point, widget.mapToGlobal(point), Qt::LeftButton,
                     Qt::LeftButton, {});
  QApplication::sendEvent(&widget, &second);
  QTest::mouseRelease(&widget, Qt::LeftButton, {}, point);
  Settle();
}

void Desk::Click(BoardView& view, const std::string& cell, Qt::KeyboardModifiers modifiers) {
  ClickAt(view, view.BoxOf(At(cell)).center(), modifiers);
}

void Desk::Drag(BoardView& view, const std::vector<std::string>& cells) {
  const auto centre = [&view](const std::string& cell) { return view.BoxOf(At(cell)).center(); };
  QTest::mousePress(&view, Qt::LeftButton, {}, centre(cells.front()));
  for (const std::string& cell : cells) {
    QMouseEvent move(QEvent::MouseMove, centre(cell), view.mapToGlobal(centre(cell)), Qt::NoButton,
                     Qt::LeftButton, {});
    QApplication::sendEvent(&view, &move);
  }
  QTest::mouseRelease(&view, Qt::LeftButton, {}, centre(cells.back()));
  Settle();
}

QAbstractButton* Desk::FindButton(const QString& name, QWidget* within) {
  if (within == nullptr) within = Dialog::Over(window_.get());
  if (within == nullptr) within = window_.get();
  for (QAbstractButton* button : within->findChildren<QAbstractButton*>()) {
    const bool named = button->text() == name || button->accessibleName() == name;
    if (named && button->isVisible() && button->window() == within->window()) return button;
  }
  return nullptr;
}

void Desk::Press(const QString& name, QWidget* within) {
  QAbstractButton* button = FindButton(name, within);
  if (button == nullptr) throw std::logic_error("no button " + name.toStdString());
  ClickAt(*button, button->rect().center());
}

void Desk::Choose(const QString& item) {
  auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
  ASSERT_NE(menu, nullptr);
  for (QAction* action : menu->actions()) {
    if (action->text().section('\t', 0, 0) != item) continue;
    menu->setActiveAction(action);
    return Key(Qt::Key_Return);
  }
  FAIL() << "no item " << item.toStdString();
}

void Desk::ChooseFile(const std::string& path) {
  auto* dialog = window_->findChild<QFileDialog*>();
  ASSERT_NE(dialog, nullptr);
  dialog->setFocus();
  dialog->selectFile(QString::fromStdString(path));
  static_cast<QDialog*>(dialog)->accept();
  Settle();
}

void Desk::Paste(const std::string& text) {
  QApplication::clipboard()->setText(QString::fromStdString(text));
  Key(Qt::Key_V, Qt::ControlModifier);
}

std::string Desk::DialogTitle() {
  const Dialog* dialog = Dialog::Over(window_.get());
  return dialog != nullptr ? dialog->accessibleName().toStdString() : "";
}

std::string Desk::Words(QWidget* within) {
  if (within == nullptr) within = window_.get();
  QStringList lines;
  for (const QWidget* widget : within->findChildren<QWidget*>()) {
    if (widget->isVisible() && widget->objectName() == "toast") lines << widget->accessibleName();
    if (!widget->isVisible() || widget->window() != within->window()) continue;
    if (const auto* label = qobject_cast<const QLabel*>(widget)) lines << label->text();
    const auto* list = qobject_cast<const QAbstractItemView*>(widget);
    for (int row = 0; list != nullptr && row < std::min(list->model()->rowCount(), 100); ++row) {
      lines << list->model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
    }
  }
  return lines.join('\n').toStdString();
}

}  // namespace qd::desktop
