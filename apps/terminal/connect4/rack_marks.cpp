#include "terminal/connect4/rack_marks.h"

#include <algorithm>

#include "connect4/scene/mark_text.h"
#include "terminal/connect4/disc.h"
#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

using connect4::Colour;
using connect4::Slot;
using connect4::Token;

void PaintSign(Canvas& canvas, Point at, const RackLayout& layout, const connect4::RackLook& look,
               const connect4::SlotMark& mark) {
  using Kind = connect4::SlotMark::Kind;
  std::string sign = MarkSign(look, mark);
  Style style = Style{Tone::Black, Tone::White}.Bold();
  if (mark.player != Token::None) {
    const Colour colour = look.ColourOf(mark.player);
    style = mark.kind == Kind::Threat ? LetterOn(colour).Bold()
                                      : Style{ToneOf(colour), Tone::Black}.Bold();
    if (layout.round && mark.kind != Kind::Threat) style = DiscGlyph(colour, {}).style.Bold();
  }
  if (mark.lit) style = style.With(emphasis::underline);
  if (layout.pitch.width < 3) {
    // Without colour, whose threat it is matters more than that it is one.
    const bool initial = mark.kind == Kind::Threat && canvas.Able().depth == Depth::None;
    sign = {initial ? sign.front() : sign.back()};
  }
  const int width = static_cast<int>(sign.size());
  canvas.Write({at.x - width / 2, at.y, width, 1}, sign, style);
}

}  // namespace

void PaintMarks(Canvas& canvas, Point origin, const RackLayout& layout,
                const connect4::RackLook& look) {
  for (int index = 0; index < layout.shape.Cells(); ++index) {
    const Slot slot{index % layout.shape.width, index / layout.shape.width};
    const Point at = origin + layout.Middle(slot);
    const connect4::SlotMark mark = MarkAt(look.board, look.marks, slot);
    const bool hasSign = mark.kind != connect4::SlotMark::Kind::None;
    const Style beside = canvas.At(at + Point{1, 0}).style;
    if (hasSign) {
      PaintSign(canvas, at, layout, look, mark);
    } else if (mark.lit && look.board.At(slot) != Token::None) {
      PaintFace(canvas, at, layout, look.ColourOf(look.board.At(slot)), U"<>");
    } else if (mark.lit) {
      canvas.Put(at + Point{-1, 0}, U'<', beside.Bold());
      canvas.Put(at + Point{1, 0}, U'>', beside.Bold());
    }
    if (slot == look.advised) {
      const Point star = at + Point{hasSign ? 1 : 0, 0};
      canvas.Put(star, U'★', styles::good.On(canvas.At(star).style.paper));
    }
  }
}

void PaintRowNumbers(Canvas& canvas, Point origin, const RackLayout& layout) {
  for (int row = 0; row < layout.shape.height; ++row) {
    const Style style{Tone::White, Tone::Rack};
    canvas.Put(origin + Point{0, layout.Middle({0, row}).y}, U'0' + (row + 1) % 10,
               row % 2 == 0 ? style.Bold().With(emphasis::reverse) : style);
  }
}

void PaintVerdicts(Canvas& canvas, Rect row, const RackLayout& layout,
                   const connect4::RackLook& look) {
  using VerdictTone = connect4::VerdictLook::Tone;
  for (int column = 0; column < std::ssize(look.verdicts); ++column) {
    if (!look.board.HasRoom(column)) continue;
    const connect4::VerdictLook& verdict = look.verdicts[column];
    const std::string text = verdict == connect4::VerdictLook()
                                 ? "·"
                                 : verdict.brief[std::min(layout.pitch.width - 2, 3)];
    Style style = styles::muted;
    if (verdict.tone != VerdictTone::Even) {
      style = verdict.tone == VerdictTone::Good ? styles::good : Style{Tone::Error};
    }
    canvas.Write(row.After(layout.Middle({column, 0}).x - (Width(text) - 1) / 2), text, style);
  }
}

}  // namespace qd::terminal
