#include "terminal/connect4/review_graph.h"

#include <algorithm>
#include <cmath>

#include "terminal/connect4/disc.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {

void DrawReviewGraph(Surface& surface, Rect area, const app::ConnectFourPage& page,
                     const std::function<void(int)>& stepTo) {
  const app::GameReview& review = page.review.value();
  const Glyph first = DiscGlyph(page.sides[0].colour, surface.Able());
  const Glyph second = DiscGlyph(page.sides[1].colour, surface.Able());
  const int reach = area.height / 2 - 1;
  surface.Put(area.Origin(), first.character, first.style);
  surface.Put(area.Row(2 * reach).Origin(), second.character, second.style);

  // A long game is shown in part, round the present move.
  const int total = static_cast<int>(review.moves.size());
  const Rect plot = area.After(2);
  const int pitch = std::clamp(plot.width / std::max(total, 1), 1, 3);
  const int shown = std::min(total, plot.width / pitch);
  const int start = std::clamp(review.step - shown / 2, 0, total - shown);
  for (int index = start; index < start + shown; ++index) {
    const Point axis{plot.x + (index - start) * pitch, plot.y + reach};
    const double value = review.graph[index + 1];
    surface.Fill({axis.x, axis.y, pitch, 1}, U'─', styles::muted);
    if (review.turningPoint == index) surface.Put(axis, U'!', styles::error);
    for (int x = 0; x < std::max(pitch - 1, 1); ++x) {
      DrawBar(surface, axis + Point{x, 0}, value > 0 ? -1 : 1,
              static_cast<int>(std::lround(std::abs(value) * 2 * reach)),
              value > 0 ? first.style : second.style);
    }
    if (index + 1 == review.step) surface.Put({axis.x, area.Bottom() - 1}, U'▲', styles::accent);
    surface.OnClick({axis.x, area.y, pitch, area.height}, [stepTo, index] { stepTo(index + 1); });
  }
}

}  // namespace qd::terminal
