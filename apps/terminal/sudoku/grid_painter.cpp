#include "terminal/sudoku/grid_painter.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <vector>

namespace qd::terminal {
namespace {

using sudoku::Spot;

/// The piece of a line along one side of a cell.
struct Edge {
  /// 0 for none, 1 for a light line and 2 for a heavy one.
  int weight = 0;
  bool ofCage = false;
  bool withinCage = false;
};

/// The edges of a region's cells. A row or a column may be one past the last.
class Edges {
 public:
  Edges(const BoardLayout& layout, const BoardMarks& marks) : layout_(layout), marks_(marks) {}

  Edge Above(int row, int column) const {
    const sudoku::Region& region = layout_.GetRegion();
    if (column < region.TopLeft().Column() || column > region.BottomRight().Column()) return {};
    return Between(region.GetTiling().ThickAbove(row, column), CageAt(row - 1, column),
                   CageAt(row, column));
  }

  Edge Before(int row, int column) const {
    const sudoku::Region& region = layout_.GetRegion();
    if (row < region.TopLeft().Row() || row > region.BottomRight().Row()) return {};
    return Between(region.GetTiling().ThickBefore(row, column), CageAt(row, column - 1),
                   CageAt(row, column));
  }

 private:
  int CageAt(int row, int column) const {
    const bool onBoard = std::min(row, column) >= 0 && std::max(row, column) < sudoku::largestSize;
    return onBoard && layout_.Ruled() ? marks_.cages[{row, column}] : 0;
  }

  static Edge Between(bool thick, int cage, int other) {
    const bool within = cage != 0 && cage == other;
    return {thick ? 2 : within ? 0 : 1, cage != other, within};
  }

  const BoardLayout& layout_;
  const BoardMarks& marks_;
};

Style StyleOf(Edge edge) {
  return {edge.ofCage                            ? Tone::Gold
          : edge.weight == 2 && !edge.withinCage ? Tone::Frame
                                                 : Tone::Faint};
}

char32_t Across(Edge edge, bool unicode) {
  if (edge.withinCage) return edge.weight == 0 ? U' ' : unicode ? U'╍' : U'~';
  if (unicode) return edge.weight == 2 ? U'━' : U'─';
  return edge.weight == 2 ? U'-' : edge.ofCage ? U'.' : U' ';
}

char32_t Down(Edge edge, bool unicode) {
  if (edge.withinCage) return edge.weight == 0 ? U' ' : unicode ? U'╏' : U'~';
  return unicode ? (edge.weight == 2 ? U'┃' : U'│') : (edge.weight == 2 ? U'|' : U':');
}

/// Where four edges meet, clockwise from the upper one.
void PaintCrossing(Canvas& canvas, Point at, const std::array<Edge, 4>& arms) {
  // By the four weights, as a number in base 3.
  constexpr std::u32string_view crossings =
      U" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳"
      U"╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈"
      U"╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";
  int index = 0;
  Edge look;
  for (const Edge arm : arms) {
    index = index * 3 + arm.weight;
    look = {std::max(look.weight, arm.weight), look.ofCage || arm.ofCage};
  }
  const int heavy = (std::max(arms[1].weight, arms[3].weight) == 2 ? 1 : 0) +
                    (std::max(arms[0].weight, arms[2].weight) == 2 ? 2 : 0);
  canvas.Put(at, canvas.Able().unicode || index == 0 ? crossings[index] : U".-|+"[heavy],
             StyleOf(look));
}

void PaintLines(Canvas& canvas, Point origin, const BoardLayout& layout, const Edges& edges) {
  const bool unicode = canvas.Able().unicode;
  const sudoku::Tiling& tiling = layout.GetRegion().GetTiling();
  const Spot first = layout.GetRegion().TopLeft();
  const Spot last = layout.GetRegion().BottomRight();
  const auto isDrawn = [&](int line, int start, int end, int perBox) {
    return layout.Ruled() || line == start || line > end || line % perBox == 0;
  };
  for (int row = first.Row(); row <= last.Row() + 1; ++row) {
    for (int column = first.Column(); column <= last.Column() + 1; ++column) {
      const Rect near =
          layout.RectOf({std::min(row, last.Row()), std::min(column, last.Column())}).Moved(origin);
      const Point corner{column > last.Column() ? near.Right() : near.x - 1,
                         row > last.Row() ? near.Bottom() : near.y - 1};
      const bool across = isDrawn(row, first.Row(), last.Row(), tiling.boxRows);
      const bool down = isDrawn(column, first.Column(), last.Column(), tiling.boxColumns);
      const Edge top = edges.Above(row, column);
      const Edge left = edges.Before(row, column);
      if (across && column <= last.Column())
        canvas.Fill({near.x, corner.y, near.width, 1}, Across(top, unicode), StyleOf(top));
      if (down && row <= last.Row())
        canvas.Fill({corner.x, near.y, 1, near.height}, Down(left, unicode), StyleOf(left));
      if (across && down)
        PaintCrossing(canvas, corner,
                      {edges.Before(row - 1, column), top, left, edges.Above(row, column - 1)});
    }
  }
}

/// Brackets round each bulb, and from there an arrowhead on each line or crossing on the way.
void PaintSteps(Canvas& canvas, Point origin, const BoardLayout& layout, const BoardMarks& marks) {
  const sudoku::Region& region = layout.GetRegion();
  const auto beside = [&](Spot cell, int down, int right) {
    const Rect rect = layout.RectOf(cell).Moved(origin);
    return Point{rect.x + rect.width / 2 + right * (rect.width / 2 + 1),
                 rect.y + rect.height / 2 + down * (rect.height / 2 + 1)};
  };
  for (const Spot bulb : marks.bulbs & region.Cells()) {
    canvas.Put(beside(bulb, 0, -1), U'(', styles::strong);
    canvas.Put(beside(bulb, 0, 1), U')', styles::strong);
  }
  const std::u32string_view heads = canvas.Able().unicode ? U"↖↑↗← →↙↓↘" : U"\\^/< >/v\\";
  for (const auto& [from, to] : marks.steps) {
    const int down = to.Row() - from.Row();
    const int right = to.Column() - from.Column();
    if (!region.Has(from) || std::max(std::abs(down), std::abs(right)) != 1) continue;
    canvas.Put(beside(from, down, right), heads[(down + 1) * 3 + right + 1], styles::strong);
  }
}

void PaintMarks(Canvas& canvas, Point origin, const BoardLayout& layout, const BoardMarks& marks) {
  const sudoku::Region& region = layout.GetRegion();
  for (const BoardMarks::Dot& dot : marks.dots) {
    if (!region.Has(dot.cell)) continue;
    const Rect cell = layout.RectOf(dot.cell).Moved(origin);
    // Under a cell it keeps to the right, where no sum is.
    const int x = !dot.below           ? cell.Right()
                  : marks.sums.empty() ? cell.x + cell.width / 2
                                       : cell.Right() - 1;
    canvas.Put({x, dot.below ? cell.Bottom() : cell.y + cell.height / 2},
               canvas.Able().unicode ? dot.sign : dot.asciiSign, styles::strong);
  }
  for (const BoardMarks::Sum& sum : marks.sums) {
    if (region.Has(sum.cell))
      canvas.Write(layout.RectOf(sum.cell).Moved(origin).Row(-1), sum.text,
                   Style{Tone::Gold}.Bold());
  }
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

void PaintNumbers(Canvas& canvas, Point origin, const BoardLayout& layout, const BoardMarks& marks,
                  Spot cell, Style style) {
  const Rect rect = layout.RectOf(cell).Moved(origin);
  // Along the top they would run into the sums.
  const int y = origin.y + (marks.sums.empty() || !layout.Ruled() ? 0 : layout.Extent().height - 1);
  const std::string column = std::to_string(cell.Column() + 1);
  const auto figures = static_cast<int>(column.size());
  canvas.Write({origin.x, rect.y + rect.height / 2, 2, 1}, std::to_string(cell.Row() + 1), style);
  canvas.Write({rect.x + rect.width / 2 - figures + 1, y, figures, 1}, column, style);
}

}  // namespace

bool IsLine(const Glyph& glyph) {
  const Tone ink = glyph.style.ink;
  return glyph.style == Style{ink} &&
         (ink == Tone::Faint || ink == Tone::Frame || ink == Tone::Violet || ink == Tone::Good ||
          ink == Tone::Gold);
}

void PaintGrid(Canvas& canvas, Point origin, const BoardLayout& layout, const BoardMarks& marks) {
  PaintLines(canvas, origin, layout, Edges(layout, marks));
  if (layout.Ruled()) {
    PaintSteps(canvas, origin, layout, marks);
    PaintMarks(canvas, origin, layout, marks);
  }
  for (const Spot cell : layout.GetRegion().Cells())
    PaintNumbers(canvas, origin, layout, marks, cell, styles::muted);
  for (const Spot cell : layout.GetRegion().Bounds() - layout.GetRegion().Cells()) {
    canvas.Fill(layout.RectOf(cell).Moved(origin), U'/', styles::faint);
  }
}

void PaintCursor(Canvas& canvas, Point origin, const BoardLayout& layout, const BoardMarks& marks,
                 Spot cell) {
  const Rect rect = layout.RectOf(cell).Moved(origin);
  PaintNumbers(canvas, origin, layout, marks, cell, styles::accent);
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
  const auto frameOf = [&](Spot topLeft, Spot bottomRight) {
    const Rect first = layout.RectOf(topLeft).Moved(origin);
    const Rect last = layout.RectOf(bottomRight).Moved(origin);
    return Rect{first.x, first.y, last.Right() - first.x, last.Bottom() - first.y}.Inset(-1, -1);
  };
  const auto colour = [&](Point at) {
    if (IsLine(canvas.At(at))) canvas.Put(at, canvas.At(at).character, {tone});
  };
  const bool whole = part.Cells() == part.Bounds();
  const Spot first = part.Cells().First();
  const Rect frame = frameOf(first, whole ? part.BottomRight() : first);
  ForEachOnEdge(frame, colour);
  for (const Spot cell : whole ? sudoku::SpotSet() : part.Cells())
    ForEachOnEdge(frameOf(cell, cell), colour);
  if (tag.empty()) return;
  if (const std::optional<Point> at = PlaceForTag(canvas, frame)) {
    canvas.Write({at->x, at->y, 1, 1}, tag, styles::strong.On(tone));
  }
}

}  // namespace qd::terminal
