#pragma once

#include <string_view>

#include "terminal/ui/screen.h"

// The parts that give every screen the same look.
namespace qd::terminal {

/// How often a spinner moves.
inline constexpr Duration spinnerStep{125};

/// The top row: a name, and after it a quieter detail that leaves `reserved` columns free.
void DrawTitleBar(Page& page, std::string_view title, std::string_view detail = {},
                  int reserved = 0);

/// The bottom row: as many of the labelled bindings as fit, and at the right always the last
/// `pinned` of them.
void DrawKeyBar(Page& page, const Bindings& bindings, int pinned);

/// Clears an area and draws a frame with a title just inside it.
void DrawBox(Canvas& canvas, Rect area, std::string_view title = {});

/// A heading with a rule after it, in the first row of the area.
void DrawHeading(Canvas& canvas, Rect area, std::string_view heading, Style style = styles::muted);

/// A bar in the last column of the area that shows which of `total` rows are in it.
void DrawScrollBar(Canvas& canvas, Rect area, int first, int total);

/// A sign of life, three columns wide, that changes with the time.
std::string_view Spinner(Duration now);

}  // namespace qd::terminal
