// Who is playing.

#include <algorithm>

#include "app/core/core.h"
#include "app/core/fields.h"
#include "app/words.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::app {
namespace {

void HandOverTo(Core& core, const std::string& name) {
  if (name.empty()) throw std::invalid_argument(Tr("Give the player's name."));
  store::CheckNameLength(name);
  // First, so that the game in play is put away under its own player.
  core.Go(AtHome);
  core.store.GetPlayers().Choose(name);
  core.sudoku.wishedLevel.reset();
  core.LoadPlayer();
  core.Say(Tr("{player} is playing.", Arg("player", PlayerTitle(core.Player()))));
}

/// A name that differs from a player's only in its capitals means that player.
void HandOverToTyped(Core& core, const std::string& name) {
  const std::vector<std::string> all = core.store.GetPlayers().All();
  auto known = std::ranges::find(all, name);
  if (known == all.end()) known = std::ranges::find(all, name, PlayerTitle);
  if (known == all.end()) known = std::ranges::find(all, Lowercase(name), Lowercase);
  HandOverTo(core, known != all.end() ? *known : name);
  if (known == all.end())
    core.Say(Tr("{player} is a new player, and is playing.", Arg("player", core.Player())));
}

void AskNewPlayer(Core& core) {
  core.dialogs.AskText(Tr("New player"), TextField("name", Tr("Name"), "", store::longestName),
                       Tr("Add"),
                       [&core](const std::string& name) { HandOverToTyped(core, name); });
}

void AskPlayersNewName(Core& core) {
  core.dialogs.AskText(
      Tr("Rename the player"),
      TextField("name", Tr("Name"), PlayerTitle(core.Player()), store::longestName), Tr("Rename"),
      [&core](const std::string& name) {
        if (name == PlayerTitle(core.Player())) return;
        RequireWritten(core.store.GetPlayers().Rename(core.Player(), name));
        HandOverTo(core, name);
      });
}

void ChoosePlayer(Core& core, const Action& action) {
  if (!action.argument.empty()) return HandOverToTyped(core, action.argument);
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .name = "players",
                 .title = Tr("Who is playing?"),
                 .text = Tr("Each player has their own games, streaks and settings."),
                 .chooseLabel = Tr("Choose")});
  for (const std::string& name : core.store.GetPlayers().All()) {
    const bool current = name == core.Player();
    if (current) prompt.dialog.preferred = static_cast<int>(prompt.dialog.options.size());
    prompt.AddOption("", {{.title = PlayerTitle(name), .icon = "players", .checked = current}},
                     [&core, name](const Dialog&) { HandOverTo(core, name); });
  }
  prompt.AddButton("rename", Tr("Change my name…"),
                   [&core](const Dialog&) { AskPlayersNewName(core); });
  prompt.AddButton("add", Tr("New player…"), [&core](const Dialog&) { AskNewPlayer(core); });
  core.dialogs.Open(std::move(prompt));
}

}  // namespace

ActionRows PlayerActions() {
  return {{.id = "players",
           .title = Msg("Change player…"),
           .help = Msg("Let someone else play, with their own games and settings"),
           .icon = "players",
           .usage = "player [NAME]",
           .run = ChoosePlayer}};
}

}  // namespace qd::app
