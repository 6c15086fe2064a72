#pragma once

namespace qd::connect4 {

/// The winner's score if the winning disc is dropped on a board that holds `discs` before it.
constexpr int WinScore(int cells, int discs) { return (cells + 1 - discs) / 2; }

/// -1, 0 or 1: a score without its distance.
constexpr int Sign(int score) { return (score > 0 ? 1 : 0) - (score < 0 ? 1 : 0); }

/// The column that comes `index`-th when counting outwards from the middle.
constexpr int NthFromMiddle(int width, int index) {
  return width / 2 + (index % 2 == 0 ? index / 2 : -(index + 1) / 2);
}

}  // namespace qd::connect4
