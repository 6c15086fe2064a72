#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace qd::connect4 {

struct Verdict;

/// What stands above a column, as the player to move sees it. By default, that it is not known yet.
struct VerdictLook {
  enum class Tone : std::uint8_t { Even, Good, Bad };

  Tone tone = Tone::Even;
  /// Such as "Win" over "in 7". The second line may be empty.
  std::string headline = "…";
  std::string detail;
  /// For a narrow column: the same in at most 1, 2, 3 and 4 characters.
  std::array<std::string, 4> brief = {"…", "…", "…", "…"};
  /// For a screen reader, a whole sentence. It may be empty.
  std::string text;

  bool operator==(const VerdictLook&) const = default;
};

/// The words for a verdict on a move. One that is not proven ends in a question mark.
VerdictLook LookOf(const Verdict& verdict);

}  // namespace qd::connect4
