#include <algorithm>

#include "common/text.h"
#include "sudoku/coach/coach.h"
#include "sudoku/course/course.h"
#include "sudoku/course/lessons.h"
#include "sudoku/course/setting.h"
#include "sudoku/game/new_game.h"
#include "sudoku/game/new_variant.h"
#include "sudoku/generator/graded.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_generator/generator.h"

namespace qd::sudoku::course {
namespace {

/// After so many puzzles, the one that came nearest to what is wanted will do.
constexpr int finaleTries = 12;
/// Small puzzles come much faster.
constexpr int smallFinaleTries = 40;

GameRecord GameOnDigits(const DigitGrid& givens, CancelToken cancel) {
  if (givens.Size() == classicSize) return GameFrom({.givens = givens.Classic()}, cancel);
  variants::Puzzle puzzle = variants::Puzzle::OfSize(givens.Size());
  puzzle.givens = givens.ByRows();
  return GameFromVariant(puzzle, cancel);
}

/// A puzzle that some ways of finding singles finish, and that the earlier ones do not.
DigitGrid PuzzleOfSingles(const Recipe& recipe, Random& random, CancelToken cancel) {
  if (recipe.skill == Skill::Naming) return Dig(FullBoard(6, random), byLastCell, 12, random);
  if (recipe.ways == byLastCell) {
    return Dig(FullBoard(recipe.size, random), byLastCell, 2 * recipe.size, random);
  }
  const Ways known = recipe.notes ? byAnyWay : recipe.ways | recipe.easier;
  const Ways earlier = recipe.notes ? byLastCell | byBox : recipe.easier;
  while (true) {
    const Level level = recipe.ways == byBox ? Level::Beginner : Level::Easy;
    const Grid givens = Generate({.level = level}, random.Next(), cancel);
    const Sight sight(variants::Rules::OfSize(classicSize), givens);
    if (sight.Finishes(known) && !sight.Finishes(earlier)) return givens;
  }
}

/// Whether the techniques of the main path before `end` finish a puzzle.
bool PathFinishes(const Grid& givens, const Lesson* end, CancelToken cancel) {
  std::vector<const Technique*> known;
  for (const Lesson& lesson : std::span(AllLessons().data(), end)) {
    for (const std::string_view name : Words(lesson.teaches)) known.push_back(FindTechnique(name));
  }
  CandidateState state(givens);
  const auto advances = [&](const Technique* technique) {
    const std::optional<Step> step = NextStep(state, *technique, cancel);
    if (step) state.Apply(*step);
    return step.has_value();
  };
  while (!state.IsFull()) {
    if (std::ranges::none_of(known, advances)) return false;
  }
  return true;
}

/// At best the path up to the lesson finishes it, and the path before the lesson does not.
Grid PuzzleOfPattern(const Recipe& recipe, const Lesson& lesson, Random& random,
                     CancelToken cancel) {
  Grid best;
  int bestMerit = -1;
  for (int tried = 0; tried < finaleTries && bestMerit < 3; ++tried) {
    const Grid givens =
        Generate({.technique = std::string(recipe.Techniques().front())}, random.Next(), cancel);
    const int merit = (PathFinishes(givens, &lesson + 1, cancel) ? 2 : 0) +
                      (PathFinishes(givens, &lesson, cancel) ? 0 : 1);
    if (merit > bestMerit) best = givens;
    bestMerit = std::max(bestMerit, merit);
  }
  return best;
}

/// An easy puzzle, at best one whose hints use the technique. It is medium if no easy one does.
variants::Puzzle PuzzleOfVariant(const Recipe& recipe, Random& random, CancelToken cancel) {
  variants::Wish wish{recipe.size, {std::string(recipe.rule)}, Level::Easy};
  const auto isTaught = [&](const variants::Step& step) {
    return step.technique->name == recipe.Techniques().front();
  };
  for (int tried = 1;; ++tried) {
    if (tried > smallFinaleTries) wish.level = Level::Medium;
    variants::Puzzle puzzle = Generate(wish, random.Next(), cancel);
    const variants::Path path = variants::Coach(puzzle.rules).Explain(puzzle.givens, {}, cancel);
    if (tried == 2 * smallFinaleTries || std::ranges::any_of(path.steps, isTaught)) return puzzle;
  }
}

GameRecord FinaleGame(const Recipe& recipe, Random& random, CancelToken cancel) {
  if (recipe.skill == Skill::Variant) {
    return GameFromVariant(PuzzleOfVariant(recipe, random, cancel), cancel);
  }
  if (recipe.skill != Skill::Pattern) {
    return GameOnDigits(PuzzleOfSingles(recipe, random, cancel), cancel);
  }
  return GameOnDigits(PuzzleOfPattern(recipe, LessonNamed(recipe.topic), random, cancel), cancel);
}

}  // namespace

GameRecord MakeFinale(const FinaleRequest& request, CancelToken cancel) {
  Random random(request.seed);
  GameRecord record = FinaleGame(RecipeFor(LessonNamed(request.lesson).name), random, cancel);
  record.practice = true;
  return record;
}

}  // namespace qd::sudoku::course
