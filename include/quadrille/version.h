#pragma once

#include <string_view>

namespace quadrille {

/// The release that these headers belong to, as MAJOR.MINOR.PATCH.
inline constexpr std::string_view version = "0.2.0";

}  // namespace quadrille
