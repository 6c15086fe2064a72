#include <algorithm>
#include <chrono>
#include <istream>

#include "common/translate.h"
#include "store/exchange.h"
#include "store/game_queue.h"
#include "store/json/export_format.h"
#include "store/json/export_reader.h"
#include "store/merge.h"
#include "store/players.h"
#include "store/save_of.h"
#include "store/setting_keys.h"
#include "store/setting_merge.h"
#include "store/unsaved_games.h"

namespace qd::store {
namespace {

/// About the longest that a move in another program waits for an import.
constexpr std::chrono::milliseconds longestWrite(20);
/// Progress counts the checking of a file, and then its merging, as this many steps each.
constexpr std::int64_t stepsInPhase = 500;

/// One run of Exchange::Import.
class Importer {
 public:
  Importer(Storage& storage, Purpose purpose, const Progress& progress, CancelToken cancel)
      : storage_(storage),
        purpose_(purpose),
        progress_(progress),
        cancel_(cancel),
        queue_(storage.OpenScratch()) {}

  void Check(std::istream& input, std::int64_t bytes) {
    settings_ = ReadExport(input, [&](const Field& game, std::int64_t read) {
      queue_.Push(ReadGame(game));
      if (bytes <= 0) return Report(queue_.Pushed(), 0);
      Report(std::min(read, bytes) * stepsInPhase / bytes, 2 * stepsInPhase);
    });
  }

  void MergeAll(const std::string& player) {
    player_ = player;
    MergeSome();
    while (queue_.Popped() < queue_.Pushed()) {
      Report(stepsInPhase + queue_.Popped() * stepsInPhase / queue_.Pushed(), 2 * stepsInPhase);
      storage_.GiveWay();
      MergeSome();
    }
  }

  Imported Result() {
    Imported imported{done_.added, done_.known};
    storage_.Read([&](Transaction& transaction) {
      imported.saves.clear();
      for (const StoredGame& game : done_.resumable) {
        imported.saves.push_back(SaveOf({game, transaction.Moves(game.id)}));
      }
    });
    return imported;
  }

  int Added() const { return done_.added; }

 private:
  struct Merged {
    int added = 0;
    int known = 0;
    std::vector<StoredGame> resumable;
  };

  void Report(std::int64_t done, std::int64_t total) const {
    if (progress_) progress_(done, total);
    cancel_.ThrowIfRequested();
  }

  void MergeSome() {
    Merged merged = done_;
    bool begun = false;
    storage_.Write([&](Transaction& transaction) {
      if (std::exchange(begun, true)) {
        throw std::runtime_error(
            Tr("the saved games were found damaged, so import the file again"));
      }
      if (queue_.Popped() == 0) MergeSettings(transaction);
      const auto end = std::chrono::steady_clock::now() + longestWrite;
      while (queue_.Popped() < queue_.Pushed()) {
        MergeGame(transaction, queue_.Pop(), merged);
        if (std::chrono::steady_clock::now() > end) break;
      }
    });
    done_ = std::move(merged);
  }

  void MergeSettings(Transaction& transaction) {
    // Whoever has played here stays the player, though they may never have chosen a name.
    if (std::ranges::binary_search(transaction.PlayerNames(), player_)) settings_.erase(playerKey);
    const std::string before = StoredPlayer(transaction);
    for (const auto& [key, value] : settings_) {
      const std::optional<std::string> here = transaction.Setting(key);
      if (!here || Supersedes(key, value, *here)) transaction.PutSetting(key, value);
    }
    if (player_ == before) player_ = StoredPlayer(transaction);
  }

  void MergeGame(Transaction& transaction, WholeGame whole, Merged& merged) const {
    StoredGame& game = whole.game;
    const bool asSaved =
        purpose_ == Purpose::Play && queue_.Pushed() == 1 && game.status == status::open;
    if (asSaved || game.player.empty()) {
      const std::optional<StoredGame> here = transaction.Game(game.id);
      game.player = here ? here->player : player_;
    }
    ++(Merge(transaction, whole, asSaved) ? merged.added : merged.known);
    const StoredGame here = transaction.Game(game.id).value();
    if (here.status != status::open) return;
    std::erase_if(merged.resumable, [&](const StoredGame& last) { return last.kind == here.kind; });
    merged.resumable.push_back(here);
  }

  Storage& storage_;
  Purpose purpose_;
  const Progress& progress_;
  CancelToken cancel_;
  GameQueue queue_;
  std::map<std::string, std::string> settings_;
  std::string player_;
  Merged done_;
};

[[noreturn]] void FailImport(int added, const std::string& cause) {
  if (added == 0) throw std::runtime_error(cause);
  throw std::runtime_error(
      TrPlural("the import stopped after {count} game, and importing again adds the rest: {cause}",
               "the import stopped after {count} games, and importing again adds the rest: {cause}",
               added, Arg("cause", cause)));
}

}  // namespace

bool Exchange::IsExport(std::string_view start) { return LooksLikeExport(start); }

Imported Exchange::Import(std::istream& input, Purpose purpose, std::int64_t bytes,
                          const Progress& progress, CancelToken cancel) {
  unsaved_.CatchUp();
  Importer importer(storage_, purpose, progress, cancel);
  try {
    importer.Check(input, bytes);
    importer.MergeAll(players_.Current());
    if (importer.Added() > 1) storage_.BackUp(cancel);
    return importer.Result();
  } catch (const std::bad_alloc&) {
    FailImport(importer.Added(), Tr("there is not enough memory"));
  } catch (const std::runtime_error& error) {
    FailImport(importer.Added(), error.what());
  }
}

}  // namespace qd::store
