#include "sudoku/scene/overlays.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <tuple>

#include "sudoku/scene/notes.h"

namespace qd::sudoku {
namespace {

using scene::Ink;
using scene::Path;
using scene::Point;
using scene::Rect;
using scene::Role;
using scene::Scene;

/// The point at some distance from one point towards another.
Point Towards(Point from, Point to, double distance) {
  return from + (to - from) * (distance / (to - from).Length());
}

/// A step turned a quarter to the left.
Point Leftwards(Point step) { return {step.y, -step.x}; }

void DrawArrow(Scene& scene, const BoardGeometry& geometry, const SpotLink& link) {
  const Point from =
      FixedPlace(geometry.NoteBox(link.from.cell), link.from.digit, geometry.GetTiling().size);
  const Point to =
      FixedPlace(geometry.NoteBox(link.to.cell), link.to.digit, geometry.GetTiling().size);
  const double side = geometry.Side();
  const double length = (to - from).Length();
  const bool near = length < side * 0.9;
  // A bow keeps the arrow off the candidates that lie in line with its ends.
  const Point bow = (from + to) * 0.5 + Leftwards(to - from) * (side * (near ? 0.4 : 0.3) / length);
  const Point tip = Towards(to, bow, side * 0.16);
  const double head = side * (near ? 0.09 : 0.14);
  const Point neck = Towards(tip, bow, head);
  const Point wing = Leftwards(tip - neck) * 0.48;

  const Ink ink = Ink(Role::Hint).Faded(0.92);
  scene.Add(scene::Figure{
      .path =
          Path().MoveTo(Towards(from, bow, side * 0.16)).BowTo(bow, Towards(tip, bow, head * 0.8)),
      .pen = {ink, std::max(1.4, side / 32), 2, link.strong ? 0 : 2.4},
      .clip = geometry.Frame()});
  scene.Add(scene::Figure{.path = Path::Polygon({tip, neck + wing, neck - wing}),
                          .brush = {ink},
                          .clip = geometry.Frame()});
}

/// Four plain bars: with many views open, smooth outlines would cost more than an entry does.
void DrawBars(Scene& scene, const Rect& box, const Ink& ink) {
  constexpr double width = 2;
  scene.Fill({box.x, box.y, box.width, width}, ink);
  scene.Fill({box.x, box.Bottom() - width, box.width, width}, ink);
  scene.Fill({box.x, box.y, width, box.height}, ink);
  scene.Fill({box.Right() - width, box.y, width, box.height}, ink);
}

/// The same round a region of any shape.
void DrawEdges(Scene& scene, const BoardGeometry& geometry, const Region& region, const Ink& ink) {
  constexpr double width = 2;
  const auto lacks = [&](int row, int column) {
    const bool onBoard = std::min(row, column) >= 0 && std::max(row, column) < largestSize;
    return !onBoard || !region.Has({row, column});
  };
  for (const Spot cell : region.Cells()) {
    const Rect box = geometry.Box(cell).Inset(-1);
    const int row = cell.Row();
    const int column = cell.Column();
    if (lacks(row - 1, column)) scene.Fill({box.x, box.y, box.width, width}, ink);
    if (lacks(row + 1, column)) scene.Fill({box.x, box.Bottom() - width, box.width, width}, ink);
    if (lacks(row, column - 1)) scene.Fill({box.x, box.y, width, box.height}, ink);
    if (lacks(row, column + 1)) scene.Fill({box.Right() - width, box.y, width, box.height}, ink);
  }
}

/// The cell whose top left corner bears a view's badge: the first free one along its outline.
Spot BadgeCell(const Region& region, SpotSet taken) {
  const Spot first = region.Cells().First();
  const auto cost = [&](Spot cell) {
    const int down = std::abs(cell.Row() - first.Row());
    const int across = std::abs(cell.Column() - first.Column());
    const bool onOutline = region.Has(cell) && (down == 0 || across == 0);
    return std::tuple(taken.Has(cell), !onOutline, down + across);
  };
  Spot best = first;
  if (!taken.Has(best)) return best;
  for (const Spot cell : SpotSet::All(region.GetTiling().size) - taken) {
    if (cost(cell) < cost(best)) best = cell;
  }
  return best;
}

}  // namespace

void DrawLinks(Scene& scene, const BoardGeometry& geometry, std::span<const SpotLink> links) {
  const Region& region = geometry.GetRegion();
  const auto shown = [&region](SpotDigit candidate) {
    return region.Digit() == 0 ? region.Has(candidate.cell) : region.Digit() == candidate.digit;
  };
  for (const SpotLink& link : links) {
    if (link.from != link.to && (shown(link.from) || shown(link.to))) {
      DrawArrow(scene, geometry, link);
    }
  }
}

void DrawViewOutlines(Scene& scene, const BoardGeometry& geometry,
                      std::span<const ViewMark> views) {
  // Outlines that start in the same cell are nested.
  PerSpot<int> begun{largestSize};
  for (const auto& [region, number] : views) {
    if (region.Cells() != region.Bounds()) {
      DrawEdges(scene, geometry, region, scene::MarkRole(number));
      continue;
    }
    const int earlier = begun[region.TopLeft()]++;
    const Rect area = Rect::Between(geometry.Box(region.TopLeft()).TopLeft(),
                                    geometry.Box(region.BottomRight()).BottomRight());
    DrawBars(scene, area.Inset(earlier % 3 * 2 - 1), scene::MarkRole(number));
  }
}

void DrawViewBadges(Scene& scene, const BoardGeometry& geometry, std::span<const ViewMark> views) {
  const double side = std::max(13.0, geometry.Side() * 0.24);
  SpotSet taken;
  for (const auto& [region, number] : views) {
    const Spot cell = BadgeCell(region, taken);
    taken.Add(cell);
    DrawViewBadge(scene, Rect::Square(geometry.Box(cell).TopLeft(), side), number);
  }
}

void DrawViewBadge(Scene& scene, const Rect& box, int number) {
  scene.Fill(box, Ink(scene::MarkRole(number)).Mixed(Role::Text, 0.15), box.width / 3);
  scene.Add(scene::Text{std::to_string(number), box.Centre(), box.height * 0.64, Role::Surface,
                        scene::Weight::Bold});
}

void DrawWave(Scene& scene, const BoardGeometry& geometry, double progress) {
  const double crest = progress * (2 * geometry.GetTiling().size + 6) - 4;
  for (const Spot cell : geometry.GetRegion().Cells()) {
    const double height = 1 - std::abs(cell.Row() + cell.Column() - crest) / 4;
    if (height > 0) scene.Fill(geometry.Box(cell), Ink(Role::Good).Faded(height * 0.6));
  }
}

}  // namespace qd::sudoku
