#include "sudoku/game/new_game.h"

#include "common/lists.h"
#include "common/random.h"
#include "common/translate.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/coach/technique.h"
#include "sudoku/formats/reader.h"
#include "sudoku/generator/bank.h"
#include "sudoku/generator/graded.h"
#include "sudoku/generator/practice.h"

namespace qd::sudoku {
namespace {

constexpr const char* warmUpTitle = Msg("Warm-up");

}  // namespace

bool IsWarmUp(const Grid& givens) {
  static const Grid warmUp =
      ReadText(ShippedPuzzles().substr(0, ShippedPuzzles().find('\n'))).front().position.givens;
  return givens == warmUp;
}

bool IsWarmUp(const Puzzle& puzzle) {
  return puzzle.IsPlain() && IsWarmUp(puzzle.Givens().Classic());
}

GameRecord RandomGame(Level level, std::uint64_t seed, CancelToken cancel) {
  const Grid givens = Generate({.level = level, .symmetry = Symmetry::Rotational}, seed, cancel);
  return {Puzzle(givens), BoardOf({.givens = givens}), level};
}

GameRecord VariedGame(Level level, std::uint64_t seed, CancelToken cancel) {
  const Grid givens = Generate({.level = level, .varied = true}, seed, cancel);
  return {Puzzle(givens), BoardOf({.givens = givens}), level};
}

GameRecord DailyGame(Date date, std::optional<Level> level, CancelToken cancel) {
  // Day 0 was a Thursday. The week climbs from easy on Monday to hard at the weekend.
  constexpr std::array levels = {Level::Medium, Level::Medium, Level::Hard,  Level::Hard,
                                 Level::Easy,   Level::Easy,   Level::Medium};
  const Level main = levels[(date.days % 7 + 7) % 7];
  const Level wanted = level.value_or(main);
  std::uint64_t seed = Random::Mix(date.days);
  if (wanted != main) seed = Random::Mix(seed + static_cast<std::uint64_t>(wanted));
  GameRecord record = RandomGame(wanted, seed, cancel);
  record.daily = date;
  record.title = DailyTitle(date);
  return record;
}

GameRecord PracticeGame(std::string_view technique, std::uint64_t seed, CancelToken cancel) {
  GameRecord record = GameFrom(PracticePosition(technique, seed, cancel), cancel);
  record.practice = true;
  record.technique = FindTechnique(technique)->name;
  return record;
}

GameRecord GameFrom(const Position& position, CancelToken cancel) {
  GameRecord record{Puzzle(position.givens), BoardOf(position)};
  if (position.solution) CheckSolution(Rulebook::Classic(), position.givens, *position.solution);
  if (position.Values().IsSolved()) throw Unplayable(Tr("This puzzle is already solved."));
  if (record.puzzle.IsProper()) record.level = LevelOf(position.givens, cancel);
  const bool warmUp = IsWarmUp(position.givens);
  record.title = warmUp && position.title.empty() ? warmUpTitle : position.title;
  record.practice = position.entries != Grid() || warmUp;
  return record;
}

std::string DailyTitle(Date date) { return "Daily puzzle " + date.ToString(); }

std::string TitleText(const std::string& title, std::optional<Date> daily) {
  if (daily && title == DailyTitle(*daily)) {
    return Tr("Daily puzzle {date}", Arg("date", daily->ToString()));
  }
  return title == warmUpTitle ? Tr(warmUpTitle) : title;
}

std::string OpeningNotice(const GameRecord& record) {
  if (record.puzzle.IsProper()) return "";
  if (record.puzzle.IsPlain()) {
    return Tr("This puzzle has more than one solution. Any valid completion wins.");
  }
  return JoinSentences(
      {Tr("By the rules that the program knows, this puzzle has more than one solution. It may "
          "rest on a rule that only its text states."),
       record.puzzle.Facts().judge == Judge::SettersSolution
           ? Tr("Your digits are judged by the solution that came with it.")
           : Tr("Any completion that obeys the known rules wins.")});
}

}  // namespace qd::sudoku
