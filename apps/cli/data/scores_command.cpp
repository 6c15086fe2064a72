#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/data/open_store.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"

namespace qd::cli {
namespace {

using namespace store;

std::string SudokuText(const SudokuScores& scores) {
  std::string text = Tr("Sudoku: {started} started, {solved} solved",
                        Arg("started", scores.started), Arg("solved", scores.solved)) +
                     '\n';
  text += Tr("Days in a row: {days} (longest {mostDays}). Daily puzzles in a row: {dailies} "
             "(longest {mostDailies}).",
             Arg("days", scores.days.current), Arg("mostDays", scores.days.longest),
             Arg("dailies", scores.daily.current), Arg("mostDailies", scores.daily.longest)) +
          '\n';
  for (const sudoku::Level level : sudoku::allLevels) {
    const SudokuLevelScores& figures = scores.levels[static_cast<int>(level)];
    if (figures.started == 0) continue;
    const std::string heading = Tr(
        figures.ownBest.empty() ? Msg("{level}: {started} started, {solved} solved, no ranked time")
                                : Msg("{level}: {started} started, {solved} solved, median {time}"),
        Arg("level", LevelName(level)), Arg("started", figures.started),
        Arg("solved", figures.solved), Arg("time", FormatDuration(figures.median)));
    text += '\n' + heading + '\n';
    if (figures.ownBest.empty()) continue;
    // Translators: the head of a table. Keep each word over its column.
    text += Tr("       Time  Hints  Mistakes  Date        Player") + '\n';
    int place = 0;
    for (const SudokuTime& best : figures.ownBest) {
      text +=
          fmt::format("{:>2}. {:>7}  {:>5}  {:>8}  {}  {}\n", ++place, FormatDuration(best.time),
                      best.hints, best.mistakes, best.date.ToString(), Printable(best.player));
    }
  }
  return text;
}

std::string ConnectFourText(const ConnectFourScores& scores) {
  std::string text = TrPlural("Connect Four: {count} game against the computer",
                              "Connect Four: {count} games against the computer", scores.games) +
                     '\n';
  text += Tr("Wins in a row: {wins} (longest {mostWins}).", Arg("wins", scores.wins.current),
             Arg("mostWins", scores.wins.longest)) +
          '\n';
  if (scores.games == 0) return text;
  // Translators: the head of a table. Keep each word over its column.
  text += '\n' + Tr("Level      Won  Drawn   Lost  Won with help") + '\n';
  for (const connect4::Level level : connect4::allLevels) {
    const ConnectFourRecord& record = scores.Against(level);
    // The table keeps the rows that scripts know, until there is something to add.
    if (level == connect4::Level::Child && record.wins + record.draws + record.losses == 0)
      continue;
    text += fmt::format("{:<8} {:>5}  {:>5}  {:>5}  {:>13}\n", LevelName(level), record.wins,
                        record.draws, record.losses, record.helpedWins);
  }
  return text;
}

Json StreakJson(Streak streak) {
  return {{"current", streak.current}, {"longest", streak.longest}};
}

Json SudokuJson(const SudokuScores& scores) {
  Json levels = Json::object();
  for (const sudoku::Level level : sudoku::allLevels) {
    const SudokuLevelScores& figures = scores.levels[static_cast<int>(level)];
    Json best = Json::array();
    for (const SudokuTime& time : figures.ownBest) {
      best.push_back({{"player", time.player},
                      {"milliseconds", time.time.count()},
                      {"hints", time.hints},
                      {"mistakes", time.mistakes},
                      {"date", time.date.ToString()}});
    }
    levels[std::string(LevelName(level))] = {
        {"started", figures.started}, {"solved", figures.solved}, {"best", best}};
  }
  return {{"game", "sudoku"},
          {"started", scores.started},
          {"solved", scores.solved},
          {"dayStreak", StreakJson(scores.days)},
          {"dailyStreak", StreakJson(scores.daily)},
          {"levels", levels}};
}

Json ConnectFourJson(const ConnectFourScores& scores) {
  Json levels = Json::object();
  for (const connect4::Level level : connect4::allLevels) {
    const ConnectFourRecord& record = scores.Against(level);
    levels[std::string(LevelName(level))] = {{"wins", record.wins},
                                             {"draws", record.draws},
                                             {"losses", record.losses},
                                             {"helpedWins", record.helpedWins}};
  }
  return {{"game", "connect4"},
          {"games", scores.games},
          {"winStreak", StreakJson(scores.wins)},
          {"levels", levels}};
}

class ScoresCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Print the best times and the statistics"), "quadrille scores sudoku");
    options.Choice("GAME", game_, {"sudoku", "connect4"}, Tr("Only those of one game"));
    options.Text("--player", player_, "NAME", Tr("Only those of this player"));
    options.Text("--kind", kind_, "KIND",
                 Tr("A kind of Sudoku, such as killer or 6x6 (default: classic)"));
    options.Json(json_);
  }

  Exit Run() override {
    if (game_ == "connect4" && !kind_.empty()) throw UsageError(Tr("--kind is only for Sudoku"));
    Store store = OpenStore();
    const std::optional<std::string> player = PlayerOption(store, player_);
    const std::string kind = sudoku::KindOf(sudoku::WishFor(kind_));
    std::vector<std::string> kinds = store.GetScores().Kinds(player);
    if (!kind.empty() && std::ranges::count(kinds, kind) == 0) {
      kinds.insert(kinds.begin(), "classic");
      Complain("quadrille: " + Tr("no game of the kind {kind} was played; there are: {kinds}",
                                  Arg("kind", Quoted(kind_)),
                                  Arg("kinds", Printable(SemicolonList(kinds)))));
    }
    const Scores scores = store.GetScores().Of(player, Date::Today(), kind);
    if (game_ != "connect4") {
      Print(json_ ? JsonLine(SudokuJson(scores.sudoku)) : SudokuText(scores.sudoku));
      if (!json_ && kind.empty() && !kinds.empty()) {
        Complain(Tr("These are the classic games. --kind also takes: {kinds}",
                    Arg("kinds", Printable(SemicolonList(kinds)))));
      }
    }
    if (game_.empty() && !json_) Print("\n");
    if (game_ != "sudoku") {
      Print(json_ ? JsonLine(ConnectFourJson(scores.connect4)) : ConnectFourText(scores.connect4));
    }
    return Exit::Done;
  }

 private:
  std::string game_;
  std::string player_;
  std::string kind_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeScores() { return std::make_unique<ScoresCommand>(); }

}  // namespace qd::cli
