#include "terminal/connect4/rack_layout.h"

#include <algorithm>

namespace qd::terminal {

RackLayout RackLayout::Fitting(Size room, const connect4::Shape& shape, bool unicode,
                               int extraRows) {
  const auto fits = [&](const RackLayout& layout, int waitingRows) {
    return room.Holds({layout.Extent().width, layout.Extent().height + extraRows + waitingRows});
  };
  // An odd number of rows gives a disc a middle row for its letter.
  for (int rows = 7; unicode && rows >= 3; rows -= 2) {
    const RackLayout layout{shape, {2 * rows, rows}, true};
    if (fits(layout, rows == 7 ? rows : 0)) return layout;
  }
  for (const Size pitch : {Size{8, 4}, {6, 3}, {4, 2}, {4, 1}, {3, 1}}) {
    if (fits({shape, pitch}, 0)) return {shape, pitch};
  }
  return {shape};
}

Size RackLayout::Extent() const {
  // An odd pitch has no column between two slots, and so needs a side of its own at each end.
  const int sides = pitch.width == 2 ? 3 : pitch.width == 3 ? 2 : 1;
  return {shape.width * pitch.width + sides, shape.height * pitch.height + 1};
}

Point RackLayout::Middle(connect4::Slot slot) const {
  return {slot.column * pitch.width + std::max(pitch.width / 2, 2),
          (shape.height - 1 - slot.row) * pitch.height + pitch.height / 2};
}

int RackLayout::ColumnAt(int x) const {
  return std::clamp((x - Middle({}).x + pitch.width / 2) / pitch.width, 0, shape.width - 1);
}

}  // namespace qd::terminal
