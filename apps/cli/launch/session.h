#pragma once

#include <cstdint>
#include <string>

#include "app/start.h"
#include "cli/command.h"
#include "cli/play/dialogue.h"
#include "host/native_host.h"
#include "store/game_kind.h"

namespace qd::cli {

/// The options that both `play` commands have.
struct PlayOptions {
  /// Binds them.
  void Declare(Options& options);
  /// Whether they name a game to go on with.
  bool Resumes() const { return resume || !game.empty() || !file.empty(); }

  std::uint64_t seed = 0;
  bool chosenSeed = false;
  bool resume = false;
  std::string game;
  std::string file;
  std::string player;
  bool plain = false;
};

/// One sitting at the terminal, on the games in the user's data folder.
class Session {
 public:
  /// It fills the screen if it can, unless `plain`.
  explicit Session(bool plain);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  /// Prints any trouble with the saved games that no front end has shown.
  ~Session();

  bool FullScreen() const { return fullScreen_; }
  /// Sets the player, and gives the key of the game to go on with, if the options name one.
  std::string Prepare(const PlayOptions& options, store::GameKind kind);
  /// The choices of the player's last game of Connect Four.
  connect4::Setup LastSetup();
  /// Plays until the player quits. Line-by-line play uses the dialogue.
  void Play(const app::Start& start, Dialogue& dialogue);

 private:
  host::NativeHost host_;
  bool fullScreen_;
};

}  // namespace qd::cli
