#include "cli/play/launcher.h"

#include <unistd.h>

#include <array>
#include <climits>
#include <cstdlib>

#include "cli/play/plain_connect4.h"
#include "cli/play/plain_sudoku.h"
#include "cli/play/player_data.h"
#include "common/random.h"
#include "common/text.h"
#include "sudoku/game/new_game.h"

namespace qd::cli {
namespace {

bool IsSet(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0';
}

/// Returns only if there is no desktop program beside this one.
void BecomeDesktop() {
  std::array<char, PATH_MAX> self{};
  if (readlink("/proc/self/exe", self.data(), self.size() - 1) <= 0) return;
  const std::string own = self.data();
  const std::string desktop = own.substr(0, own.rfind('/') + 1) + "quadrille-desktop";
  // If the display does not answer, the desktop program comes back here without it.
  setenv("QUADRILLE_LAUNCHER", own.c_str(), 1);
  execl(desktop.c_str(), desktop.c_str(), nullptr);
}

void PlaySudoku(Dialogue& dialogue, store::Store& store) {
  const std::uint64_t seed = Random::FreshSeed();
  sudoku::Game game;
  store.Begin(game, sudoku::RandomGame(sudoku::Level::Easy, seed));
  PlainSudoku(dialogue, store, game, {}, seed).Run();
}

void PlayConnectFour(Dialogue& dialogue, store::Store& store) {
  connect4::Game game;
  connect4::Setup setup{.seed = Random::FreshSeed()};
  PlainConnectFour console(dialogue, store, game);
  if (!console.AskColour(setup)) return;
  store.Begin(game, {setup});
  console.Run();
}

}  // namespace

Exit Launch() {
  if (IsSet("DISPLAY") || IsSet("WAYLAND_DISPLAY")) BecomeDesktop();
  PlayerData data;
  if (data.PlayFullScreen(terminal::MenuStart())) return Exit::Done;

  StandardDialogue dialogue;
  dialogue.Say("Which game? Type 1 for Sudoku, or 2 for Connect Four.");
  while (const std::optional<std::string> line = dialogue.Listen()) {
    const Request request(*line);
    if (request.word == "1" || request.word == "sudoku") {
      PlaySudoku(dialogue, data.GetStore());
    } else if (request.word == "2" || request.word.starts_with("connect")) {
      PlayConnectFour(dialogue, data.GetStore());
    } else if (!request.IsQuit()) {
      dialogue.Say(Quoted(*line) + " is neither. Type 1, 2 or quit.");
      continue;
    }
    break;
  }
  return Exit::Done;
}

}  // namespace qd::cli
