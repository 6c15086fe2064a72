#include "desktop/look/button_painter.h"

#include <QPainter>
#include <QStyleOption>
#include <algorithm>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"

namespace qd::desktop {
namespace {

/// In pixels: the icon of a push button and the gap after it, and the icon of a tool button.
constexpr int pushIconSide = 18;
constexpr int pushIconGap = 8;
constexpr int toolIconSide = 20;

QColor GroundColour(ButtonGround ground, QStyle::State state) {
  const Theme& theme = CurrentTheme();
  const double touch = !state.testFlag(QStyle::State_Enabled)    ? 0
                       : state.testFlag(QStyle::State_Sunken)    ? 0.14
                       : state.testFlag(QStyle::State_MouseOver) ? 0.07
                                                                 : 0;
  if (ground == ButtonGround::Accent) return Blend(theme.accent, theme.text, touch * 1.6);
  if (ground == ButtonGround::Plain) return Blend(theme.control, theme.text, touch);
  if (ground == ButtonGround::Card) return theme.Tint(theme.accent, touch);
  return Faded(theme.text, touch);
}

QColor InkOn(ButtonGround ground) {
  return ground == ButtonGround::Accent ? CurrentTheme().onAccent : CurrentTheme().text;
}

void DrawIconOn(QPainter& painter, ButtonGround ground, const QIcon& icon, const QRectF& box) {
  icon.paint(&painter, box.toRect(), Qt::AlignCenter,
             ground == ButtonGround::Accent ? QIcon::Selected : QIcon::Normal);
}

QFont PushButtonFont(const QStyleOptionButton& button) {
  const bool primary = button.features.testFlag(QStyleOptionButton::DefaultButton);
  return Font(14, primary ? QFont::DemiBold : QFont::Medium);
}

int WidthOfText(const QString& text, const QFont& font) {
  return QFontMetrics(font).horizontalAdvance(ShownText(text));
}

}  // namespace

void DrawGround(QPainter& painter, const QStyleOption& button, ButtonGround ground) {
  const Theme& theme = CurrentTheme();
  const double radius = ground == ButtonGround::Card ? 14 : 9;
  if (!button.state.testFlag(QStyle::State_Enabled)) painter.setOpacity(disabledOpacity);
  FillRounded(painter, button.rect, radius, GroundColour(ground, button.state));
  if (ground == ButtonGround::Card || (theme.outlined && ground == ButtonGround::Plain))
    StrokeRounded(painter, button.rect, radius, theme.border, 1);
  if (!button.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) return;
  StrokeRounded(painter, button.rect, radius, theme.accent, 2);
  if (ground == ButtonGround::Accent)
    StrokeRounded(painter, Inset(button.rect, 2), radius - 2, theme.onAccent, 2);
}

void DrawTitleAndDetail(QPainter& painter, const QRectF& box, const QString& title,
                        const QFont& font, const QString& detail) {
  const Theme& theme = CurrentTheme();
  constexpr int twoLines = 36;
  const int more = HeightOfWrapping(detail, static_cast<int>(box.width()));
  if (more > 0 && twoLines + more <= box.height()) {
    const double top = box.center().y() - (twoLines + more) / 2.0;
    DrawText(painter, {box.left(), top, box.width(), 18}, title, font, theme.text, Qt::AlignLeft);
    painter.setFont(Font(12));
    painter.setPen(theme.muted);
    painter.drawText(QRectF(box.left(), top + 20, box.width(), twoLines + more), Qt::TextWordWrap,
                     detail);
    return;
  }
  const double lift = detail.isEmpty() ? 0 : 9;
  DrawText(painter, box.translated(0, -lift), title, font, theme.text, Qt::AlignLeft);
  DrawText(painter, box.translated(0, lift + 1), detail, Font(12), theme.muted, Qt::AlignLeft);
}

int HeightOfWrapping(const QString& detail, int width) {
  const QFontMetrics metrics(Font(12));
  if (metrics.horizontalAdvance(detail) <= width) return 0;
  return metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, detail).height() - metrics.height();
}

QString ShownText(QString text) {
  for (qsizetype at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1))
    text.remove(at, 1);
  return text;
}

ButtonGround GroundOf(const QStyleOptionButton& button) {
  const bool accented = button.features.testFlag(QStyleOptionButton::DefaultButton) ||
                        button.state.testFlag(QStyle::State_On);
  return accented ? ButtonGround::Accent : ButtonGround::Plain;
}

void DrawPushButton(QPainter& painter, const QStyleOptionButton& button) {
  const ButtonGround ground = GroundOf(button);
  const QRectF box = button.rect;
  const QString text = ShownText(button.text);
  DrawGround(painter, button, ground);
  if (button.icon.isNull())
    return DrawText(painter, Inset(box, 2), text, PushButtonFont(button), InkOn(ground));
  const double left = std::max(8.0, (box.width() - PushButtonSize(button).width()) / 2 + 14);
  DrawIconOn(painter, ground, button.icon,
             Square({box.left() + left + pushIconSide / 2.0, box.center().y()}, pushIconSide));
  DrawText(painter, box.adjusted(left + pushIconSide + pushIconGap, 0, -4, 0), text,
           PushButtonFont(button), InkOn(ground), Qt::AlignLeft);
}

QSize PushButtonSize(const QStyleOptionButton& button) {
  const int icon = button.icon.isNull() ? 0 : pushIconSide + pushIconGap;
  return {WidthOfText(button.text, PushButtonFont(button)) + icon + 30, 38};
}

void DrawToolButton(QPainter& painter, const QStyleOptionToolButton& button) {
  const ButtonGround ground =
      button.state.testFlag(QStyle::State_On) ? ButtonGround::Accent : ButtonGround::Clear;
  const QRectF box = button.rect;
  const QPointF centre = box.center();
  DrawGround(painter, button, ground);
  if (button.toolButtonStyle == Qt::ToolButtonIconOnly) {
    DrawIconOn(painter, ground, button.icon, Square(centre, toolIconSide));
  } else if (button.toolButtonStyle == Qt::ToolButtonTextOnly) {
    DrawText(painter, Inset(box, 2), ShownText(button.text), button.font, InkOn(ground));
  } else {
    DrawIconOn(painter, ground, button.icon, Square(centre - QPointF(0, 8), toolIconSide));
    DrawText(painter, {box.left(), centre.y() + 4, box.width(), 16}, ShownText(button.text),
             button.font, InkOn(ground));
  }
}

QSize ToolButtonSize(const QStyleOptionToolButton& button) {
  if (button.toolButtonStyle == Qt::ToolButtonIconOnly) return {36, 36};
  const int words = WidthOfText(button.text, button.font);
  if (button.toolButtonStyle == Qt::ToolButtonTextOnly) return {words + 20, 32};
  return {words + 12, 50};
}

}  // namespace qd::desktop
