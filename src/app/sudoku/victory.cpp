#include "app/sudoku/victory.h"

#include "app/core/core.h"
#include "app/sudoku/new_sudoku.h"
#include "common/in_english.h"
#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/game/new_game.h"

namespace qd::app {
namespace {

std::string PlaceText(const store::Rank& rank, sudoku::Level level) {
  const std::string title = LevelTitle(level);
  if (rank.place == 0) {
    return Tr("That is not among the ten best times at the level {level}.", Arg("level", title));
  }
  if (rank.place == 1 && !rank.helped)
    return Tr("That is the best time at the level {level}.", Arg("level", title));
  return Tr("That is number {place} among the best times at the level {level}.",
            Arg("place", rank.place), Arg("level", title));
}

std::string PracticeText(const sudoku::GameRecord& record) {
  if (!record.technique.empty()) return Tr("The time does not rank, because this was a lesson.");
  if (sudoku::IsWarmUp(record.puzzle))
    return Tr("The time does not rank, because this was the warm-up.");
  return Tr("The time does not rank, because the game came partly played.");
}

std::string RankText(const store::Rank& rank, const sudoku::GameRecord& record) {
  using enum store::Rank::Kind;
  switch (rank.kind) {
    case Ranked:
      return JoinSentences(
          {PlaceText(rank, record.level.value()),
           rank.helped ? Tr("A time with help ranks after all times without, and gets no medal.")
                       : ""});
    case Practice:
      return PracticeText(record);
    case Repeated:
      return Tr("The time does not rank, because only your first run at a puzzle does.");
    case SeveralSolutions:
      return Tr("The time does not rank, because the puzzle has more than one solution.");
    case NotSolved:
    case NotSaved:
      return Tr("The time does not rank, because the game could not be saved.");
    case Cheated:
      break;
  }
  // The standing says it.
  return "";
}

}  // namespace

void ShowVictory(Core& core) {
  const sudoku::Game& game = core.sudoku.GetGame();
  std::string lines;
  const auto add = [&lines](const std::string& line) { lines += line.empty() ? "" : '\n' + line; };
  add(RankText(core.store.GetScores().RankOf(game.Id()), game.Record()));
  if (game.Record().daily) {
    const int streak = core.store.GetScores().Daily(core.Player(), core.Today()).streak;
    if (streak > 0) {
      add(TrPlural("Your daily streak is {count} day.", "Your daily streak is {count} days.",
                   streak));
    }
  }
  Prompt prompt({.kind = Dialog::Kind::Question,
                 .name = "victory",
                 .title = Tr("Solved!"),
                 .text = StandingText(game) + lines,
                 .forPrograms = InEnglish([&] { return StandingText(game); }) + lines});
  prompt.AddButton("home", Tr("Home"), [&core](const Dialog&) { core.Go(AtHome); });
  prompt.AddButton("scores", Tr("Scores"), [&core](const Dialog&) { core.Go(AtScores); });
  prompt.AddButton("review", Tr("Review"),
                   [&core](const Dialog&) { core.replay.Open(core.sudoku.GetGame().Record()); });
  if (game.Record().daily) {
    prompt.AddButton("yes", Tr("More daily puzzles"),
                     [&core](const Dialog&) { core.Go(AtCalendar); });
  } else {
    prompt.AddButton("yes", Tr("Play again"), [&core](const Dialog&) { PlayAnotherSudoku(core); });
  }
  core.dialogs.Open(std::move(prompt));
}

}  // namespace qd::app
