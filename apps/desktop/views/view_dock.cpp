#include "desktop/views/view_dock.h"

#include <QScrollArea>
#include <algorithm>

#include "desktop/scene/painter.h"
#include "desktop/views/packing.h"
#include "desktop/views/view_card.h"
#include "desktop/views/view_scroll_bar.h"

namespace qd::desktop {

ViewDock::ViewDock(QWidget* board)
    : board_(board), area_(new QScrollArea(this)), bar_(new ViewScrollBar) {
  board->setParent(this);
  area_->setWidget(new QWidget);
  area_->setFrameShape(QFrame::NoFrame);
  area_->setFocusPolicy(Qt::NoFocus);
  area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area_->setVerticalScrollBar(bar_);
}

void ViewDock::SetCards(std::vector<ViewCard*> cards, bool windows) {
  cards_ = std::move(cards);
  windows_ = windows;
  for (ViewCard* card : cards_) {
    if (card->parentWidget() == nullptr) card->setParent(area_->widget());
  }
  Arrange();
  for (ViewCard* card : cards_) card->show();
}

void ViewDock::Reveal(QWidget* card) {
  if (!area_->isAncestorOf(card)) return;
  const int top = card->y() - bar_->value();
  if (top < 0 || top + card->height() > area_->height()) bar_->setValue(card->y());
}

void ViewDock::RevealCursor() {
  for (const ViewCard* card : cards_) {
    const BoardView& view = card->Board();
    if (!view.hasFocus()) continue;
    const QRect cell = view.Speak(view.SpokenCursor()).box;
    area_->ensureVisible(0, view.mapTo(area_->widget(), cell.center()).y(), 0, cell.height() / 2);
  }
}

void ViewDock::Arrange() {
  std::vector<CardSize> sizes;
  sizes.reserve(cards_.size());
  for (const ViewCard* card : cards_)
    sizes.emplace_back([card](int side) { return card->SizeFor(side); });
  const Packing packing = PackViews(sizes, size());
  QRect board = packing.board;
  if (windows_) board.setLeft(std::max(board.left(), board.right() + 1 - board.height()));
  const sudoku::Region whole(cards_.empty() ? sudoku::Tiling()
                                            : cards_.front()->View().region.GetTiling());
  const double side = sudoku::BoardGeometry::OnScreen(whole, ToScene(board)).Side();
  std::vector<ViewScrollBar::Title> titles;
  for (std::size_t index = 0; index < cards_.size(); ++index) {
    cards_[index]->Place(packing.places[index], side);
    titles.push_back({packing.places[index].top(), cards_[index]->View().number});
  }
  bar_->SetTitles(std::move(titles));

  const bool scrolls = packing.size.height() > packing.area.height();
  const int used = packing.size.width() + (scrolls ? scrollBarRoom : 0);
  area_->setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
  area_->widget()->resize(packing.size);
  area_->setGeometry(0, packing.area.top(), used, packing.area.height());
  area_->setVisible(!cards_.empty());
  board_->setGeometry(board);
}

}  // namespace qd::desktop
