#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scene/geometry.h"
#include "scene/ink.h"
#include "scene/path.h"

// A scene is a picture as plain values: a list of boxes, figures and texts, painted in order. The
// boards decide here, once, how they look. A painter needs a Palette and three cases.

namespace qd::scene {

/// A second ink, to which a brush changes on the way from one point to another.
struct Gradient {
  Ink ink;
  Point from;
  Point to;

  bool operator==(const Gradient&) const = default;
};

/// How an area is filled. By default it is not.
struct Brush {
  Ink ink;
  std::optional<Gradient> gradient;

  bool operator==(const Brush&) const = default;
};

/// How a line is drawn, with round ends and corners. By default it is not.
struct Pen {
  Ink ink;
  double width = 0;
  /// The lengths of dashes and of the gaps between them, in widths. With no gap the line is solid.
  double dash = 0;
  double gap = 0;

  bool operator==(const Pen&) const = default;
};

/// A rectangle with round corners, or a circle. The pen's line lies inside it.
struct Box {
  Rect rect;
  double radius = 0;
  Brush brush;
  Pen pen;

  bool operator==(const Box&) const = default;
};

/// Any other shape. The pen's line lies astride the path.
struct Figure {
  Path path;
  Brush brush;
  Pen pen;
  /// Nothing outside this is painted.
  std::optional<Rect> clip;

  bool operator==(const Figure&) const = default;
};

enum class Weight : std::uint8_t { Regular, Medium, SemiBold, Bold };

/// Which part of a line of text is at the place given.
enum class Align : std::uint8_t { Left, Centre, Right };

/// The distance from one line of a text to the next, in sizes.
inline constexpr double lineSpacing = 1.4;

/// Valid UTF-8 without control characters, and never markup.
struct Text {
  std::string text;
  /// Halfway up the capitals and digits of the first line.
  Point at;
  double size = 10;
  Ink ink = Role::Text;
  Weight weight = Weight::Regular;
  Align align = Align::Centre;
  /// The widest that a line may be, or 0 for no limit. See FitLines.
  double room = 0;
  /// The most lines that it may take.
  int lines = 1;

  /// Where a line of that width starts.
  double LeftOf(double width) const {
    return align == Align::Left ? at.x : at.x - (align == Align::Centre ? width / 2 : width);
  }

  bool operator==(const Text&) const = default;
};

using Item = std::variant<Box, Figure, Text>;

/// Items from the bottom up.
class Scene {
 public:
  Scene() = default;
  explicit Scene(std::vector<Item> items) : items_(std::move(items)) {}

  void Add(Box box) { items_.emplace_back(box); }
  void Add(Figure figure) { items_.emplace_back(std::move(figure)); }
  void Add(Text text) { items_.emplace_back(std::move(text)); }
  void Fill(const Rect& rect, const Ink& ink, double radius = 0);
  void Outline(const Rect& rect, const Pen& pen, double radius = 0);
  void Line(Point from, Point to, const Pen& pen);

  const std::vector<Item>& Items() const { return items_; }

  bool operator==(const Scene&) const = default;

 private:
  std::vector<Item> items_;
};

/// A sheet of paper, in points of 1/72 inch. Its colours are Palette::ForPaper.
struct Page {
  double width = 0;
  double height = 0;
  Scene scene;

  bool operator==(const Page&) const = default;
};

}  // namespace qd::scene
