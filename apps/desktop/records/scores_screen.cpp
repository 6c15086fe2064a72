#include "desktop/records/scores_screen.h"

#include <QGridLayout>
#include <algorithm>

#include "desktop/records/charts.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/choice.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/row_list.h"

namespace qd::desktop {
namespace {

QBoxLayout* FigureCards(const std::vector<app::Figure>& figures) {
  QBoxLayout* row = Row(12);
  for (const app::Figure& figure : figures) {
    row->addWidget(new Card(Column(0, new Label(Label::Role::Caption, Text(figure.caption)),
                                   new Label(Label::Role::Display, QString::number(figure.value)),
                                   new Label(Label::Role::Note, Text(figure.remark))),
                            12),
                   1);
  }
  return row;
}

ListRow TimeRow(const app::BestTime& time) {
  return {Text(time.time) + "   " + OwnText(time.player), Text(time.detail), Text(time.date),
          [time](QPainter& painter, const QRectF& box) { DrawPlace(painter, box, time); }};
}

QWidget* RecordTable(const app::ConnectFourScores& scores) {
  auto* table = new QGridLayout;
  table->setHorizontalSpacing(22);
  table->setColumnStretch(1, 1);
  for (int column = 0; const std::string& caption : scores.columns) {
    table->addWidget(new Label(Label::Role::Caption, Text(caption)), 0, column);
    // The bars stand after the levels, under no heading.
    column += column == 0 ? 2 : 1;
  }
  for (int row = 1; const app::OpponentRecord& record : scores.records) {
    auto* bar = new Canvas(
        [record](QPainter& painter, const QRectF& box) { DrawRecordBar(painter, box, record); });
    bar->setFixedHeight(16);
    table->addWidget(new Label(Label::Role::Heading, Text(record.level)), row, 0);
    // By itself, the bar would hold its row to its own height.
    table->addLayout(Column(0, Stretch{}, bar, Stretch{}), row, 1);
    for (int column = 2;
         const int count : {record.wins, record.helpedWins, record.draws, record.losses}) {
      table->addWidget(new Label(Label::Role::Body, QString::number(count)), row, column++);
    }
    table->setRowStretch(row++, 1);
  }
  return new Card(table, 20);
}

}  // namespace

ScoresScreen::ScoresScreen(AppLink& link)
    : Screen(link, ReadingKeys()),
      games_(ChoiceOf(link, link.Shown<app::ScoresPage>().games)),
      body_(Column(0)) {
  games_->setFixedWidth(260);
  Button* kind = buttons_.Push(Button::Kind::Plain, [&link] {
    std::optional<app::Offer> offer = link.Shown<app::ScoresPage>().kind;
    if (offer) offer->icon = "choose";
    return offer;
  });
  kind->setFixedHeight(34);
  Compose(Row(8, kind, games_), Centred(body_, 1040, 760));
}

QString ScoresScreen::Subtitle() const {
  // It ends in the kind, which here has its button.
  QString words = Screen::Subtitle();
  if (const std::optional<app::Offer>& kind = link_.Shown<app::ScoresPage>().kind)
    words.truncate(words.lastIndexOf(" · " + OwnText(kind->label)));
  return words;
}

void ScoresScreen::Show() {
  const auto& page = link_.Shown<app::ScoresPage>();
  games_->Set(CheckedIndex(page.games));
  const std::string kind = page.kind ? page.kind->label : "";
  const bool otherKind = std::exchange(kind_, kind) != kind;
  if (std::exchange(shown_, games_->Current()) != games_->Current() || otherKind) {
    if (part_ != nullptr) {
      part_->hide();
      part_->deleteLater();
    }
    QBoxLayout* rest =
        page.sudoku ? MakeSudokuPart(*page.sudoku) : Column(0, RecordTable(*page.connectFour));
    body_->addWidget(part_ = Holding(Column(12, FigureCards(page.figures), Grow{rest})));
  }
  if (page.sudoku) ShowLevel(*page.sudoku);
}

QBoxLayout* ScoresScreen::MakeSudokuPart(const app::SudokuScores& scores) {
  best_ = new RowList(Text(scores.bestHeading), 50);
  best_->SetEmptyText(Text(scores.emptyText));
  summary_ = new Label(Label::Role::Note);
  auto* plot = new Canvas([&link = link_](QPainter& painter, const QRectF& box) {
    if (const auto& shown = link.Shown<app::ScoresPage>().sudoku) DrawTimes(painter, box, *shown);
  });
  auto* best = new Card(
      Column(8, new Label(Label::Role::Heading, Text(scores.bestHeading)), Grow{best_}), 14);
  auto* times = new Card(
      Column(4, new Label(Label::Role::Heading, Text(scores.timesHeading)), summary_, Grow{plot}),
      14);
  return Column(12, ChoiceOf(link_, scores.levels), Grow{Row(12, Grow{best, 5}, Grow{times, 6})});
}

void ScoresScreen::ShowLevel(const app::SudokuScores& scores) {
  summary_->setText(Text(scores.summary));
  best_->SetRows(static_cast<int>(scores.best.size()),
                 [best = scores.best](int row) { return TimeRow(best[row]); });
  // The game that was just won stands out, and otherwise none.
  const auto latest = std::ranges::find(scores.best, true, &app::BestTime::latest);
  best_->SetCurrent(static_cast<int>(latest - scores.best.begin()));
  part_->update();
}

}  // namespace qd::desktop
