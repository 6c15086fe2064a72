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

std::string FaultOfWords(const Rules& rules, const Step& step) {
  std::string text;
  for (const Step::Part& part : step.parts) {
    if (Words(part.text).size() > longestSentence) return "a sentence is too long: " + part.text;
    if (part.cells.empty()) return "a sentence has no cells: " + part.text;
    if (part.text.find_first_of("{}") != std::string::npos ||
        part.text.find("  ") != std::string::npos || part.text.find(" .") != std::string::npos) {
      return "a sentence has a gap: " + part.text;
    }
    AppendSentence(text, part.text);
  }
  if (step.parts.size() < 2) return "it gives no reason";
  if (Words(text) != Words(step.text)) return "its parts are not its text";
  if (step.where.empty() || step.area.empty()) return "it does not say where to look";
  if (std::ssize(step.area) == rules.CellCount()) return "it says to look everywhere";
  const auto known = [&](int index) { return index >= 0 && index < std::ssize(rules.constraints); };
  if (!std::ranges::all_of(step.constraints, known)) return "it rests on no known constraint";
  if ((step.facts > 0) != step.technique->IsSupposition()) return "its facts are miscounted";
  const bool humanSized = step.technique->id <= TechniqueId::Supposition;
  return humanSized && step.facts > Step::humanFacts ? "it is longer than its name says" : "";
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
