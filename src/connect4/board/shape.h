#pragma once

#include <string>
#include <string_view>

namespace qd::connect4 {

/// The size of a board and the length of a winning line.
struct Shape {
  static constexpr int smallestSide = 4;
  static constexpr int largestSide = 20;
  static constexpr int shortestLine = 3;
  static constexpr int longestLine = 8;

  int width = 7;
  int height = 6;
  int connect = 4;

  /// Reads a size such as `7x6`. Throws std::invalid_argument, as Validate does.
  static Shape Parse(std::string_view size, int connect = 4);

  /// Throws std::invalid_argument, with the reason, unless a game can be played on this shape.
  void Validate() const;
  int Cells() const { return width * height; }
  /// Such as `7x6`.
  std::string SizeName() const;

  bool operator==(const Shape&) const = default;
};

}  // namespace qd::connect4
