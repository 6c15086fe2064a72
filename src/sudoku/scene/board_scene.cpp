#include "sudoku/scene/board_scene.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "sudoku/scene/board_layers.h"
#include "sudoku/scene/shapes.h"

namespace qd::sudoku {
namespace {

using scene::Point;
using scene::Rect;
using scene::Role;
using scene::Scene;

/// Adds either the lines between boxes, or those within them.
void DrawLines(Scene& scene, const BoardGeometry& geometry, bool betweenBoxes) {
  const Rect inside = geometry.Frame().Inset(geometry.Thick());
  const double width = betweenBoxes ? geometry.Thick() : geometry.Thin();
  const Role role = betweenBoxes ? Role::BoxLine : Role::CellLine;
  const Spot first = geometry.GetRegion().TopLeft();
  const Spot last = geometry.GetRegion().BottomRight();
  for (int row = first.Row() + 1; row <= last.Row(); ++row) {
    if ((row % geometry.GetTiling().boxRows == 0) != betweenBoxes) continue;
    const double top = geometry.Box(Spot(row, first.Column())).y;
    scene.Fill({inside.x, top - width, inside.width, width}, role);
  }
  for (int column = first.Column() + 1; column <= last.Column(); ++column) {
    if ((column % geometry.GetTiling().boxColumns == 0) != betweenBoxes) continue;
    const double left = geometry.Box(Spot(first.Row(), column)).x;
    scene.Fill({left - width, inside.y, width, inside.height}, role);
  }
}

/// A jigsaw's cells are evenly spaced, so its thick lines reach a little way into them.
void DrawRegionLines(Scene& scene, const BoardGeometry& geometry) {
  const Region& region = geometry.GetRegion();
  const double width =
      geometry.Thick() + geometry.Thin() * (std::fmod(geometry.Thick(), 2) == 0 ? 1 : 0);
  const double before = (width + geometry.Thin()) / 2;
  for (const Spot cell : region.Bounds()) {
    const Rect box = geometry.Box(cell);
    const double length = box.width + geometry.Thin() + width;
    if (cell.Row() > region.TopLeft().Row() &&
        geometry.GetTiling().ThickAbove(cell.Row(), cell.Column())) {
      scene.Fill({box.x - before, box.y - before, length, width}, Role::BoxLine);
    }
    if (cell.Column() > region.TopLeft().Column() &&
        geometry.GetTiling().ThickBefore(cell.Row(), cell.Column())) {
      scene.Fill({box.x - before, box.y - before, width, length}, Role::BoxLine);
    }
  }
}

void DrawLabels(Scene& scene, const BoardGeometry& geometry) {
  const double margin = geometry.Margin();
  const Point outside = geometry.Apron().TopLeft() - Point{margin, margin} * 0.5;
  const Spot first = geometry.GetRegion().TopLeft();
  const Spot last = geometry.GetRegion().BottomRight();
  const auto label = [&](int line, Point at) {
    scene.Add(scene::Text{std::to_string(line + 1), at, 6 + margin / 4, Role::Muted});
  };
  for (int row = first.Row(); row <= last.Row(); ++row) {
    label(row, {outside.x, geometry.Box(Spot(row, first.Column())).Centre().y});
  }
  for (int column = first.Column(); column <= last.Column(); ++column) {
    label(column, {geometry.Box(Spot(first.Row(), column)).Centre().x, outside.y});
  }
}

/// Keeps the rules within a sub-view.
void Confine(RuleView& view, const BoardGeometry& geometry) {
  if (geometry.GetRegion().IsWhole()) return;
  CellFlags shown;
  for (const Spot cell : geometry.GetRegion().Cells())
    shown.set(cell.Number(geometry.GetTiling().size));
  view.cells &= shown;
  const Rect frame = geometry.Frame();
  const Rect clip = view.clip.value_or(frame);
  view.clip = Rect::Between(
      {std::max(frame.x, clip.x), std::max(frame.y, clip.y)},
      {std::min(frame.Right(), clip.Right()), std::min(frame.Bottom(), clip.Bottom())});
}

}  // namespace

void DrawBoard(Scene& scene, const BoardGeometry& geometry, BoardStyle style, const LookAt& lookAt,
               SpotSet cells, RuleView ruleView) {
  DrawGrounds(scene, geometry, style, lookAt, cells);
  DrawLinesAndRules(scene, geometry, lookAt(geometry.GetRegion().TopLeft()).hidden,
                    std::move(ruleView));
  DrawContents(scene, geometry, style, lookAt, cells);
}

void DrawGrounds(Scene& scene, const BoardGeometry& geometry, BoardStyle style,
                 const LookAt& lookAt, const SpotSet& cells) {
  scene.Fill(geometry.Frame().Inset(geometry.Thick()), Role::Surface);
  for (const Spot cell : cells& geometry.GetRegion().Cells()) {
    const scene::Ink ground = GroundOf(lookAt(cell), style, geometry.GetRegion().Digit() != 0);
    if (ground != Role::Surface) scene.Fill(geometry.Box(cell), ground);
  }
}

void DrawLinesAndRules(Scene& scene, const BoardGeometry& geometry, bool paused,
                       RuleView ruleView) {
  Confine(ruleView, geometry);
  const RuleScene rules = paused ? RuleScene() : geometry.Rules();
  const RuleLayout layout = geometry.Layout();
  rules.DrawUnder(scene, layout, ruleView);
  DrawLines(scene, geometry, false);
  DrawLines(scene, geometry, true);
  for (const Spot cell : geometry.GetRegion().Bounds() - geometry.GetRegion().Cells()) {
    scene.Fill(geometry.Box(cell), scene::Ink::Tint(Role::Text, 0.14));
  }
  if (geometry.GetTiling().jigsaw) DrawRegionLines(scene, geometry);
  if (geometry.Margin() > 0) DrawLabels(scene, geometry);
  rules.DrawOver(scene, layout, ruleView);
}

void DrawContents(Scene& scene, const BoardGeometry& geometry, BoardStyle style,
                  const LookAt& lookAt, const SpotSet& cells) {
  const int size = geometry.GetTiling().size;
  style.shapes &= size <= shapeCount;
  for (const Spot cell : cells& geometry.GetRegion().Cells()) {
    DrawCell(scene, geometry.Box(cell), lookAt(cell), style, geometry.NoteBox(cell), size);
  }
  // Any rounder, and the corner cells would poke through.
  scene.Outline(geometry.Frame(), {Role::BoxLine, geometry.Thick()}, geometry.Thick() * 3.3);
}

void DrawThumbnail(Scene& scene, const Rect& box, const Thumbnail& thumbnail) {
  const Rect inside = box.Inset(3);
  const double step = inside.width / thumbnail.size;
  scene.Fill(box, Role::Control, 5);
  for (const Spot cell : thumbnail.filled) {
    const Point centre = inside.TopLeft() + Point{cell.Column() + 0.5, cell.Row() + 0.5} * step;
    scene.Fill(Rect::Square(centre, step * 0.8), Role::Accent);
  }
}

}  // namespace qd::sudoku
