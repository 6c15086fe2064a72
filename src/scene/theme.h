#pragma once

#include <cstdint>
#include <string_view>

#include "scene/palette.h"

namespace qd::scene {

/// The looks that a player can choose from.
enum class ThemeKind : std::uint8_t { Light, Dark, Contrast };

/// The look that a setting names; the light one for any other word.
ThemeKind ThemeNamed(std::string_view name);

/// The colours of a look, on every screen.
const Palette& PaletteOf(ThemeKind kind);

}  // namespace qd::scene
