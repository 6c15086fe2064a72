#pragma once

#include "store/storage.h"
#include "web/host/records.h"

namespace qd::web {

/// The store's games, moves, scores and settings, on records in memory.
class RecordTables final : public store::Transaction {
 public:
  const Records& All() const { return records_; }
  /// Writes or removes a record. A game that cannot be read is kept, but never listed.
  void Apply(const std::string& key, std::optional<std::string> text);
  /// The changes that would take back all that was applied since the last call.
  Changes TakeUndo() { return std::exchange(undo_, {}); }
  bool AllReadable() const { return allReadable_; }

  std::optional<store::StoredGame> Game(const std::string& id) override;
  store::StoredMoves Moves(const std::string& id) override;
  void VisitAll(const Visit& visit) override;
  void VisitLatest(std::string_view status, std::optional<store::GameKind> kind,
                   const std::optional<std::string>& player, const Visit& visit) override;
  void VisitPuzzle(const std::string& puzzle, const std::string& player,
                   const Visit& visit) override;
  std::int64_t Put(const store::StoredGame& game) override;
  void PutMoves(const std::string& id, std::size_t first, const store::StoredMoves& moves) override;
  void SetName(const std::string& id, const std::string& name) override;
  void SetElapsed(const std::string& id, std::int64_t elapsed) override;
  void RenamePlayer(const std::string& from, const std::string& to) override;
  std::vector<std::string> PlayerNames() override;

  std::optional<std::string> Setting(const std::string& key) override;
  std::map<std::string, std::string> AllSettings() override;
  void PutSetting(const std::string& key, const std::string& value) override;
  void DropSetting(const std::string& key) override;

  std::vector<store::ScoreEntry> EntriesOf(const std::string& id) override;
  void ReplaceEntries(const std::string& id,
                      const std::vector<store::ScoreEntry>& entries) override;
  int Count(const store::ScoreList& list) override;
  std::vector<store::ScoreEntry> Entries(const store::ScoreList& list, int first,
                                         int most) override;
  std::vector<store::ScoreEntry> LastEntries(const store::ScoreList& list, int most) override;
  std::vector<std::int64_t> Values(const store::ScoreList& list, std::int64_t least,
                                   std::int64_t most) override;
  std::vector<std::int64_t> Details(const store::ScoreList& list) override;

  /// What a game's record holds.
  struct Row {
    store::StoredGame game;
    std::vector<store::ScoreEntry> entries;
  };

 private:
  /// Where a game or an entry stands in an order; nowhere if it is left out.
  using Rank = std::optional<std::array<std::int64_t, 3>>;

  void VisitRanked(const std::function<Rank(const store::StoredGame&)>& rank, const Visit& visit);
  std::vector<const store::ScoreEntry*> Listed(const store::ScoreList& list) const;
  void Change(const std::string& id, const std::function<void(Row& row)>& change);
  void AppendMoves(const std::string& key, store::StoredMoves& moves) const;

  Records records_;
  Changes undo_;
  std::map<std::string, Row> rows_;
  std::int64_t revision_ = 0;
  bool allReadable_ = true;
};

}  // namespace qd::web
