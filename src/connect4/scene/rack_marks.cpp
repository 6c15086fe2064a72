#include "connect4/scene/rack_marks.h"

#include <algorithm>
#include <string>

#include "connect4/scene/rack_scene.h"
#include "connect4/scene/reason_marks.h"

namespace qd::connect4 {
namespace {

using scene::Ink;
using scene::Point;
using scene::Rect;
using scene::Role;
using scene::Scene;
using scene::Text;
using scene::Weight;

void DrawNumbers(Scene& scene, const RackGeometry& geometry, std::optional<int> cursor) {
  for (int column = 0; column < geometry.GetShape().width; ++column) {
    const bool current = column == cursor;
    scene.Add(Text{std::to_string(column + 1),
                   {geometry.Disc(column, 0).Centre().x, geometry.Frame().Bottom() + 14},
                   13,
                   current ? Role::Text : Role::Muted,
                   current ? Weight::Bold : Weight::Regular});
  }
}

void DrawOutcome(Scene& scene, const RackGeometry& geometry, const Board& board) {
  const std::optional<Slot> latest = LatestSlot(board);
  if (!latest) return;
  const double pitch = geometry.Pitch();
  const auto box = [&geometry](Slot slot) { return geometry.Disc(slot.column, slot.row); };
  const auto ring = [&](Slot slot) {
    scene.Outline(box(slot).Inset(-pitch * 0.055), {Role::Light, pitch * 0.05}, pitch);
  };
  ring(*latest);
  // Every line that the latest disc completed runs through it.
  for (const Slot slot : board.WinningSlots()) {
    if (slot == latest) continue;
    ring(slot);
    scene.Line(box(*latest).Centre(), box(slot).Centre(), {Role::Light, pitch * 0.1});
  }
}

void DrawComingMove(Scene& scene, const RackGeometry& geometry, const RackLook& look, int column) {
  const Colour colour = look.ColourOf(look.board.ToMove());
  if (look.verdicts.empty()) DrawDisc(scene, geometry.Disc(column, geometry.WaitingRow()), colour);
  const Rect landing = geometry.Disc(column, look.board.Height(column));
  const SlotMark mark = MarkAt(look.board, look.marks, {column, look.board.Height(column)});
  if (mark.kind != SlotMark::Kind::None) return;
  DrawDisc(scene, landing.Inset(geometry.Pitch() * 0.03), colour, 0.35);
}

void DrawVerdict(Scene& scene, Point centre, double pitch, const VerdictLook& verdict,
                 bool current) {
  const Role role = verdict.tone == VerdictLook::Tone::Good  ? Role::Good
                    : verdict.tone == VerdictLook::Tone::Bad ? Role::Bad
                                                             : Role::Muted;
  const Rect chip = Rect::Around(centre, pitch * 0.92, pitch * 0.62);
  const scene::Pen edge = current ? scene::Pen{Role::Text, 2} : scene::Pen{Ink::Tint(role, 0.5), 1};
  scene.Add(scene::Box{chip, pitch * 0.14, {Ink::Tint(role, 0.13)}, edge});

  const double size = std::clamp(pitch * 0.2, 9.0, 20.0);
  const double room = chip.width - 4;
  Text headline{verdict.headline, centre, size, role, Weight::SemiBold, scene::Align::Centre, room};
  if (pitch < 52) {
    const int characters = static_cast<int>(room / (size * 0.72));
    headline.text = verdict.brief.at(std::clamp<int>(characters, 1, verdict.brief.size()) - 1);
    headline.room = 0;
  } else if (!verdict.detail.empty()) {
    headline.at.y -= pitch * 0.11;
    scene.Add(Text{verdict.detail, centre + Point{0, pitch * 0.13}, size * 0.88, role,
                   Weight::Regular, scene::Align::Centre, room});
  }
  scene.Add(std::move(headline));
}

/// A light bulb on a green spot.
void DrawAdvice(Scene& scene, const Rect& disc) {
  scene.Fill(disc.Inset(disc.width * 0.16), Role::Good, disc.width);
  const double unit = disc.width * 0.0175;
  const auto at = [&](double x, double y) { return disc.Centre() + Point{x, y} * unit; };
  scene::Path bulb;
  bulb.MoveTo(at(-2.7, 5)).CurveTo(at(-2.7, 2), at(-6.2, 1.2), at(-6.2, -2.8));
  bulb.CurveTo(at(-6.2, -11), at(6.2, -11), at(6.2, -2.8));
  bulb.CurveTo(at(6.2, 1.2), at(2.7, 2), at(2.7, 5)).Close();
  bulb.MoveTo(at(-2, 8.7)).LineTo(at(2, 8.7));
  scene.Add(scene::Figure{.path = std::move(bulb), .pen = {Role::Surface, unit * 1.9}});
}

}  // namespace

void DrawMarks(Scene& scene, const RackGeometry& geometry, const RackLook& look) {
  DrawNumbers(scene, geometry, look.cursor);
  if (look.Falling()) {
    // The rows stay, so that the face does not flicker with each move.
    return DrawReason(scene, geometry, {.board = look.board, .marks = {.rows = look.marks.rows}});
  }
  DrawReason(scene, geometry, look);
  DrawOutcome(scene, geometry, look.board);
  if (look.cursor && look.board.HasRoom(*look.cursor)) {
    DrawComingMove(scene, geometry, look, *look.cursor);
  }
  for (int column = 0; column < std::ssize(look.verdicts); ++column) {
    if (!look.board.HasRoom(column)) continue;
    DrawVerdict(scene, geometry.Disc(column, geometry.WaitingRow() - 0.1).Centre(),
                geometry.Pitch(), look.verdicts[column], column == look.cursor);
  }
  if (!look.advised) return;
  Rect advised = geometry.Disc(look.advised->column, look.advised->row);
  if (MarkAt(look.board, look.marks, *look.advised).kind != SlotMark::Kind::None) {
    const double side = advised.width;
    advised = Rect::Square(advised.TopRight() + Point{-side, side} * 0.1, side * 0.66);
  }
  DrawAdvice(scene, advised);
}

}  // namespace qd::connect4
