#include "desktop/dialogs/dialog_pictures.h"

#include <QTextBoundaryFinder>
#include <numeric>

#include "common/random.h"
#include "desktop/look/drawing.h"
#include "desktop/look/icons.h"
#include "desktop/look/theme.h"
#include "desktop/scene/emblems.h"
#include "desktop/scene/painter.h"
#include "desktop/shell/words.h"

namespace qd::desktop {
namespace {

/// Draws rising bars, of which the first `filled` are solid.
void DrawGauge(QPainter& painter, const QRectF& box, double filled, double bars) {
  const Theme& theme = CurrentTheme();
  const double step = box.width() / bars;
  for (int bar = 0; bar < bars; ++bar) {
    const double height = box.height() * (0.2 + 0.6 * bar / bars);
    FillRounded(painter, {box.left() + bar * step, box.bottom() - 6 - height, step - 2, height},
                1.5, bar < filled ? theme.accent : theme.Tint(theme.text, 0.16));
  }
}

/// Draws a name's first letter, on a colour that the name always gives.
void DrawInitial(QPainter& painter, const QRectF& box, const std::string& name) {
  const Theme& theme = CurrentTheme();
  const QString text = OwnText(name);
  const qsizetype letter =
      QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, text).toNextBoundary();
  const QColor& colour = theme.marks.at(std::accumulate(name.begin(), name.end(), 0U) % 8);
  FillRounded(painter, box, box.width(), theme.Tint(colour, 0.3));
  DrawText(painter, box, text.left(letter).toUpper(), Font(16, QFont::DemiBold), theme.text);
}

}  // namespace

void DrawTrophy(QPainter& painter, const QRectF& box) {
  const Theme& theme = CurrentTheme();
  Random random(4);
  for (int piece = 0; piece < 44; ++piece) {
    const int x = random.Below(static_cast<int>(box.width()) - 12);
    const int y = random.Below(static_cast<int>(box.height()) - 12);
    const double side = 4 + random.Below(5);
    FillRounded(painter, Square(QPointF(x + 6, y + 6), side), piece % 2 == 0 ? 1.5 : side,
                Faded(theme.marks.at(piece % 8), 0.75));
  }
  FillRounded(painter, Square(box.center(), 96), 48, theme.surface);
  FillRounded(painter, Square(box.center(), 80), 40, theme.yellow);
  DrawIcon(painter, "trophy", Square(box.center(), 44), ThemeOf(ThemeKind::Light).text);
}

Canvas::Draw PictureOf(const app::Dialog& dialog, std::size_t option) {
  if (const std::optional<sudoku::Thumbnail> cells = dialog.options[option].thumbnail)
    return [cells](QPainter& painter, const QRectF& box) { DrawThumbnail(painter, box, *cells); };
  if (const auto& picture = dialog.options[option].picture) {
    return [picture](QPainter& painter, const QRectF& box) { PaintPage(painter, *picture, box); };
  }
  if (dialog.name == "levels") {
    return [option, all = dialog.options.size()](QPainter& painter, const QRectF& box) {
      DrawGauge(painter, box, static_cast<double>(option + 1), static_cast<double>(all));
    };
  }
  if (dialog.name == "views") {
    const QString icon = "view-" + Text(dialog.options[option].offer.usage).section(' ', 0, 0);
    return
        [icon = IconNames().contains(icon) ? icon : "views"](QPainter& painter, const QRectF& box) {
          DrawIcon(painter, icon, Inset(box, 3), CurrentTheme().accent);
        };
  }
  if (dialog.name != "players") return {};
  return [name = dialog.options[option].offer.title](QPainter& painter, const QRectF& box) {
    DrawInitial(painter, box, name);
  };
}

}  // namespace qd::desktop
