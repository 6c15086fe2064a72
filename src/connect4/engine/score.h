#pragma once

#include <algorithm>

namespace qd::connect4 {

/// What is known of a score: it lies between these two, inclusive.
struct Range {
  /// Beyond any score on a board that the exact solver takes.
  static constexpr int limit = 99;

  int lower = -limit;
  int upper = limit;

  constexpr bool Exact() const { return lower == upper; }
  /// The same knowledge, as the other player sees it.
  constexpr Range operator-() const { return {-upper, -lower}; }
  /// What is known from both.
  constexpr Range operator&(Range other) const {
    return {std::max(lower, other.lower), std::min(upper, other.upper)};
  }
  bool operator==(const Range&) const = default;
};

/// The winner's score if the winning disc is dropped on a board that holds `discs` before it.
constexpr int WinScore(int cells, int discs) { return (cells + 1 - discs) / 2; }

/// -1, 0 or 1: a score without its distance.
constexpr int Sign(int score) { return (score > 0 ? 1 : 0) - (score < 0 ? 1 : 0); }

/// The column that comes `index`-th when counting outwards from the middle.
constexpr int NthFromMiddle(int width, int index) {
  return width / 2 + (index % 2 == 0 ? index / 2 : -(index + 1) / 2);
}

}  // namespace qd::connect4
