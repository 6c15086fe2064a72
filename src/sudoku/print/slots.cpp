#include "sudoku/print/slots.h"

#include <algorithm>
#include <array>

namespace qd::sudoku::print {
namespace {

constexpr double gutter = 22;
/// For 1, 2 and 3 columns.
constexpr std::array captionSizes = {13.0, 10.5, 8.5};

int ColumnsFor(const scene::Rect& area, int count, bool mayTurn) {
  if (count == 6 && mayTurn && area.height < area.width * 1.02) return 3;
  if (count == 2 && mayTurn && area.height < area.width) return 2;
  if (count <= 2) return 1;
  return count <= 6 ? 2 : 3;
}

}  // namespace

Slots::Slots(const scene::Rect& area, int count, bool mayTurn)
    : area_(area),
      columns_(ColumnsFor(area, count, mayTurn)),
      rows_(count / columns_),
      captionSize_(captionSizes[columns_ - 1]) {
  const double betweenRows = rows_ == 2 ? gutter : gutter * 0.6;
  side_ = std::min((area.width - gutter * (columns_ - 1)) / columns_,
                   (area.height - betweenRows * (rows_ - 1)) / rows_ - CaptionRoom());
}

scene::Rect Slots::Square(int slot) const {
  const double spareWidth = area_.width - columns_ * side_;
  const double spareHeight = area_.height - rows_ * (side_ + CaptionRoom());
  const double across = columns_ == 1 ? 0 : std::min(spareWidth / (columns_ - 1), 2 * gutter);
  const double down = rows_ == 1 ? 0 : std::min(spareHeight / (rows_ - 1), 2.5 * gutter);
  // What is left goes to both sides alike, and more of it below than above.
  const double left = area_.x + (spareWidth - across * (columns_ - 1)) / 2;
  const double top = area_.y + (spareHeight - down * (rows_ - 1)) * 0.35 + CaptionRoom();
  const int row = slot / columns_;
  return {left + slot % columns_ * (side_ + across), top + row * (side_ + CaptionRoom() + down),
          side_, side_};
}

}  // namespace qd::sudoku::print
