#include "terminal/connect4/rack.h"

#include <algorithm>
#include <cmath>

#include "connect4/scene/rack_scene.h"
#include "terminal/connect4/pixels.h"
#include "terminal/connect4/rack_marks.h"

namespace qd::terminal {
namespace {

using connect4::Slot;
using connect4::Token;

void PaintRoundRack(Canvas& canvas, Rect area, const RackLayout& layout,
                    const connect4::RackLook& look, std::optional<Falling> falling) {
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
    if (const Token token = look.board.At(slot); token != Token::None) {
      return circle.ToneAt(offset, look.ColourOf(token));
    }
    if (!falling) return Tone::Default;
    return circle.ToneAt(pixel - middleOf(falling->column, falling->row),
                         look.ColourOf(look.board.ToMove()));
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

}  // namespace

void PaintRack(Canvas& canvas, Point origin, const RackLayout& layout,
               const connect4::RackLook& look, std::optional<Falling> falling) {
  const Rect area{origin.x, origin.y, layout.Extent().width, layout.Extent().height};
  const connect4::Board& board = look.board;
  const bool mono = canvas.Able().depth == Depth::None;
  layout.round ? PaintRoundRack(canvas, area, layout, look, falling)
               : PaintPlainRack(canvas, area, layout);
  if (mono && layout.pitch.width >= 4) canvas.Fill(area.Below(area.height - 1), U'━');

  const auto face = [&](Slot slot, Token token, std::u32string_view sides) {
    PaintFace(canvas, origin + layout.Middle(slot), layout, look.ColourOf(token), sides);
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
  if (falling && !layout.round && falling->row < layout.shape.height - 0.5) {
    face({falling->column, static_cast<int>(std::lround(falling->row))}, board.ToMove(), U"");
  }
  if (const std::optional<Slot> last = LatestSlot(board)) face(*last, board.At(*last), U"[]");
  for (const Slot slot : board.WinningSlots()) face(slot, board.At(slot), U"★★");
}

void PaintLook(Canvas& canvas, Rect area, const RackLayout& layout, const connect4::RackLook& look,
               std::optional<Falling> falling) {
  const int above = area.height - layout.Extent().height;
  const Point origin = area.Origin() + Point{0, above};
  PaintRack(canvas, origin, layout, look, falling);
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

}  // namespace qd::terminal
