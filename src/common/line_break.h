#pragma once

#include <cstddef>
#include <string_view>

namespace qd {

/// Where to end a line of which only the first `room` bytes fit, in whole characters: at the last
/// space, or beside the last character of a script that is written without spaces, but never so
/// that a line starts with a full stop or ends with an opening bracket. Failing that, at `room`.
std::size_t LineEnd(std::string_view text, std::size_t room);

}  // namespace qd
