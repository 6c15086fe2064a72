#include "store/score_book.h"

#include <algorithm>
#include <climits>

#include "store/json/codec.h"
#include "store/score_lists.h"
#include "store/unsaved_games.h"

namespace qd::store {
namespace {

using OptionalPlayer = std::optional<std::string>;

constexpr int tablePlaces = SudokuLevelScores::places;

/// The runs of days in a row among these rising ones. A run that ended yesterday is still current.
Streak StreakOfDays(const std::vector<std::int64_t>& days, Date today) {
  Streak streak;
  int run = 0;
  for (std::size_t i = 0; i < days.size(); ++i) {
    run = i > 0 && days[i - 1] == days[i] - 1 ? run + 1 : 1;
    streak.longest = std::max(streak.longest, run);
    if (days[i] == today.days || days[i] == today.days - 1) streak.current = run;
  }
  return streak;
}

std::vector<SudokuTime> BestTimes(Transaction& transaction, sudoku::Level level,
                                  const std::string& kind, const OptionalPlayer& player) {
  std::vector<SudokuTime> best;
  for (const SudokuList list : {SudokuList::Unhelped, SudokuList::Helped}) {
    const int room = tablePlaces - static_cast<int>(best.size());
    for (const ScoreEntry& entry :
         transaction.Entries({ListName(list, level, kind), player}, 0, room)) {
      best.push_back({entry.game, entry.player, Duration(entry.value), entry.hints, entry.mistakes,
                      Date::Local(entry.played)});
    }
  }
  return best;
}

std::vector<SudokuTime> SharedTable(Transaction& transaction, sudoku::Level level,
                                    const std::string& kind) {
  std::vector<SudokuTime> best = BestTimes(transaction, level, kind, {});
  auto time = best.begin();
  for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
    if (time != best.end() && !time->Helped()) time++->medal = medal;
  }
  return best;
}

SudokuLevelScores LevelScores(Transaction& transaction, sudoku::Level level,
                              const std::string& kind, const OptionalPlayer& player) {
  const auto list = [&](SudokuList which) {
    return ScoreList{ListName(which, level, kind), player};
  };
  SudokuLevelScores scores{.started = transaction.Count(list(SudokuList::Started)),
                           .solved = transaction.Count(list(SudokuList::Solved)),
                           .best = SharedTable(transaction, level, kind)};
  scores.ownBest = player ? BestTimes(transaction, level, kind, player) : scores.best;
  for (SudokuTime& own : scores.ownBest) {
    const auto shared = std::ranges::find(scores.best, own.id, &SudokuTime::id);
    if (shared != scores.best.end()) own.medal = shared->medal;
  }
  const int count = transaction.Count(list(SudokuList::PastTimes));
  if (count == 0) return scores;
  const auto middle = transaction.Entries(list(SudokuList::Times), (count - 1) / 2, 2 - count % 2);
  scores.median = Duration((middle.at(0).value + middle.back().value) / 2);
  constexpr int most = SudokuLevelScores::mostPastTimes;
  for (const auto& entry : transaction.LastEntries(list(SudokuList::PastTimes), most)) {
    scores.times.push_back({Date::Local(entry.played), Duration(entry.detail)});
  }
  return scores;
}

SudokuScores SudokuScoresOf(Transaction& transaction, const std::string& kind,
                            const OptionalPlayer& player, Date today) {
  const auto list = [&](SudokuList which) { return ScoreList{ListName(which, {}, kind), player}; };
  SudokuScores scores{.started = transaction.Count(list(SudokuList::Started)),
                      .solved = transaction.Count(list(SudokuList::Solved))};
  for (std::size_t i = 0; i < sudoku::allLevels.size(); ++i) {
    scores.levels[i] = LevelScores(transaction, sudoku::allLevels[i], kind, player);
    scores.started += scores.levels[i].started;
    scores.solved += scores.levels[i].solved;
  }
  scores.days = StreakOfDays(transaction.Values(list(SudokuList::Days), INT_MIN, INT_MAX), today);
  const auto dailies =
      transaction.Values({ListName(SudokuList::Dailies), player}, INT_MIN, INT_MAX);
  scores.daily = StreakOfDays(dailies, today);
  return scores;
}

ConnectFourScores ConnectFourScoresOf(Transaction& transaction, const OptionalPlayer& player) {
  using enum ConnectFourList;
  ConnectFourScores scores;
  for (std::size_t i = 0; i < connect4::allLevels.size(); ++i) {
    const auto count = [&](ConnectFourList list) {
      return transaction.Count({ListName(list, connect4::allLevels[i]), player});
    };
    const int helped = count(HelpedWins);
    scores.levels[i] = {count(Wins) + helped, count(Draws), count(Losses), helped};
  }
  for (const std::int64_t won : transaction.Details({connectFourResults, player})) {
    ++scores.games;
    scores.wins.current = won != 0 ? scores.wins.current + 1 : 0;
    scores.wins.longest = std::max(scores.wins.longest, scores.wins.current);
  }
  return scores;
}

std::vector<SolvedDaily> DailiesBetween(Transaction& transaction, const std::string& player,
                                        Date from, Date to) {
  std::vector<SolvedDaily> solved;
  for (const sudoku::Level level : sudoku::allLevels) {
    const ScoreList list{ListName(SudokuList::Dailies, level), player};
    for (const std::int64_t day : transaction.Values(list, from.days, to.days)) {
      solved.push_back({{static_cast<int>(day)}, level});
    }
  }
  std::ranges::sort(solved);
  return solved;
}

/// The games of a kind lie together in their list, so only the first of each is read.
std::vector<std::string> KindsStarted(Transaction& transaction, const OptionalPlayer& player) {
  std::vector<std::string> kinds;
  for (int first = 0;;) {
    const std::vector<ScoreEntry> next = transaction.Entries({variantGames, player}, first, 1);
    const std::optional<StoredGame> game =
        next.empty() ? std::nullopt : transaction.Game(next[0].game);
    const std::optional<SudokuOutcome> outcome = game ? OutcomeOf(*game) : std::nullopt;
    if (!outcome) break;
    const std::string& kind = kinds.emplace_back(outcome->kind);
    int started = transaction.Count({ListName(SudokuList::Started, {}, kind), player});
    for (const sudoku::Level level : sudoku::allLevels) {
      started += transaction.Count({ListName(SudokuList::Started, level, kind), player});
    }
    first += std::max(started, 1);
  }
  std::ranges::sort(kinds);
  return kinds;
}

/// Looks only as far back as the streak goes.
int DailyStreak(Transaction& transaction, const std::string& player, Date today) {
  const ScoreList list{ListName(SudokuList::Dailies), player};
  for (std::int64_t span = 64;; span *= 8) {
    const auto days = transaction.Values(list, today.days - span, today.days);
    if (const int streak = StreakOfDays(days, today).current; streak < span) return streak;
  }
}

Rank RankOfGame(Transaction& transaction, const StoredGame& game) {
  using enum Rank::Kind;
  const std::optional<SudokuOutcome> outcome = OutcomeOf(game);
  if (!outcome || !outcome->solved) return {NotSolved};
  const bool helped = outcome->tally.hints > 0;
  if (outcome->tally.cheated) return {Cheated, 0, helped};
  if (outcome->practice) return {Practice, 0, helped};
  if (!outcome->level) return {SeveralSolutions, 0, helped};
  const std::vector<ScoreEntry> entries = transaction.EntriesOf(game.id);
  const auto time = std::ranges::find(
      entries, ListName(SudokuList::Times, outcome->level, outcome->kind), &ScoreEntry::list);
  if (time == entries.end()) return {Repeated, 0, helped};
  const std::vector<SudokuTime> best = SharedTable(transaction, *outcome->level, outcome->kind);
  const auto place = std::ranges::find(best, game.id, &SudokuTime::id);
  if (place == best.end()) return {Ranked, 0, time->hints > 0};
  return {Ranked, static_cast<int>(place - best.begin()) + 1, place->Helped(), place->medal};
}

}  // namespace

Scores ScoreBook::Of(const std::optional<std::string>& player, Date today,
                     const std::string& kind) {
  return storage_.Ask([&](Transaction& transaction) {
    return Scores{SudokuScoresOf(transaction, kind, player, today),
                  ConnectFourScoresOf(transaction, player)};
  });
}

DailyStanding ScoreBook::Daily(const std::string& player, Date today) {
  return storage_.Ask([&](Transaction& transaction) {
    DailyStanding standing{DailyStreak(transaction, player, today)};
    for (const SolvedDaily& daily : DailiesBetween(transaction, player, today, today)) {
      standing.solvedToday.push_back(daily.level);
    }
    standing.variantSolvedToday =
        !transaction.Values({variantDailies, player}, today.days, today.days).empty();
    return standing;
  });
}

std::vector<SolvedDaily> ScoreBook::DailiesSolved(const std::string& player, Date from, Date to) {
  return storage_.Ask(
      [&](Transaction& transaction) { return DailiesBetween(transaction, player, from, to); });
}

std::vector<Date> ScoreBook::DailyVariantsSolved(const std::string& player, Date from, Date to) {
  return storage_.Ask([&](Transaction& transaction) {
    std::vector<Date> dates;
    for (const std::int64_t day :
         transaction.Values({variantDailies, player}, from.days, to.days)) {
      dates.push_back({static_cast<int>(day)});
    }
    return dates;
  });
}

std::vector<std::string> ScoreBook::Kinds(const std::optional<std::string>& player) {
  return storage_.Ask([&](Transaction& transaction) { return KindsStarted(transaction, player); });
}

Rank ScoreBook::RankOf(const std::string& id) {
  if (unsaved_.Find(id) != nullptr) return {};
  const Rank rank = storage_.Ask([&](Transaction& transaction) {
    const std::optional<StoredGame> game = transaction.Game(id);
    return game ? RankOfGame(transaction, *game) : Rank();
  });
  return rank.kind == Rank::Kind::Ranked && !storage_.Saving() ? Rank() : rank;
}

}  // namespace qd::store
