#pragma once

#include <functional>

#include "app/pages/replay_page.h"
#include "terminal/ui/surface.h"

namespace qd::terminal {

inline constexpr int timeLineRows = 5;

/// Draws the marks, under them how full the board was, and under that the present place. `seek`
/// hears of a place that is clicked or dragged to.
void DrawTimeLine(Surface& surface, Rect area, const app::TimeLine& line,
                  const std::function<void(int place)>& seek);

}  // namespace qd::terminal
