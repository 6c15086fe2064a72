#include "desktop/study/replay_screen.h"

#include "desktop/look/theme.h"
#include "desktop/shell/words.h"
#include "desktop/study/diagram_view.h"
#include "desktop/study/time_line_view.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/digit_keys.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/row_list.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {

ReplayScreen::ReplayScreen(AppLink& link)
    : Screen(link, ReplayKeys()),
      board_(new DiagramView(QTr("Sudoku board"))),
      place_(new Label(Label::Role::Heading)),
      heading_(new Label(Label::Role::Heading)),
      text_(new Label(Label::Role::Body)),
      line_(new TimeLineView(link)),
      marks_(new RowList(QTr("Key moments"), 30)),
      run_(new Button(Button::Kind::Plain, {}, {}, [this] { Run(!steps_.isActive()); })) {
  board_->setFocusPolicy(Qt::StrongFocus);
  place_->setAlignment(Qt::AlignCenter);
  place_->setWordWrap(true);
  place_->setFont(Font(14, QFont::DemiBold));
  heading_->setWordWrap(true);
  text_->setAlignment(Qt::AlignTop);
  marks_->setFocusPolicy(Qt::NoFocus);
  const std::vector<app::TimeMark>& marks = Page().line.marks;
  marks_->SetRows(static_cast<int>(marks.size()), [marks](int row) {
    return ListRow{.title = Text(marks[row].title),
                   .aside = Text(marks[row].time),
                   .picture = [mark = marks[row]](QPainter& painter, const QRectF& box) {
                     DrawTimeMark(painter, box.center(), mark);
                   }};
  });
  marks_->OnCurrent([this](int row) {
    if (row >= 0 && row != Page().line.current) link_.Do(app::OnItem("replay.mark", row));
  });
  connect(&steps_, &QTimer::timeout, this, [&link] { link.Do({"replay.next"}); });
  QBoxLayout* steps =
      Row(0, buttons_.Small("replay.first"), buttons_.Small("replay.previous"), Grow{place_},
          buttons_.Small("replay.next"), buttons_.Small("replay.last"));
  QWidget* words = Scrolling(Column(4, heading_, Grow{text_}));
  // Its height does not follow the words, so that the buttons stay under the pointer.
  words->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  words->setMinimumHeight(80);
  marks_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  QBoxLayout* onward =
      Row(8, buttons_.Push(Button::Kind::Plain, [this] { return Page().why; }),
          Grow{buttons_.Push(Button::Kind::Primary, [this] { return Page().onward; })});
  QWidget* panel = Holding(Column(
      8, Grow{new Card(Column(8, line_, steps, Grow{words, 2}, onward, Grow{marks_, 3}), 10)}, run_,
      buttons_.Plain("replay.again")));
  panel->setFixedWidth(panelWidth);
  Compose(Row(0), Row(14, Grow{board_}, panel));
  setFocusProxy(board_);
  Run(false);
}

void ReplayScreen::Run(bool running) {
  const app::ReplayPage& page = Page();
  if (running && page.step == page.steps) link_.Do({"replay.first"});
  running ? steps_.start() : steps_.stop();
  run_->setIcon(Icon(running ? "pause" : "play"));
  SetPlainText(run_, running ? QTr("Pause") : QTr("Run through the moves"));
}

void ReplayScreen::Show() {
  const app::ReplayPage& page = Page();
  board_->Show(page.board);
  place_->setText(Text(page.place));
  heading_->setVisible(!page.heading.empty());
  SetAndAnnounce(heading_, Text(page.heading));
  SetAndAnnounce(text_, Text(page.text));
  line_->update();
  marks_->SetCurrent(page.line.current);
  steps_.setInterval(page.heading.empty() ? 450 : 3000);
  if (page.step == page.steps) Run(false);
}

void ReplayScreen::keyPressEvent(QKeyEvent* event) {
  if (IsEnter(*event)) {
    if (!event->isAutoRepeat()) link_.Do(app::Action(Page().onward.action));
  } else if (event->key() == Qt::Key_Space) {
    run_->click();
  } else {
    event->ignore();
  }
}

}  // namespace qd::desktop
