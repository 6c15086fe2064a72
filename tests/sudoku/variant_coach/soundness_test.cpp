// No step is wrong: on random rules with many solutions, and on generated puzzles.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_generator/generator.h"
#include "sudoku/variant_solver/solver.h"
#include "support/pseudo_locale.h"
#include "support/random_constraints.h"
#include "tests/sudoku/variant_solver/plain_checker.h"
#include "tools/variant_coach/audit.h"

namespace qd::sudoku::variants {
namespace {

using testing::IsEmpty;

/// As a region sum line does that stays in one region.
bool SaysNothing(Rules rules, const Constraint& constraint) {
  rules.constraints = {constraint};
  const Primitives said = Reduce(rules);
  return said.distincts.back().source < 0 && said.anyOfs.empty() && said.mustHolds.empty() &&
         said.relations.empty() && said.sums.empty() && said.machines.empty();
}

/// Rules with some constraints of these kinds, and a solution; none if the flags leave none.
Values Furnish(Rules& rules, std::initializer_list<const Rule*> kinds, Random& random) {
  const auto global = [](const Rule* rule) { return rule->shape <= Shape::Negative; };
  for (const Rule* rule : kinds) {
    if (global(rule) && rule->shape != Shape::Regions) rules.constraints.push_back({rule});
  }
  std::vector<Digits> candidates(rules.CellCount(), UpTo(rules.size));
  candidates[random.Below(rules.CellCount())] = Only(1 + random.Below(rules.size));
  const Values solution = Solve(rules, candidates, {.limit = 1}).solution;
  for (const Rule* rule : kinds) {
    if (solution.empty() || global(rule)) continue;
    if (rule->needsRegions && rules.regions[0] == noRegion) continue;
    for (int tries = 0, added = 0; tries < 600 && added < 5; ++tries) {
      Rules more = rules;
      more.constraints.push_back(RandomConstraint(*rule, rules, random));
      // A new mark can lift what an earlier one said of its cell, so the whole is checked.
      if (!plain::Obeys(more, more.constraints.back(), solution)) continue;
      if (!plain::ObeysAll(more, solution) || SaysNothing(rules, more.constraints.back())) continue;
      rules = more;
      ++added;
    }
  }
  return solution;
}

/// Blanks cells until a few grids fit.
Values Dig(const Rules& rules, Values givens, Random& random) {
  Cells order(rules.CellCount());
  std::iota(order.begin(), order.end(), 0);
  random.Shuffle(order);
  order.resize(rules.size > 9 ? order.size() / 2 : order.size());
  for (std::size_t at = 0; at < order.size(); ++at) {
    givens[order[at]] = 0;
    const Puzzle puzzle{.rules = rules, .givens = givens};
    if (at % 4 == 0 && Solve(rules, puzzle.Candidates(), {.limit = 4}).count == 4) break;
  }
  return givens;
}

/// Checks the path, and at its start every step of every technique, against all the solutions.
/// Returns the names of the rules that steps rested on.
std::set<std::string_view> ExpectSoundSteps(const Rules& rules, const Values& givens,
                                            const Values& solution) {
  const Coach coach(rules);
  const std::vector<Digits> candidates = coach.Candidates(givens);
  const Path path = coach.Explain(givens);
  EXPECT_THAT(FaultsOf(rules, givens, path, solution), IsEmpty());
  std::vector<Step> steps = path.steps;
  for (const Technique& technique : AllTechniques()) {
    for (const Step& step : coach.AllSteps(givens, {}, technique)) {
      EXPECT_EQ(FaultOf(rules, step, candidates, solution), "") << step.text;
      steps.push_back(step);
    }
  }
  std::set<std::string_view> used;
  std::vector<Digits> removed(candidates.size());
  for (const Step& step : steps) {
    for (const auto [cell, digit] : step.eliminations) removed[cell] |= Only(digit);
    for (const auto [cell, digit] : step.placements) removed[cell] |= ~Only(digit);
    for (const int index : step.constraints) used.insert(rules.constraints[index].rule->name);
  }
  for (int cell = 0; cell < rules.CellCount(); ++cell) {
    std::vector<Digits> forced = Puzzle{.rules = rules, .givens = givens}.Candidates();
    forced[cell] &= removed[cell];
    if (forced[cell] == 0) continue;
    EXPECT_EQ(Solve(rules, forced, {.limit = 1}).count, 0) << rules.PlaceOf(cell).Name();
  }
  return used;
}

TEST(VariantCoachSoundness, EachRuleGivesStepsThatHoldInEverySolution) {
  for (std::uint64_t seed = 0; const Rule* rule : AllRules()) {
    if (rule->shape == Shape::Regions) continue;
    SCOPED_TRACE(rule->name);
    Random random(++seed);
    bool used = false;
    for (const int size : {4, 5, 6, 6, 9}) {
      if (size == 9 && used && seed % 4 != 0) continue;
      Rules rules = Rules::OfSize(size);
      const Values solution = Furnish(rules, {rule}, random);
      if (solution.empty()) continue;
      used |= ExpectSoundSteps(rules, Dig(rules, solution, random), solution).contains(rule->name);
    }
    EXPECT_TRUE(used);
  }
}

TEST(VariantCoachSoundness, MixesGiveStepsThatHoldInEverySolution) {
  Random random(7);
  const auto placed = [&] {
    const Rule* rule = AllRules().front();
    while (rule->shape <= Shape::Negative) rule = AllRules()[random.Below(std::ssize(AllRules()))];
    return rule;
  };
  const char* const rounds = std::getenv("QUADRILLE_COACH_MIXES");
  for (int round = 0; round < (rounds != nullptr ? std::stoi(rounds) : 18); ++round) {
    SCOPED_TRACE(round);
    Rules rules = Rules::OfSize(round % 30 == 0 ? 12 : 4 + round % 6);
    const Values solution = Furnish(rules, {placed(), placed(), placed()}, random);
    ExpectSoundSteps(rules, Dig(rules, solution, random), solution);
  }
}

TEST(VariantCoachSoundness, GeneratedPuzzlesAreExplainedAtTheirLevel) {
  for (std::uint64_t seed = 0; const Kind& kind : AllKinds()) {
    const std::vector<std::string> names = SplitRules(kind.name);
    for (const int size : {6, 9}) {
      for (const Level level : LevelsOf(size, names)) {
        if (size == 9 && (level != Level::Medium || kind.name == "classic")) continue;
        if (level > Level::Hard) continue;
        SCOPED_TRACE(fmt::format("{} {} {}", kind.name, size, LevelName(level)));
        const Puzzle puzzle = Generate({size, names, level}, ++seed);
        const Coach coach(puzzle.rules);
        const Path path = coach.Explain(puzzle.givens);
        EXPECT_TRUE(path.solved);
        const Values solution = Solve(puzzle.rules, puzzle.Candidates()).solution;
        EXPECT_THAT(FaultsOf(puzzle.rules, puzzle.givens, path, solution), IsEmpty());
        for (const Step& step : path.steps) EXPECT_LE(step.technique->level, level) << step.text;
      }
    }
  }
}

TEST(VariantCoachWords, AllComeFromTheCatalogue) {
  const test::PseudoLocale pseudo;
  Random random(3);
  for (const Rule* rule : AllRules()) {
    Rules rules = Rules::OfSize(6);
    const Values solution = Furnish(rules, {rule, FindRule("killercage")}, random);
    if (solution.empty()) continue;
    for (const Step& step : Coach(rules).Explain(Dig(rules, solution, random)).steps) {
      EXPECT_THAT(test::UntranslatedWords(step.where + step.nudge + step.text), IsEmpty())
          << step.text;
    }
  }
  for (const Technique& technique : AllTechniques()) {
    EXPECT_THAT(test::UntranslatedWords(technique.Title() + ' ' + technique.Lesson()), IsEmpty());
  }
}

}  // namespace
}  // namespace qd::sudoku::variants
