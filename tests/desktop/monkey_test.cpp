#include "support/monkey.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDialog>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWindow>
#include <map>
#include <typeindex>

#include "common/random.h"
#include "desktop/desk.h"
#include "desktop/shell/screen.h"
#include "desktop/sudoku/sudoku_screen.h"
#include "support/small_killer.h"

namespace qd::desktop {
namespace {

/// Works the program at random, through the same doors as the window system.
class Monkey : public Desk {
 protected:
  void Act() {
    // File and print dialogs are only opened and closed: their answers would leave the test's
    // folder.
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
      return dialog->reject();
    const int dice = random_.Below(100);
    if (dice < 50) return Strike();
    if (dice < 74) return Point();
    if (dice < 90) return PressAnyButton();
    if (dice < 92) return Target().resize(100 + random_.Below(1100), 100 + random_.Below(750));
    if (dice < 95) return OpenOrCloseView();
    if (dice < 97) return AnyWindow().activateWindow();
    if (dice < 99) return QTest::qWait(2);
    Wander();
  }

  Random random_{test::MonkeySeed(0)};

 private:
  template <typename Items>
  auto Any(const Items& items) {
    return items[random_.Below(static_cast<int>(std::size(items)))];
  }

  QWidget& AnyWindow() {
    std::vector<QWidget*> windows = {window_.get(), window_.get()};
    for (ViewFrame* frame : Frames()) windows.push_back(frame->window());
    return *Any(windows);
  }

  QWidget& Target() {
    if (QApplication::activePopupWidget() != nullptr) return *QApplication::activePopupWidget();
    QWidget* active = QApplication::activeWindow();
    if (active != nullptr && active->isVisible()) return *active;
    window_->Present({});
    return *window_;
  }

  Qt::KeyboardModifiers Modifiers() {
    constexpr std::array<Qt::KeyboardModifiers, 6> held = {
        Qt::ShiftModifier,   Qt::ControlModifier,
        Qt::ControlModifier, Qt::ShiftModifier | Qt::ControlModifier,
        Qt::AltModifier,     Qt::KeypadModifier};
    return random_.Below(4) == 0 ? Any(held) : Qt::NoModifier;
  }

  void Strike() {
    constexpr std::array named = {
        Qt::Key_Left,    Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,  Qt::Key_Return,
        Qt::Key_Return,  Qt::Key_Escape, Qt::Key_Escape,    Qt::Key_Space, Qt::Key_Tab,
        Qt::Key_Backtab, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Home,  Qt::Key_End,
        Qt::Key_F1,      Qt::Key_F2,     Qt::Key_F6,        Qt::Key_F10,   Qt::Key_Comma,
        Qt::Key_H,       Qt::Key_H};
    const int kind = random_.Below(3);
    const int key = kind == 0   ? Qt::Key_0 + random_.Below(10)
                    : kind == 1 ? Qt::Key_A + random_.Below(26)
                                : Any(named);
    // QTest::keyClick sends the modifiers as keys of their own, even after one has closed the
    // window.
    const QPointer<QWindow> window = Target().windowHandle();
    const Qt::KeyboardModifiers held = Modifiers();
    const QString text = key < 128 ? QString(QChar(key).toLower()) : QString();
    QTest::simulateEvent(window, true, key, held, text, false);
    if (window) QTest::simulateEvent(window, false, key, held, text, false);
  }

  void Point() {
    const QPointer<QWindow> window = Target().windowHandle();
    const auto somewhere = [size = window->size(), this] {
      return QPoint{1 + random_.Below(size.width() - 1), 1 + random_.Below(size.height() - 1)};
    };
    const Qt::MouseButton button = random_.Below(12) == 0 ? Qt::RightButton : Qt::LeftButton;
    const int kind = random_.Below(6);
    if (kind == 0) return QTest::mouseMove(window, somewhere());
    if (kind == 1) return QTest::mouseDClick(window, button, Modifiers(), somewhere());
    if (kind > 2) return QTest::mouseClick(window, button, Modifiers(), somewhere());
    QTest::mousePress(window, button, Modifiers(), somewhere());
    if (window) QTest::mouseMove(window, somewhere());
    if (window) QTest::mouseRelease(window, button, {}, somewhere());
  }

  void PressAnyButton() {
    QWidget& window = Target();
    std::vector<QPoint> spots;
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
      if (button->window() != &window || !button->isVisible()) continue;
      const QPoint centre = button->mapTo(&window, button->rect().center());
      if (window.childAt(centre) == button && button->text() != "To a printer…")
        spots.push_back(centre);
    }
    if (!spots.empty()) QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, Any(spots));
  }

  void OpenOrCloseView() {
    AppLink& link = window_->Link();
    if (std::ssize(Frames()) > random_.Below(8)) {
      const int number = Any(Frames())->View().number;
      random_.Below(2) == 0 ? link.Do({"view.close", {}, number})
                            : GameScreen().Views().Move(number);
    } else if (random_.Below(4) == 0) {
      link.Do({"view.open", Any(std::array{"cage 2", "cage 3", "line 1"})});
    } else if (random_.Below(3) == 0) {
      link.Do(app::OpenView({sudoku::Spot::Numbered(random_.Below(81), 9),
                             sudoku::Spot::Numbered(random_.Below(81), 9)}));
    } else {
      const sudoku::NumberedKind kind = Any(sudoku::numberedKinds);
      link.Do(app::OpenView({kind.kind, 1 + random_.Below(kind.Count())}));
    }
  }

  /// Goes where chance alone would seldom get.
  void Wander() {
    const std::array<std::string, 4> clips = {
        PuzzleWithout({sudoku::Spot::Numbered(random_.Below(81), 9)}).ToLine(),
        "1" + std::string(80, '.'), "1212", "<b>\x1b\xff"};
    QApplication::clipboard()->setText(QString::fromStdString(Any(clips)));
    while (App().GetDialog() != nullptr) Do("dialog.close");
    const int place = random_.Below(16);
    if (place >= 13) {
      Do("learn");
      Do("learn.game", place == 13 ? "connect4" : "sudoku");
      const app::Action open = Any(window_->Link().Shown<app::CoursePage>().rows).open.action;
      return Do(place == 15 ? "lesson.drill" : open.id, open.argument);
    }
    if (place >= 10) {
      return Do("paste.text", Any(std::array{test::SmallKiller(), std::string(143, '.') + 'C',
                                             std::string("1............... AAABCABBCCDBCDDD")}));
    }
    if (place < 3) return PlayCross();
    if (place == 3) return Restart();
    if (place < 6)
      return PlayFour({"columns " + std::to_string(4 + random_.Below(17)), "rows 4", "level easy"});
    Do("home");
    Do(Any(window_->Link().Shown<app::HomePage>().tiles).action.id);
  }
};

TEST_F(Monkey, CannotCrashTheProgram) {
  const std::int64_t events = test::MonkeyEvents(1000);
  std::map<std::type_index, int> eventsOnScreen;
  // Some of Qt's own menus run an event loop until they close, and the monkey would wait in it.
  QTimer release;
  release.callOnTimeout([] {
    QWidget* popup = QApplication::activePopupWidget();
    if (popup != nullptr && QThread::currentThread()->loopLevel() > 0) popup->close();
  });
  release.start(20);
  PlayCross();
  for (int event = 0; event < events; ++event) {
    Act();
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (App().Done()) Restart();
    const Screen& screen = window_->CurrentScreen();
    ++eventsOnScreen[typeid(screen)];
    ASSERT_EQ(Frames().size(), Game().views.size()) << event;
    ASSERT_TRUE(screen.isVisible()) << event;
  }
  EXPECT_GT(eventsOnScreen.size(), 1);
  for (const auto& [screen, count] : eventsOnScreen) RecordProperty(screen.name(), count);
}

}  // namespace
}  // namespace qd::desktop
