#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/game/game.h"
#include "store/game_kind.h"
#include "store/scores.h"
#include "sudoku/game/game.h"
#include "sudoku/game/preferences.h"

namespace qd::store {

class Backlog;
class Database;

/// An unfinished game, as a list shows it.
struct Save {
  std::string id;
  GameKind kind = GameKind::Sudoku;
  /// What the player called it, or else its puzzle's title: someone's own text, often empty.
  std::string name;
  /// Such as `hard, 31 of 54 filled, 12:40` or `red against medium, 7x6, 12 discs`.
  std::string summary;
  /// The day it was last played.
  Date played;
};

/// Why a file is imported. A file of one unfinished game that is opened to be played comes up as it
/// was saved: if the game here has gone further, in a copy that does not count for the scores.
enum class Purpose : std::uint8_t { Merge, Play };

/// What an import did.
struct Imported {
  /// Games that were new here, or further on than here.
  int added = 0;
  int known = 0;
  /// The file's games that can be resumed, under their keys here.
  std::vector<Save> saves;
};

/// The player's saved games, scores and settings, in one SQLite database that several programs may
/// use at once. Trouble with the disk never stops play: it is reported once, through `warn`.
/// One thread uses a store and the games that it keeps; the games may outlive it.
class Store {
 public:
  /// Hears of trouble, in sentences for the player, in the middle of a move too.
  using Warn = std::function<void(const std::string& message)>;

  static constexpr std::size_t longestName = 200;

  /// $QUADRILLE_HOME, else $XDG_DATA_HOME/quadrille, else ~/.local/share/quadrille.
  static std::string DefaultFolder();

  /// Opens the database in the folder, making both if need be.
  Store(const std::string& folder, Warn warn);

  /// Whether every change has reached the disk. What has not can still be resumed and exported.
  bool Saving() const;
  /// Tries again to save the games that a failed write left waiting. False if any still waits.
  bool CatchUp();

  /// Starts a new game in `game` and saves it from now on. The one before stays among the saves.
  /// A daily puzzle that is already under way is resumed instead.
  void Begin(sudoku::Game& game, sudoku::GameRecord record);
  void Begin(connect4::Game& game, connect4::GameRecord record);
  /// Goes on with a saved game. Throws std::runtime_error if it is gone or of the other kind.
  void Resume(sudoku::Game& game, const std::string& id);
  void Resume(connect4::Game& game, const std::string& id);

  /// The unfinished games, the latest played first.
  std::vector<Save> Saves(std::optional<GameKind> kind = {}, std::size_t most = SIZE_MAX);
  /// Names a saved game, or returns false. Throws std::invalid_argument past longestName bytes.
  bool Rename(const std::string& id, const std::string& name);
  /// Discards a saved game, or returns false. That its puzzle was seen, and its result, still
  /// count.
  bool Delete(const std::string& id);

  /// High scores and statistics.
  Scores GetScores(Date today = Date::Today());

  /// A setting, or `fallback` if it was never set. Front ends prefix their own keys: `desktop.`.
  std::string Setting(const std::string& key, const std::string& fallback = {});
  void SetSetting(const std::string& key, const std::string& value);
  /// The name under which times are ranked: at first, the login name.
  std::string PlayerName();
  /// Throws std::invalid_argument for a name of over longestName bytes.
  void SetPlayerName(const std::string& name);
  /// How the player likes to play Sudoku, in every front end.
  sudoku::Preferences SudokuPreferences();
  void SetSudokuPreferences(const sudoku::Preferences& preferences);
  /// The choices of the last game of Connect Four that was begun, with a fresh seed.
  connect4::Setup LastSetup();

  /// Everything, as JSON. Throws std::runtime_error if the database could not be read.
  std::string Export();
  /// One game as it stands, in the same format, even while the database cannot be written.
  std::string Export(const sudoku::Game& game);
  std::string Export(const connect4::Game& game);
  /// Whether a file's content is meant for Import, rather than for the Sudoku formats' reader.
  static bool IsExport(std::string_view content);
  /// Adds what is not here yet, and loses nothing. All or nothing: throws std::runtime_error,
  /// naming the place and the cause, if any part is bad or a write fails. Unless Saving, the
  /// games last only until the program ends.
  Imported Import(std::string_view content, Purpose purpose = Purpose::Merge);

 private:
  std::shared_ptr<Database> database_;
  std::shared_ptr<Backlog> backlog_;
};

}  // namespace qd::store
