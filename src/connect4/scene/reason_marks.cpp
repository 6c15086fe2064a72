#include "connect4/scene/reason_marks.h"

#include <string>

#include "connect4/scene/mark_text.h"

namespace qd::connect4 {
namespace {

using scene::Ink;
using scene::Path;
using scene::Pen;
using scene::Point;
using scene::Rect;
using scene::Role;
using scene::Scene;
using scene::Text;
using scene::Weight;

/// A pale band on each odd row, and every row's number on both rims.
void DrawRows(Scene& scene, const RackGeometry& geometry) {
  const double pitch = geometry.Pitch();
  const Rect frame = geometry.Frame();
  Path bands;
  for (int row = 0; row < geometry.GetShape().height; row += 2) {
    const Point middle{frame.Centre().x, geometry.Disc(0, row).Centre().y};
    bands.AddBox(Rect::Around(middle, frame.width - pitch * 0.04, pitch * 0.94), pitch * 0.2);
    for (int column = 0; column < geometry.GetShape().width; ++column) {
      bands.AddBox(geometry.Disc(column, row), pitch);
    }
  }
  scene.Add(scene::Figure{std::move(bands), {Ink(Role::Light).Faded(0.22)}});
  for (int row = 0; row < geometry.GetShape().height; ++row) {
    for (const double x : {frame.x + pitch * 0.12, frame.Right() - pitch * 0.12}) {
      scene.Add(Text{std::to_string(row + 1),
                     {x, geometry.Disc(0, row).Centre().y},
                     pitch * 0.22,
                     Role::Light,
                     Weight::Bold});
    }
  }
}

/// Red's signs stand in a circle and yellow's in a diamond, as the discs' stamps do.
void DrawSign(Scene& scene, Point centre, double side, Colour colour, std::string sign,
              bool solid) {
  const bool red = colour == Colour::Red;
  const Role role = red ? Role::Red : Role::Yellow;
  const Ink fill = solid ? Ink(role) : Ink::Tint(role, 0.3);
  const Pen edge{Ink(role).Mixed(Role::Text, 0.3), side * 0.06};
  const Point across{side * 0.56, 0};
  const Point down{0, side * 0.56};
  Path shape =
      red ? Path().AddBox(Rect::Square(centre, side * 0.92), side)
          : Path::Polygon({centre - down, centre + across, centre + down, centre - across});
  scene.Add(scene::Figure{std::move(shape), {fill}, edge});
  const double size = side * (sign.size() > 1 ? 0.5 : 0.62);
  scene.Add(Text{std::move(sign), centre, size, solid ? Role::Shadow : Role::Text, Weight::Bold});
}

void DrawSlotMark(Scene& scene, const Rect& disc, const RackLook& look, const SlotMark& mark) {
  using Kind = SlotMark::Kind;
  const Point centre = disc.Centre();
  const double side = disc.width;
  const Colour colour = look.ColourOf(mark.player);
  if (mark.kind == Kind::Paired) {
    scene.Add(scene::Box{
        disc.Inset(side * 0.24), side * 0.1, {Role::Surface}, {Role::Text, side * 0.04}});
    scene.Add(Text{PairLetter(mark.number), centre, side * 0.36, Role::Text, Weight::Bold});
  } else if (mark.kind == Kind::Crossed) {
    const Rect cross = disc.Inset(side * 0.32);
    scene.Line(cross.TopLeft(), cross.BottomRight(), {Role::Bad, side * 0.09});
    scene.Line(cross.TopRight(), cross.BottomLeft(), {Role::Bad, side * 0.09});
  } else if (mark.kind == Kind::Ghost) {
    const Role role = colour == Colour::Red ? Role::Red : Role::Yellow;
    scene.Fill(disc.Inset(side * 0.03), Ink::Tint(role, 0.55), side);
    DrawSign(scene, centre, side * 0.72, colour, std::to_string(mark.number), false);
  } else if (mark.kind == Kind::Secured) {
    DrawSign(scene, centre, side * 0.48, colour, "+", false);
  } else if (mark.kind == Kind::Threat && mark.player != Token::None) {
    DrawSign(scene, centre, side * 0.58, colour, "!", true);
  } else if (mark.kind == Kind::Threat) {
    DrawSign(scene, centre - Point{side * 0.22, 0}, side * 0.45, Colour::Red, "!", true);
    DrawSign(scene, centre + Point{side * 0.22, 0}, side * 0.45, Colour::Yellow, "!", true);
  }
}

}  // namespace

void DrawReason(Scene& scene, const RackGeometry& geometry, const RackLook& look) {
  const Marks& marks = look.marks;
  const double pitch = geometry.Pitch();
  const auto box = [&geometry](Slot slot) { return geometry.Disc(slot.column, slot.row); };
  if (marks.rows) DrawRows(scene, geometry);
  for (const std::vector<Slot>& line : marks.lines) {
    const Point from = box(line.front()).Centre();
    const Point to = box(line.back()).Centre();
    // The dark edge keeps it in sight over a pale hole.
    scene.Line(from, to, {Ink(Role::Shadow).Faded(0.6), pitch * 0.11});
    scene.Line(from, to, {Role::Light, pitch * 0.06});
  }
  for (const Slot slot : marks.lit) {
    scene.Outline(box(slot).Inset(-pitch * 0.085),
                  {Ink(Role::Light).Mixed(scene::MarkRole(1), 0.45), pitch * 0.09}, pitch);
  }
  const Shape& shape = geometry.GetShape();
  for (int index = 0; index < shape.Cells(); ++index) {
    const Slot slot{index % shape.width, index / shape.width};
    DrawSlotMark(scene, box(slot), look, MarkAt(look.board, marks, slot));
  }
}

}  // namespace qd::connect4
