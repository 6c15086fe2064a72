#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/scene.h"
#include "sudoku/scene/rules/rule_layout.h"

namespace qd::sudoku::rule_art {

using scene::Ink;
using scene::Path;
using scene::Pen;
using scene::Point;
using scene::Rect;
using scene::Role;

/// The players' colours, by the hue that each has in every theme.
inline constexpr Role teal = scene::MarkRole(1);
inline constexpr Role orange = scene::MarkRole(2);
inline constexpr Role purple = scene::MarkRole(3);
inline constexpr Role green = scene::MarkRole(4);
inline constexpr Role pink = scene::MarkRole(5);
inline constexpr Role blue = scene::MarkRole(6);
inline constexpr Role yellow = scene::MarkRole(7);
inline constexpr Role red = scene::MarkRole(8);
inline constexpr Role grey = scene::MarkRole(9);

/// About how wide a digit is, in sizes of its type.
inline constexpr double digitWidth = 0.62;

/// A step of length 1 from one point towards another, or none if they are the same.
Point Towards(Point from, Point to);
/// A quarter turn clockwise.
constexpr Point Turned(Point step) { return {-step.y, step.x}; }
Path Polyline(std::span<const Point> points);

/// Adds shapes to a scene, within a clip. Every length that it takes is in sides of a cell.
class Canvas {
 public:
  Canvas(scene::Scene& scene, const RuleLayout& layout, std::optional<Rect> clip = {})
      : scene_(scene), layout_(layout), clip_(clip) {}

  const RuleLayout& Layout() const { return layout_; }
  double Side() const { return layout_.side; }
  Rect Box(int cell) const { return layout_.Box({cell / layout_.size, cell % layout_.size}); }
  Point Centre(int cell) const { return Box(cell).Centre(); }
  /// The point amid some cells, of which there must be one.
  Point Amid(const variants::Cells& cells) const;
  /// Whether anything in this area would be seen.
  bool Shows(const Rect& area) const;

  Pen Stroke(const Ink& ink, double width, double dash = 0, double gap = 0) const {
    return {ink, width * Side(), dash, gap};
  }

  void Draw(Path path, const Pen& pen, const Ink& fill = {});
  void Line(Point from, Point to, const Pen& pen);
  void Disc(Point centre, double diameter, const Ink& fill, const Pen& pen = {});
  void Square(Point centre, double side, const Ink& fill, const Pen& pen = {});
  /// The two strokes of an arrow's head, pointing along `way`.
  void Chevron(Point tip, Point way, double length, const Pen& pen);
  void Write(std::string text, Point at, double size, const Ink& ink,
             scene::Align align = scene::Align::Centre);

 private:
  scene::Scene& scene_;
  const RuleLayout& layout_;
  std::optional<Rect> clip_;
};

}  // namespace qd::sudoku::rule_art
