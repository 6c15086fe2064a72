#pragma once

#include <QColor>
#include <QSize>

class QFont;
class QPainter;
class QRectF;
class QStyleOption;
class QStyleOptionButton;
class QStyleOptionToolButton;

namespace qd::desktop {

/// What a button stands on.
enum class ButtonGround {
  /// Nothing, until the pointer is over it.
  Clear,
  Plain,
  Accent,
  Card,
};

/// Draws a button's ground and the ring of the keyboard's focus. If the button is disabled, it
/// leaves the painter faint for what is drawn next.
void DrawGround(QPainter& painter, const QStyleOption& button, ButtonGround ground);

/// Draws a title over a smaller detail, or alone if that is empty. The detail wraps if the box is
/// high enough, and else is cut short.
void DrawTitleAndDetail(QPainter& painter, const QRectF& box, const QString& title,
                        const QFont& font, const QString& detail);
/// The height that wrapping to this width adds to such a detail.
int HeightOfWrapping(const QString& detail, int width);

/// A button's text as it is shown: Qt writes `&&` for an ampersand, and `&` before a mnemonic.
QString ShownText(QString text);

/// The default button of a dialog, and a checked one, stand on the accent colour.
ButtonGround GroundOf(const QStyleOptionButton& button);
void DrawPushButton(QPainter& painter, const QStyleOptionButton& button);
QSize PushButtonSize(const QStyleOptionButton& button);

void DrawToolButton(QPainter& painter, const QStyleOptionToolButton& button);
QSize ToolButtonSize(const QStyleOptionToolButton& button);

}  // namespace qd::desktop
