#include "desktop/sudoku/main_board.h"

#include <QPainter>
#include <stdexcept>

#include "app/pages/main_board.h"
#include "desktop/look/drawing.h"
#include "desktop/look/icons.h"
#include "desktop/look/theme.h"
#include "desktop/scene/painter.h"
#include "desktop/shell/words.h"

namespace qd::desktop {
namespace {

void DrawPauseCard(QPainter& painter, QPointF centre) {
  const Theme& theme = CurrentTheme();
  const QRectF card(centre - QPointF(130, 80), QSizeF(260, 160));
  DrawCard(painter, card);
  FillRounded(painter, Square(centre - QPointF(0, 30), 52), 26, theme.accent);
  DrawIcon(painter, "play", Square(centre - QPointF(-1, 30), 24), theme.onAccent);
  DrawText(painter, card.translated(0, 22), QTr("Paused"), Font(19, QFont::DemiBold), theme.text);
  DrawText(painter, card.translated(0, 48), QTr("Click or press P to go on"), Font(13),
           theme.muted);
}

}  // namespace

std::unique_ptr<MainBoard> MainBoard::Create(AppLink& link) {
  if (exists) throw std::logic_error("there is already a main board");
  return std::unique_ptr<MainBoard>(new MainBoard(link));
}

MainBoard::MainBoard(AppLink& link)
    : BoardView(link, {.title = Tr("Sudoku board")}, scene::Role::Window),
      wave_([this] { update(); }) {
  exists = true;
}

MainBoard::~MainBoard() { exists = false; }

void MainBoard::Show() {
  const app::SudokuPage& page = Page();
  SetRegion(page.board);
  if (paused_ != page.paused || views_ != page.views) {
    paused_ = page.paused;
    views_ = page.views;
    update();
  }
  if (page.solved && unsolved_ == page.generation) wave_.Start(700);
  unsolved_ = page.solved ? std::nullopt : std::optional(page.generation);
  Refresh();
}

void MainBoard::DrawOver(QPainter& painter, const QRegion& dirty) {
  const sudoku::BoardGeometry geometry = Geometry();
  if (paused_) return DrawPauseCard(painter, ToQt(geometry.Frame().Centre()));
  scene::Scene scene;
  app::DrawOverMainBoard(
      scene, geometry, Page(), [this](sudoku::Spot cell) { return LookAt(cell); },
      wave_.Progress());
  Paint(painter, scene, dirty);
}

}  // namespace qd::desktop
