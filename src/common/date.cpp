#include "common/date.h"

#include <fmt/core.h>

#include <chrono>
#include <ctime>

#include "common/text.h"

namespace qd {
namespace {

std::chrono::year_month_day Calendar(std::int64_t year, std::int64_t month, std::int64_t day) {
  return {std::chrono::year(static_cast<int>(year)), std::chrono::month(month),
          std::chrono::day(day)};
}

Date FromCalendar(std::chrono::year_month_day day) {
  return {static_cast<int>(std::chrono::sys_days(day).time_since_epoch().count())};
}

}  // namespace

Date Date::Local(std::int64_t moment) {
  const std::time_t time = moment;
  std::tm local{};
  if (localtime_r(&time, &local) == nullptr) return {};
  return FromCalendar(Calendar(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday));
}

Date Date::Today() { return Local(std::time(nullptr)); }

std::optional<Date> Date::Parse(std::string_view text) {
  const auto parts = Split(text, '-');
  if (parts.size() != 3 || parts[0].size() != 4 || parts[1].size() != 2 || parts[2].size() != 2) {
    return std::nullopt;
  }
  const auto year = ParseInteger(parts[0]);
  const auto day = Calendar(year.value_or(0), ParseInteger(parts[1]).value_or(0),
                            ParseInteger(parts[2]).value_or(0));
  if (!year || !day.ok()) return std::nullopt;
  return FromCalendar(day);
}

std::string Date::ToString() const {
  const std::chrono::year_month_day day{std::chrono::sys_days(std::chrono::days(days))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

}  // namespace qd
