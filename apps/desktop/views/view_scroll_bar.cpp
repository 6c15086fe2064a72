#include "desktop/views/view_scroll_bar.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "desktop/scene/emblems.h"
#include "desktop/views/packing.h"

namespace qd::desktop {

ViewScrollBar::ViewScrollBar() { setAttribute(Qt::WA_OpaquePaintEvent, false); }

void ViewScrollBar::SetTitles(std::vector<Title> titles) {
  titles_ = std::move(titles);
  std::ranges::stable_sort(titles_, {}, &Title::top);
  update();
}

std::vector<ViewScrollBar::Badge> ViewScrollBar::Badges() const {
  // How much of a card's top may be cut off, and how much must show, for its number to be read.
  constexpr int margin = 8;
  constexpr int head = 26;
  const auto above = [this](const Title& title) { return title.top + margin < value(); };
  const auto below = [this](const Title& title) { return title.top + head > value() + pageStep(); };
  const auto count = static_cast<int>(titles_.size());
  const int side = width() - 2;
  const int step = std::min(side + 1, height() / std::max(1, count));
  std::vector<Badge> badges;
  for (int index = 0; const Title& title : titles_) {
    const int top = above(title) ? index * step : height() - side - (count - 1 - index) * step;
    if (above(title) || below(title)) badges.push_back({{1, top, side, side}, title.number});
    ++index;
  }
  return badges;
}

QSize ViewScrollBar::sizeHint() const { return {scrollBarRoom, QScrollBar::sizeHint().height()}; }

void ViewScrollBar::paintEvent(QPaintEvent* event) {
  QScrollBar::paintEvent(event);
  QPainter painter(this);
  for (const Badge& badge : Badges()) DrawViewBadge(painter, badge.box, badge.number);
}

void ViewScrollBar::mousePressEvent(QMouseEvent* event) {
  for (const Badge& badge : Badges()) {
    if (badge.box.contains(event->pos()))
      return setValue(std::ranges::find(titles_, badge.number, &Title::number)->top);
  }
  QScrollBar::mousePressEvent(event);
}

}  // namespace qd::desktop
