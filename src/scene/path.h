#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "scene/geometry.h"

namespace qd::scene {

/// Lines and curves, in any number of pieces. Where closed pieces overlap, they leave a hole.
class Path {
 public:
  enum class Verb : std::uint8_t { Move, Line, Curve, Close };

  /// One step to `to`. Only a curve, which is cubic, has the two handles.
  struct Step {
    Verb verb;
    Point to;
    Point firstHandle;
    Point secondHandle;

    bool operator==(const Step&) const = default;
  };

  Path() = default;
  explicit Path(std::vector<Step> steps) : steps_(std::move(steps)) {}

  /// A closed figure with these corners, of which there must be one.
  static Path Polygon(std::initializer_list<Point> corners);

  Path& MoveTo(Point to);
  Path& LineTo(Point to);
  Path& CurveTo(Point firstHandle, Point secondHandle, Point to);
  /// A curve with one handle. It needs a step before it.
  Path& BowTo(Point handle, Point to);
  Path& Close();
  /// Adds a closed piece. A radius of half the side or more makes a square a circle.
  Path& AddBox(const Rect& rect, double radius);

  const std::vector<Step>& Steps() const { return steps_; }

  bool operator==(const Path&) const = default;

 private:
  std::vector<Step> steps_;
};

}  // namespace qd::scene
