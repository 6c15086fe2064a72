#include "desktop/connect4/rack_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "connect4/board/notation.h"
#include "desktop/look/drawing.h"
#include "desktop/look/icons.h"
#include "desktop/look/theme.h"
#include "desktop/shell/words.h"

namespace qd::desktop {
namespace {

using connect4::Slot;
using connect4::Token;

/// In rows: the room above the board, and how high above its top row a disc waits.
constexpr double headroom = 1.05;
constexpr double waitingHeight = 0.17;
/// In pixels: the room below the board for the columns' numbers.
constexpr int numberRoom = 24;

/// How much of the way down a disc is: it falls freely, and then hops once.
double Fallen(double time) {
  constexpr double landing = 0.74;
  if (time < landing) return std::pow(time / landing, 2);
  const double hop = (time - landing) / (1 - landing);
  return 1 - 0.22 * hop * (1 - hop);
}

Slot LastSlot(const connect4::Board& board) {
  return {board.Moves().back(), board.Height(board.Moves().back()) - 1};
}

}  // namespace

RackView::RackView(const connect4::Game& game, const connect4::Controller& controller,
                   Listener listener)
    : game_(game),
      controller_(controller),
      listener_(std::move(listener)),
      fall_([this] { OnFrame(); }) {
  setAccessibleName(tr("Connect Four board"));
  setMouseTracking(true);
}

RackGeometry RackView::Geometry() const {
  return {Board().GetShape(), rect().adjusted(0, 0, 0, -numberRoom), headroom};
}

void RackView::Refresh() {
  const std::vector<int>& moves = Board().Moves();
  cursor_ = moves.empty() && !shownMoves_.empty() ? Board().GetShape().width / 2
                                                  : std::min(cursor_, Board().GetShape().width - 1);
  update();
  if (moves == shownMoves_) return;
  const bool grew = moves.size() > shownMoves_.size() &&
                    std::equal(shownMoves_.begin(), shownMoves_.end(), moves.begin());
  shownMoves_ = moves;
  if (!grew) return fall_.Stop();
  fall_.Start(qRound(170 * std::sqrt(Board().GetShape().height - LastSlot(Board()).row)));
  Tell(SpokenCursor(), QAccessible::Focus);
}

void RackView::OnFrame() {
  if (!Falling()) return listener_.changed();
  if (Board().DiscCount() == 0) return;
  const QRect disc = Geometry().Disc(LastSlot(Board()).column, 0).toAlignedRect();
  update(disc.left() - 1, 0, disc.width() + 2, height());
}

const QPixmap& RackView::Rack() {
  const QSize pixels = size() * devicePixelRatio();
  const decltype(rackKey_) key(Board().GetShape(), &CurrentTheme());
  if (std::exchange(rackKey_, key) == key && rack_.size() == pixels) return rack_;
  rack_ = QPixmap(pixels);
  rack_.setDevicePixelRatio(devicePixelRatio());
  rack_.fill(Qt::transparent);
  QPainter painter(&rack_);
  DrawRack(painter, Geometry(), Board().GetShape());
  return rack_;
}

void RackView::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = CurrentTheme();
  const RackGeometry geometry = Geometry();
  const bool choosing = game_.PersonToMove() && !controller_.Reviewing();
  QPainter painter(this);
  FillRounded(painter, Inset(geometry.Frame(), 2), geometry.Pitch() * 0.3,
              theme.outlined ? theme.window : Blend(theme.window, theme.rack, 0.1));
  DrawDiscs(painter, geometry);
  painter.drawPixmap(0, 0, Rack());
  for (int column = 0; column < Board().GetShape().width; ++column) {
    const bool current = choosing && column == cursor_;
    DrawFigure(painter, {geometry.Disc(column, 0).center().x(), geometry.Frame().bottom() + 14},
               QString::number(column + 1), Font(13, current ? QFont::Bold : QFont::Normal),
               current ? theme.text : theme.muted);
  }
  if (Falling()) return;
  DrawOutcome(painter, geometry);
  if (choosing && Board().HasRoom(cursor_)) {
    const connect4::Colour colour = game_.GetSetup().ColourOf(Board().ToMove());
    if (!controller_.VerdictsShown())
      DrawDisc(painter, geometry.Disc(cursor_, Board().GetShape().height + waitingHeight), colour);
    painter.setOpacity(0.35);
    DrawDisc(painter,
             Inset(geometry.Disc(cursor_, Board().Height(cursor_)), geometry.Pitch() * 0.03),
             colour);
    painter.setOpacity(1);
  }
  if (choosing && controller_.VerdictsShown()) DrawVerdicts(painter, geometry);
  DrawAdvice(painter, geometry);
}

void RackView::DrawDiscs(QPainter& painter, const RackGeometry& geometry) const {
  const connect4::Board& board = Board();
  const std::vector<Slot> line = Falling() ? std::vector<Slot>() : board.WinningSlots();
  for (int column = 0; column < board.GetShape().width; ++column) {
    for (int row = 0; row < board.Height(column); ++row) {
      const Slot slot{column, row};
      const double top = board.GetShape().height + waitingHeight;
      const double height =
          slot == LastSlot(board) ? top + (row - top) * Fallen(fall_.Progress()) : row;
      painter.setOpacity(line.empty() || std::count(line.begin(), line.end(), slot) != 0 ? 1
                                                                                         : 0.78);
      DrawDisc(painter, geometry.Disc(column, height), game_.GetSetup().ColourOf(board.At(slot)));
    }
  }
  painter.setOpacity(1);
}

void RackView::DrawOutcome(QPainter& painter, const RackGeometry& geometry) const {
  if (Board().DiscCount() == 0) return;
  const double pitch = geometry.Pitch();
  const Slot last = LastSlot(Board());
  const std::vector<Slot> line = Board().WinningSlots();
  const auto box = [&geometry](Slot slot) { return geometry.Disc(slot.column, slot.row); };
  StrokeRounded(painter, Inset(box(last), -pitch * 0.055), pitch, Qt::white, pitch * 0.05);
  // Every line that the last disc completed runs through it.
  for (const Slot slot : line) {
    StrokeRounded(painter, Inset(box(slot), -pitch * 0.055), pitch, Qt::white, pitch * 0.05);
    DrawLine(painter, box(last).center(), box(slot).center(), Qt::white, pitch * 0.1);
  }
}

void RackView::DrawAdvice(QPainter& painter, const RackGeometry& geometry) const {
  const Theme& theme = CurrentTheme();
  const std::optional<Slot> slot = controller_.AdvisedSlot();
  if (!slot) return;
  const QRectF box = geometry.Disc(slot->column, slot->row);
  FillRounded(painter, Inset(box, box.width() * 0.16), box.width(), theme.good);
  DrawIcon(painter, Icon::Hint, Inset(box, box.width() * 0.29), theme.surface);
}

void RackView::DrawVerdicts(QPainter& painter, const RackGeometry& geometry) const {
  const Theme& theme = CurrentTheme();
  const double pitch = geometry.Pitch();
  for (int column = 0; const std::optional<connect4::Verdict>& verdict : controller_.Verdicts()) {
    const QPointF centre =
        geometry.Disc(column, Board().GetShape().height + waitingHeight - 0.1).center();
    const bool current = column == cursor_;
    if (!Board().HasRoom(column++)) continue;
    const bool decided = verdict && verdict->winner != Token::None;
    const bool wins = decided && verdict->winner == verdict->mover;
    const QColor ink = !decided ? theme.muted : wins ? theme.good : theme.bad;
    const QRectF chip(centre - QPointF(0.46, 0.31) * pitch, QSizeF(0.92, 0.62) * pitch);
    FillRounded(painter, chip, pitch * 0.14, theme.Tint(ink, 0.13));
    StrokeRounded(painter, chip, pitch * 0.14, current ? theme.text : theme.Tint(ink, 0.5),
                  current ? 2 : 1);
    const QFont font = Font(std::clamp(pitch * 0.2, 9.0, 20.0), QFont::DemiBold);
    if (!verdict || pitch < 52) {
      const auto room = static_cast<int>((chip.width() - 4) / (font.pixelSize() * 0.72));
      DrawFigure(painter, centre, verdict ? Text(connect4::FittedVerdict(*verdict, room)) : tr("…"),
                 font, ink);
    } else if (!decided) {
      DrawFigure(painter, centre, verdict->exact ? tr("Draw") : tr("Even?"), font, ink);
    } else if (verdict->moves == 0) {
      DrawFigure(painter, centre, wins ? tr("Ahead?") : tr("Behind?"), font, ink);
    } else {
      const QString when = verdict->exact ? tr("in %1") : tr("in %1?");
      DrawFigure(painter, centre - QPointF(0, pitch * 0.11), wins ? tr("Win") : tr("Loss"), font,
                 ink);
      DrawFigure(painter, centre + QPointF(0, pitch * 0.13), when.arg(verdict->moves),
                 Font(font.pixelSize() * 0.88), ink);
    }
  }
}

void RackView::MoveCursor(int column) {
  if (column < 0 || column >= Board().GetShape().width || std::exchange(cursor_, column) == column)
    return;
  Tell(SpokenCursor(), QAccessible::Focus);
  listener_.changed();
}

bool RackView::HandleKey(const QKeyEvent& event) {
  const int key = event.key();
  const int width = Board().GetShape().width;
  const std::optional<DigitKey> digit = digitKeys_.Press(event);
  if (controller_.Reviewing()) return false;
  if (digit && TakesTwoDigits()) {
    typed_ = connect4::TypeColumnDigit(typed_, digit->digit, Board().GetShape());
    MoveCursor(typed_ - 1);
    return true;
  }
  if (key != Qt::Key_Shift) typed_ = 0;
  if (digit || key == Qt::Key_Down || key == Qt::Key_Space || key == Qt::Key_Return ||
      key == Qt::Key_Enter) {
    const int column = digit ? (digit->digit + 9) % 10 : cursor_;
    MoveCursor(column);
    if (!event.isAutoRepeat()) listener_.chose(column);
  } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
    MoveCursor((cursor_ + (key == Qt::Key_Left ? width - 1 : 1)) % width);
  } else {
    return false;
  }
  return true;
}

void RackView::keyPressEvent(QKeyEvent* event) { event->setAccepted(HandleKey(*event)); }

void RackView::mouseMoveEvent(QMouseEvent* event) {
  MoveCursor(Geometry().ColumnAt(event->position()));
}

void RackView::mousePressEvent(QMouseEvent* event) {
  const int column = Geometry().ColumnAt(event->position());
  if (event->button() != Qt::LeftButton || column < 0 || controller_.Reviewing()) return;
  MoveCursor(column);
  listener_.chose(column);
}

int RackView::SpokenCursor() const {
  const connect4::Shape& shape = Board().GetShape();
  const int column = std::min(cursor_, shape.width - 1);
  return std::max(0, shape.height - 1 - Board().Height(column)) * shape.width + column;
}

GridWidget::SpokenCell RackView::Speak(int index) const {
  const connect4::Shape& shape = Board().GetShape();
  const Slot slot{index % shape.width, shape.height - 1 - index / shape.width};
  const Token token = Board().At(slot);
  const std::vector<Slot> line = Board().WinningSlots();
  const connect4::PlayerNames names = game_.GetSetup().Names();
  QStringList remarks;
  if (token != Token::None && slot == LastSlot(Board())) remarks << tr("last move");
  if (std::count(line.begin(), line.end(), slot) != 0) remarks << tr("in the winning line");
  const std::optional<connect4::Verdict>& verdict = controller_.Verdicts().at(slot.column);
  if (verdict && !controller_.Reviewing() && slot.row == Board().Height(slot.column))
    remarks << Text(connect4::VerdictText(*verdict, names));
  return {tr("Column %1, row %2").arg(slot.column + 1).arg(slot.row + 1),
          token == Token::None ? tr("empty") : Text(names.Of(token)),
          remarks.join(", "),
          {},
          Geometry().Disc(slot.column, slot.row).toRect()};
}

}  // namespace qd::desktop
