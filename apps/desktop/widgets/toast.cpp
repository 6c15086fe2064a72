#include "desktop/widgets/toast.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessibleWidget>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QTimer>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/free_place.h"
#include "desktop/widgets/grid_widget.h"

namespace qd::desktop {
namespace {

constexpr int toastFlags = Qt::AlignCenter | Qt::TextWordWrap;
constexpr QMargins toastPadding(18, 10, 18, 10);

/// Words that screen readers say when this is shown, and which go once there was time to read
/// them. Qt passes no Alert event on to AT-SPI, but it does tell of a notification being shown.
class Notification : public QWidget {
 public:
  Notification(QWidget* window, const char* name, const QString& text) : QWidget(window) {
    QAccessible::installFactory(MakeAccessible);
    setObjectName(name);
    setAccessibleName(text);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(0, 0);
    QTimer::singleShot(2500 + 45 * static_cast<int>(text.size()), this, &QObject::deleteLater);
  }

  /// Whether there was one.
  static bool Remove(QWidget* window, const char* name) {
    const auto* found = window->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
    const bool any = found != nullptr;
    delete found;
    return any;
  }

 private:
  static QAccessibleInterface* MakeAccessible(const QString& /*className*/, QObject* object) {
    auto* widget = dynamic_cast<Notification*>(object);
    return widget != nullptr ? new QAccessibleWidget(widget, QAccessible::Notification) : nullptr;
  }
};

/// Where the buttons and fields of a window lie, each with a little room round it. A board
/// counts too if the window is its own, since a message would hide much of it.
std::vector<QRect> ControlsOf(const QWidget* window) {
  std::vector<QRect> boxes;
  for (const QWidget* widget : window->findChildren<QWidget*>()) {
    const bool control = qobject_cast<const QAbstractButton*>(widget) != nullptr ||
                         qobject_cast<const QAbstractSpinBox*>(widget) != nullptr ||
                         qobject_cast<const QLineEdit*>(widget) != nullptr;
    const bool ownBoard =
        widget->parentWidget() == window && dynamic_cast<const GridWidget*>(widget) != nullptr;
    if ((control || ownBoard) && widget->window() == window && widget->isVisibleTo(window))
      boxes.push_back(
          QRect(widget->mapTo(window, QPoint()), widget->size()).adjusted(-2, -2, 2, 2));
  }
  return boxes;
}

class Toast : public Notification {
 public:
  Toast(QWidget* window, const QString& text) : Notification(window, "toast", text) {
    setFont(Font(14, QFont::Medium));
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, [this] { Place(); });
    qApp->installEventFilter(this);
    Place();
  }

 protected:
  /// Buttons come, go and move while it is up.
  bool eventFilter(QObject* watched, QEvent* event) override {
    const QEvent::Type type = event->type();
    if ((type == QEvent::Show || type == QEvent::Move || type == QEvent::Resize) &&
        watched != this && watched->isWidgetType() &&
        static_cast<QWidget*>(watched)->window() == parentWidget()) {
      settling_.start(0);
    }
    return false;
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    FillRounded(painter, rect(), isWindow() ? 0 : 12, CurrentTheme().text);
    painter.setPen(CurrentTheme().surface);
    painter.drawText(rect().marginsRemoved(toastPadding), toastFlags, accessibleName());
  }

 private:
  int LongestLine() const { return std::min(560, parentWidget()->width() - 56); }

  /// At the head of the window, in lines no longer than `line`.
  QRect Wanted(int line) const {
    const QWidget* window = parentWidget();
    QRect wanted = fontMetrics()
                       .boundingRect({0, 0, line, window->height()}, toastFlags, accessibleName())
                       .marginsAdded(toastPadding);
    wanted.moveTo((window->width() - wanted.width()) / 2, 8);
    return wanted;
  }

  /// Takes the nearest free place, in shorter lines if need be. The window's corner is at `origin`.
  bool Settle(QPoint origin, const QRect& room, const std::vector<QRect>& obstacles) {
    for (int line = LongestLine(); line >= 100; line = line * 4 / 5) {
      if (const auto place = NearestFreePlace(Wanted(line).translated(origin), room, obstacles)) {
        setGeometry(*place);
        return true;
      }
    }
    return false;
  }

  void Place() {
    const QWidget* window = parentWidget();
    if (!isWindow()) {
      if (Settle({}, window->rect().adjusted(4, 4, -4, -4), ControlsOf(window))) return;
      setWindowFlags(Qt::ToolTip | Qt::WindowTransparentForInput);
    }
    const QPoint origin = window->geometry().topLeft();
    if (!Settle(origin, window->screen()->availableGeometry(), {window->frameGeometry()}))
      setGeometry(Wanted(LongestLine()).translated(origin));
    show();
  }

  QTimer settling_;
};

}  // namespace

void ShowToast(QWidget* owner, const QString& text) {
  // A toast may be one of these windows itself, so the search ends with it.
  for (QWidget* window : QApplication::topLevelWidgets()) {
    if (Notification::Remove(window, "toast")) break;
  }
  if (!text.isEmpty()) (new Toast(owner->window(), text))->show();
}

void SetAndAnnounce(QLabel* label, const QString& text) {
  if (label->text() == text) return;
  label->setText(text);
  Announce(label, text);
}

void Announce(QWidget* owner, const QString& text) {
  if (text.isEmpty() || !QAccessible::isActive()) return;
  Notification::Remove(owner->window(), "announcement");
  (new Notification(owner->window(), "announcement", text))->show();
}

}  // namespace qd::desktop
