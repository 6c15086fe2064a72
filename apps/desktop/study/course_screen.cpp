#include "desktop/study/course_screen.h"

#include <QPainter>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/choice.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/row_list.h"

namespace qd::desktop {
namespace {

/// A lesson's number in a circle: filled for the next one, and a tick for a finished one.
void DrawMilestone(QPainter& painter, const QRectF& box, int number, bool finished, bool next) {
  const Theme& theme = CurrentTheme();
  const QRectF circle = Inset(box, 3);
  const QColor colour = finished ? theme.good : theme.accent;
  FillRounded(painter, circle, circle.height() / 2,
              next && !finished ? colour : theme.Tint(colour, 0.15));
  if (finished) return DrawIcon(painter, "tick", Inset(circle, 8), colour);
  painter.setPen(next ? theme.onAccent : colour);
  painter.drawText(circle, Qt::AlignCenter, QString::number(number));
}

ListRow MilestoneRow(const app::CoursePage& page, int index) {
  const app::CourseRow& row = page.rows.at(index);
  return {Text(row.open.title), Text(row.progress.empty() ? row.open.help : row.progress),
          Text(row.section),
          [index, finished = row.open.checked == true, next = index == page.next](
              QPainter& painter, const QRectF& box) {
            DrawMilestone(painter, box, index + 1, finished, next);
          }};
}

}  // namespace

CourseScreen::CourseScreen(AppLink& link)
    : Screen(link, ReadingKeys()),
      games_(ChoiceOf(link, Page().games)),
      list_(new RowList(QTr("Lessons"), 56)) {
  constexpr std::size_t mostExtras = 3;
  list_->OnChosen([this](int row) { link_.Do(Page().rows.at(row).open.action); });
  QBoxLayout* foot = Row(8);
  for (std::size_t index = 0; index < mostExtras; ++index) {
    foot->addWidget(buttons_.Push(Button::Kind::Plain, [&link, index] {
      return ItemOf(link.Shown<app::CoursePage>().extras, index);
    }));
  }
  foot->addStretch();
  foot->addWidget(new Button(Button::Kind::Primary, "play",
                             Text(link->Describe("lesson.open").label),
                             [this] { list_->ChooseCurrent(); }));
  games_->setFixedWidth(260);
  Compose(Row(0, games_),
          Centred(Column(10, Grow{new Card(Column(0, list_), 8)}, foot), 860, 1000));
  setFocusProxy(list_);
}

void CourseScreen::Show() {
  games_->Set(CheckedIndex(Page().games));
  if (std::exchange(rows_, Page().rows) == Page().rows) return;
  list_->SetRows(static_cast<int>(rows_.size()),
                 [page = Page()](int row) { return MilestoneRow(page, row); });
  list_->SetCurrent(Page().next);
}

}  // namespace qd::desktop
