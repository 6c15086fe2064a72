#include "app/home/home.h"

#include "app/core/core.h"
#include "app/words.h"
#include "common/translate.h"

namespace qd::app {
namespace {

using store::GameKind;

std::optional<store::Save> LatestSave(const Core& core, std::optional<GameKind> kind) {
  const std::vector<store::Save> saves = core.store.Games().Unfinished({kind, core.Player(), 1});
  return saves.empty() ? std::nullopt : std::optional(saves.front());
}

GameCard CardFor(const Core& core, GameKind kind, std::string title, std::string motto) {
  const std::string name(KindName(kind));
  GameCard card{.title = std::move(title),
                .line = std::move(motto),
                .play = core.Describe(name + ".now"),
                .newGame = core.Describe(name + ".new")};
  if (const std::optional<store::Save> save = LatestSave(core, kind)) {
    card.line = Dotted({NameOf(*save), ProgressText(*save)});
    card.play = core.Describe(name + ".continue");
    card.resumes = true;
  }
  return card;
}

void ContinueLatest(Core& core, std::optional<GameKind> kind) {
  const std::optional<store::Save> save = LatestSave(core, kind);
  save ? ResumeSave(core, *save) : core.Say(Tr("There is no unfinished game."));
}

void ShowSettings(Core& core, const Action& /*action*/) {
  Prompt prompt({.kind = Dialog::Kind::Form,
                 .name = "settings",
                 .title = Tr("Settings for {player}", Arg("player", PlayerTitle(core.Player()))),
                 .fields = core.settings.Fields()});
  prompt.onChange = [&core](const Dialog& form, std::string_view /*key*/) {
    for (const Field& field : form.fields) core.settings.Set(field.key, field.value);
  };
  prompt.AddButton("done", Tr("Done"));
  core.dialogs.Open(std::move(prompt));
}

void Quit(Core& core, const Action& /*action*/) {
  core.done = core.store.CatchUp();
  if (core.done) return;
  core.dialogs.Confirm(
      Tr("Some moves are not saved"),
      Tr("They will be lost, unless you first make room on the disk or export your games."),
      Tr("Quit anyway"), [&core] { core.done = true; });
}

ActionRows DialogRows() {
  constexpr int places = Anywhere | OverDialogs;
  return {
      {.id = "dialog.close",
       .places = places,
       .title = Msg("Close"),
       .icon = "close",
       .run = [](Core& core, const Action&) { core.dialogs.Dismiss(); }},
      {.id = "dialog.choose",
       .places = places,
       .run = [](Core& core, const Action& action) { core.dialogs.Choose(action.argument); }},
      {.id = "dialog.press",
       .places = places,
       .run = [](Core& core, const Action& action) { core.dialogs.Press(action.argument); }},
      {.id = "dialog.set",
       .places = places,
       .run = [](Core& core, const Action& action) { core.dialogs.Set(action.argument); }},
  };
}

}  // namespace

Page Home::Present() const {
  HomePage page{.sudoku = CardFor(core_, GameKind::Sudoku, Tr("Sudoku"),
                                  Tr("Six levels, and hints that teach.")),
                .connectFour = CardFor(core_, GameKind::ConnectFour, Tr("Connect Four"),
                                       Tr("A friend, or a computer from gentle to perfect.")),
                .player = core_.Describe("players")};
  const std::optional<store::Save> latest = LatestSave(core_, std::nullopt);
  (latest && latest->kind == GameKind::ConnectFour ? page.connectFour : page.sudoku).latest = true;
  page.player.label = PlayerTitle(core_.Player());
  for (const ActionRow& row : AllActions()) {
    if (row.group != Group::Tile) continue;
    page.tiles.push_back(core_.Describe(row.id));
    if (row.id == "daily") page.tiles.back().help = DailyText(core_);
    if (row.id == "learn") page.tiles.back().help = NextLessonText(core_);
  }
  return {Tr("Quadrille"), Tr("Sudoku and Connect Four"), std::move(page)};
}

ActionRows HomeActions() {
  const ActionRows rows = {
      {.id = "sudoku.continue",
       .title = Msg("Continue Sudoku"),
       .label = Msg("Continue"),
       .icon = "play",
       .run = [](Core& core, const Action&) { ContinueLatest(core, GameKind::Sudoku); }},
      {.id = "connect4.continue",
       .title = Msg("Continue Connect Four"),
       .label = Msg("Continue"),
       .icon = "play",
       .run = [](Core& core, const Action&) { ContinueLatest(core, GameKind::ConnectFour); }},
      {.id = "continue",
       .title = Msg("Continue"),
       .help = Msg("Go on with the game that you played last"),
       .icon = "play",
       .usage = "continue",
       .run = [](Core& core, const Action&) { ContinueLatest(core, std::nullopt); }},
      {.id = "settings",
       .title = Msg("Settings…"),
       .label = Msg("Settings"),
       .icon = "settings",
       .group = Group::Program,
       .usage = "settings",
       .run = ShowSettings},
      {.id = "back",
       .title = Msg("Back"),
       .help = Msg("Go back; a game stays saved"),
       .icon = "back",
       .usage = "back",
       .run = [](Core& core, const Action&) { core.Current().GoBack(); }},
      {.id = "home",
       .title = Msg("Home"),
       .help = Msg("Go to the start; a game stays saved"),
       .icon = "home",
       .usage = "home",
       .run = [](Core& core, const Action&) { core.Go(AtHome); }},
      {.id = "quit",
       .places = Anywhere | OverDialogs,
       .title = Msg("Quit"),
       .group = Group::Program,
       .run = Quit},
  };
  return Joined({rows, DialogRows()});
}

}  // namespace qd::app
