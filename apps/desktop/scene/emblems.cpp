#include "desktop/scene/emblems.h"

#include "connect4/scene/rack_scene.h"
#include "desktop/scene/painter.h"
#include "sudoku/scene/board_scene.h"
#include "sudoku/scene/overlays.h"

namespace qd::desktop {

void DrawDisc(QPainter& painter, const QRectF& box, connect4::Colour colour) {
  scene::Scene scene;
  connect4::DrawDisc(scene, ToScene(box), colour);
  Paint(painter, scene);
}

void DrawThumbnail(QPainter& painter, const QRectF& box, const sudoku::Thumbnail& thumbnail) {
  scene::Scene scene;
  sudoku::DrawThumbnail(scene, ToScene(box), thumbnail);
  Paint(painter, scene);
}

void DrawViewBadge(QPainter& painter, const QRectF& box, int number) {
  scene::Scene scene;
  sudoku::DrawViewBadge(scene, ToScene(box), number);
  Paint(painter, scene);
}

}  // namespace qd::desktop
