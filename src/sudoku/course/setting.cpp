#include "sudoku/course/setting.h"

#include <algorithm>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/course/proof.h"
#include "sudoku/generator/bank.h"
#include "sudoku/generator/generator.h"
#include "sudoku/generator/graded.h"
#include "sudoku/generator/practice.h"
#include "sudoku/generator/route.h"
#include "sudoku/solver/solver.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_generator/generator.h"
#include "sudoku/variant_solver/solver.h"

namespace qd::sudoku::course {
namespace {

/// The most reasons that an example of a variant may take.
constexpr std::size_t mostVariantParts = 6;

std::vector<Spot> InRandomOrder(const SpotSet& cells, Random& random) {
  std::vector<Spot> order;
  for (const Spot cell : cells) order.push_back(cell);
  random.Shuffle(order);
  return order;
}

Setting NewPuzzleSetting(Level level, Random& random, CancelToken cancel) {
  const Grid givens = Generate({.level = level, .symmetry = Symmetry::None}, random.Next(), cancel);
  return PlainSetting(givens, Solve(givens).solution);
}

DigitGrid SolutionOf(const variants::Puzzle& puzzle, CancelToken cancel) {
  return DigitGrid::Of(puzzle.rules.size,
                       Solve(puzzle.rules, puzzle.Candidates(), {.cancel = cancel}).solution);
}

/// A board so full that some unit lacks just one digit.
Setting NearlyFullSetting(int size, int number, Random& random) {
  const DigitGrid solution = FullBoard(size, random);
  const int stage = std::min(number, 4);
  if (size < classicSize) {
    // Here any empty cell may be chosen, so each must have a plain reason.
    const Setting setting = PlainSetting(Dig(solution, byLastCell, 2 + stage, random), solution);
    const Sight sight(setting.rules, setting.values);
    const bool plain = std::ssize(sight.Singles(byLastCell)) == sight.Blanks().Size();
    return plain ? setting : PlainSetting(solution, solution);
  }
  DigitGrid values = solution;
  for (const Spot cell : InRandomOrder(SpotSet::All(size), random)) {
    if (values.CellsWith(0).Size() < 20 + 4 * stage) values.Set(cell, 0);
  }
  return PlainSetting(values, solution);
}

std::optional<Setting> TrySingle(const Recipe& recipe, int number, Random& random,
                                 CancelToken cancel) {
  Setting setting =
      recipe.ways == byLastCell
          ? NearlyFullSetting(recipe.size, number, random)
          : NewPuzzleSetting(number < 3 ? Level::Beginner : Level::Easy, random, cancel);
  const Sight sight(setting.rules, setting.values);
  std::vector<SpotDigit> singles = sight.Singles(recipe.ways);
  std::erase_if(singles, [&](SpotDigit each) { return (sight.WaysTo(each) & recipe.easier) != 0; });
  if (singles.empty()) return std::nullopt;
  setting.example = singles[random.Below(std::ssize(singles))];
  if (recipe.notes) setting.noted = sight.Blanks();
  return setting;
}

/// Every second drill names the middle of a box.
std::optional<Setting> TryNaming(int number, Random& random, CancelToken cancel) {
  Setting setting = NewPuzzleSetting(Level::Easy, random, cancel);
  for (const Spot cell : InRandomOrder(setting.values.CellsWith(0), random)) {
    if (IsMiddleOfBox(cell) != (number % 2 == 1) || cell.Row() == cell.Column()) continue;
    setting.example = {cell, setting.solution[cell]};
    return setting;
  }
  return std::nullopt;
}

/// The notes of one box, with a digit too many that the box itself does not have.
std::optional<Setting> TryTidying(int number, Random& random, CancelToken cancel) {
  Setting setting = NewPuzzleSetting(Level::Beginner, random, cancel);
  const Sight sight(setting.rules, setting.values);
  const Spot cell = InRandomOrder(sight.Blanks(), random).front();
  const SpotSet box = sight.BoxOf(cell).cells;
  const DigitMask seen = DigitMask::UpTo(classicSize) - sight.Fitting(cell) - sight.DigitsIn(box);
  setting.noted = box & sight.Blanks();
  if (seen.Empty() || setting.noted.Size() != 3 + std::min(number, 4) / 2) return std::nullopt;
  std::vector<int> digits;
  for (const int digit : seen) digits.push_back(digit);
  setting.example = {cell, digits[random.Below(std::ssize(digits))]};
  setting.candidates[cell].Add(setting.example.digit);
  setting.removing = true;
  return setting;
}

/// The digit of a step that needs no other to be seen; else 0.
int OnlyDigitOf(const Step& step) {
  constexpr std::array families = {Family::Intersections, Family::Fish, Family::SingleDigit,
                                   Family::Colouring, Family::Templates};
  const bool suits =
      std::ranges::count(families, step.technique->family) > 0 || step.technique->name == "x-chain";
  DigitMask digits;
  for (const Mark& mark : step.marks) digits.Add(mark.candidate.digit);
  for (const Candidate each : step.eliminations) digits.Add(each.digit);
  for (const Candidate each : step.placements) digits.Add(each.digit);
  return suits && digits.Size() == 1 ? *digits.begin() : 0;
}

/// A board on which the technique is the next step. Unlike in a practice position, harder steps may
/// follow it, so a common technique is found many times as fast.
std::optional<CandidateState> TryBoard(const Technique& technique, Random& random,
                                       CancelToken cancel) {
  if (technique.onRequest || !BankedPuzzles(technique).empty()) {
    return CandidateState(PracticePosition(technique.name, random.Next(), cancel));
  }
  const Grid puzzle = MakePuzzle(random, Symmetry::None, true);
  const Level level = LevelOf(technique);
  if (RateUpTo(puzzle, level >= Level::Hard ? Level::Medium : Level::Easy, cancel)) {
    return std::nullopt;
  }
  const Route route(puzzle, level, cancel);
  const Showing showing = route.Show(technique, Fit::Next);
  return showing.fit >= Fit::Next ? std::optional(*showing.board) : std::nullopt;
}

std::optional<Setting> TryPattern(const Recipe& recipe, Random& random, CancelToken cancel) {
  const Technique& technique = *FindTechnique(recipe.Techniques().front());
  const std::optional<CandidateState> board = TryBoard(technique, random, cancel);
  if (!board) return std::nullopt;
  const CandidateState& state = *board;
  const Step step = NextStep(state, technique, cancel).value();
  Setting setting = PlainSetting(state.Values(), Solve(state.Values()).solution);
  for (const Cell cell : state.Blanks()) setting.candidates[cell] = state.Digits(cell);
  // Only here does it matter which digits were given.
  if (technique.name.starts_with("avoidable")) setting.givens = state.Givens();
  setting.noted = state.Blanks();
  setting.digit = OnlyDigitOf(step);
  setting.removing = step.placements.empty();
  const Candidate example = (setting.removing ? step.eliminations : step.placements).front();
  setting.example = {example.cell, example.digit};
  return setting;
}

std::optional<SpotDigit> VariantExample(const Recipe& recipe, const Setting& setting,
                                        const variants::Coach& coach, CancelToken cancel) {
  const auto& technique = *variants::FindTechnique(recipe.Techniques().front());
  for (const variants::Step& step :
       coach.AllSteps(setting.values.ByRows(), {}, technique, cancel)) {
    if (step.placements.empty() != setting.removing || step.parts.size() > mostVariantParts)
      continue;
    const auto [cell, digit] = (setting.removing ? step.eliminations : step.placements).front();
    return SpotDigit{Spot::Numbered(cell, recipe.size), digit};
  }
  return std::nullopt;
}

/// Fills a new puzzle cell by cell until the technique has a step.
std::optional<Setting> TryVariant(const Recipe& recipe, Random& random, CancelToken cancel) {
  const variants::Puzzle puzzle = variants::Generate(
      {recipe.size, {std::string(recipe.rule)}, Level::Easy}, random.Next(), cancel);
  const variants::Coach coach(puzzle.rules);
  const DigitGrid solution = SolutionOf(puzzle, cancel);
  DigitGrid values = DigitGrid::Of(recipe.size, puzzle.givens);
  for (const Spot next : InRandomOrder(values.CellsWith(0), random)) {
    Setting setting = PlainSetting(values, solution);
    setting.rules = puzzle.rules;
    setting.removing = recipe.notes;
    if (recipe.notes) setting.noted = values.CellsWith(0);
    const std::vector<variants::Digits> candidates = coach.Candidates(values.ByRows());
    for (const Spot cell : values.CellsWith(0)) {
      setting.candidates[cell] = DigitMask::FromBits(candidates[cell.Number(recipe.size)]);
      // The coach has no step for such a cell, though the player may find it by the rule.
      if (setting.candidates[cell].Size() == 1) return std::nullopt;
    }
    if (const auto example = VariantExample(recipe, setting, coach, cancel)) {
      setting.example = *example;
      return setting;
    }
    values.Set(next, solution[next]);
  }
  return std::nullopt;
}

std::optional<Setting> TrySetting(const Recipe& recipe, int number, Random& random,
                                  CancelToken cancel) {
  switch (recipe.skill) {
    case Skill::Naming:
      return TryNaming(number, random, cancel);
    case Skill::Single:
      return TrySingle(recipe, number, random, cancel);
    case Skill::Tidying:
      return TryTidying(number, random, cancel);
    case Skill::Variant:
      return TryVariant(recipe, random, cancel);
    case Skill::Pattern:
      break;
  }
  return TryPattern(recipe, random, cancel);
}

}  // namespace

Setting MakeSetting(const Recipe& recipe, int number, std::uint64_t seed, CancelToken cancel) {
  Random random(seed);
  while (true) {
    cancel.ThrowIfRequested();
    if (std::optional<Setting> setting = TrySetting(recipe, number, random, cancel)) {
      setting->topic = recipe.topic;
      return *std::move(setting);
    }
  }
}

Setting PlainSetting(const DigitGrid& values, const DigitGrid& solution) {
  Setting setting{.rules = variants::Rules::OfSize(values.Size()),
                  .values = values,
                  .givens = values.Filled(),
                  .solution = solution,
                  .candidates = {values.Size()}};
  const Sight sight(setting.rules, values);
  for (const Spot cell : sight.Blanks()) setting.candidates[cell] = sight.Fitting(cell);
  return setting;
}

DigitGrid FullBoard(int size, Random& random) {
  if (size == classicSize) return RandomSolution(random);
  return SolutionOf(variants::Generate({.size = size, .level = Level::Beginner}, random.Next()),
                    {});
}

DigitGrid Dig(const DigitGrid& solution, Ways ways, int mostBlanks, Random& random) {
  Sight sight(variants::Rules::OfSize(solution.Size()), solution);
  for (const Spot cell : InRandomOrder(solution.Filled(), random)) {
    if (sight.Blanks().Size() == mostBlanks) break;
    sight.Set({cell, 0});
    if (!sight.Finishes(ways)) sight.Set({cell, solution[cell]});
  }
  return sight.Values();
}

CandidateState StateOf(const Setting& setting) {
  Position position{.notes = CandidateGrid()};
  for (const Cell cell : CellSet::All()) {
    (setting.givens.Has(cell) ? position.givens : position.entries).Set(cell, setting.values[cell]);
    (*position.notes)[cell] = DigitSet::FromBits(setting.candidates[cell].Bits());
  }
  return CandidateState(position);
}

}  // namespace qd::sudoku::course
