#pragma once

#include <QRect>
#include <functional>
#include <vector>

namespace qd::desktop {

/// The least side of a docked view's cells, in pixels. A card then saves what width it can.
constexpr int crampedSide = 26;

/// The width of the bar that scrolls the cards.
constexpr int scrollBarRoom = 18;

/// The size of a view's card if its cells have a given side.
using CardSize = std::function<QSize(int side)>;

/// Where the docked views and the main board go.
struct Packing {
  /// One for each card. None overlaps another. They count from the corner of `area`.
  std::vector<QRect> places;
  /// What is left for the main board.
  QRect board;
  /// The part of the room that shows the cards.
  QRect area;
  /// What the cards take up together. If that is higher than `area` they must scroll, and it lies
  /// wholly beside the board or wholly under it.
  QSize size{0, 0};
  int side = 0;
};

/// Fits cards in left of the main board and under it. They first take the room that a board of the
/// full height leaves, then shrink the board to keep their cells comfortable, down to half the
/// room's width but never past a playable size, then make their cells smaller, and at last scroll.
Packing PackViews(const std::vector<CardSize>& cards, QSize room);

}  // namespace qd::desktop
