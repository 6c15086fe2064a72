#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "scene/palette.h"
#include "scene/scene.h"

namespace qd::web {

/// The width of some characters in the page's typeface, at a size and a weight of CSS.
using TextMeasure = std::function<double(std::string_view text, double size, int weight)>;

/// Such as `#3450d8`, or with two more digits if it is see-through.
std::string CssColour(scene::Rgba colour);

/// A scene as elements of SVG, a line for each item, so that the page can keep those that stay.
std::string PaintSvg(const scene::Scene& scene, const scene::Palette& palette,
                     const TextMeasure& measure);

}  // namespace qd::web
