#include "desktop/records/month_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/digit_keys.h"

namespace qd::desktop {
namespace {

constexpr double weekdaysHeight = 26;

void DrawDay(QPainter& painter, const QRectF& box, const app::CalendarDay& day, bool selected) {
  const Theme& theme = CurrentTheme();
  const bool all = std::ranges::count(day.solved, false) == 0;
  const QColor ground = all ? theme.Tint(theme.good, 0.18) : theme.Tint(theme.text, 0.045);
  if (day.open) FillRounded(painter, box, 10, selected ? theme.accent : ground);
  if (day.today && !selected) StrokeRounded(painter, box, 10, theme.accent, 2);
  const QColor ink = selected ? theme.onAccent : theme.Tint(theme.text, day.open ? 1 : 0.4);
  DrawFigure(painter, box.center() - QPointF(0, 8), QString::number(day.number),
             Font(17, day.today ? QFont::Bold : QFont::Medium), ink);
  if (!day.open) return;
  const auto dots = static_cast<double>(day.solved.size());
  const double pitch = std::min(12.0, box.width() / (dots + 1.3));
  QPointF dot = box.center() + QPointF((1 - dots) * pitch / 2, 14);
  for (const bool solved : day.solved) {
    if (solved) {
      FillRounded(painter, Square(dot, pitch * 0.75), 5, selected ? ink : theme.good);
    } else {
      StrokeRounded(painter, Square(dot, pitch * 2 / 3), 4, Faded(ink, selected ? 0.8 : 0.35), 1);
    }
    dot.rx() += pitch;
  }
}

}  // namespace

void MonthView::Refresh() {
  setAccessibleName(Text(Page().month));
  update();
  TellChanges();
}

QRectF MonthView::BoxOf(int index) const {
  const int week = index / 7;
  // Few months reach into a sixth week.
  const int weeks = std::max(5, (Page().gap + static_cast<int>(Page().days.size()) + 6) / 7);
  const QSizeF size(width() / 7.0, (height() - weekdaysHeight) / weeks);
  return {QPointF(index % 7 * size.width(), weekdaysHeight + week * size.height()), size};
}

const app::CalendarDay* MonthView::DayAt(int index) const {
  const int day = index - Page().gap;
  return day >= 0 && day < std::ssize(Page().days) ? &Page().days[day] : nullptr;
}

void MonthView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  for (int column = 0; const std::string& name : Page().weekdays) {
    const QRectF below = BoxOf(column++);
    DrawText(painter, {below.left(), 0, below.width(), weekdaysHeight - 4}, Text(name),
             Font(12, QFont::Medium), CurrentTheme().muted);
  }
  for (int index = Page().gap; const app::CalendarDay& day : Page().days) {
    DrawDay(painter, Inset(BoxOf(index).toRect(), 3), day, index == SpokenCursor());
    ++index;
  }
}

void MonthView::keyPressEvent(QKeyEvent* event) {
  if (const std::optional<QPoint> step = StepOf(*event))
    return link_.Do({"daily.move", std::to_string(step->y() * 7 + step->x())});
  IsEnter(*event) ? link_.Do({"daily.play"}) : event->ignore();
}

void MonthView::mousePressEvent(QMouseEvent* event) {
  for (int index = 0; index < SpeakShape().Cells(); ++index) {
    if (BoxOf(index).contains(event->position())) return MoveSpokenCursor(index);
  }
}

void MonthView::mouseDoubleClickEvent(QMouseEvent* event) {
  if (BoxOf(SpokenCursor()).contains(event->position())) link_.Do({"daily.play"});
}

void MonthView::MoveSpokenCursor(int index) {
  if (const app::CalendarDay* day = DayAt(index)) link_.Do(app::Action(day->select));
}

GridWidget::SpokenCell MonthView::Speak(int index) const {
  const app::CalendarDay* day = DayAt(index);
  SpokenCell spoken{.box = BoxOf(index).toRect()};
  if (day != nullptr) spoken.place = Text(day->text);
  spoken.state.selectable = day != nullptr && day->open;
  spoken.state.selected = index == SpokenCursor();
  return spoken;
}

}  // namespace qd::desktop
