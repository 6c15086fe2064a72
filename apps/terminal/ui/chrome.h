#pragma once

#include <string_view>

#include "terminal/ui/screen.h"

// The parts that give every screen the same look.
namespace qd::terminal {

/// How often a spinner moves.
inline constexpr Duration spinnerStep{125};

/// The bottom row: the pinned bindings at the right, and as many labelled ones as fit.
void DrawKeyBar(Surface& surface, const Bindings& bindings);

/// Clears an area and draws a frame with a title just inside it.
void DrawBox(Canvas& canvas, Rect area, std::string_view title = {});

/// A heading with a rule after it, wrapped if the area has the rows. Returns the area under it.
Rect DrawHeading(Canvas& canvas, Rect area, std::string_view heading, Style style = styles::muted);

/// A bar in the last column of the area that shows which of `total` rows are in it.
void DrawScrollBar(Canvas& canvas, Rect area, int first, int total);

/// A bar of that many half rows, from next to the axis upwards (`way` -1) or downwards.
void DrawBar(Canvas& canvas, Point axis, int way, int halves, Style style);

/// A bar of that width, filled from the left as far as `done` is of `total`.
std::string Gauge(int width, std::int64_t done, std::int64_t total);

/// A sign of life, three columns wide, that changes with the time.
std::string_view Spinner(Duration now);

}  // namespace qd::terminal
