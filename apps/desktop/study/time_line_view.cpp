#include "desktop/study/time_line_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"

namespace qd::desktop {

void DrawTimeMark(QPainter& painter, QPointF centre, const app::TimeMark& mark) {
  const Theme& theme = CurrentTheme();
  const std::array colours = {theme.bad, theme.accent, theme.muted, theme.good};
  FillRounded(painter, Square(centre, 18), 9, colours.at(static_cast<int>(mark.kind)));
  DrawText(painter, Square(centre, 18), Text(mark.sign), Font(12, QFont::Bold), theme.surface);
}

TimeLineView::TimeLineView(AppLink& link) : link_(link) {
  setFixedHeight(88);
  setCursor(Qt::PointingHandCursor);
  setAccessibleName(QTr("Graph of the game"));
}

double TimeLineView::Across(double place) const {
  return Plot().left() + Plot().width() * place / app::TimeLine::span;
}

void TimeLineView::mouseMoveEvent(QMouseEvent* event) {
  const double share = (event->position().x() - Plot().left()) / Plot().width();
  link_.Do(
      {"replay.seek", std::to_string(qRound(std::clamp(share, 0.0, 1.0) * app::TimeLine::span))});
}

void TimeLineView::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = CurrentTheme();
  const app::TimeLine& line = link_.Shown<app::ReplayPage>().line;
  const QRectF plot = Plot();
  QPainter painter(this);
  FillRounded(painter, rect(), 10, theme.Tint(theme.text, 0.05));
  for (const app::TimeMark& mark : line.marks) {
    painter.fillRect(QRectF(QPointF(Across(mark.from), 4), QPointF(Across(mark.to), plot.bottom())),
                     Faded(theme.text, 0.1));
  }
  QPolygonF curve;
  for (const int percent : line.filled) {
    const double share =
        static_cast<double>(curve.size()) / static_cast<double>(line.filled.size() - 1);
    curve << QPointF(Across(share * app::TimeLine::span),
                     plot.bottom() - plot.height() * percent / 100);
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(Faded(theme.accent, 0.3));
  painter.drawPolygon(curve << plot.bottomRight() << plot.bottomLeft());
  DrawLine(painter, {Across(line.now), 5}, {Across(line.now), plot.bottom()}, theme.accent, 2);

  const auto centre = [this](const app::TimeMark& mark) {
    return QPointF(Across((mark.from + mark.to) / 2.0), 14);
  };
  for (const app::TimeMark& mark : line.marks) DrawTimeMark(painter, centre(mark), mark);
  if (line.current < 0) return;
  const app::TimeMark& current = line.marks[line.current];
  DrawTimeMark(painter, centre(current), current);
  StrokeRounded(painter, Square(centre(current), 23), 12, theme.text, 2);
}

}  // namespace qd::desktop
