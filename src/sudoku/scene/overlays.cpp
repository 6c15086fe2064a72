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

/// The way from a candidate to the head of an arrow that comes from `wish`. It is a diagonal, since
/// only there is room between the candidates; and one that leaves `reach` within the frame.
Point WayIn(Point candidate, Point wish, double reach, const Rect& frame) {
  const auto merit = [&](Point way) {
    const Point end = candidate + way * reach;
    const bool inside =
        end.x >= frame.x && end.x <= frame.Right() && end.y >= frame.y && end.y <= frame.Bottom();
    return std::pair(inside, way.x * wish.x + way.y * wish.y);
  };
  return std::ranges::max({Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}, {}, merit) *
         std::sqrt(0.5);
}

void DrawArrow(Scene& scene, const BoardGeometry& geometry, const SpotLink& link) {
  const int size = geometry.GetTiling().size;
  const Rect target = geometry.NoteBox(link.to.cell);
  const Point from = FixedPlace(geometry.NoteBox(link.from.cell), link.from.digit, size);
  const Point to = FixedPlace(target, link.to.digit, size);
  const int dense = std::max(size, classicSize);
  const double pitch = (FixedPlace(target, 2, dense) - FixedPlace(target, 1, dense)).Length();
  const double side = geometry.Side();
  const double length = (to - from).Length();
  // A short arrow bows out further, or it would be all head.
  const Point wish = from - to + Leftwards(to - from) * (length < pitch * 2 ? 1.2 : 0.2);
  const Point way = WayIn(to, wish, pitch * 0.85, geometry.Frame());
  const Point tip = to + way * (pitch * 0.49);
  const Point neck = to + way * (pitch * 0.94);
  const Point wing = Leftwards(way) * (pitch * 0.22);
  const Point bow = to + way * std::clamp(length / 2, pitch * 1.5, side);

  const Ink ink = Ink(Role::Hint).Faded(0.92);
  scene.Add(scene::Figure{
      .path = Path().MoveTo(Towards(from, bow, pitch * 0.52)).BowTo(bow, to + way * (pitch * 0.85)),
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
