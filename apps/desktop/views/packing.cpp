#include "desktop/views/packing.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
#include <set>

namespace qd::desktop {
namespace {

constexpr int cardGap = 8;
/// The side of a main board whose cells have 32 pixels.
constexpr int playableBoard = 318;
/// A lower strip would show too little of any card.
constexpr int usefulStrip = 120;
// The sides of cells, in pixels.
constexpr int scrollingSide = 32;
constexpr int comfortableSide = 38;
constexpr int largestSide = 72;

/// The highest free place, and of those the leftmost. Sizes include the gap.
QRect HighestPlace(QSize size, int width, const std::vector<QRect>& taken) {
  std::set lefts = {0};
  std::set tops = {0};
  for (const QRect& other : taken) {
    lefts.insert(other.right() + 1);
    tops.insert(other.bottom() + 1);
  }
  for (const int top : tops) {
    for (const int left : lefts) {
      const QRect place({left, top}, size);
      const auto meets = [&place](const QRect& other) { return other.intersects(place); };
      if (place.right() < width && std::ranges::none_of(taken, meets)) return place;
    }
  }
  return {{0, *tops.rbegin()}, size};
}

/// Lets each card grow right and down until it meets another, so that their edges line up.
void CloseGaps(std::vector<QRect>& places, QSize whole) {
  for (const bool across : {true, false}) {
    for (QRect& place : places) {
      QRect grown = place;
      across ? grown.setRight(whole.width() - 1) : grown.setBottom(whole.height() - 1);
      for (const QRect& other : places) {
        if (&other == &place || !other.intersects(grown)) continue;
        across ? grown.setRight(other.left() - 1) : grown.setBottom(other.top() - 1);
      }
      // A card that is much larger than its cells looks empty.
      if (grown.width() <= place.width() * 5 / 2 && grown.height() <= place.height() * 3 / 2)
        place = grown;
    }
  }
}

/// Moves a card that juts out from under the board's left edge to that edge, if there is room.
void LineUpUnder(const QRect& board, const QRect& whole, std::vector<QRect>& places) {
  for (QRect& place : places) {
    if (place.left() == 0 || place.left() >= board.left() || place.right() < board.left()) continue;
    const QRect moved({board.left(), place.top()}, place.size());
    const auto meets = [&](const QRect& other) {
      return &other != &place && other.intersects(moved);
    };
    if (whole.contains(moved) && std::ranges::none_of(places, meets)) place = moved;
  }
}

/// Packs cards into a width, round a board that may lie outside it.
Packing PackAt(const std::vector<CardSize>& cards, int side, int width, const QRect& board,
               bool tallestFirst) {
  std::vector<std::size_t> order(cards.size());
  std::iota(order.begin(), order.end(), 0);
  if (tallestFirst) {
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t card) { return cards[card](side).height(); });
  }
  const QSize gap(cardGap, cardGap);
  std::vector<QRect> places(cards.size());
  places.emplace_back(board.topLeft(), board.size() + gap);
  QRect whole(0, 0, 1, 1);
  for (const std::size_t card : order) {
    const QSize size = cards[card](side).boundedTo({width, std::numeric_limits<int>::max()});
    whole |= places[card] = HighestPlace(size + gap, width + cardGap, places);
  }
  if (whole.right() >= board.left()) {
    whole.setWidth(width + cardGap);
    LineUpUnder(board, whole, places);
  }
  CloseGaps(places, whole.size());
  places.pop_back();
  for (QRect& place : places) place.setSize(place.size() - gap);
  return {.places = std::move(places), .board = board, .size = whole.size() - gap, .side = side};
}

/// Packs cards in lines, so that a low strip shows the titles of a line together.
Packing PackInLines(const std::vector<CardSize>& cards, int side, int width) {
  Packing packing{.side = side};
  QPoint next;
  for (const CardSize& card : cards) {
    const QSize size = card(side).boundedTo({width, std::numeric_limits<int>::max()});
    if (next.x() + size.width() > width) next = {0, packing.size.height() + cardGap};
    packing.places.emplace_back(next, size);
    packing.size = packing.size.expandedTo(size + QSize(next.x(), next.y()));
    next.rx() += size.width() + cardGap;
  }
  return packing;
}

int WidestOf(const std::vector<CardSize>& cards, int side) {
  int widest = 0;
  for (const CardSize& card : cards) widest = std::max(widest, card(side).width());
  return widest;
}

/// The packing with the largest cells that stays in the room beside such a board, if any does.
std::optional<Packing> PackWithin(const std::vector<CardSize>& cards, QSize room, int boardSide,
                                  int leastSide) {
  const QRect board(room.width() - boardSide, 0, boardSide, boardSide);
  for (int side = std::min(largestSide, boardSide / 18 * 2); side >= leastSide; side -= 2) {
    int area = boardSide * boardSide;
    for (const CardSize& card : cards) area += card(side).width() * card(side).height();
    if (WidestOf(cards, side) > room.width() || area > room.width() * room.height()) continue;
    for (const bool tallestFirst : {false, true}) {
      Packing packing = PackAt(cards, side, room.width(), board, tallestFirst);
      packing.area = {{0, 0}, room};
      if (packing.size.height() <= room.height()) return packing;
    }
  }
  return std::nullopt;
}

/// Packs cards into a strip that scrolls: beside the board, or under it if they are too wide.
Packing PackInStrip(const std::vector<CardSize>& cards, QSize room, int boardSide) {
  const QRect beside(0, 0, room.width() - boardSide, room.height());
  const QRect under(0, boardSide + cardGap, room.width(), room.height() - boardSide - cardGap);
  const bool goesUnder = WidestOf(cards, crampedSide) > beside.width() - scrollBarRoom &&
                         under.height() >= std::min(beside.width(), usefulStrip);
  const QRect strip = goesUnder ? under : beside;
  const int width = std::max(1, strip.width() - scrollBarRoom);
  const QRect outside(width + scrollBarRoom, 0, 1, 1);
  Packing packing = goesUnder ? PackInLines(cards, crampedSide, width)
                              : PackAt(cards, scrollingSide, width, outside, false);
  packing.area = strip;
  packing.board = goesUnder ? QRect(0, 0, room.width(), boardSide)
                            : QRect(beside.width(), 0, boardSide, boardSide);
  return packing;
}

Packing PackRoundBoard(const std::vector<CardSize>& cards, QSize room) {
  const int least =
      std::min({room.height(), room.width(), std::max(playableBoard, room.width() / 2)});
  for (const int sacrifice : {0, 4}) {
    for (int board = std::min(room.height(), room.width()); board > least; board -= 18) {
      // Beside a large board, cells of a fixed size would look tiny.
      const int side = std::clamp(board / 16, comfortableSide, largestSide) - sacrifice;
      if (auto packing = PackWithin(cards, room, board, side)) return *packing;
    }
  }
  if (auto packing = PackWithin(cards, room, least, crampedSide)) return *packing;
  return PackInStrip(cards, room, least);
}

}  // namespace

Packing PackViews(const std::vector<CardSize>& cards, QSize room) {
  if (cards.empty()) return {.board = {{0, 0}, room}};
  Packing packing = PackRoundBoard(cards, room);
  // If no card lies under the board, it has all that they leave.
  const int left = packing.size.width() + cardGap;
  if (left <= packing.board.left() && packing.size.height() <= room.height()) {
    const int width = room.width() - left;
    packing.board = {left, 0, width, std::min(width, room.height())};
  }
  return packing;
}

}  // namespace qd::desktop
