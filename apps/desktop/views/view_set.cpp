#include "desktop/views/view_set.h"

#include <QApplication>
#include <QScreen>
#include <QShortcut>
#include <algorithm>

#include "desktop/scene/painter.h"
#include "desktop/views/view_card.h"
#include "desktop/views/view_dock.h"
#include "desktop/views/view_window.h"
#include "desktop/views/window_place.h"

namespace qd::desktop {
namespace {

/// Under this the geometry of a view's window is kept, or nothing while it docks.
std::string PlaceKey(const app::SudokuView& view) { return "desktop.view." + view.region.Name(); }

int NumberOfFrame(const ViewFrame* frame) { return frame->View().number; }

QRect OnScreen(const QWidget& widget, const QRect& part) {
  return {widget.mapToGlobal(part.topLeft()), part.size()};
}

}  // namespace

ViewSet::ViewSet(AppLink& link, BoardView* mainBoard)
    : link_(link), mainBoard_(mainBoard), dock_(new ViewDock(mainBoard)) {
  new QShortcut(Qt::Key_F6, dock_, this, [this] { ActivateNext(); });
}

void ViewSet::Refresh() {
  const auto& page = link_.Shown<app::SudokuPage>();
  if (!std::ranges::equal(frames_, page.views, {}, &ViewFrame::View)) {
    std::vector<ViewFrame*> frames;
    for (const app::SudokuView& view : page.views) {
      const auto kept = std::ranges::find(frames_, view, &ViewFrame::View);
      frames.push_back(kept != frames_.end() ? *kept
                                             : Make(view, !link_.Recall(PlaceKey(view)).isEmpty()));
    }
    SetFrames(std::move(frames));
  }
  for (ViewFrame* frame : frames_) {
    frame->Refresh();
    if (frame->isHidden()) frame->show();
  }
  if (!link_.Cause().empty()) dock_->RevealCursor();

  const bool another = std::exchange(opened_, page.openedView) != page.openedView;
  const auto opened = std::ranges::find(frames_, opened_, NumberOfFrame);
  if (opened != frames_.end() && (another || link_.Cause().starts_with("view."))) Activate(*opened);
}

void ViewSet::PutAway() { SetFrames({}); }

void ViewSet::Move(int number) {
  std::vector<ViewFrame*> frames = frames_;
  const auto place = std::ranges::find(frames, number, NumberOfFrame);
  if (place == frames.end()) return;
  const QPoint corner = (*place)->mapToGlobal(QPoint());
  ViewFrame* const moved = *place = Make((*place)->View(), !(*place)->isWindow());
  moved->Refresh();
  SetFrames(std::move(frames));
  if (moved->isWindow()) Place(*moved, corner);
  moved->show();
  link_.Remember(PlaceKey(moved->View()), moved->isWindow() ? moved->saveGeometry() : QByteArray());
  Activate(moved);
}

ViewFrame* ViewSet::Make(const app::SudokuView& view, bool tornOff) {
  const ViewFrame::Listener listener{[this, number = view.number] { Move(number); },
                                     [this] { ActivateNext(); }};
  if (!tornOff) return new ViewCard(link_, view, listener);
  auto* window = new ViewWindow(link_, view, listener);
  connect(this, &QObject::destroyed, window, [window] { delete window; });
  window->restoreGeometry(link_.Recall(PlaceKey(view)));
  window->setAttribute(Qt::WA_ShowWithoutActivating);
  return window;
}

void ViewSet::Place(ViewFrame& window, QPoint corner) const {
  const QWidget* main = dock_->window();
  Surroundings around{.screen = main->screen()->availableGeometry(),
                      .mainWindow = main->frameGeometry(),
                      .board = OnScreen(*mainBoard_, ToQt(mainBoard_->Geometry().Frame()).toRect()),
                      .panel = main->geometry()};
  around.panel.setLeft(OnScreen(*dock_, dock_->rect()).right() + 1);
  for (const ViewFrame* other : frames_) {
    if (!other->isWindow()) {
      const QRect seen = other->visibleRegion().boundingRect();
      if (!seen.isEmpty()) around.cards.push_back(OnScreen(*other, seen));
    } else if (other != &window && !other->isMinimized()) {
      around.windows.push_back(other->frameGeometry());
    }
  }
  // It has no frame until it is shown, and will get one like the main window's.
  const QSize frame = main->frameSize() - main->size();
  const QSize size = window.size().expandedTo(window.minimumSizeHint()) + frame;
  window.move(PlaceForWindow({corner, size}, around).topLeft());
}

void ViewSet::SetFrames(std::vector<ViewFrame*> frames) {
  for (ViewFrame* frame : std::exchange(frames_, std::move(frames))) {
    if (std::ranges::find(frames_, frame) == frames_.end()) Retire(frame);
  }
  std::vector<ViewCard*> cards;
  for (ViewFrame* frame : frames_) {
    if (auto* card = dynamic_cast<ViewCard*>(frame)) cards.push_back(card);
  }
  const bool windows = cards.size() < frames_.size();
  dock_->SetCards(std::move(cards), windows);
}

void ViewSet::Retire(ViewFrame* frame) {
  if (frame->isWindow()) link_.Remember(PlaceKey(frame->View()), frame->saveGeometry());
  if (frame->isAncestorOf(dock_->window()->focusWidget())) mainBoard_->setFocus();
  frame->hide();
  frame->deleteLater();
}

void ViewSet::Activate(QWidget* target) const {
  QWidget* window = target->window();
  window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
  window->raise();
  window->activateWindow();
  target->setFocus();
  dock_->Reveal(target);
}

void ViewSet::ActivateNext() const {
  const auto now = std::ranges::find_if(frames_, [](const ViewFrame* frame) {
    return frame->isAncestorOf(QApplication::focusWidget());
  });
  const auto next = now == frames_.end() ? frames_.begin() : now + 1;
  if (next == frames_.end()) return Activate(mainBoard_);
  Activate(*next);
}

}  // namespace qd::desktop
