#include "desktop/study/study_screen.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <algorithm>

#include "desktop/connect4/rack_view.h"
#include "desktop/shell/words.h"
#include "desktop/study/diagram_view.h"
#include "desktop/study/mood_sign.h"
#include "desktop/sudoku/digit_pad.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {

StudyScreen::StudyScreen(AppLink& link)
    : Screen(link, StudyKeys()),
      diagram_(new DiagramView(QTr("Sudoku board"),
                               [this](sudoku::Spot cell, bool /*adds*/) {
                                 if (Page().answering) link_.Do({"study.cell", cell.Name()});
                               })),
      rack_(new RackView(
          link,
          [&link] { return link.Shown<app::StudyPage>().rack.value_or(connect4::RackLook()); },
          {.aim = "study.aim",
           .move = "study.shift",
           .drop = "study.column",
           .digit = "study.column"})),
      place_(new Label(Label::Role::Caption)),
      bar_(new ProgressBar(QTr("Progress"))),
      text_(new Label(Label::Role::Lead)),
      sign_(new Canvas([&link](QPainter& painter, const QRectF& box) {
        DrawMoodSign(painter, box, link.Shown<app::StudyPage>().mood, "info");
      })),
      feedback_(new Label(Label::Role::Body)),
      key_(new Label(Label::Role::Note)),
      pad_(new DigitPad(DigitPad::Layout::Block,
                        [&link](int digit) { link.Do({"study.digit", std::to_string(digit)}); })) {
  // The screen takes the keys, whichever board is on show.
  rack_->setFocusPolicy(Qt::NoFocus);
  setFocusPolicy(Qt::ClickFocus);
  Compose(Row(0), Row(18, Grow{Holding(Row(0, Grow{diagram_}, Grow{rack_}))}, MakePanel()));
  WhenResized(this, [this](QSize /*size*/) { FitPanel(); });
}

QWidget* StudyScreen::MakePanel() {
  constexpr std::size_t mostButtons = 8;
  const auto offered = [this](Button::Kind kind, auto source) {
    return buttons_.Push(kind,
                         [&link = link_, source] { return source(link.Shown<app::StudyPage>()); });
  };
  auto* more = new QGridLayout;
  more->setSpacing(8);
  for (std::size_t index = 0; index < mostButtons; ++index) {
    more->addWidget(
        offered(Button::Kind::Plain,
                [index](const app::StudyPage& page) { return ItemOf(page.buttons, index); }),
        static_cast<int>(index / 2), static_cast<int>(index % 2));
  }
  sign_->setFixedSize(32, 32);
  feedback_->setAlignment(Qt::AlignTop);
  pad_->setFixedHeight(168);
  QWidget* words = Scrolling(
      Column(14, text_, Row(10, Column(0, sign_, Stretch{}), Grow{feedback_}), Stretch{}, key_));
  QBoxLayout* steps = Row(
      8, offered(Button::Kind::Plain, [](const app::StudyPage& page) { return page.previous; }),
      Grow{offered(Button::Kind::Primary, [](const app::StudyPage& page) { return page.next; })});
  panel_ = Holding(
      Column(10, Grow{new Card(Column(8, place_, bar_, 2, Grow{words}, pad_))}, more, steps));
  return panel_;
}

void StudyScreen::FitPanel() {
  // A rack needs the width that it has in a game, or its verdicts lose their words.
  const int spare = rack_->isHidden() ? 40 : std::clamp(width() - 760, 0, 40);
  panel_->setFixedWidth(panelWidth + spare);
}

void StudyScreen::Show() {
  const app::StudyPage& page = Page();
  diagram_->setVisible(page.sudoku.has_value());
  diagram_->Show(page.sudoku);
  rack_->setVisible(page.rack.has_value());
  FitPanel();
  rack_->Refresh();
  place_->setText(Text(page.place));
  place_->setVisible(!page.place.empty());
  bar_->setVisible(page.steps > 0);
  bar_->setRange(0, page.steps);
  bar_->setValue(page.step);
  SetAndAnnounce(text_, Text(page.text));
  text_->setVisible(!page.text.empty());
  SetAndAnnounce(feedback_, Text(page.feedback));
  sign_->setVisible(!page.feedback.empty());
  sign_->update();
  key_->setText(Text(page.marksKey));
  pad_->setVisible(page.keys > 0);
  if (page.keys > 0) pad_->SetCount(page.keys);
}

void StudyScreen::Leave() { rack_->Rest(); }

bool StudyScreen::AnswerByKey(const QKeyEvent& event) {
  if (const std::optional<DigitKey> digit = digitKeys_.Press(event)) {
    link_.Do({"study.digit", std::to_string(digit->digit)});
  } else if (const std::optional<QPoint> step = StepOf(event)) {
    link_.Do({"study.move", fmt::format("{} {}", step->y(), step->x())});
  } else if (event.key() == Qt::Key_Space) {
    link_.Do({"study.cell"});
  } else {
    return false;
  }
  return true;
}

void StudyScreen::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool goesOn = Page().next && Page().next->enabled;
  if (IsEnter(*event) && goesOn) {
    if (!event->isAutoRepeat()) link_.Do({"study.next"});
  } else if (Page().answering && (Page().rack ? rack_->HandleKey(*event) : AnswerByKey(*event))) {
    return;
  } else if (key == Qt::Key_Right || key == Qt::Key_Space) {
    link_.Do({"study.next"});
  } else if (key == Qt::Key_Left) {
    link_.Do({"study.previous"});
  } else {
    event->ignore();
  }
}

}  // namespace qd::desktop
