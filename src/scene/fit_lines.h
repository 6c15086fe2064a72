#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.h"

namespace qd::scene {

/// The width of some characters, in the type that a painter will use for them.
using Measure = std::function<double(std::string_view)>;

/// A text as the lines to paint: broken as LineEnd says, and cut short with an ellipsis
/// if its lines do not hold it. Only a painter knows its fonts, so the painter calls this.
std::vector<std::string> FitLines(const Text& text, const Measure& widthOf);

}  // namespace qd::scene
