#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace qd {

/// A day of the calendar.
struct Date {
  /// Days since 1 January 1970.
  int days = 0;

  /// The day, where the player is, of a moment in seconds since 1970.
  static Date Local(std::int64_t moment);
  /// Today, where the player is.
  static Date Today();
  /// Reads `2026-03-01`.
  static std::optional<Date> Parse(std::string_view text);

  /// Such as `2026-03-01`.
  std::string ToString() const;

  auto operator<=>(const Date&) const = default;
};

}  // namespace qd
