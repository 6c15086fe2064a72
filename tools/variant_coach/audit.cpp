#include "tools/variant_coach/audit.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/lists.h"
#include "common/text.h"

namespace qd::sudoku::variants {
namespace {

constexpr std::size_t longestSentence = 30;

std::string FaultOfEffect(const Step& step, const std::vector<Digits>& candidates,
                          const Values& solution) {
  if (step.placements.empty() && step.eliminations.empty()) return "it changes nothing";
  for (const auto [cell, digit] : step.placements) {
    if (solution[cell] != digit) return "it places a wrong digit";
  }
  for (const auto [cell, digit] : step.eliminations) {
    if (solution[cell] == digit) return "it removes a true digit";
    if (!Has(candidates[cell], digit)) return "it removes what is not there";
  }
  const bool sorted = std::ranges::adjacent_find(step.eliminations, std::greater_equal()) ==
                      step.eliminations.end();
  return sorted ? "" : "its removals are out of order";
}

bool Lights(const Step::Part& part, int cell) {
  return std::ranges::binary_search(part.cells, cell);
}

bool Names(const Rules& rules, const std::string& text, int cell) {
  const std::string name = fmt::format("r{}c{}", cell / rules.size + 1, cell % rules.size + 1);
  for (auto at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    const char next = text[at + name.size()];
    if (next < '0' || next > '9') return true;
  }
  return false;
}

std::string FaultOfPart(const Rules& rules, const Step::Part& part) {
  if (Words(part.text).size() > longestSentence) return "a sentence is too long";
  if (part.text.find_first_of(".{}") + 1 != part.text.size()) return "a part is not one sentence";
  if (part.text.find("  ") != std::string::npos || part.text.ends_with(" .")) {
    return "a sentence has a gap";
  }
  if (part.cells.empty()) return "a sentence has no cells";
  for (int cell = 0; cell < rules.CellCount(); ++cell) {
    if (!Lights(part, cell) && Names(rules, part.text, cell)) return "a named cell is not lit";
  }
  const auto isLit = [&](const Step::Mark& mark) { return Lights(part, mark.candidate.cell); };
  return std::ranges::all_of(part.marks, isLit) ? "" : "a marked cell is not lit";
}

std::string FaultOfEarlyStages(const Rules& rules, const Step& step) {
  if (step.where.empty() || step.area.empty()) return "it does not say where to look";
  const auto holdsArea = [&](int index) {
    const Constraint& constraint = rules.constraints[index];
    return step.area.size() <= constraint.cells.size() + constraint.others.size();
  };
  constexpr int cellAndNeighbours = 5;
  if (std::ssize(step.area) > std::max(rules.size, cellAndNeighbours) &&
      std::ranges::none_of(step.constraints, holdsArea)) {
    return "its area is more than a house or a constraint: " + step.where;
  }
  if (!step.nudge.ends_with('.') || step.nudge == step.where) return "it has no second stage";
  return Words(step.nudge).size() > longestSentence ? "its second stage is too long: " + step.nudge
                                                    : "";
}

std::string FaultOfWords(const Rules& rules, const Step& step) {
  std::string text;
  for (const Step::Part& part : step.parts) {
    if (const std::string fault = FaultOfPart(rules, part); !fault.empty()) {
      return fault + ": " + part.text;
    }
    AppendSentence(text, part.text);
  }
  if (step.parts.size() < 2) return "it gives no reason";
  if (text != step.text) return "its parts are not its text";
  const auto leads = [&](CellDigit change) { return Lights(step.parts.front(), change.cell); };
  if (!std::ranges::all_of(step.placements, leads) ||
      !std::ranges::all_of(step.eliminations, leads)) {
    return "it does not start with its result";
  }
  const auto known = [&](int index) { return index >= 0 && index < std::ssize(rules.constraints); };
  if (!std::ranges::all_of(step.constraints, known)) return "it rests on no known constraint";
  if ((step.facts > 0) != step.technique->IsSupposition()) return "its facts are miscounted";
  const bool humanSized = step.technique->id <= TechniqueId::Supposition;
  if (humanSized && step.facts > Step::humanFacts) return "it is longer than its name says";
  return FaultOfEarlyStages(rules, step);
}

}  // namespace

std::string FaultOf(const Rules& rules, const Step& step, const std::vector<Digits>& candidates,
                    const Values& solution) {
  const std::string fault = FaultOfEffect(step, candidates, solution);
  return fault.empty() ? FaultOfWords(rules, step) : fault;
}

std::vector<std::string> FaultsOf(const Rules& rules, const Values& givens, const Path& path,
                                  const Values& solution) {
  const Coach coach(rules);
  Values values = givens;
  std::vector<Digits> candidates = coach.Candidates(values);
  std::vector<std::string> faults;
  for (int number = 1; const Step& step : path.steps) {
    if (const std::string fault = FaultOf(rules, step, candidates, solution); !fault.empty()) {
      faults.push_back(fmt::format("step {} ({}): {}", number, step.technique->name, fault));
    }
    ++number;
    for (const auto [cell, digit] : step.eliminations) candidates[cell] &= ~Only(digit);
    for (const auto [cell, digit] : step.placements) values[cell] = digit;
    if (step.placements.empty()) continue;
    const std::vector<Digits> left = coach.Candidates(values);
    for (int cell = 0; cell < rules.CellCount(); ++cell) candidates[cell] &= left[cell];
  }
  if (values != path.reached || path.solved != (values == solution)) {
    faults.emplace_back("the steps do not end where the path says");
  }
  return faults;
}

}  // namespace qd::sudoku::variants
