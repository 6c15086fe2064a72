#include "desktop/sudoku/rule_picture.h"

#include <QPainter>
#include <QWidget>
#include <algorithm>

#include "desktop/look/theme.h"
#include "desktop/scene/painter.h"
#include "sudoku/scene/board_layers.h"

namespace qd::desktop {
namespace {

/// All that the drawing of a constraint may touch.
QRect AreaOfConstraint(int constraint, const QWidget& view, const sudoku::BoardGeometry& geometry) {
  const sudoku::CellFlags& cells = geometry.Rules().CellsOf(constraint);
  if (cells.none() || geometry.Rules().Margins() != sudoku::RuleMargins()) return view.rect();
  const int size = geometry.GetTiling().size;
  QRect area;
  for (const sudoku::Spot cell : sudoku::SpotSet::All(size)) {
    if (!cells[cell.Number(size)]) continue;
    area |= ToQt(geometry.Box(cell).Inset(-geometry.Thick())).toAlignedRect();
  }
  return area & view.rect();
}

}  // namespace

QRegion RulePicture::Follow(const app::SudokuPage& page, const QWidget& view,
                            const sudoku::BoardGeometry& geometry) {
  QRegion changed;
  if (generation_ != page.generation || paused_ != page.paused) {
    changed = view.rect();
  } else {
    const auto addMissing = [&](const std::vector<int>& these, const std::vector<int>& from) {
      for (const int constraint : these) {
        if (std::ranges::count(from, constraint) == 0)
          changed += AreaOfConstraint(constraint, view, geometry);
      }
    };
    addMissing(broken_, page.broken);
    addMissing(page.broken, broken_);
  }
  generation_ = page.generation;
  paused_ = page.paused;
  broken_ = page.broken;
  stale_ += changed;
  return changed;
}

void RulePicture::Paint(QPainter& painter, const QWidget& view,
                        const sudoku::BoardGeometry& geometry) {
  const Theme& theme = CurrentTheme();
  const qreal ratio = view.devicePixelRatio();
  if (pixels_.size() != view.size() * ratio || ink_ != theme.text || ground_ != theme.surface) {
    pixels_ = QPixmap(view.size() * ratio);
    pixels_.setDevicePixelRatio(ratio);
    pixels_.fill(Qt::transparent);
    ink_ = theme.text;
    ground_ = theme.surface;
    stale_ = view.rect();
  }
  if (const QRect stale = std::exchange(stale_, {}).boundingRect(); !stale.isEmpty()) {
    scene::Scene scene;
    DrawLinesAndRules(scene, geometry, paused_,
                      {.clip = ToScene(stale).Inset(-1), .broken = broken_});
    QPainter into(&pixels_);
    into.setClipRect(stale);
    into.setCompositionMode(QPainter::CompositionMode_Source);
    into.fillRect(stale, Qt::transparent);
    into.setCompositionMode(QPainter::CompositionMode_SourceOver);
    desktop::Paint(into, scene, stale);
  }
  painter.drawPixmap(0, 0, pixels_);
}

}  // namespace qd::desktop
