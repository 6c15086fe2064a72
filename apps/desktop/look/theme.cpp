#include "desktop/look/theme.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>
#include <QVariant>
#include <QWidget>
#include <algorithm>

#include "desktop/look/flat_style.h"

namespace qd::desktop {
namespace {

constexpr const char* themeProperty = "quadrilleTheme";

Theme MakeTheme(ThemeKind kind) {
  using scene::Role;
  const auto of = [kind](Role role) {
    const auto [red, green, blue, alpha] = scene::PaletteOf(kind).Of(role);
    return QColor(QColor::fromRgbF(red, green, blue).rgb());
  };
  Theme theme{.kind = kind,
              .window = of(Role::Window),
              .surface = of(Role::Surface),
              .control = of(Role::Control),
              .border = of(Role::Border),
              .text = of(Role::Text),
              .muted = of(Role::Muted),
              .accent = of(Role::Accent),
              .onAccent = of(Role::OnAccent),
              .good = of(Role::Good),
              .bad = of(Role::Bad),
              .hint = of(Role::Hint),
              .red = of(Role::Red),
              .yellow = of(Role::Yellow),
              .outlined = kind == ThemeKind::Contrast};
  for (int number = 1; QColor & mark : theme.marks) mark = of(scene::MarkRole(number++));
  return theme;
}

QPalette PaletteOf(const Theme& theme) {
  QPalette palette(theme.control, theme.window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, theme.text);
    palette.setColor(QPalette::Disabled, role, theme.Tint(theme.text, 0.45));
  }
  palette.setColor(QPalette::Base, theme.surface);
  palette.setColor(QPalette::AlternateBase, theme.window);
  palette.setColor(QPalette::ToolTipBase, theme.surface);
  palette.setColor(QPalette::PlaceholderText, theme.muted);
  palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, theme.Tint(theme.muted, 0.5));
  palette.setColor(QPalette::Highlight, theme.accent);
  palette.setColor(QPalette::HighlightedText, theme.onAccent);
  palette.setColor(QPalette::Link, theme.accent);
  palette.setColor(QPalette::BrightText, theme.bad);
  return palette;
}

}  // namespace

QColor Theme::Tint(const QColor& colour, double amount) const {
  return Blend(surface, colour, amount);
}

const Theme& ThemeOf(ThemeKind kind) {
  static const std::array themes = {MakeTheme(ThemeKind::Light), MakeTheme(ThemeKind::Dark),
                                    MakeTheme(ThemeKind::Contrast)};
  return themes.at(static_cast<std::size_t>(kind));
}

const Theme& CurrentTheme() {
  return ThemeOf(static_cast<ThemeKind>(qApp->property(themeProperty).toInt()));
}

void ApplyTheme(ThemeKind kind) {
  const QVariant before = qApp->property(themeProperty);
  if (before == static_cast<int>(kind)) return;
  qApp->setProperty(themeProperty, static_cast<int>(kind));
  if (!before.isValid()) {
    QApplication::setStyle(new FlatStyle);
    // Where Inter is not installed, the desktop's own typeface stands in. Left to itself, Qt
    // would give Chinese characters their Japanese shapes.
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family(), "Noto Sans CJK SC", "WenQuanYi Micro Hei"});
    font.setPixelSize(14);
    QApplication::setFont(font);
  }
  const QPalette palette = PaletteOf(ThemeOf(kind));
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
  for (QWidget* window : QApplication::topLevelWidgets()) window->update();
}

QColor Blend(const QColor& from, const QColor& to, double amount) {
  const auto between = [amount](int low, int high) { return qRound(low + (high - low) * amount); };
  return {between(from.red(), to.red()), between(from.green(), to.green()),
          between(from.blue(), to.blue())};
}

QColor Faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

QFont Font(double pixels, QFont::Weight weight) {
  QFont font = QApplication::font();
  font.setPixelSize(std::max(1, qRound(pixels)));
  font.setWeight(weight);
  return font;
}

}  // namespace qd::desktop
