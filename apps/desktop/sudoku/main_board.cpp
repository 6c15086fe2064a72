#include "desktop/sudoku/main_board.h"

#include <QPainter>
#include <cmath>
#include <stdexcept>

#include "desktop/look/drawing.h"
#include "desktop/look/icons.h"
#include "desktop/look/theme.h"
#include "desktop/sudoku/table.h"

namespace qd::desktop {
namespace {

QColor ViewColour(int number) {
  const auto& marks = CurrentTheme().marks;
  return marks.at((number - 1) % marks.size());
}

/// Four plain bars: with many views open, smooth outlines would cost more than an entry does.
void DrawOutline(QPainter& painter, const QRect& box, const QColor& colour) {
  painter.setRenderHint(QPainter::Antialiasing, false);
  for (const QRect& bar : QRegion(box) - box.adjusted(2, 2, -2, -2)) painter.fillRect(bar, colour);
}

void DrawPauseCard(QPainter& painter, QPointF centre) {
  const Theme& theme = CurrentTheme();
  const QRectF card(centre - QPointF(130, 80), QSizeF(260, 160));
  DrawCard(painter, card);
  FillRounded(painter, Square(centre - QPointF(0, 30), 52), 26, theme.accent);
  DrawIcon(painter, Icon::Play, Square(centre - QPointF(-1, 30), 24), theme.onAccent);
  DrawText(painter, card.translated(0, 22), MainBoard::tr("Paused"), Font(19, QFont::DemiBold),
           theme.text);
  DrawText(painter, card.translated(0, 48), MainBoard::tr("Click or press P to go on"), Font(13),
           theme.muted);
}

}  // namespace

std::unique_ptr<MainBoard> MainBoard::Create(Table& table) {
  if (exists) throw std::logic_error("there is already a main board");
  return std::unique_ptr<MainBoard>(new MainBoard(table));
}

MainBoard::MainBoard(Table& table)
    : BoardView(table, sudoku::Region()),
      wave_([this] { update(); }),
      pauses_(table.game.SubscribeToStatus([this] {
        if (std::exchange(paused_, table_.game.Paused()) != table_.game.Paused()) update();
      })) {
  exists = true;
  setAccessibleName(tr("Sudoku board"));
}

MainBoard::~MainBoard() { exists = false; }

void MainBoard::SetCoverage(std::vector<Coverage> coverage) {
  coverage_ = std::move(coverage);
  update();
}

int MainBoard::Celebrate() {
  constexpr int milliseconds = 700;
  wave_.Start(milliseconds);
  return wave_.Running() ? milliseconds : 0;
}

void MainBoard::DrawOver(QPainter& painter, const BoardGeometry& geometry) {
  if (paused_) return DrawPauseCard(painter, geometry.Frame().center());
  DrawCoverage(painter, geometry);
  if (!wave_.Running()) return;
  const double crest = wave_.Progress() * 24 - 4;
  for (const sudoku::Cell cell : sudoku::CellSet::All()) {
    const double height = 1 - std::abs(cell.Row() + cell.Column() - crest) / 4;
    if (height > 0) painter.fillRect(geometry.Box(cell), Faded(CurrentTheme().good, height * 0.6));
  }
}

void MainBoard::DrawCoverage(QPainter& painter, const BoardGeometry& geometry) const {
  const double badge = std::max(13.0, geometry.Side() * 0.24);
  // Outlines that start in the same cell are nested, and their badges stand side by side.
  sudoku::PerCell<int> begun;
  std::vector<std::pair<QPointF, int>> badges;
  for (const auto& [region, number] : coverage_) {
    const int earlier = begun[region.TopLeft()]++;
    const QRect area = geometry.Box(region.TopLeft()).united(geometry.Box(region.BottomRight()));
    DrawOutline(painter, Inset(area, earlier % 3 * 2 - 1).toRect(), ViewColour(number));
    badges.emplace_back(area.topLeft() + QPointF(earlier * (badge + 1), 0), number);
  }
  for (const auto& [centre, number] : badges) DrawViewBadge(painter, Square(centre, badge), number);
}

void DrawViewBadge(QPainter& painter, const QRectF& box, int number) {
  FillRounded(painter, box, box.width() / 3, Blend(ViewColour(number), CurrentTheme().text, 0.15));
  DrawFigure(painter, box.center(), QString::number(number), Font(box.height() * 0.64, QFont::Bold),
             CurrentTheme().surface);
}

}  // namespace qd::desktop
