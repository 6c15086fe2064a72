#include "desktop/look/flat_style.h"

#include <QPainter>
#include <QStyleOption>

#include "desktop/look/drawing.h"
#include "desktop/look/icons.h"
#include "desktop/look/theme.h"

namespace qd::desktop {
namespace {

void DrawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item) {
  const Theme& theme = CurrentTheme();
  const QRectF box = item.rect;
  if (item.menuItemType == QStyleOptionMenuItem::Separator) {
    painter.fillRect(QRectF(box.left() + 8, qRound(box.center().y()), box.width() - 16, 1),
                     theme.border);
    return;
  }
  const bool enabled = item.state.testFlag(QStyle::State_Enabled);
  const bool chosen = enabled && item.state.testFlag(QStyle::State_Selected);
  if (chosen) FillRounded(painter, box, 6, theme.accent);
  const QColor ink = chosen ? theme.onAccent : theme.Tint(theme.text, enabled ? 1 : 0.45);
  const QRectF words = box.adjusted(30, 0, -10, 0);
  const int line = Qt::AlignVCenter | Qt::TextHideMnemonic;
  painter.setPen(ink);
  painter.drawText(words, line, item.text.section('\t', 0, 0));
  painter.setPen(chosen || !enabled ? ink : theme.muted);
  painter.drawText(words, line | Qt::AlignRight, item.text.section('\t', 1));
  if (item.checked)
    DrawIcon(painter, Icon::Check, Square({box.left() + 15, box.center().y()}, 15), ink);
  if (item.menuItemType == QStyleOptionMenuItem::SubMenu) {
    DrawIcon(painter, Icon::Next, Square({box.right() - 14, box.center().y()}, 14), ink);
  }
}

}  // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
  const Theme& theme = CurrentTheme();
  const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
  if (element == PE_PanelMenu) {
    painter->fillRect(option->rect, Blend(theme.border, theme.text, 0.25));
    painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme.surface);
  } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
    const bool focused = option->state.testFlag(State_HasFocus);
    FillRounded(*painter, option->rect, 8, theme.surface);
    StrokeRounded(*painter, option->rect, 8, focused ? theme.accent : theme.border,
                  focused ? 2 : 1);
  } else if (element != PE_FrameMenu) {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
  }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
  const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
  if (element == CE_MenuItem && item != nullptr) {
    DrawMenuItem(*painter, *item);
  } else {
    QProxyStyle::drawControl(element, option, painter, widget);
  }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
  if (control != CC_ScrollBar) {
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    return;
  }
  const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
  const double opacity = option->state.testFlag(State_MouseOver) ? 0.8 : 0.45;
  FillRounded(*painter, slider.adjusted(3, 3, -3, -3), 3, Faded(CurrentTheme().muted, opacity));
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
  if (metric == PM_ScrollBarExtent) return 12;
  if (metric == PM_MenuHMargin || metric == PM_MenuVMargin) return 6;
  if (metric == PM_ToolTipLabelFrameWidth) return 5;
  return QProxyStyle::pixelMetric(metric, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
  const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
  if (type == CT_MenuItem && item != nullptr) {
    return {size.width() + 76, item->menuItemType == QStyleOptionMenuItem::Separator ? 9 : 28};
  }
  const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
  return type == CT_LineEdit ? usual.expandedTo({0, 36}) : usual;
}

}  // namespace qd::desktop
