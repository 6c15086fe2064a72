#include "desktop/sudoku/sudoku_screen.h"

#include <QKeyEvent>

#include "desktop/shell/words.h"
#include "desktop/sudoku/control_panel.h"
#include "desktop/sudoku/main_board.h"
#include "desktop/views/view_dock.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {

SudokuScreen::SudokuScreen(AppLink& link)
    : Screen(link, SudokuKeys()),
      board_(MainBoard::Create(link).release()),
      views_(link, board_),
      panel_(new ControlPanel(link, buttons_)),
      clock_(new Label(Label::Role::Heading)) {
  clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  clock_->setFixedWidth(68);
  panel_->setFixedWidth(panelWidth);
  auto* pause = buttons_.Follow(new IconButton({}, {}), [&link] {
    app::Offer offer = link->Describe("sudoku.pause");
    if (offer.checked == true) offer.icon = "play";
    return offer;
  });
  Button* result = buttons_.Push(Button::Kind::Primary, [&link] {
    const app::Offer offer = link->Describe("sudoku.result");
    return offer.enabled ? std::optional(offer) : std::nullopt;
  });
  Button* digitFirst = buttons_.Plain("sudoku.digitFirst");
  for (Button* button : {result, digitFirst}) button->setFixedHeight(34);
  Compose(Row(8, result, digitFirst, clock_, pause), Row(14, Grow{views_.Dock()}, panel_));
  setFocusProxy(board_);
  connect(&ticks_, &QTimer::timeout, this, [this] { ShowClock(); });
}

void SudokuScreen::Show() {
  board_->Show();
  panel_->Refresh();
  views_.Refresh();
  ComeBackToAnswer();
  ShowClock();
  if (!ticks_.isActive()) ticks_.start(200);
}

void SudokuScreen::ComeBackToAnswer() {
  if (!window()->isMinimized() || link_.Cause().empty()) return;
  const bool asks = link_->GetDialog() != nullptr;
  if (!asks && link_.Cause() != "hint.ask") return;
  QWidget* keyboard = asks ? window() : WindowInUse();
  window()->setWindowState(window()->windowState() & ~Qt::WindowMinimized);
  keyboard->raise();
  keyboard->activateWindow();
}

void SudokuScreen::ShowClock() {
  clock_->setText(link_->IsOn("sudoku.clock") ? Text(FormatDuration(link_->Elapsed())) : QString());
}

void SudokuScreen::Leave() {
  ticks_.stop();
  views_.PutAway();
}

int SudokuScreen::MillisecondsToRest() const { return board_->MillisecondsOfWave(); }

QWidget* SudokuScreen::WindowInUse() {
  for (ViewFrame* frame : views_.Frames()) {
    if (frame->isActiveWindow()) return frame->window();
  }
  return window();
}

void SudokuScreen::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(board_->HandleKey(*event));
}

}  // namespace qd::desktop
