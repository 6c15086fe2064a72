#include "desktop/widgets/switch.h"

#include <QPainter>
#include <QStyleOption>

#include "desktop/look/button_painter.h"
#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"

namespace qd::desktop {
namespace {

constexpr QMargins switchWords(8, 0, 52, 0);

QFont SwitchFont() { return Font(14, QFont::Medium); }

void DrawSwitch(QPainter& painter, const QRectF& track, bool on) {
  const Theme& theme = CurrentTheme();
  FillRounded(painter, track, 11, on ? theme.accent : theme.control);
  if (!on) StrokeRounded(painter, track, 11, theme.muted, 1);
  const QPointF knob(on ? track.right() - 11 : track.left() + 11, track.center().y());
  FillRounded(painter, Square(knob, on ? 16 : 12), 8, on ? theme.onAccent : theme.muted);
}

}  // namespace

Switch::Switch(const QString& text, bool on, std::function<void(bool)> switched)
    : Pressable(text, {}) {
  QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
  setChecked(on);
  if (switched) connect(this, &QCheckBox::clicked, this, std::move(switched));
}

void Switch::SetDetail(const QString& detail) {
  setAccessibleDescription(detail);
  updateGeometry();
  update();
}

QSize Switch::sizeHint() const {
  return {QFontMetrics(SwitchFont()).horizontalAdvance(ShownText(text())) + 70,
          accessibleDescription().isEmpty() ? 32 : 44};
}

int Switch::heightForWidth(int width) const {
  return sizeHint().height() + HeightOfWrapping(accessibleDescription(),
                                                width - switchWords.left() - switchWords.right());
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
  QStyleOptionButton option;
  initStyleOption(&option);
  QPainter painter(this);
  DrawGround(painter, option, ButtonGround::Clear);
  DrawSwitch(painter, {width() - 46.0, height() / 2.0 - 11, 38, 22}, isChecked());
  DrawTitleAndDetail(painter, rect() - switchWords, ShownText(text()), SwitchFont(),
                     accessibleDescription());
}

}  // namespace qd::desktop
