#include "terminal/connect4/disc.h"

#include "terminal/connect4/pixels.h"

namespace qd::terminal {
namespace {

using connect4::Colour;

bool WithinCircle(Point offset, double diameter) {
  const double down = (offset.y + 0.5) / pixelsInASquare;
  return 4 * (offset.x * offset.x + down * down) <= diameter * diameter;
}

}  // namespace

Tone ToneOf(Colour colour) { return colour == Colour::Red ? Tone::Red : Tone::Yellow; }

Style LetterOn(Colour colour) {
  return {colour == Colour::Red ? Tone::White : Tone::Black, ToneOf(colour)};
}

Glyph DiscGlyph(Colour colour, const Abilities& abilities) {
  if (colour == Colour::Red) return {U'●', 0, {Tone::Red}};
  return {abilities.depth == Depth::None ? U'○' : U'◉', 0, {Tone::Gold}};
}

Circle::Circle(const RackLayout& layout, const Abilities& abilities)
    : diameter_(layout.pitch.width - (layout.pitch.width < 10 ? 0.9 : 1.3)),
      mono_(abilities.depth == Depth::None) {}

bool Circle::Covers(Point offset) const { return WithinCircle(offset, diameter_); }

Tone Circle::ToneAt(Point offset, Colour colour) const {
  const bool hollow = mono_ && colour == Colour::Yellow && WithinCircle(offset, diameter_ - 2);
  return Covers(offset) && !hollow ? ToneOf(colour) : Tone::Default;
}

void PaintFace(Canvas& canvas, Point at, const RackLayout& layout, Colour colour,
               std::u32string_view sides) {
  const Abilities& able = canvas.Able();
  const bool roomy = layout.pitch.width >= 3;
  const Style bare{ToneOf(colour), Tone::Rack};
  Glyph face{DiscGlyph(colour, able).character, 0, bare};
  Style beside = Style{Tone::White, Tone::Rack}.Bold();
  if (layout.round || !able.unicode || (roomy && able.depth != Depth::None)) {
    const Style style = LetterOn(colour);
    face = {colour == Colour::Red ? U'R' : U'Y', 0, sides.empty() ? style : style.Bold()};
    if (roomy) beside = face.style;
    if (roomy && !layout.round && sides.empty()) {
      sides = able.unicode ? U"▐▌" : U"()";
      if (able.unicode) beside = bare;
    }
  }
  canvas.Put(at, face.character, face.style);
  if (sides.empty()) return;
  canvas.Put(at + Point{-1, 0}, sides[0], beside);
  canvas.Put(at + Point{1, 0}, sides[1], beside);
}

void PaintWaitingDisc(Canvas& canvas, Rect area, const RackLayout& layout, int column,
                      Colour colour) {
  const int x = layout.Middle({column, 0}).x;
  if (!layout.round || area.height < layout.pitch.height) {
    const Glyph disc = DiscGlyph(colour, canvas.Able());
    canvas.Put({area.x + x, area.Bottom() - 1}, disc.character, disc.style);
    return;
  }
  const Circle circle(layout, canvas.Able());
  const Point middle{x, area.height * pixelsInARow - layout.pitch.height * pixelsInARow / 2};
  PaintPixels(canvas, area, [&](Point pixel) { return circle.ToneAt(pixel - middle, colour); });
  PaintFace(canvas, area.Origin() + Point{x, middle.y / pixelsInARow}, layout, colour, U"");
}

}  // namespace qd::terminal
