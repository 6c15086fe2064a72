#include "sudoku/game/new_variant.h"

#include <algorithm>
#include <array>

#include "common/random.h"
#include "common/translate.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/formats/record.h"
#include "sudoku/formats/title.h"
#include "sudoku/game/kind.h"
#include "sudoku/game/new_game.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_generator/generator.h"
#include "sudoku/variant_solver/solver.h"

namespace qd::sudoku {
namespace {

PuzzleFacts SolvedFacts(const variants::Puzzle& position, CancelToken cancel) {
  const int size = position.rules.size;
  const Rulebook rules(position.rules);
  PuzzleFacts facts{
      .rules = position.rules,
      .givens = DigitGrid::Of(size, position.givens),
      .setter = {formats::CleanTitle(position.author), position.prose, position.drawings}};
  if (const auto verdict = EntryVerdict::AtSight(rules, facts.givens))
    throw Unplayable(verdict->text);
  const variants::Tally found = Solve(position.rules, position.Candidates(), {.cancel = cancel});
  if (found.count == 0) throw Unplayable(EntryVerdict::OfCount(0).text);
  const bool stated = !position.solution.empty();
  facts.solution = DigitGrid::Of(size, stated ? position.solution : found.solution);
  if (found.count > 1) facts.judge = stated ? Judge::SettersSolution : Judge::AnySolution;
  return facts;
}

Level LevelOfVariant(const Puzzle& puzzle, CancelToken cancel) {
  if (puzzle.Rules().IsClassic()) return LevelOf(puzzle.Givens().Classic(), cancel);
  // What needs more than these steps is extreme, however long its suppositions would run.
  const variants::Grading grading =
      Grade(puzzle.Facts().rules, puzzle.Givens().ByRows(), Level::Expert, cancel);
  return grading.solved ? grading.level : Level::Extreme;
}

}  // namespace

AnyPosition PositionIn(const Record& record) {
  const variants::Puzzle* whole = record.variant.get();
  const bool plain =
      whole == nullptr || (!record.IsVariant() && whole->author.empty() && whole->prose.empty() &&
                           whole->drawings.empty() && whole->solution.empty());
  return plain ? AnyPosition(record.position) : AnyPosition(*whole);
}

GameRecord VariantGame(const variants::Wish& wish, std::uint64_t seed, CancelToken cancel) {
  const variants::Puzzle position = Generate(wish, seed, cancel);
  return {Puzzle(SolvedFacts(position, cancel)), BoardOfVariant(position), LevelOf(wish)};
}

variants::Wish DailyWish(Date date) {
  // Not a multiple of seven, so that no kind keeps to one day of the week.
  constexpr std::array kinds = {"killer",   "thermo",   "jigsaw",   "arrow",
                                "kropki",   "diagonal", "sandwich", "thermo,arrow",
                                "whispers", "renban",   "xv"};
  constexpr int count = kinds.size();
  variants::Wish wish = WishFor(kinds[(date.days % count + count) % count]);
  wish.level = Level::Medium;
  return wish;
}

GameRecord DailyVariantGame(Date date, CancelToken cancel) {
  GameRecord record = VariantGame(DailyWish(date), Random::Mix(date.days), cancel);
  record.daily = date;
  record.title = DailyTitle(date);
  return record;
}

GameRecord GameFromVariant(const variants::Puzzle& position, CancelToken cancel) {
  GameRecord record{Puzzle(SolvedFacts(position, cancel)), BoardOfVariant(position)};
  const DigitGrid values = ValuesOf(record.start);
  if (record.puzzle.IsSolvedBy(values)) throw Unplayable(Tr("This puzzle is already solved."));
  if (record.puzzle.IsProper()) record.level = LevelOfVariant(record.puzzle, cancel);
  record.title = formats::CleanTitle(position.title);
  record.practice = values != record.puzzle.Givens() || IsWarmUp(record.puzzle);
  return record;
}

EntryVerdict JudgeVariant(const variants::Puzzle& position, CancelToken cancel) {
  const DigitGrid givens = DigitGrid::Of(position.rules.size, position.givens);
  if (auto plain = EntryVerdict::AtSight(Rulebook(position.rules), givens))
    return *std::move(plain);
  return EntryVerdict::OfCount(
      Solve(position.rules, position.Candidates(), {.cancel = cancel}).count);
}

}  // namespace qd::sudoku
