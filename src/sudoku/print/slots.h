#pragma once

#include "scene/geometry.h"

namespace qd::sudoku::print {

/// The places of a page's boards, each with room above it for a caption.
class Slots {
 public:
  /// For 1, 2, 4, 6 or 12 boards within an area, in points. With `mayTurn`, two or six go
  /// abreast if that makes them larger.
  Slots(const scene::Rect& area, int count, bool mayTurn = false);

  /// The size of the captions' type.
  double CaptionSize() const { return captionSize_; }
  /// The place of a board, counted from 0 in reading order.
  scene::Rect Square(int slot) const;

 private:
  double CaptionRoom() const { return captionSize_ * 1.7; }

  scene::Rect area_;
  int columns_;
  int rows_;
  double captionSize_;
  double side_;
};

}  // namespace qd::sudoku::print
