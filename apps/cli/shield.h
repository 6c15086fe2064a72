#pragma once

#include <string>
#include <string_view>

namespace qd::cli {

/// Stands before an argument while CLI11 has it, so that it passes through as it is.
inline constexpr char shield = '\x1f';

/// Whether CLI11 would change the word or take it for an option: it cuts a list in brackets at its
/// commas, and a puzzle or a board may start with dashes.
inline bool NeedsShield(std::string_view word) {
  constexpr std::size_t longestOption = 24;
  if (!word.starts_with('-')) return word.starts_with('[');
  return word.size() > longestOption &&
         word.find_first_not_of("-0123456789xXoO_|+, \t\r\n") > longestOption;
}

inline std::string Unshielded(const std::string& word) {
  return word.substr(word.starts_with(shield) ? 1 : 0);
}

}  // namespace qd::cli
