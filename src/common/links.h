#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace qd {

/// The most characters of a link to the page.
inline constexpr std::size_t longestLink = 65536;

/// What follows a key such as `#sudoku=` in a link, or in the fragment alone, still escaped.
/// Nothing if the line is no such link: one that comes after other words is a remark.
std::optional<std::string_view> FragmentValue(std::string_view line, std::string_view key);

}  // namespace qd
