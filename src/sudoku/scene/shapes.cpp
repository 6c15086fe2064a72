#include "sudoku/scene/shapes.h"

#include <array>
#include <cmath>
#include <numbers>

namespace qd::sudoku {
namespace {

scene::Path OutlineOfShape(const scene::Rect& box, int digit) {
  using scene::Path;
  // From the middle, in halves of the box.
  const auto at = [&](double x, double y) {
    return box.Centre() + scene::Point{x, y} * (box.width / 2);
  };
  Path path;
  switch (digit) {
    case 1:
      return path.AddBox(box.Inset(box.width * 0.05), box.width);
    case 2:
      return Path::Polygon({at(0, -0.9), at(0.95, 0.8), at(-0.95, 0.8)});
    case 3:
      return path.AddBox(box.Inset(box.width * 0.1), 0);
    case 4:
      return Path::Polygon({at(0, -1), at(0.75, 0), at(0, 1), at(-0.75, 0)});
    case 5:
      path.MoveTo(at(0, -0.92));
      for (int point = 1; point < 10; ++point) {
        const double angle = point * std::numbers::pi / 5;
        const double reach = point % 2 == 0 ? 1 : 0.45;
        path.LineTo(at(reach * std::sin(angle), 0.08 - reach * std::cos(angle)));
      }
      return path.Close();
    default:
      return path.MoveTo(at(0, 0.9))
          .CurveTo(at(-1.7, -0.3), at(-0.5, -1.35), at(0, -0.45))
          .CurveTo(at(0.5, -1.35), at(1.7, -0.3), at(0, 0.9))
          .Close();
  }
}

}  // namespace

void DrawShape(scene::Scene& scene, const scene::Rect& box, int digit, bool solid) {
  constexpr std::array<int, shapeCount> colours = {6, 4, 2, 7, 3, 1};
  const scene::Role colour = scene::MarkRole(colours.at(digit - 1));
  scene.Add(
      scene::Figure{.path = OutlineOfShape(box, digit),
                    .brush = {solid ? colour : scene::Ink::Tint(colour, 0.3)},
                    .pen = {scene::Ink(colour).Mixed(scene::Role::Text, 0.2), box.width / 14}});
}

}  // namespace qd::sudoku
