#include "desktop/study/entry_screen.h"

#include <QKeyEvent>

#include "desktop/shell/words.h"
#include "desktop/study/diagram_view.h"
#include "desktop/study/mood_sign.h"
#include "desktop/sudoku/digit_pad.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {

EntryScreen::EntryScreen(AppLink& link)
    : Screen(link, EntryKeys()),
      board_(new DiagramView(QTr("The puzzle's givens"),
                             [&link](sudoku::Spot cell, bool adds) {
                               link.Do({adds ? "entry.add" : "entry.select", cell.Name()});
                             })),
      verdict_(new Label(Label::Role::Body)),
      count_(new Label(Label::Role::Heading)),
      sign_(new Canvas([&link](QPainter& painter, const QRectF& box) {
        DrawMoodSign(painter, box, link.Shown<app::EntryPage>().mood, "pencil");
      })),
      pad_(new DigitPad(DigitPad::Layout::Block,
                        [&link](int digit) { link.Do({"entry.digit", std::to_string(digit)}); })),
      instructions_(new Label(Label::Role::Note)) {
  QBoxLayout* groups = Row(6);
  for (std::size_t index = 0; index < 3; ++index) {
    groups->addWidget(buttons_.Push(Button::Kind::Plain, [&link, index] {
      return ItemOf(link.Shown<app::EntryPage>().tools, index);
    }));
  }
  QBoxLayout* tools = Row(0, buttons_.Tool("entry.blank"), buttons_.Tool("entry.undo"),
                          buttons_.Tool("paste"), buttons_.Tool("entry.clear"));
  auto* keys = new Card(Column(6, Grow{pad_}, tools), 10);
  keys->setMaximumHeight(300);
  sign_->setFixedSize(36, 36);
  verdict_->setMinimumHeight(54);
  verdict_->setAlignment(Qt::AlignTop);
  QWidget* panel = Holding(Column(
      10,
      new Card(Column(10, Row(10, sign_, Grow{count_}), verdict_, buttons_.Primary("entry.play")),
               14),
      groups, Grow{keys, 1000}, instructions_, Stretch{}));
  panel->setFixedWidth(panelWidth);
  Button* kind = buttons_.Plain("entry.kind");
  kind->setFixedHeight(34);
  Compose(Row(0, kind), Row(14, Grow{board_}, panel));
  setFocusProxy(board_);
}

void EntryScreen::Show() {
  const auto& page = link_.Shown<app::EntryPage>();
  board_->Show(page.board);
  count_->setText(Text(page.count));
  pad_->SetCount(page.board.region.Rows());
  instructions_->setText(Text(page.instructions));
  sign_->update();
  SetAndAnnounce(verdict_, Text(page.verdict));
}

void EntryScreen::keyPressEvent(QKeyEvent* event) {
  if (const std::optional<DigitKey> digit = digitKeys_.Press(*event)) {
    link_.Do({"entry.digit", std::to_string(digit->digit)});
  } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Period) {
    link_.Do({"entry.blank"});
  } else if (const std::optional<QPoint> step = StepOf(*event)) {
    link_.Do({event->modifiers().testFlag(Qt::ShiftModifier) ? "entry.extend" : "entry.move",
              fmt::format("{} {}", step->y(), step->x())});
  } else if (IsEnter(*event)) {
    link_.Do({"entry.play"});
  } else {
    event->ignore();
  }
}

}  // namespace qd::desktop
