#include "desktop/widgets/controls.h"

#include <QApplication>
#include <QLineEdit>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {
namespace {

QFont FontOf(Label::Role role) {
  switch (role) {
    case Label::Role::Display:
      return Font(26, QFont::Bold);
    case Label::Role::Title:
      return Font(19, QFont::DemiBold);
    case Label::Role::Heading:
      return Font(15, QFont::DemiBold);
    case Label::Role::Lead:
      return Font(17);
    case Label::Role::Note:
      return Font(13);
    case Label::Role::Caption:
      return Font(12, QFont::Medium);
    default:
      return Font(14);
  }
}

class FittingArea : public QScrollArea {
 public:
  QSize sizeHint() const override {
    const QSize wanted = widget()->sizeHint();
    // By its own width, a scroll bar would stay for the line that it had itself made wrap.
    return {wanted.width(), widget()->hasHeightForWidth()
                                ? widget()->heightForWidth(viewport()->width())
                                : wanted.height()};
  }

 protected:
  bool event(QEvent* event) override {
    if (event->type() == QEvent::LayoutRequest) updateGeometry();
    return QScrollArea::event(event);
  }
  void resizeEvent(QResizeEvent* event) override {
    if (event->size().width() != event->oldSize().width()) updateGeometry();
    QScrollArea::resizeEvent(event);
  }
};

class ResizeWatcher : public QObject {
 public:
  ResizeWatcher(QWidget* widget, std::function<void(QSize)> resized)
      : QObject(widget), resized_(std::move(resized)) {}

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Resize) resized_(static_cast<QResizeEvent*>(event)->size());
    return false;
  }

 private:
  std::function<void(QSize)> resized_;
};

}  // namespace

Label::Label(Role role, const QString& text) {
  setTextFormat(Qt::PlainText);
  setText(text);
  setFont(FontOf(role));
  setWordWrap(role == Role::Lead || role == Role::Body || role == Role::Note);
  // However long a name is, it is cut off rather than left to widen the window.
  setMinimumWidth(1);
  if (role == Role::Note || role == Role::Caption) setForegroundRole(QPalette::PlaceholderText);
}

Card::Card(QLayout* content, int margin) {
  content->setContentsMargins(margin, margin, margin, margin);
  setLayout(content);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  DrawCard(painter, rect());
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_(painter, rect());
}

SpinBox::SpinBox(int least, int most, int initial, std::function<void(int)> changed) {
  setRange(least, most);
  setValue(initial);
  setAlignment(Qt::AlignCenter);
  setCorrectionMode(CorrectToNearestValue);
  setFont(FontOf(Label::Role::Heading));
  if (changed) connect(this, &QSpinBox::valueChanged, this, std::move(changed));
}

ProgressBar::ProgressBar(const QString& name) {
  setAccessibleName(name);
  setRange(0, 0);
  setTextVisible(false);
  setFixedHeight(6);
  auto* frames = new QTimer(this);
  connect(frames, &QTimer::timeout, this, [this] {
    if (maximum() == minimum()) update();
  });
  frames->start(40);
}

QLineEdit* TextField(const QString& name, const QString& text) {
  auto* field = new QLineEdit(text);
  field->setAccessibleName(name);
  field->setPlaceholderText(name);
  field->setTextMargins(8, 0, 8, 0);
  return field;
}

void WhenResized(QWidget* widget, std::function<void(QSize)> resized) {
  widget->installEventFilter(new ResizeWatcher(widget, std::move(resized)));
}

QWidget* Holding(QLayout* content) {
  auto* holder = new QWidget;
  holder->setLayout(content);
  return holder;
}

QWidget* Scrolling(QLayout* content) {
  auto* area = new FittingArea;
  QWidget* inside = Holding(content);
  area->setWidget(inside);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  QObject::connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, area,
                   [area](int /*least*/, int most) {
                     area->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus);
                   });
  QObject::connect(qApp, &QApplication::focusChanged, area, [area, inside](QWidget*, QWidget* now) {
    if (inside->isAncestorOf(now) && !now->underMouse()) area->ensureWidgetVisible(now, 0, 8);
  });
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setMinimumHeight(24);
  area->verticalScrollBar()->setAttribute(Qt::WA_OpaquePaintEvent, false);
  area->viewport()->setAutoFillBackground(false);
  inside->setAutoFillBackground(false);
  return area;
}

}  // namespace qd::desktop
