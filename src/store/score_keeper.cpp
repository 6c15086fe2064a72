#include "store/score_keeper.h"

#include <algorithm>

#include "store/codec.h"

namespace qd::store {
namespace {

class ScoreKeeper {
 public:
  void Add(const StoredGame& game) {
    const Field state(game.state, "state");
    if (game.kind == GameKind::Sudoku) {
      Add(game, DecodeSudoku(state, Duration(game.elapsed)));
    } else {
      Add(DecodeConnectFour(state));
    }
  }

  Scores Finish(Date today) {
    for (SudokuLevelScores& level : scores_.sudoku.levels) {
      level.best = level.times;
      std::ranges::stable_sort(level.best, {}, &SudokuTime::time);
      if (const std::size_t count = level.best.size(); count > 0) {
        level.median = (level.best[(count - 1) / 2].time + level.best[count / 2].time) / 2;
      }
      level.best.resize(std::min(level.best.size(), SudokuLevelScores::places));
    }
    scores_.sudoku.days = StreakOf(days_, today);
    scores_.sudoku.daily = StreakOf(dailies_, today);
    scores_.sudoku.dailySolvedToday = dailies_.contains(today);
    return scores_;
  }

 private:
  void Add(const StoredGame& game, const sudoku::GameRecord& record) {
    if (record.practice) return;
    const bool solved = record.solved && !record.tally.cheated;
    const bool firstToEnd = record.solved && ended_.insert(game.puzzle).second;
    const Date day = Date::Local(game.played);
    ++scores_.sudoku.started;
    if (solved) {
      ++scores_.sudoku.solved;
      days_.insert(day);
      if (record.daily) dailies_.insert(*record.daily);
    }
    if (!record.level) return;
    SudokuLevelScores& level = scores_.sudoku.levels[static_cast<int>(*record.level)];
    ++level.started;
    if (solved) ++level.solved;
    if (game.repeated) return;
    const sudoku::Tally& tally = ChargeRun(game.puzzle, record.tally);
    if (firstToEnd && !tally.cheated) {
      level.times.push_back(
          {game.id, game.player, tally.elapsed, tally.hints, tally.mistakes, day});
    }
  }

  /// The copies of a game are one run at its puzzle, so what was spent in any counts for all.
  const sudoku::Tally& ChargeRun(const std::string& puzzle, const sudoku::Tally& copy) {
    sudoku::Tally& run = runs_[puzzle];
    run = {std::max(run.elapsed, copy.elapsed), std::max(run.hints, copy.hints),
           std::max(run.mistakes, copy.mistakes), run.cheated || copy.cheated};
    return run;
  }

  void Add(const connect4::GameRecord& record) {
    if (!record.result || record.practice || record.setup.twoPlayers) return;
    ConnectFourScores& scores = scores_.connect4;
    ConnectFourRecord& level = scores.levels[static_cast<int>(record.setup.level)];
    const bool drawn = record.result->winner == connect4::Token::None;
    const bool won = !drawn && !record.setup.IsComputer(record.result->winner);
    ++scores.games;
    ++(drawn ? level.draws : (won ? level.wins : level.losses));
    if (won && record.result->helped) ++level.helpedWins;
    scores.wins.current = won ? scores.wins.current + 1 : 0;
    scores.wins.longest = std::max(scores.wins.longest, scores.wins.current);
  }

  Scores scores_;
  std::map<std::string, sudoku::Tally> runs_;
  std::set<std::string> ended_;
  std::set<Date> days_;
  std::set<Date> dailies_;
};

}  // namespace

int SudokuScores::PlaceOf(const std::string& id) const {
  for (const SudokuLevelScores& level : levels) {
    const auto place = std::ranges::find(level.best, id, &SudokuTime::id);
    if (place != level.best.end()) return static_cast<int>(place - level.best.begin()) + 1;
  }
  return 0;
}

Streak StreakOf(const std::set<Date>& days, Date today) {
  Streak streak;
  int run = 0;
  for (const Date day : days) {
    run = days.contains({day.days - 1}) ? run + 1 : 1;
    streak.longest = std::max(streak.longest, run);
    if (day == today || day.days == today.days - 1) streak.current = run;
  }
  return streak;
}

Scores ComputeScores(std::vector<StoredGame> games, Date today) {
  std::ranges::stable_sort(games, {}, &StoredGame::played);
  ScoreKeeper keeper;
  for (const StoredGame& game : games) {
    try {
      keeper.Add(game);
    } catch (const BadData&) {
      // One game that cannot be read must not hide the others' figures.
      continue;
    }
  }
  return keeper.Finish(today);
}

}  // namespace qd::store
