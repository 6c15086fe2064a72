#include "terminal/sudoku/grid_painter.h"

#include <array>
#include <optional>
#include <vector>

namespace qd::terminal {
namespace {

using sudoku::Spot;

/// A line across the whole region.
struct Rule {
  int at;
  bool heavy;
  /// 0 for the first line, 2 for the last and 1 for any other.
  int place;
};

std::vector<Rule> Rules(const BoardLayout& layout, bool across) {
  const Spot start = layout.GetRegion().TopLeft();
  const Spot end = layout.GetRegion().BottomRight();
  const int first = across ? start.Row() : start.Column();
  const int last = across ? end.Row() : end.Column();
  std::vector<Rule> rules;
  for (int index = first; index <= last; ++index) {
    if (!layout.Ruled() && index % 3 != 0 && index != first) continue;
    const Rect cell =
        layout.RectOf(across ? Spot(index, start.Column()) : Spot(start.Row(), index));
    rules.push_back({(across ? cell.y : cell.x) - 1, index % 3 == 0, index == first ? 0 : 1});
  }
  const Size size = layout.Extent();
  rules.push_back({(across ? size.height : size.width) - 1, last % 3 == 2, 2});
  return rules;
}

Style StyleOf(bool heavy) { return {heavy ? Tone::Frame : Tone::Faint}; }

char32_t Across(bool heavy, bool unicode) {
  return unicode ? (heavy ? U'━' : U'─') : (heavy ? U'-' : U' ');
}

char32_t Down(bool heavy, bool unicode) {
  return unicode ? (heavy ? U'┃' : U'│') : (heavy ? U'|' : U':');
}

char32_t Crossing(Rule across, Rule down, bool unicode) {
  constexpr std::array<std::u32string_view, 4> sets = {U"┌┬┐├┼┤└┴┘", U"┍┯┑┝┿┥┕┷┙", U"┎┰┒┠╂┨┖┸┚",
                                                       U"┏┳┓┣╋┫┗┻┛"};
  const int weight = (across.heavy ? 1 : 0) + (down.heavy ? 2 : 0);
  return unicode ? sets[weight][across.place * 3 + down.place] : U".-|+"[weight];
}

/// Whether it is a piece of a line, rather than a number or a note that stands on one.
bool IsLine(const Glyph& glyph) {
  const Tone ink = glyph.style.ink;
  return glyph.style.paper == Tone::Default &&
         (ink == Tone::Faint || ink == Tone::Frame || ink == Tone::Violet || ink == Tone::Good);
}

template <typename Visit>
void ForEachOnEdge(Rect area, Visit visit) {
  for (int y = area.y; y < area.Bottom(); ++y) {
    const bool whole = y == area.y || y == area.Bottom() - 1;
    for (int x = area.x; x < area.Right(); x += whole ? 1 : area.width - 1) visit(Point{x, y});
  }
}

/// A corner of the frame, or failing that any point of it, that is on a line and does not touch a
/// number or another tag.
std::optional<Point> PlaceForTag(const Canvas& canvas, Rect frame) {
  const Point far{frame.Right() - 1, frame.Bottom() - 1};
  std::vector<Point> places = {frame.Origin(), far, {frame.x, far.y}, {far.x, frame.y}};
  ForEachOnEdge(frame, [&](Point at) { places.push_back(at); });
  const auto isClear = [&](Point at) {
    const char32_t code = canvas.At(at).character;
    return !(code >= U'1' && code <= U'9') && !(code >= U'A' && code <= U'Z');
  };
  for (const Point at : places) {
    if (IsLine(canvas.At(at)) && isClear(at + Point{1, 0}) && isClear(at - Point{1, 0})) return at;
  }
  return std::nullopt;
}

void PaintNumbers(Canvas& canvas, Point origin, const BoardLayout& layout, Spot cell, Style style) {
  const Rect rect = layout.RectOf(cell);
  canvas.Put(origin + Point{0, rect.y + rect.height / 2}, U'1' + cell.Row(), style);
  canvas.Put(origin + Point{rect.x + rect.width / 2, 0}, U'1' + cell.Column(), style);
}

}  // namespace

void PaintGrid(Canvas& canvas, Point origin, const BoardLayout& layout) {
  const bool unicode = canvas.Able().unicode;
  const Size size = layout.Extent();
  const std::vector<Rule> uprights = Rules(layout, false);
  for (const Rule down : uprights) {
    canvas.Fill(Rect{down.at, 0, 1, size.height}.Moved(origin), Down(down.heavy, unicode),
                StyleOf(down.heavy));
  }
  for (const Rule across : Rules(layout, true)) {
    canvas.Fill(Rect{0, across.at, size.width, 1}.After(uprights.front().at).Moved(origin),
                Across(across.heavy, unicode), StyleOf(across.heavy));
    for (const Rule down : uprights) {
      canvas.Put(origin + Point{down.at, across.at}, Crossing(across, down, unicode),
                 StyleOf(across.heavy || down.heavy));
    }
  }
  for (const Spot cell : layout.GetRegion().Cells()) {
    PaintNumbers(canvas, origin, layout, cell, styles::muted);
  }
}

void PaintRuleUnder(Canvas& canvas, Point origin, const BoardLayout& layout, Spot cell) {
  const Rect rect = layout.RectOf(cell).Moved(origin);
  const bool heavy = cell.Row() % 3 == 2;
  canvas.Fill(rect.Row(rect.height), Across(heavy, canvas.Able().unicode), StyleOf(heavy));
}

void PaintCursor(Canvas& canvas, Point origin, const BoardLayout& layout, Spot cell) {
  const Rect rect = layout.RectOf(cell).Moved(origin);
  PaintNumbers(canvas, origin, layout, cell, styles::accent);
  if (!layout.Ruled()) {
    for (Point at = rect.Origin(); at.x < rect.Right(); ++at.x) {
      canvas.Put(at, canvas.At(at).character, styles::badge.With(emphasis::underline));
    }
    return;
  }
  const Rect frame = rect.Inset(-1, -1);
  const std::u32string_view pieces = canvas.Able().unicode ? U"╔═╗║ ║╚═╝" : U"+=+[ ]+=+";
  ForEachOnEdge(frame, [&](Point at) {
    const int row = at.y < rect.y ? 0 : at.y < rect.Bottom() ? 1 : 2;
    const int column = at.x < rect.x ? 0 : at.x < rect.Right() ? 1 : 2;
    if (IsLine(canvas.At(at))) canvas.Put(at, pieces[row * 3 + column], {Tone::Accent});
  });
}

void PaintOutline(Canvas& canvas, Point origin, const BoardLayout& layout,
                  const sudoku::Region& part, Tone tone, std::string_view tag) {
  const Rect first = layout.RectOf(part.TopLeft()).Moved(origin);
  const Rect last = layout.RectOf(part.BottomRight()).Moved(origin);
  const Rect frame =
      Rect{first.x, first.y, last.Right() - first.x, last.Bottom() - first.y}.Inset(-1, -1);
  ForEachOnEdge(frame, [&](Point at) {
    if (IsLine(canvas.At(at))) canvas.Put(at, canvas.At(at).character, {tone});
  });
  if (tag.empty()) return;
  if (const std::optional<Point> at = PlaceForTag(canvas, frame)) {
    canvas.Write({at->x, at->y, 1, 1}, tag, styles::strong.On(tone));
  }
}

}  // namespace qd::terminal
