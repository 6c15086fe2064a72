#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "store/store.h"
#include "terminal/terminal.h"

namespace qd::cli {

/// The store in the player's data folder. Its warnings go to stderr, or to the full screen.
class PlayerData {
 public:
  PlayerData();

  store::Store& GetStore() { return store_; }
  /// The unfinished game with that name, or whose key starts so; with no text, the latest. Throws
  /// if there is not exactly one.
  store::Save FindSave(std::optional<store::GameKind> kind, const std::string& text);
  /// Plays full screen. False if this is no terminal for that.
  bool PlayFullScreen(terminal::Start start);

 private:
  bool fullScreen_ = false;
  std::vector<std::string> warnings_;
  store::Store store_;
};

/// Imports a file, or stdin for `-`. A failure names the file.
store::Imported ImportFile(store::Store& store, const std::string& path, store::Purpose purpose);

/// The options that both `play` commands have.
struct PlayOptions {
  /// Binds them.
  void Declare(Options& options);
  /// Whether they name a game to go on with.
  bool Resumes() const { return resume || !game.empty() || !file.empty(); }
  /// Sets the player's name, and gives the key of the game to go on with, if there is one.
  std::string Prepare(PlayerData& data, store::GameKind kind) const;

  std::uint64_t seed = 0;
  bool resume = false;
  std::string game;
  std::string file;
  std::string player;
  bool plain = false;
};

}  // namespace qd::cli
