#include "sudoku/review/needs.h"

#include <algorithm>

namespace qd::sudoku::review {

void Needs::Add(const Example& lacked, Duration cost) {
  // A longer pause is more likely a cup of tea than a harder step.
  cost = std::min(cost, 3 * slip);
  auto need = std::ranges::find(needs_, lacked.step.method.name,
                                [](const Need& each) { return each.example.step.method.name; });
  if (need == needs_.end()) need = needs_.insert(need, {.example = lacked});
  need->cost += cost;
  ++need->times;
  if (cost <= need->dearest) return;
  need->dearest = cost;
  need->example = lacked;
}

const Needs::Need* Needs::Greatest() const {
  const auto greatest = std::ranges::max_element(needs_, [](const Need& one, const Need& other) {
    if (one.cost != other.cost) return one.cost < other.cost;
    return other.example.step.method.IsEasierThan(one.example.step.method);
  });
  return greatest == needs_.end() ? nullptr : &*greatest;
}

}  // namespace qd::sudoku::review
