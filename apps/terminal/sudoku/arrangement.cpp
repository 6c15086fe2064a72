#include "terminal/sudoku/arrangement.h"

#include <algorithm>

namespace qd::terminal {
namespace {

using Panes = std::span<const sudoku::Region>;

constexpr int narrowestSide = 20;
constexpr int widestSide = 44;
constexpr int narrowestPane = 17;

Scale Smaller(Scale scale) { return static_cast<Scale>(static_cast<int>(scale) - 1); }

/// Puts panes one by one in the topmost place that is free, up to the first that has none.
std::vector<Rect> Place(Rect area, Panes panes, Scale scale) {
  std::vector<Rect> places;
  std::vector<Point> corners{area.Origin()};
  for (const sudoku::Region& pane : panes) {
    const Size board = BoardLayout(pane, scale).Extent();
    const Size size{std::max(board.width, narrowestPane), board.height + 1};
    const auto corner = std::find_if(corners.begin(), corners.end(), [&](Point at) {
      const auto inTheWay = [&](const Rect& other) {
        return at.x <= other.Right() && other.x <= at.x + size.width && at.y < other.Bottom() &&
               other.y < at.y + size.height;
      };
      return at.x + size.width <= area.Right() && at.y + size.height <= area.Bottom() &&
             std::none_of(places.begin(), places.end(), inTheWay);
    });
    if (corner == corners.end()) break;
    const Rect place{corner->x, corner->y, size.width, size.height};
    places.push_back(place);
    corners.insert(
        corners.end(),
        {{place.Right() + 1, place.y}, {place.x, place.Bottom()}, {area.x, place.Bottom()}});
    std::sort(corners.begin(), corners.end(), [](Point one, Point other) {
      return one.y != other.y ? one.y < other.y : one.x < other.x;
    });
  }
  return places;
}

Arrangement ArrangeAt(Rect area, Scale scale, bool withPanes) {
  const Size size = BoardLayout({}, scale).Extent();
  const int gap = withPanes && area.width < size.width + 50 ? 1
                  : area.width < size.width + 28            ? 2
                                                            : 3;
  const int rest = area.width - size.width - gap;
  const int side = withPanes ? rest : std::min(rest > narrowestSide ? rest - 1 : rest, widestSide);
  const Rect whole = area.Centred({size.width + gap + side, size.height});
  const Rect board{whole.x, whole.y, size.width, size.height};
  const Rect rows = withPanes ? area : whole;
  return {scale, board, {board.Right() + gap, rows.y, side, rows.height}};
}

}  // namespace

Arrangement Arrange(Rect area, Panes panes) {
  Arrangement best = ArrangeAt(area, Scale::Compact, !panes.empty());
  std::ptrdiff_t most = -1;
  for (Scale scale = Scale::Huge; scale != Scale::Compact; scale = Smaller(scale)) {
    const Arrangement tried = ArrangeAt(area, scale, !panes.empty());
    if (tried.board.height > area.height || tried.side.width < narrowestSide) continue;
    const std::ptrdiff_t placed =
        std::ssize(Place(tried.side.Below(padRows), panes, Scale::Compact));
    if (placed == std::ssize(panes)) return tried;
    if (placed >= most) best = tried;
    most = std::max(most, placed);
  }
  return best;
}

Packing Pack(Rect area, Panes panes, Scale largest, std::size_t wanted) {
  for (Scale scale = largest; scale != Scale::Compact; scale = Smaller(scale)) {
    std::vector<Rect> places = Place(area, panes, scale);
    if (places.size() == panes.size()) return {scale, 0, std::move(places)};
  }
  for (std::size_t first = 0; first <= wanted && first < panes.size(); ++first) {
    std::vector<Rect> places = Place(area, panes.subspan(first), Scale::Compact);
    if (first + places.size() > wanted) return {Scale::Compact, first, std::move(places)};
  }
  return {};
}

}  // namespace qd::terminal
