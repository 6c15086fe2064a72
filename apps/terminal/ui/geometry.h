#pragma once

namespace qd::terminal {

/// A character cell, counted from 0 at the top left.
struct Point {
  int x = 0;
  int y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  bool operator==(const Point&) const = default;
};

/// An extent in character cells.
struct Size {
  int width = 0;
  int height = 0;

  /// Whether the other fits within this one.
  bool Holds(Size other) const { return other.width <= width && other.height <= height; }
  bool operator==(const Size&) const = default;
};

/// A rectangle of character cells. One with a side of 0 or less is empty.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  Point Origin() const { return {x, y}; }
  Size Extent() const { return {width, height}; }
  /// The first column past it.
  int Right() const { return x + width; }
  /// The first row below it.
  int Bottom() const { return y + height; }
  bool Has(Point point) const {
    return point.x >= x && point.x < Right() && point.y >= y && point.y < Bottom();
  }
  /// One of its rows, counted from its top.
  Rect Row(int row) const { return {x, y + row, width, 1}; }
  /// What is left under its first rows.
  Rect Below(int rows) const { return {x, y + rows, width, height - rows}; }
  /// What is left to the right of its first columns.
  Rect After(int columns) const { return {x + columns, y, width - columns, height}; }
  Rect Inset(int across, int down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  Rect Moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  /// A rectangle in its middle, of that size or as near as fits.
  Rect Centred(Size size) const {
    const int across = size.width < width ? size.width : width;
    const int down = size.height < height ? size.height : height;
    return {x + (width - across) / 2, y + (height - down) / 2, across, down};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace qd::terminal
