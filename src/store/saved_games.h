#pragma once

#include <memory>
#include <string>
#include <vector>

#include "connect4/game/game.h"
#include "store/name.h"
#include "store/save.h"
#include "sudoku/game/game.h"

namespace qd::store {

class Players;
class Settings;
class Storage;
class UnsavedGames;

/// The games, unfinished and finished. A game belongs to the player who began it.
class SavedGames {
 public:
  SavedGames(std::shared_ptr<Storage> storage, std::shared_ptr<UnsavedGames> unsaved,
             Players& players, Settings& settings);

  /// Starts a new game of the current player in `game`, and saves it from now on. The one before
  /// stays among the saves. A daily puzzle that this player has under way is resumed instead.
  void Begin(sudoku::Game& game, sudoku::GameRecord record);
  void Begin(connect4::Game& game, connect4::GameRecord record);
  /// Goes on with a saved game. Throws std::runtime_error if it is gone, of the other kind, or
  /// cannot be read.
  void Resume(sudoku::Game& game, const std::string& id);
  void Resume(connect4::Game& game, const std::string& id);
  /// A game to look at, as for a replay or a review. Throws as Resume does.
  sudoku::GameRecord LoadSudoku(const std::string& id);
  connect4::GameRecord LoadConnectFour(const std::string& id);

  /// The latest played first. The time taken grows with the list, so give a history a `most`.
  std::vector<Save> Unfinished(const SaveFilter& filter = {});
  std::vector<Save> Finished(const SaveFilter& filter = {});
  /// The unfinished game with that name, or else whose key starts so; with no text, the latest.
  /// Throws std::runtime_error, saying why, unless there is exactly one.
  Save Find(const SaveFilter& filter, const std::string& nameOrKey);
  /// The keys of the current player's unfinished games on that puzzle.
  std::vector<std::string> UnderWay(const sudoku::DigitGrid& givens,
                                    const sudoku::variants::Rules& rules);
  /// Whether the player has ever solved that puzzle without the cheat.
  bool HasSolved(const std::string& player, const sudoku::Grid& givens);
  bool HasSolved(const std::string& player, const sudoku::variants::Puzzle& puzzle);

  /// Names a saved game, or returns false. Throws std::invalid_argument past longestName.
  bool Rename(const std::string& id, const std::string& name);
  /// Takes a game off the lists, or returns false. That its puzzle was seen, and its result, still
  /// count.
  bool Delete(const std::string& id);

 private:
  template <typename Game, typename Record>
  void Start(Game& game, Record record);

  std::shared_ptr<Storage> storage_;
  std::shared_ptr<UnsavedGames> unsaved_;
  Players& players_;
  Settings& settings_;
};

}  // namespace qd::store
