#pragma once

#include <QColor>
#include <QFont>
#include <array>

#include "scene/theme.h"

namespace qd::desktop {

using scene::ThemeKind;

/// Every colour of the interface. Nothing else names a colour, so a theme is complete.
struct Theme {
  ThemeKind kind;
  QColor window;
  /// Cards, dialogs and menus.
  QColor surface;
  /// Controls that lie on a card or on the window.
  QColor control;
  QColor border;
  QColor text;
  QColor muted;
  QColor accent;
  QColor onAccent;
  QColor good;
  QColor bad;
  /// What a hint points at.
  QColor hint;

  /// The nine colours that a player can give to cells and candidates; views borrow them.
  std::array<QColor, 9> marks;

  QColor red;
  QColor yellow;
  /// Gold, silver and bronze.
  std::array<QColor, 3> medals = {0xffc933, 0xcdd2dc, 0xe0a370};

  /// Whether controls have an outline, where other themes rely on a shade.
  bool outlined = false;

  /// The surface, tinted with some of a colour.
  QColor Tint(const QColor& colour, double amount) const;
};

/// How faint a disabled control is.
constexpr double disabledOpacity = 0.42;

/// The colours of a theme.
const Theme& ThemeOf(ThemeKind kind);

/// The colours now in use.
const Theme& CurrentTheme();

/// Puts a theme on every window of the application, present and future.
void ApplyTheme(ThemeKind kind);

/// A colour between two others: `from` at 0, `to` at 1.
QColor Blend(const QColor& from, const QColor& to, double amount);

/// A colour with an opacity from 0 to 1.
QColor Faded(QColor colour, double opacity);

/// The interface's typeface at a size in pixels.
QFont Font(double pixels, QFont::Weight weight = QFont::Normal);

}  // namespace qd::desktop
