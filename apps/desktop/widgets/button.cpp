#include "desktop/widgets/button.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"

namespace qd::desktop {
namespace {

constexpr int iconSide = 18;
constexpr int iconGap = 8;

void DrawSwitch(QPainter& painter, const QRectF& track, bool on) {
  const Theme& theme = CurrentTheme();
  FillRounded(painter, track, 11, on ? theme.accent : theme.control);
  if (!on) StrokeRounded(painter, track, 11, theme.muted, 1);
  const QPointF knob(on ? track.right() - 11 : track.left() + 11, track.center().y());
  FillRounded(painter, Square(knob, on ? 16 : 12), 8, on ? theme.onAccent : theme.muted);
}

}  // namespace

Button::Button(Kind kind, Icon icon, const QString& text, std::function<void()> clicked)
    : kind_(kind), icon_(icon) {
  setText(text);
  setFocusPolicy(Qt::TabFocus);
  setAttribute(Qt::WA_Hover);
  setCursor(Qt::PointingHandCursor);
  setCheckable(kind == Kind::Switch || kind == Kind::Segment);
  setSizePolicy(kind == Kind::Bare ? QSizePolicy::Fixed : QSizePolicy::Preferred,
                QSizePolicy::Fixed);
  if (kind == Kind::Bare) setToolTip(text);
  if (clicked) connect(this, &QAbstractButton::clicked, this, std::move(clicked));
}

Button::Button(Kind kind, Icon icon, QAction* action)
    : Button(kind, icon, action->iconText(), [action] { action->trigger(); }) {
  const auto follow = [this, action] {
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    setText(action->iconText());
    setAccessibleName(action->text());
    setToolTip(keys.isEmpty() ? action->text() : QString("%1 (%2)").arg(action->text(), keys));
    setEnabled(action->isEnabled());
    setCheckable(action->isCheckable());
    setChecked(action->isChecked());
  };
  follow();
  connect(action, &QAction::changed, this, follow);
}

void Button::SetIcon(Icon icon) {
  if (std::exchange(icon_, icon) != icon) update();
}

void Button::SetDetail(const QString& detail) {
  detail_ = detail;
  setAccessibleDescription(detail);
  updateGeometry();
  update();
}

QFont Button::FaceFont() const {
  if (kind_ == Kind::Tool) return Font(12, QFont::Medium);
  if (kind_ == Kind::Segment) return Font(icon_ == Icon::None ? 13 : 12, QFont::Medium);
  return Font(14, kind_ == Kind::Primary || kind_ == Kind::Tile ? QFont::DemiBold : QFont::Medium);
}

QSize Button::sizeHint() const {
  const int words = QFontMetrics(FaceFont()).horizontalAdvance(text());
  switch (kind_) {
    case Kind::Bare:
      return {36, 36};
    case Kind::Tool:
      return {words + 12, 50};
    case Kind::Segment:
      return {words + 20, icon_ == Icon::None ? 32 : 46};
    case Kind::Tile:
      return {220, 66};
    case Kind::Switch:
      return {words + 70, detail_.isEmpty() ? 34 : 46};
    default:
      return {words + 30 + (icon_ == Icon::None ? 0 : iconSide + iconGap), 38};
  }
}

QSize Button::minimumSizeHint() const { return sizeHint().boundedTo({36, 66}); }

QColor Button::Ground() const {
  const Theme& theme = CurrentTheme();
  const double touch = !isEnabled() ? 0 : isDown() ? 0.14 : underMouse() ? 0.07 : 0;
  if (kind_ == Kind::Primary || (isChecked() && kind_ != Kind::Switch)) {
    return Blend(theme.accent, theme.text, touch * 1.6);
  }
  if (kind_ == Kind::Plain) return Blend(theme.control, theme.text, touch);
  if (kind_ == Kind::Tile) return theme.Tint(theme.accent, touch);
  return Faded(theme.text, touch);
}

void Button::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = CurrentTheme();
  const bool accented = kind_ == Kind::Primary || (isChecked() && kind_ != Kind::Switch);
  const double radius = kind_ == Kind::Tile ? 14 : 9;
  QPainter painter(this);
  if (!isEnabled()) painter.setOpacity(0.42);
  FillRounded(painter, rect(), radius, Ground());
  if (!accented && (kind_ == Kind::Tile || (theme.outlined && kind_ == Kind::Plain))) {
    StrokeRounded(painter, rect(), radius, theme.border, 1);
  }
  if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
    StrokeRounded(painter, rect(), radius, theme.accent, 2);
    if (accented) StrokeRounded(painter, Inset(rect(), 2), radius - 2, theme.onAccent, 2);
  }
  DrawFace(painter, accented ? theme.onAccent : theme.text);
}

void Button::DrawFace(QPainter& painter, const QColor& ink) {
  const Theme& theme = CurrentTheme();
  const QRectF box = rect();
  const QPointF centre = box.center();
  if (kind_ == Kind::Bare || (kind_ == Kind::Segment && text().isEmpty())) {
    DrawIcon(painter, icon_, Square(centre, 20), ink);
  } else if (kind_ == Kind::Tile) {
    const QPointF badge(33, centre.y());
    FillRounded(painter, Square(badge, 40), 11, theme.Tint(theme.accent, 0.13));
    DrawIcon(painter, icon_, Square(badge, 22), theme.accent);
    DrawWords(painter, box.adjusted(64, 0, -8, 0), ink);
  } else if (kind_ == Kind::Switch) {
    DrawSwitch(painter, {box.right() - 46, centre.y() - 11, 38, 22}, isChecked());
    DrawWords(painter, box.adjusted(8, 0, -52, 0), ink);
  } else if (icon_ == Icon::None) {
    DrawText(painter, Inset(box, 2), text(), FaceFont(), ink);
  } else if (kind_ == Kind::Tool || kind_ == Kind::Segment) {
    DrawIcon(painter, icon_, Square(centre - QPointF(0, 8), 20), ink);
    DrawText(painter, {0, centre.y() + 4, box.width(), 16}, text(), FaceFont(), ink);
  } else {
    const double left = std::max(8.0, (box.width() - sizeHint().width()) / 2 + 14);
    DrawIcon(painter, icon_, Square({left + iconSide / 2.0, centre.y()}, iconSide), ink);
    DrawWords(painter, box.adjusted(left + iconSide + iconGap, 0, -4, 0), ink);
  }
}

void Button::DrawWords(QPainter& painter, const QRectF& box, const QColor& ink) const {
  const double lift = detail_.isEmpty() ? 0 : 9;
  DrawText(painter, box.translated(0, -lift), text(), FaceFont(), ink, Qt::AlignLeft);
  DrawText(painter, box.translated(0, lift + 1), detail_, Font(12), CurrentTheme().muted,
           Qt::AlignLeft);
}

void Button::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    click();
  } else {
    QAbstractButton::keyPressEvent(event);
  }
}

}  // namespace qd::desktop
