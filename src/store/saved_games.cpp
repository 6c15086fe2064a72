#include "store/saved_games.h"

#include <algorithm>
#include <ranges>

#include "common/text.h"
#include "common/translate.h"
#include "store/game_journal.h"
#include "store/players.h"
#include "store/save_of.h"
#include "store/score_lists.h"
#include "store/settings.h"

namespace qd::store {
namespace {

constexpr std::size_t shortestKey = 4;

/// A game as it was last played, and its writer.
UnsavedGames::Entry LatestState(const std::shared_ptr<Storage>& storage,
                                const UnsavedGames& unsaved, GameKind kind, const std::string& id) {
  UnsavedGames::Entry latest;
  if (const UnsavedGames::Entry* waiting = unsaved.Find(id)) {
    latest = *waiting;
  } else {
    latest.whole = storage->Ask([&](Transaction& transaction) {
      return WholeGame{transaction.Game(id).value_or(StoredGame()), transaction.Moves(id)};
    });
    latest.writer =
        std::make_shared<GameWriter>(storage, latest.whole.game, latest.whole.moves.size());
  }
  const StoredGame& game = latest.whole.game;
  if (!game.id.empty() && game.kind == kind && game.status != status::deleted) return latest;
  throw std::runtime_error(
      kind == GameKind::Sudoku
          ? Tr("there is no saved Sudoku {key}", Arg("key", Quoted(id)))
          : Tr("there is no saved game of Connect Four {key}", Arg("key", Quoted(id))));
}

template <typename Record>
Record SavedRecord(const WholeGame& whole) {
  try {
    return Decode<Record>(whole);
  } catch (const BadData& error) {
    throw BadData(Tr("the saved game {key} cannot be read: {cause}",
                     Arg("key", Printable(whole.game.id)), Arg("cause", error.what())));
  }
}

template <typename Record>
auto JournalOf(std::shared_ptr<GameWriter> writer, std::shared_ptr<UnsavedGames> unsaved) {
  return std::make_unique<GameJournal<Record>>(std::move(writer), std::move(unsaved));
}

/// The list of games with that status, of which the unsaved ones are the latest.
std::vector<Save> ListSaves(Storage& storage, const UnsavedGames& unsaved, std::string_view status,
                            const SaveFilter& filter) {
  const std::size_t most = filter.most.value_or(SIZE_MAX);
  return storage.Ask([&](Transaction& transaction) {
    std::vector<Save> saves;
    for (const UnsavedGames::Entry& entry : unsaved.Entries() | std::views::reverse) {
      const StoredGame& game = entry.whole.game;
      if (saves.size() < most && game.status == status &&
          game.kind == filter.kind.value_or(game.kind) &&
          game.player == filter.player.value_or(game.player)) {
        saves.push_back(SaveOf(entry.whole));
      }
    }
    if (saves.size() == most) return saves;
    transaction.VisitLatest(status, filter.kind, filter.player, [&](const StoredGame& game) {
      if (unsaved.Find(game.id) == nullptr) {
        saves.push_back(SaveOf({game, transaction.Moves(game.id)}));
      }
      return saves.size() < most;
    });
    return saves;
  });
}

/// The key of a game of that player on that puzzle that passes the test, or nothing.
std::string FindOnPuzzle(Storage& storage, const UnsavedGames& unsaved, const std::string& puzzle,
                         const std::string& player,
                         const std::function<bool(const StoredGame&)>& test) {
  for (const UnsavedGames::Entry& entry : unsaved.Entries()) {
    const StoredGame& game = entry.whole.game;
    if (game.puzzle == puzzle && game.player == player && test(game)) return game.id;
  }
  return storage.Ask([&](Transaction& transaction) {
    std::string found;
    transaction.VisitPuzzle(puzzle, player, [&](const StoredGame& game) {
      if (unsaved.Find(game.id) == nullptr && test(game)) found = game.id;
      return found.empty();
    });
    return found;
  });
}

bool IsFairlySolved(const StoredGame& game) {
  const std::optional<SudokuOutcome> outcome = OutcomeOf(game);
  return outcome && outcome->solved && !outcome->tally.cheated;
}

}  // namespace

SavedGames::SavedGames(std::shared_ptr<Storage> storage, std::shared_ptr<UnsavedGames> unsaved,
                       Players& players, Settings& settings)
    : storage_(std::move(storage)),
      unsaved_(std::move(unsaved)),
      players_(players),
      settings_(settings) {}

void SavedGames::Begin(sudoku::Game& game, sudoku::GameRecord record) {
  if (record.daily) {
    const auto begun = UnderWay(record.puzzle.Givens(), record.puzzle.Facts().rules);
    if (!begun.empty()) return Resume(game, begun.front());
  }
  Start(game, std::move(record));
}

void SavedGames::Begin(connect4::Game& game, connect4::GameRecord record) {
  if (!record.practice) settings_.SetLastSetup(players_.Hold(), record.setup);
  Start(game, std::move(record));
}

template <typename Game, typename Record>
void SavedGames::Start(Game& game, Record record) {
  auto journal = JournalOf<Record>(
      std::make_shared<GameWriter>(storage_, NewStoredGame(players_.Hold()), 0), unsaved_);
  journal->Save(record, 0);
  game.Start(std::move(record), std::move(journal));
}

void SavedGames::Resume(sudoku::Game& game, const std::string& id) {
  // Its clock would be a little behind if the game in play were loaded again.
  if (game.Id() == id) game.SetPaused(true);
  const auto [writer, whole] = LatestState(storage_, *unsaved_, GameKind::Sudoku, id);
  game.Start(SavedRecord<sudoku::GameRecord>(whole),
             JournalOf<sudoku::GameRecord>(writer, unsaved_));
}

void SavedGames::Resume(connect4::Game& game, const std::string& id) {
  const auto [writer, whole] = LatestState(storage_, *unsaved_, GameKind::ConnectFour, id);
  game.Start(SavedRecord<connect4::GameRecord>(whole),
             JournalOf<connect4::GameRecord>(writer, unsaved_));
}

sudoku::GameRecord SavedGames::LoadSudoku(const std::string& id) {
  return SavedRecord<sudoku::GameRecord>(
      LatestState(storage_, *unsaved_, GameKind::Sudoku, id).whole);
}

connect4::GameRecord SavedGames::LoadConnectFour(const std::string& id) {
  return SavedRecord<connect4::GameRecord>(
      LatestState(storage_, *unsaved_, GameKind::ConnectFour, id).whole);
}

std::vector<Save> SavedGames::Unfinished(const SaveFilter& filter) {
  return ListSaves(*storage_, *unsaved_, status::open, filter);
}

std::vector<Save> SavedGames::Finished(const SaveFilter& filter) {
  return ListSaves(*storage_, *unsaved_, status::finished, filter);
}

Save SavedGames::Find(const SaveFilter& filter, const std::string& nameOrKey) {
  if (nameOrKey.empty()) {
    const std::vector<Save> latest = Unfinished({filter.kind, filter.player, 1});
    if (latest.empty()) throw std::runtime_error(Tr("there is no unfinished game to resume"));
    return latest.front();
  }
  std::vector<Save> found = Unfinished(filter);
  const bool byName = nameOrKey.size() < shortestKey ||
                      std::ranges::find(found, nameOrKey, &Save::name) != found.end();
  std::erase_if(found, [&](const Save& save) {
    return byName ? save.name != nameOrKey : !save.id.starts_with(nameOrKey);
  });
  if (found.size() == 1) return found.front();
  throw std::runtime_error(
      Tr(found.empty()
             ? Msg("no unfinished game has the name or key {text}; 'quadrille saves' lists them")
             : Msg("more than one unfinished game has the name or key {text}; 'quadrille saves' "
                   "lists them"),
         Arg("text", Quoted(nameOrKey))));
}

std::vector<std::string> SavedGames::UnderWay(const sudoku::DigitGrid& givens,
                                              const sudoku::variants::Rules& rules) {
  std::vector<std::string> ids;
  FindOnPuzzle(*storage_, *unsaved_, PuzzleKey(givens, rules), players_.Hold(),
               [&](const StoredGame& game) {
                 if (game.status == status::open) ids.push_back(game.id);
                 return false;
               });
  return ids;
}

bool SavedGames::HasSolved(const std::string& player, const sudoku::Grid& givens) {
  return !FindOnPuzzle(*storage_, *unsaved_, PuzzleKey(givens), player, IsFairlySolved).empty();
}

bool SavedGames::HasSolved(const std::string& player, const sudoku::variants::Puzzle& puzzle) {
  const std::string key =
      PuzzleKey(sudoku::DigitGrid::Of(puzzle.rules.size, puzzle.givens), puzzle.rules);
  return !FindOnPuzzle(*storage_, *unsaved_, key, player, IsFairlySolved).empty();
}

bool SavedGames::Rename(const std::string& id, const std::string& name) {
  CheckNameLength(name);
  unsaved_->CatchUp();
  return storage_->Ask([&](Transaction& transaction) { return transaction.Game(id); }) &&
         storage_->TryWrite([&](Transaction& transaction) { transaction.SetName(id, name); });
}

bool SavedGames::Delete(const std::string& id) {
  unsaved_->CatchUp();
  return unsaved_->Find(id) == nullptr && storage_->TryWrite([&](Transaction& transaction) {
    std::optional<StoredGame> game = transaction.Game(id);
    if (!game) return;
    game->status = status::deleted;
    game->name.clear();
    PutGame(transaction, *game);
  });
}

}  // namespace qd::store
