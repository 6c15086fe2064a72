#include "desktop/widgets/toast.h"

#include <QAccessible>
#include <QPainter>
#include <QTimer>
#include <QWidget>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"

namespace qd::desktop {
namespace {

constexpr int textFlags = Qt::AlignCenter | Qt::TextWordWrap;
constexpr QMargins padding(18, 10, 18, 10);

class Toast : public QWidget {
 public:
  Toast(QWidget* window, const QString& text) : QWidget(window) {
    setObjectName("toast");
    setAccessibleName(text);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFont(Font(14, QFont::Medium));
    const QRect room(0, 0, std::min(560, window->width() - 56), window->height());
    resize(fontMetrics().boundingRect(room, textFlags, text).marginsAdded(padding).size());
    move((window->width() - width()) / 2, 8);
    const int readingTime = 2500 + 45 * static_cast<int>(text.size());
    QTimer::singleShot(readingTime, this, &QObject::deleteLater);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    FillRounded(painter, rect(), 12, CurrentTheme().text);
    painter.setPen(CurrentTheme().surface);
    painter.drawText(rect().marginsRemoved(padding), textFlags, accessibleName());
  }
};

}  // namespace

void ShowToast(QWidget* owner, const QString& text) {
  delete owner->window()->findChild<QWidget*>("toast", Qt::FindDirectChildrenOnly);
  if (text.isEmpty()) return;
  auto* toast = new Toast(owner->window(), text);
  toast->show();
  Announce(toast);
}

void Announce(QWidget* widget) {
  QAccessibleEvent alert(widget, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

}  // namespace qd::desktop
