#include "terminal/sudoku/arrangement.h"

#include <algorithm>

namespace qd::terminal {
namespace {

using Panes = std::span<const sudoku::Region>;

constexpr int narrowestSide = 20;
constexpr int widestSide = 44;
constexpr int narrowestPane = 17;

Scale Stepped(Scale scale, int step) { return static_cast<Scale>(static_cast<int>(scale) + step); }

/// Puts panes one by one in the topmost place that is free, up to the first that has none. Those
/// past the end of `scales` are compact.
std::vector<PanePlace> Place(Rect area, Panes panes, std::span<const Scale> scales = {}) {
  std::vector<PanePlace> places;
  std::vector<Point> corners{area.Origin()};
  for (const sudoku::Region& pane : panes) {
    const Scale scale = places.size() < scales.size() ? scales[places.size()] : Scale::Compact;
    const Size board = BoardLayout(pane, scale).Extent();
    const Size size{std::max(board.width, narrowestPane), board.height + 1};
    const auto corner = std::find_if(corners.begin(), corners.end(), [&](Point at) {
      const auto inTheWay = [&](const PanePlace& place) {
        const Rect& other = place.area;
        return at.x <= other.Right() && other.x <= at.x + size.width && at.y < other.Bottom() &&
               other.y < at.y + size.height;
      };
      return at.x + size.width <= area.Right() && at.y + size.height <= area.Bottom() &&
             std::none_of(places.begin(), places.end(), inTheWay);
    });
    if (corner == corners.end()) break;
    const Rect place{corner->x, corner->y, size.width, size.height};
    places.push_back({place, scale});
    corners.insert(
        corners.end(),
        {{place.Right() + 1, place.y}, {place.x, place.Bottom()}, {area.x, place.Bottom()}});
    std::sort(corners.begin(), corners.end(), [](Point one, Point other) {
      return one.y != other.y ? one.y < other.y : one.x < other.x;
    });
  }
  return places;
}

/// Enlarges panes that all fit, each in turn, for as long as they still do.
std::vector<PanePlace> Grow(Rect area, Panes panes, Scale largest) {
  std::vector<Scale> scales(panes.size(), Scale::Compact);
  for (Scale from = Scale::Compact; from != largest; from = Stepped(from, 1)) {
    for (Scale& scale : scales) {
      if (scale != from) continue;
      scale = Stepped(from, 1);
      if (Place(area, panes, scales).size() < panes.size()) scale = from;
    }
  }
  return Place(area, panes, scales);
}

Arrangement ArrangeAt(Rect area, const sudoku::Region& whole, Scale scale, bool withPanes) {
  const Size size = BoardLayout(whole, scale).Extent();
  const int gap = withPanes && area.width < size.width + 50 ? 1
                  : area.width < size.width + 28            ? 2
                                                            : 3;
  const int rest = area.width - size.width - gap;
  const int side = withPanes ? rest : std::min(rest > narrowestSide ? rest - 1 : rest, widestSide);
  const Rect both = area.Centred({size.width + gap + side, size.height});
  const Rect board{both.x, both.y, size.width, size.height};
  // A small board leaves its side as many rows as a classic one.
  const int height =
      std::max(size.height, BoardLayout({}, std::min(scale, Scale::Wide)).Extent().height);
  const Rect rows = withPanes ? area : area.Centred({area.width, height});
  return {scale, board, {board.Right() + gap, rows.y, side, rows.height}};
}

}  // namespace

Arrangement Arrange(Rect area, Panes panes, const sudoku::Region& board) {
  Arrangement best = ArrangeAt(area, board, Scale::Compact, !panes.empty());
  std::ptrdiff_t most = -1;
  for (Scale scale = Scale::Huge; scale != Scale::Compact; scale = Stepped(scale, -1)) {
    const Arrangement tried = ArrangeAt(area, board, scale, !panes.empty());
    if (tried.board.height > area.height || tried.side.width < narrowestSide) continue;
    const std::ptrdiff_t placed = std::ssize(Place(tried.side.Below(padRows), panes));
    if (placed == std::ssize(panes)) return tried;
    if (placed >= most) best = tried;
    most = std::max(most, placed);
  }
  return best;
}

Size LeastFor(const sudoku::Region& board) {
  const Size size = BoardLayout(board, Scale::Compact).Extent();
  return {std::max(56, size.width + narrowestSide + 3), std::max(18, size.height + 3)};
}

Packing Pack(Rect area, Panes panes, Scale largest, std::size_t wanted) {
  for (std::size_t first = 0; first <= wanted && first < panes.size(); ++first) {
    const std::size_t count = Place(area, panes.subspan(first)).size();
    if (first + count > wanted) return {first, Grow(area, panes.subspan(first, count), largest)};
  }
  return {};
}

}  // namespace qd::terminal
