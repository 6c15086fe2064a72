#include "sudoku/review/dead_end.h"

#include <algorithm>

namespace qd::sudoku::review {
namespace {

constexpr std::size_t mostTried = 60;
constexpr std::size_t mostShown = 12;

/// What can be seen on a board at a glance.
struct Glance {
  std::vector<SpotDigit> singles;
  std::optional<DeadEnd> wall;
};

Glance GlanceAt(const Rulebook& rules, const DigitGrid& values) {
  const PerSpot<DigitMask> candidates = rules.Candidates(values);
  Glance glance;
  std::vector<SpotSet> places(rules.Size() + 1);
  for (const Spot cell : values.CellsWith(0)) {
    if (candidates[cell].Empty()) return {.wall = DeadEnd{.cells = {cell}}};
    if (candidates[cell].Size() == 1) glance.singles.push_back({cell, *candidates[cell].begin()});
    for (const int digit : candidates[cell]) places[digit].Add(cell);
  }
  for (const RegionKind kind : {RegionKind::Box, RegionKind::Row, RegionKind::Column}) {
    const int count =
        std::ranges::find(numberedKinds, kind, &NumberedKind::kind)->Count(rules.GetTiling());
    for (int number = 1; number <= count; ++number) {
      const SpotSet house = rules.View(kind, number).Cells();
      DigitMask missing =
          house.Size() == rules.Size() ? DigitMask::UpTo(rules.Size()) : DigitMask();
      for (const Spot cell : house) missing.Remove(values[cell]);
      for (const int digit : missing) {
        const SpotSet left = places[digit] & house;
        if (left.Empty())
          return {.wall = DeadEnd{.cells = house & values.CellsWith(0), .digit = digit}};
        if (left.IsSingle()) glance.singles.push_back({left.First(), digit});
      }
    }
  }
  return glance;
}

/// The wall that these digits lead to, if each of them is a single in its turn.
std::optional<DeadEnd> WallAfter(const Rulebook& rules, DigitGrid values,
                                 const std::vector<SpotDigit>& digits) {
  Glance glance = GlanceAt(rules, values);
  std::vector<SpotDigit> forced;
  for (const SpotDigit next : digits) {
    if (glance.wall) break;
    if (std::ranges::find(glance.singles, next) == glance.singles.end()) return std::nullopt;
    values.Set(next.cell, next.digit);
    forced.push_back(next);
    glance = GlanceAt(rules, values);
  }
  if (glance.wall) glance.wall->forced = std::move(forced);
  return glance.wall;
}

}  // namespace

std::optional<DeadEnd> FindDeadEnd(const Rulebook& rules, const DigitGrid& values) {
  // The singles are taken in the order in which they appear, which keeps the line short.
  DigitGrid ahead = values;
  std::vector<SpotDigit> line;
  Glance glance = GlanceAt(rules, ahead);
  for (std::vector<SpotDigit> waiting; !glance.wall; glance = GlanceAt(rules, ahead)) {
    waiting.insert(waiting.end(), glance.singles.begin(), glance.singles.end());
    std::erase_if(waiting, [&](SpotDigit single) { return ahead[single.cell] != 0; });
    if (waiting.empty() || line.size() == mostTried) return std::nullopt;
    line.push_back(waiting.front());
    ahead.Set(line.back().cell, line.back().digit);
  }

  DeadEnd end = *std::move(glance.wall);
  for (; !line.empty() && end.forced.size() <= mostShown; line.pop_back()) {
    ahead.Set(line.back().cell, 0);
    if (std::optional<DeadEnd> shorter = WallAfter(rules, ahead, end.forced)) {
      end = *std::move(shorter);
    } else {
      end.forced.insert(end.forced.begin(), line.back());
    }
  }
  return end.forced.size() <= mostShown ? std::optional(std::move(end)) : std::nullopt;
}

}  // namespace qd::sudoku::review
