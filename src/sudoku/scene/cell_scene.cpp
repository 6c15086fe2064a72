#include "sudoku/scene/cell_scene.h"

#include <algorithm>

#include "sudoku/scene/notes.h"
#include "sudoku/scene/shapes.h"

namespace qd::sudoku {
namespace {

using scene::Ink;
using scene::Point;
using scene::Rect;
using scene::Role;
using scene::Scene;
using scene::Text;
using scene::Weight;

void DrawValue(Scene& scene, const Rect& cell, const CellLook& look, bool shapes) {
  const double side = cell.width;
  const scene::Pen fault{Role::Bad, std::max(1.5, side / 30)};
  const Rect disc = cell.Inset(side * 0.12);
  if (look.highlight != 0 && !look.cursor && !look.clash) {
    scene.Fill(disc, Ink(Role::Accent).Faded(0.22), side);
  }
  if (look.clash) scene.Outline(disc, fault, side);
  const Role entry = look.clash || look.wrong ? Role::Bad : Role::Accent;
  if (shapes) {
    DrawShape(scene, cell.Inset(side * 0.24), look.value, look.given);
  } else {
    scene.Add(Text{DigitName(look.value), cell.Centre(), side * 0.54,
                   look.given ? Role::Text : entry,
                   look.given ? Weight::SemiBold : Weight::Regular});
  }
  if (look.wrong) {
    const Rect stroke = cell.Inset(side * 0.24);
    scene.Line(stroke.BottomLeft(), stroke.TopRight(), fault);
  }
}

/// Each part in a hint has a shape of its own as well as a colour. Returns the ink for the digit.
Ink DrawHintMark(Scene& scene, const Rect& box, HintMark mark) {
  const double round = box.width;
  const double line = std::max(1.2, round / 12);
  switch (mark) {
    case HintMark::Place:
      scene.Fill(box, Role::Good, round / 5);
      return Role::Surface;
    case HintMark::Eliminate:
      scene.Fill(box, Ink::Tint(Role::Bad, 0.2), round);
      scene.Line(box.Inset(line).BottomLeft(), box.Inset(line).TopRight(), {Role::Bad, line});
      return Role::Bad;
    case HintMark::Off:
      scene.Add(scene::Box{box, round, {Role::Surface}, {Role::Accent, line}});
      return Role::Accent;
    case HintMark::Fin:
      scene.Add(scene::Box{box, round / 5, {Role::Surface}, {scene::MarkRole(3), line}});
      return Role::Text;
    default:
      scene.Fill(box, Role::Accent, round);
      return Role::OnAccent;
  }
}

void DrawNote(Scene& scene, const NotePlace& note, const CellLook& look, bool shapes) {
  const HintMark mark = note.corner ? HintMark::None : look.marks.at(note.digit - 1);
  const int colour = look.noteColours.at(note.digit - 1);
  const bool highlighted = look.highlight == note.digit;
  const Rect chip = Rect::Around(note.centre, note.size * 0.74, note.size * 1.08);
  Text text{DigitName(note.digit), note.centre, note.size, Role::Accent, Weight::SemiBold};
  if (mark != HintMark::None) {
    const Rect box = Rect::Square(note.centre, note.size * 1.26);
    if (colour != 0) scene.Fill(box, Ink::Tint(scene::MarkRole(colour), 0.45), note.size / 5);
    text.ink = DrawHintMark(scene, colour != 0 ? box.Inset(note.size / 10) : box, mark);
  } else if (colour != 0) {
    scene.Fill(chip, Ink::Tint(scene::MarkRole(colour), 0.45), note.size / 5);
    if (highlighted) scene.Outline(chip.Inset(-1), {Role::Accent, 1.5}, note.size / 4);
    text.ink = Role::Text;
  } else if (highlighted) {
    scene.Fill(chip, Ink(Role::Accent).Faded(0.24), note.size / 5);
    text.ink = Ink(Role::Accent).Mixed(Role::Text, 0.3);
  } else if (!note.corner) {
    text.ink = Role::Muted;
    text.weight = Weight::Regular;
  }
  if (!shapes) return scene.Add(std::move(text));
  DrawShape(scene, Rect::Square(note.centre, note.size * 0.7), note.digit);
}

/// The shapes that say again what the ground says by its colour.
void DrawGroundSigns(Scene& scene, const Rect& cell, const CellLook& look) {
  const double side = cell.width;
  if (look.shade == HintShade::Area || look.shade == HintShade::Pattern) {
    const Point corner = cell.TopLeft();
    scene.Add(scene::Figure{
        scene::Path::Polygon({corner, corner + Point{side / 9, 0}, corner + Point{0, side / 9}}),
        {Ink(Role::Hint).Faded(0.6)}});
    const double width = look.shade == HintShade::Area ? 1 : std::max(2.0, side / 24);
    if (look.colour != 0) scene.Outline(cell, {Role::Hint, width});
  }
  if (look.shade == HintShade::Mistake) scene.Outline(cell.Inset(3), {Role::Bad, 2, 4, 2.4}, 4);
  if (look.lit) {
    const bool hinted = look.shade != HintShade::None || look.colour != 0;
    const double width = hinted ? std::max(2.0, side / 20) : std::max(1.0, side / 40);
    scene.Outline(cell.Inset(1), {Role::Good, width}, 2);
  }
  if (look.colour != 0) {
    scene.Add(Text{ColourLetter(look.colour), cell.Centre() + Point{0.43, 0.41} * side, side * 0.14,
                   Role::Muted, Weight::Bold});
  }
  if (look.possible) {
    scene.Outline(cell.Inset(side * 0.2), {Ink(Role::Good).Faded(0.8), std::max(1.5, side / 26)},
                  side);
  }
  DrawRing(scene, cell, look);
}

}  // namespace

std::string ColourLetter(int colour) { return {static_cast<char>('A' + colour - 1)}; }

Ink GroundOf(const CellLook& look, BoardStyle style, bool oneDigit) {
  Ink ground = Role::Surface;
  const auto mix = [&ground](Role role, double amount) { ground = ground.Mixed(role, amount); };
  if (look.hidden) {
    mix(Role::Text, 0.04);
  } else if (oneDigit && look.value == 0 && !look.possible) {
    mix(Role::Text, 0.08);
  } else if (look.given && style.shadeGivens) {
    mix(Role::Text, 0.045);
  }
  if (look.colour != 0) mix(scene::MarkRole(look.colour), 0.32);
  // A hint leaves a player's colour as it is, and frames the cell instead.
  const HintShade shade = look.colour == 0 ? look.shade : HintShade::None;
  if (look.lit && look.colour == 0) {
    mix(Role::Good, 0.24);
  } else if (shade == HintShade::Area || shade == HintShade::Pattern) {
    mix(Role::Yellow, shade == HintShade::Area ? 0.15 : 0.3);
  }
  if (look.clash || look.wrong || shade == HintShade::Mistake) mix(Role::Bad, 0.13);
  if (look.selected) {
    mix(Role::Accent, 0.2);
  } else if (look.peer && !look.lit && look.colour == 0 && look.shade == HintShade::None) {
    // A colour that means something stays true wherever the cursor goes.
    mix(Role::Accent, 0.1);
  }
  return ground;
}

void DrawRing(Scene& scene, const Rect& cell, const CellLook& look) {
  if (!look.selected && !look.cursor) return;
  const double width = look.cursor ? std::max(2.0, cell.width / 22) : 1;
  scene.Outline(cell, {Role::Accent, width, 1, look.selected ? 0.0 : 2.0}, cell.width / 12);
}

void DrawCell(Scene& scene, const Rect& cell, const CellLook& look, BoardStyle style,
              std::optional<Rect> noteBox, int size) {
  DrawGroundSigns(scene, cell, look);
  if (look.value != 0) DrawValue(scene, cell, look, style.shapes);
  for (const NotePlace& note : PlaceNotes(noteBox.value_or(cell), look, style.notesInPlace, size)) {
    DrawNote(scene, note, look, style.shapes);
  }
}

}  // namespace qd::sudoku
