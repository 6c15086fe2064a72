#include "terminal/connect4/rack.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "connect4/scene/mark_text.h"
#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

using connect4::Colour;
using connect4::Slot;
using connect4::Token;

Tone ToneOf(Colour colour) { return colour == Colour::Red ? Tone::Red : Tone::Yellow; }

/// A pixel is a column wide and an eighth of a row high, so about four make a square.
constexpr int pixelsInARow = 8;
constexpr int pixelsInASquare = 4;

/// A character whose lowest pixels have one tone, and the rest another.
Glyph Block(Tone top, Tone bottom, int lowest, bool mono) {
  // Only lower blocks come in eighths, so the terminal's background gets there by reversal.
  if (top != Tone::Default && (bottom == Tone::Default || (mono && top == bottom))) {
    return {top == bottom ? U' ' : U'▁' + lowest - 1, 0, Style{top}.With(emphasis::reverse)};
  }
  if (top == bottom) return {U' ', 0, {Tone::Default, top}};
  return {U'▁' + lowest - 1, 0, {bottom, top}};
}

/// Draws an area pixel by pixel. `toneAt` gives Tone::Default for the terminal's background.
template <typename ToneAt>
void PaintPixels(Canvas& canvas, Rect area, ToneAt toneAt) {
  const bool mono = canvas.Able().depth == Depth::None;
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      const auto above = [&](int pixels) {
        return toneAt(Point{x, (y + 1) * pixelsInARow - 1 - pixels});
      };
      Tone bottom = above(0);
      Tone top = above(pixelsInARow - 1);
      if (top == bottom) top = bottom = above(pixelsInARow / 2);
      int lowest = 1;
      while (top != bottom && above(lowest) == bottom) ++lowest;
      const Glyph block = Block(top, bottom, lowest, mono);
      canvas.Put(area.Origin() + Point{x, y}, block.character, block.style);
    }
  }
}

/// The shape of a round disc.
class Circle {
 public:
  Circle(const RackLayout& layout, const Abilities& abilities)
      : diameter_(layout.pitch.width - (layout.pitch.width < 10 ? 0.9 : 1.3)),
        mono_(abilities.depth == Depth::None) {}

  /// Whether it covers the pixel at that offset from its middle.
  bool Covers(Point offset) const { return Within(offset, diameter_); }
  /// What a disc shows there. Without colour, a yellow one is a ring.
  Tone ToneAt(Point offset, Colour colour) const {
    const bool hollow = mono_ && colour == Colour::Yellow && Within(offset, diameter_ - 2);
    return Covers(offset) && !hollow ? ToneOf(colour) : Tone::Default;
  }

 private:
  static bool Within(Point offset, double diameter) {
    const double down = (offset.y + 0.5) / pixelsInASquare;
    return 4 * (offset.x * offset.x + down * down) <= diameter * diameter;
  }

  double diameter_;
  bool mono_;
};

void PaintRoundRack(Canvas& canvas, Rect area, const RackLayout& layout, const RackScene& scene) {
  const Size pitch{layout.pitch.width, layout.pitch.height * pixelsInARow};
  const connect4::Shape shape = layout.shape;
  const Circle circle(layout, canvas.Able());
  const bool mono = canvas.Able().depth == Depth::None;
  const auto middleOf = [&](int column, double row) {
    return Point{column * pitch.width + pitch.width / 2,
                 static_cast<int>((shape.height - 0.5 - row) * pitch.height)};
  };
  PaintPixels(canvas, area, [&](Point pixel) {
    const Slot slot{std::min(pixel.x / pitch.width, shape.width - 1),
                    std::max(shape.height - 1 - pixel.y / pitch.height, 0)};
    const Point offset = pixel - middleOf(slot.column, slot.row);
    if (!mono && !circle.Covers(offset)) return Tone::Rack;
    if (const Token token = scene.board.At(slot); token != Token::None) {
      return circle.ToneAt(offset, scene.ColourOf(token));
    }
    if (!scene.falling) return Tone::Default;
    return circle.ToneAt(pixel - middleOf(scene.falling->column, scene.falling->row),
                         scene.ColourOf(scene.board.ToMove()));
  });
  if (!mono) return;
  for (int x = 0; x < area.width; x += pitch.width) {
    canvas.Fill({area.x + x, area.y, 1, area.height - 1}, U'│', styles::faint);
  }
}

void PaintPlainRack(Canvas& canvas, Rect area, const RackLayout& layout) {
  const Style rack{Tone::Default, Tone::Rack};
  canvas.Fill(area, U' ', rack);
  if (canvas.Able().depth != Depth::None && canvas.Able().unicode) return;
  canvas.Fill({area.x, area.y, 1, area.height}, U'│', rack);
  canvas.Fill(area.After(area.width - 1), U'│', rack);
  if (layout.pitch.width < 4) return;
  for (int x = layout.pitch.width; x < area.width; x += layout.pitch.width) {
    canvas.Fill({area.x + x, area.y, 1, area.height}, U'│', rack);
  }
}

/// Draws what tells a disc apart without colour: its letter or shape, and a sign on either side.
void PaintFace(Canvas& canvas, Point at, const RackLayout& layout, Colour colour,
               std::u32string_view sides) {
  const Abilities& able = canvas.Able();
  const bool roomy = layout.pitch.width >= 3;
  const Style bare{ToneOf(colour), Tone::Rack};
  Glyph face{DiscGlyph(colour, able).character, 0, bare};
  Style beside = Style{Tone::White, Tone::Rack}.Bold();
  if (layout.round || !able.unicode || (roomy && able.depth != Depth::None)) {
    const Style style{colour == Colour::Red ? Tone::White : Tone::Black, ToneOf(colour)};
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

void PaintSign(Canvas& canvas, Point at, const RackLayout& layout, const connect4::RackLook& look,
               const connect4::SlotMark& mark) {
  using Kind = connect4::SlotMark::Kind;
  std::string sign = MarkSign(look, mark);
  Style style = Style{Tone::Black, Tone::White}.Bold();
  if (mark.player != Token::None) {
    const Colour colour = look.ColourOf(mark.player);
    style = mark.kind == Kind::Threat
                ? Style{colour == Colour::Red ? Tone::White : Tone::Black, ToneOf(colour)}.Bold()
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

}  // namespace

RackLayout RackLayout::Fitting(Size room, const connect4::Shape& shape, bool unicode,
                               int extraRows) {
  const auto fits = [&](const RackLayout& layout, int waitingRows) {
    return room.Holds({layout.Extent().width, layout.Extent().height + extraRows + waitingRows});
  };
  // An odd number of rows gives a disc a middle row for its letter.
  for (int rows = 7; unicode && rows >= 3; rows -= 2) {
    const RackLayout layout{shape, {2 * rows, rows}, true};
    if (fits(layout, rows == 7 ? rows : 0)) return layout;
  }
  for (const Size pitch : {Size{8, 4}, {6, 3}, {4, 2}, {4, 1}, {3, 1}}) {
    if (fits({shape, pitch}, 0)) return {shape, pitch};
  }
  return {shape};
}

Size RackLayout::Extent() const {
  // An odd pitch has no column between two slots, and so needs a side of its own at each end.
  const int sides = pitch.width == 2 ? 3 : pitch.width == 3 ? 2 : 1;
  return {shape.width * pitch.width + sides, shape.height * pitch.height + 1};
}

Point RackLayout::Middle(Slot slot) const {
  return {slot.column * pitch.width + std::max(pitch.width / 2, 2),
          (shape.height - 1 - slot.row) * pitch.height + pitch.height / 2};
}

int RackLayout::ColumnAt(int x) const {
  return std::clamp((x - Middle({}).x + pitch.width / 2) / pitch.width, 0, shape.width - 1);
}

void PaintRack(Canvas& canvas, Point origin, const RackLayout& layout, const RackScene& scene) {
  const Rect area{origin.x, origin.y, layout.Extent().width, layout.Extent().height};
  const connect4::Board& board = scene.board;
  const bool mono = canvas.Able().depth == Depth::None;
  layout.round ? PaintRoundRack(canvas, area, layout, scene) : PaintPlainRack(canvas, area, layout);
  if (mono && layout.pitch.width >= 4) canvas.Fill(area.Below(area.height - 1), U'━');

  const auto face = [&](Slot slot, Token token, std::u32string_view sides) {
    PaintFace(canvas, origin + layout.Middle(slot), layout, scene.ColourOf(token), sides);
  };
  for (int index = 0; index < layout.shape.Cells(); ++index) {
    const Slot slot{index % layout.shape.width, index / layout.shape.width};
    const Point at = origin + layout.Middle(slot);
    if (board.At(slot) != Token::None) {
      face(slot, board.At(slot), U"");
    } else if (!layout.round || (mono && canvas.At(at).character == U' ')) {
      canvas.Put(at, U'·', mono ? styles::muted : Style{Tone::White, Tone::Rack});
    }
  }
  if (scene.falling && !layout.round && scene.falling->row < layout.shape.height - 0.5) {
    face({scene.falling->column, static_cast<int>(std::lround(scene.falling->row))}, board.ToMove(),
         U"");
  }
  if (board.DiscCount() > 0) {
    const Slot last{board.Moves().back(), board.Height(board.Moves().back()) - 1};
    face(last, board.At(last), U"[]");
  }
  for (const Slot slot : board.WinningSlots()) face(slot, board.At(slot), U"★★");
}

void PaintLook(Canvas& canvas, Rect area, const RackLayout& layout, const connect4::RackLook& look,
               std::optional<Falling> falling) {
  const int above = area.height - layout.Extent().height;
  const Point origin = area.Origin() + Point{0, above};
  PaintRack(canvas, origin, layout,
            {look.board, {look.ColourOf(Token::First), look.ColourOf(Token::Second)}, falling});
  if (look.marks.rows) PaintRowNumbers(canvas, origin, layout);
  for (int column = 0; column < layout.shape.width; ++column) {
    canvas.Write(
        area.Row(area.height - 1).After(layout.Middle({column, 0}).x),
        std::to_string(layout.pitch.width > 2 ? column + 1 : (column + 1) % 10),
        !falling && column == look.cursor ? styles::badge : Style{Tone::White, Tone::Rack});
  }
  if (falling) return;
  PaintMarks(canvas, origin, layout, look);
  // Without verdicts, the disc may wait in their row.
  if (const int rows = above - (look.verdicts.empty() ? 0 : verdictRows); look.cursor && rows > 0) {
    PaintWaitingDisc(canvas, {area.x, area.y, area.width, rows}, layout, *look.cursor,
                     look.ColourOf(look.board.ToMove()));
  }
  if (above > 0) PaintVerdicts(canvas, area.Row(above - 1), layout, look);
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

Glyph DiscGlyph(Colour colour, const Abilities& abilities) {
  if (colour == Colour::Red) return {U'●', 0, {Tone::Red}};
  return {abilities.depth == Depth::None ? U'○' : U'◉', 0, {Tone::Gold}};
}

}  // namespace qd::terminal
