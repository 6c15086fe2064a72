#include "store/score_lists.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "common/random.h"
#include "store/json/codec.h"

namespace qd::store {
namespace {

/// Only a player's first games on a puzzle can be copies of their first run. Without a limit, many
/// games on one puzzle would make each save slower than the last.
constexpr std::size_t mostCopies = 20;

/// A Sudoku with what its state says. One that cannot be read counts as practice: for nothing.
struct Attempt {
  StoredGame game;
  SudokuOutcome outcome;
};

Attempt AttemptOf(const StoredGame& game) {
  return {game, OutcomeOf(game).value_or(SudokuOutcome{.practice = true})};
}

std::vector<StoredGame> FirstGamesOnPuzzle(Transaction& transaction, const StoredGame& game) {
  std::vector<StoredGame> games;
  if (game.puzzle.empty()) return games;
  transaction.VisitPuzzle(game.puzzle, game.player, [&](const StoredGame& other) {
    games.push_back(other);
    return games.size() < mostCopies;
  });
  return games;
}

/// The game that ranks, with what it is charged.
struct RankedRun {
  std::string id;
  sudoku::Tally tally;
};

/// The copies of a game are one run at its puzzle: the first to end is charged with the most that
/// any of them had spent by then.
std::optional<RankedRun> RankedRunOf(std::vector<Attempt> attempts) {
  std::ranges::sort(attempts, {}, [](const Attempt& attempt) {
    return std::pair(attempt.game.played, attempt.game.revision);
  });
  sudoku::Tally run;
  for (const auto& [game, outcome] : attempts) {
    if (outcome.practice) continue;
    const bool firstRun = outcome.level && !game.repeated;
    if (const sudoku::Tally& copy = outcome.tally; firstRun) {
      run = {std::max(run.elapsed, copy.elapsed), std::max(run.hints, copy.hints),
             std::max(run.mistakes, copy.mistakes), run.cheated || copy.cheated};
    }
    if (!outcome.solved) continue;
    if (firstRun && !run.cheated) return RankedRun{game.id, run};
    break;
  }
  return std::nullopt;
}

std::int64_t ValueOfKind(std::string_view kind) {
  std::uint64_t hash = 0;
  for (const unsigned char byte : kind) hash = Random::Mix(hash + byte);
  return static_cast<std::int64_t>(hash >> 16);
}

std::vector<ScoreEntry> SudokuEntries(const Attempt& attempt, const std::optional<RankedRun>& run) {
  using enum SudokuList;
  const StoredGame& game = attempt.game;
  const SudokuOutcome& outcome = attempt.outcome;
  std::vector<ScoreEntry> entries;
  const auto add = [&](std::string list, std::int64_t value = 0) {
    entries.push_back({std::move(list), game.player, game.id, value});
  };
  if (outcome.practice) return entries;
  const std::string& kind = outcome.kind;
  add(ListName(Started, outcome.level, kind));
  if (!kind.empty()) add(variantGames, ValueOfKind(kind));
  if (!outcome.solved || outcome.tally.cheated) return entries;
  add(ListName(Solved, outcome.level, kind));
  add(ListName(Days, {}, kind), Date::Local(game.played).days);
  if (outcome.daily && !outcome.late) add(ListName(Dailies), outcome.daily->days);
  if (outcome.daily && outcome.level) {
    add(kind.empty() ? ListName(Dailies, outcome.level) : variantDailies, outcome.daily->days);
  }
  if (!run || run->id != game.id) return entries;

  const std::int64_t time = run->tally.elapsed.count();
  for (const SudokuList list : {Times, run->tally.hints > 0 ? Helped : Unhelped, PastTimes}) {
    entries.push_back({ListName(list, outcome.level, kind), game.player, game.id,
                       list == PastTimes ? 0 : time, game.played, game.revision, time,
                       run->tally.hints, run->tally.mistakes});
  }
  return entries;
}

std::vector<ScoreEntry> ConnectFourEntries(const StoredGame& game) {
  using enum ConnectFourList;
  const std::optional<connect4::GameRecord> record = ConnectFourStateOf(game);
  if (!record || !record->result || record->practice || record->setup.twoPlayers) return {};
  const bool drawn = record->result->winner == connect4::Token::None;
  const bool won = !drawn && !record->setup.IsComputer(record->result->winner);
  const ConnectFourList win = record->result->helped ? HelpedWins : Wins;
  return {
      {ListName(drawn ? Draws : (won ? win : Losses), record->setup.level), game.player, game.id},
      {connectFourResults, game.player, game.id, 0, game.played, game.revision, won ? 1 : 0}};
}

/// Most moves change no entry, and then write none.
void UpdateEntries(Transaction& transaction, const std::string& id,
                   const std::vector<ScoreEntry>& entries) {
  if (!std::ranges::is_permutation(transaction.EntriesOf(id), entries)) {
    transaction.ReplaceEntries(id, entries);
  }
}

/// A Sudoku can take the rank from one of its copies, or add to what that is charged.
void ScoreSudoku(Transaction& transaction, const StoredGame& game) {
  const std::vector<StoredGame> copies = FirstGamesOnPuzzle(transaction, game);
  if (std::ranges::find(copies, game.id, &StoredGame::id) == copies.end()) {
    return UpdateEntries(transaction, game.id, SudokuEntries(AttemptOf(game), {}));
  }
  std::vector<Attempt> attempts;
  std::ranges::transform(copies, std::back_inserter(attempts), AttemptOf);
  const std::optional<RankedRun> run = RankedRunOf(attempts);
  for (const Attempt& attempt : attempts) {
    UpdateEntries(transaction, attempt.game.id, SudokuEntries(attempt, run));
  }
}

void ScoreGame(Transaction& transaction, const StoredGame& game) {
  if (game.kind == GameKind::Sudoku) return ScoreSudoku(transaction, game);
  UpdateEntries(transaction, game.id, ConnectFourEntries(game));
}

}  // namespace

std::string ListName(SudokuList list, std::optional<sudoku::Level> level, std::string_view kind) {
  constexpr std::array names = {"started", "solved",   "days",   "dailies",
                                "times",   "unhelped", "helped", "past"};
  return fmt::format("sudoku{}{}/{}/{}", kind.empty() ? "" : ":", kind,
                     level ? LevelName(*level) : "", names[static_cast<int>(list)]);
}

std::string ListName(ConnectFourList list, connect4::Level level) {
  constexpr std::array names = {"wins", "helped", "draws", "losses"};
  return fmt::format("connect4/{}/{}", LevelName(level), names[static_cast<int>(list)]);
}

std::int64_t PutGame(Transaction& transaction, const StoredGame& game) {
  StoredGame stored = game;
  stored.revision = transaction.Put(game);
  ScoreGame(transaction, stored);
  return stored.revision;
}

void ScoreAllGames(Transaction& transaction) {
  transaction.VisitAll([&](const StoredGame& game) {
    ScoreGame(transaction, game);
    return true;
  });
}

bool HasSeenPuzzle(Transaction& transaction, const StoredGame& game) {
  return std::ranges::any_of(FirstGamesOnPuzzle(transaction, game),
                             [&](const StoredGame& other) { return other.id != game.id; });
}

bool CheatedInACopy(Transaction& transaction, const StoredGame& game) {
  return std::ranges::any_of(FirstGamesOnPuzzle(transaction, game), [&](const StoredGame& other) {
    return other.id != game.id && AttemptOf(other).outcome.tally.cheated;
  });
}

}  // namespace qd::store
