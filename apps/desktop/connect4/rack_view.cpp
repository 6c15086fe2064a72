#include "desktop/connect4/rack_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>

#include "app/pages/rack_looks.h"
#include "common/lists.h"
#include "connect4/scene/rack_marks.h"
#include "connect4/scene/rack_scene.h"
#include "desktop/look/theme.h"
#include "desktop/scene/painter.h"
#include "desktop/shell/words.h"

namespace qd::desktop {
using connect4::Slot;

RackView::RackView(AppLink& link, std::function<connect4::RackLook()> source, Actions actions)
    : link_(link), source_(std::move(source)), actions_(actions), look_(source_()), fall_([this] {
        OnFrame();
      }) {
  setAccessibleName(QTr("Connect Four board"));
  setMouseTracking(true);
}

connect4::RackGeometry RackView::Geometry() const {
  return connect4::RackGeometry::ForPlay(Board().GetShape(), ToScene(rect()));
}

void RackView::Refresh() {
  const std::vector<int> before = std::exchange(look_, source_()).board.Moves();
  const std::vector<int>& moves = Board().Moves();
  update();
  TellChanges();
  if (moves == before) return;
  const bool grew =
      moves.size() > before.size() && std::equal(before.begin(), before.end(), moves.begin());
  if (!grew) return Rest();
  fall_.Start(FallMilliseconds(Board()));
  link_.HoldNews(Falling());
}

void RackView::Rest() {
  fall_.Stop();
  link_.HoldNews(false);
  update();
}

void RackView::OnFrame() {
  if (!Falling()) return Rest();
  if (Board().DiscCount() == 0) return;
  const QRect disc = ToQt(Geometry().Disc(Board().Moves().back(), 0)).toAlignedRect();
  update(disc.left() - 1, 0, disc.width() + 2, height());
}

connect4::RackLook RackView::Look() const {
  connect4::RackLook look = look_;
  look.fall = fall_.Progress();
  return look;
}

const QPixmap& RackView::Face() {
  const QSize pixels = size() * devicePixelRatio();
  const decltype(faceKey_) key(Board().GetShape(), &CurrentTheme());
  if (std::exchange(faceKey_, key) == key && face_.size() == pixels) return face_;
  face_ = QPixmap(pixels);
  face_.setDevicePixelRatio(devicePixelRatio());
  face_.fill(Qt::transparent);
  scene::Scene scene;
  DrawFace(scene, Geometry());
  QPainter painter(&face_);
  Paint(painter, scene);
  return face_;
}

void RackView::paintEvent(QPaintEvent* event) {
  const connect4::RackLook look = Look();
  scene::Scene behind;
  scene::Scene before;
  DrawBack(behind, Geometry());
  DrawDiscs(behind, Geometry(), look);
  DrawMarks(before, Geometry(), look);
  QPainter painter(this);
  Paint(painter, behind, event->region());
  painter.drawPixmap(0, 0, Face());
  Paint(painter, before, event->region());
}

void RackView::Aim(int column) {
  if (column >= 0 && look_.cursor && column != look_.cursor)
    link_.Do(app::OnItem(actions_.aim, column));
}

bool RackView::HandleKey(const QKeyEvent& event) {
  const int key = event.key();
  if (const std::optional<DigitKey> digit = digitKeys_.Press(event)) {
    if (!event.isAutoRepeat()) link_.Do({actions_.digit, std::to_string(digit->digit)});
  } else if (key == Qt::Key_Down || key == Qt::Key_Space || IsEnter(event)) {
    if (!event.isAutoRepeat()) link_.Do({actions_.drop});
  } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
    link_.Do({actions_.move, key == Qt::Key_Left ? "-1" : "1"});
  } else {
    return false;
  }
  return true;
}

void RackView::keyPressEvent(QKeyEvent* event) { event->setAccepted(HandleKey(*event)); }

void RackView::mouseMoveEvent(QMouseEvent* event) {
  Aim(Geometry().ColumnAt(ToScene(event->position())));
}

void RackView::mousePressEvent(QMouseEvent* event) {
  const int column = Geometry().ColumnAt(ToScene(event->position()));
  if (event->button() == Qt::LeftButton && column >= 0 && look_.cursor)
    link_.Do(app::OnItem(actions_.drop, column));
}

GridWidget::SpokenShape RackView::SpeakShape() const {
  const connect4::Shape& shape = Board().GetShape();
  return {.rows = shape.height, .columns = shape.width, .topRow = shape.height, .rowStep = -1};
}

int RackView::SpokenCursor() const {
  const connect4::Shape& shape = Board().GetShape();
  const int column = look_.cursor.value_or(0);
  return std::max(0, shape.height - 1 - Board().Height(column)) * shape.width + column;
}

GridWidget::SpokenCell RackView::Speak(int index) const {
  const connect4::Shape& shape = Board().GetShape();
  const Slot slot{index % shape.width, shape.height - 1 - index / shape.width};
  const auto [place, value, remarks] = app::DescribeSlot(look_, slot);
  return {Text(place),
          Text(value),
          Text(CommaList(remarks)),
          {},
          ToQt(Geometry().Disc(slot.column, slot.row)).toRect()};
}

}  // namespace qd::desktop
