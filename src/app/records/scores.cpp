#include "app/records/scores.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/words.h"
#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"

namespace qd::app {
namespace {

Figure StreakFigure(std::string caption, store::Streak streak) {
  return {std::move(caption), streak.current,
          Tr("best so far: {longest}", Arg("longest", streak.longest))};
}

/// That of the game in play, or after a fresh start that of the latest one that was finished.
std::string KindPlayedLast(const Core& core) {
  if (core.sudoku.GetGame().Id().empty()) {
    for (const store::Save& save :
         core.store.Games().Finished({store::GameKind::Sudoku, core.Player(), 1})) {
      if (const auto* facts = std::get_if<store::SudokuFacts>(&save.facts)) return facts->kind;
    }
  }
  return sudoku::KindOf(core.sudoku.Rules().GetRules());
}

void ShowScoresOf(Core& core, const Action& action) {
  if (action.argument == "connect4") return core.scores.Show(std::nullopt);
  core.scores.Show(action.argument == "sudoku" ? core.scores.Level() : ReadLevel(action.argument));
}

}  // namespace

void Scores::Show(std::optional<sudoku::Level> level) {
  sudoku_ = level.has_value();
  level_ = level.value_or(level_);
}

void Scores::Enter() {
  kinds_ = core_.store.GetScores().Kinds(std::nullopt);
  const std::string played = KindPlayedLast(core_);
  ShowKind(std::ranges::count(kinds_, played) > 0 ? played : "");
}

void Scores::ChooseKind() {
  Prompt prompt(
      {.kind = Dialog::Kind::Choice, .title = Tr("Kind of Sudoku"), .chooseLabel = Tr("Show")});
  std::vector<std::string> kinds = kinds_;
  kinds.insert(kinds.begin(), "");
  for (const std::string& kind : kinds) {
    if (kind == kind_) prompt.dialog.preferred = static_cast<int>(prompt.dialog.options.size());
    prompt.AddOption(kind.empty() ? "classic" : kind, {{.title = sudoku::KindTitle(kind)}},
                     [this, kind](const Dialog&) { ShowKind(kind); });
  }
  core_.dialogs.Open(std::move(prompt));
}

void Scores::ShowKind(const std::string& kind) {
  kind_ = kind;
  scores_ = core_.store.GetScores().Of(core_.Player(), core_.Today(), kind);
  const auto last = sudoku::ParseLevel(core_.settings.Get("sudoku.level"));
  Show(core_.sudoku.GetGame().Record().level.value_or(last.value_or(level_)));
  // A level with no time yet has least to show.
  const auto hasTimes = [this](sudoku::Level level) {
    return !scores_.sudoku.levels.at(static_cast<std::size_t>(level)).best.empty();
  };
  for (const sudoku::Level level : sudoku::allLevels) {
    if (!hasTimes(level_) && hasTimes(level)) level_ = level;
  }
}

Page Scores::Present() const {
  ScoresPage page{
      .games = {core_.Alternative("scores.show", "sudoku", Tr("Sudoku"), sudoku_),
                core_.Alternative("scores.show", "connect4", Tr("Connect Four"), !sudoku_)}};
  sudoku_ ? PresentSudoku(page) : PresentConnectFour(page);
  return {Tr("Scores"), Dotted({PlayerTitle(core_.Player()), page.kind ? page.kind->label : ""}),
          page};
}

void Scores::PresentSudoku(ScoresPage& page) const {
  const store::SudokuScores& all = scores_.sudoku;
  const store::SudokuLevelScores& level = all.levels.at(static_cast<std::size_t>(level_));
  page.figures = {
      {Tr("Puzzles solved"), all.solved, Tr("of {started} started", Arg("started", all.started))},
      StreakFigure(Tr("Days in a row with a win"), all.days),
      StreakFigure(Tr("Daily puzzle streak"), all.daily)};
  if (!kinds_.empty()) {
    page.kind = core_.Describe("scores.kind");
    page.kind->label = sudoku::KindTitle(kind_);
  }
  SudokuScores& shown = page.sudoku.emplace(SudokuScores{
      .bestHeading = Tr("Best times of all players"),
      .emptyText = Tr("No time yet. Your first run at each puzzle is the one that ranks."),
      .timesHeading = Tr("Your times"),
      .summary =
          JoinSentences({Tr("Solved {solved} of {started}.", Arg("solved", level.solved),
                            Arg("started", level.started)),
                         level.times.empty() ? ""
                                             : Tr("Your median is {time}.",
                                                  Arg("time", FormatDuration(level.median)))}),
      .median = level.median});
  for (const sudoku::Level each : sudoku::allLevels) {
    shown.levels.push_back(
        core_.Alternative("scores.show", LevelName(each), LevelTitle(each), each == level_));
  }
  for (const store::SudokuTime& time : level.best) {
    shown.best.push_back({.place = static_cast<int>(shown.best.size()) + 1,
                          .medal = static_cast<int>(time.medal),
                          .player = PlayerTitle(time.player),
                          .time = FormatDuration(time.time),
                          .detail = HelpText(time.hints, time.mistakes),
                          .date = time.date.TitleSeenFrom(core_.Today()),
                          .latest = time.id == core_.sudoku.GetGame().Id()});
  }
  for (const store::PastTime& time : level.times) shown.times.push_back(time.time);
}

void Scores::PresentConnectFour(ScoresPage& page) const {
  const store::ConnectFourScores& all = scores_.connect4;
  ConnectFourScores& shown = page.connectFour.emplace();
  shown.columns = {Tr("Level"), Tr("Won"), Tr("With help"), Tr("Drawn"), Tr("Lost")};
  int wins = 0;
  int helped = 0;
  for (const connect4::Level level : connect4::allLevels) {
    const store::ConnectFourRecord& record = all.levels.at(shown.records.size());
    shown.records.push_back(
        {LevelTitle(level), record.wins, record.helpedWins, record.draws, record.losses});
    wins += record.wins;
    helped += record.helpedWins;
  }
  page.figures = {{Tr("Games"), all.games, Tr("against the computer")},
                  {Tr("Wins"), wins, Tr("{wins} with a hint or an undo", Arg("wins", helped))},
                  StreakFigure(Tr("Wins in a row"), all.wins)};
}

ActionRows ScoresActions() {
  return {
      {.id = "scores",
       .title = Msg("Scores"),
       .help = Msg("Best times and statistics"),
       .icon = "trophy",
       .group = Group::Tile,
       .usage = "scores",
       .run = [](Core& core, const Action&) { core.Go(AtScores); }},
      {.id = "scores.kind",
       .places = AtScores,
       .title = Msg("Kind of Sudoku…"),
       .help = Msg("Each kind has its own times"),
       .icon = "views",
       .usage = "kind",
       .run = [](Core& core, const Action&) { core.scores.ChooseKind(); }},
      {.id = "scores.show",
       .places = AtScores,
       .title = Msg("The scores of a level of Sudoku, or of connect4"),
       .usage = "level hard",
       .run = ShowScoresOf},
  };
}

}  // namespace qd::app
