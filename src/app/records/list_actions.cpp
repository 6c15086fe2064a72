// What can be done in a list, and with the saved and finished games in one.

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/core/fields.h"
#include "app/words.h"
#include "common/translate.h"

namespace qd::app {
namespace {

constexpr int gameLists = AtSaves | AtHistory;
constexpr int allLists = gameLists | AtCollection;

ListPresenter& ShownList(Core& core) { return dynamic_cast<ListPresenter&>(core.Current()); }

GameList& ShownGames(Core& core) { return core.Where() == AtSaves ? core.saves : core.history; }

const char* WhyNoGame(const Core& core) {
  const GameList& list = core.Where() == AtSaves ? core.saves : core.history;
  return list.Count() == 0 ? Msg("There is no game in the list.") : nullptr;
}

void ScrollList(Core& core, const Action& action) {
  ListPresenter& list = ShownList(core);
  if (list.Count() > 0) list.Scroll(static_cast<int>(ReadIndex(action.argument, list.Count())));
}

void ListFrom(Core& core, const Action& action) {
  ShownList(core).Scroll(ShownList(core).Select(action.argument));
}

void AskGameName(Core& core, const Action& action) {
  const store::Save save = ShownGames(core).Take(action.argument);
  Field name = TextField("name", Tr("Name"), NameOf(save), store::longestName);
  name.detail = ProgressText(save);
  core.dialogs.AskText(Tr("Name this game"), std::move(name), Tr("Save"),
                       [&core, id = save.id](const std::string& text) {
                         RequireWritten(core.store.Games().Rename(id, text));
                         ShownGames(core).Reload();
                       });
}

void AskToDelete(Core& core, const Action& action) {
  const store::Save save = ShownGames(core).Take(action.argument);
  const std::string game = Dotted({TitleOf(save), ProgressText(save)});
  core.dialogs.Confirm(Tr("Delete this game?"), game + '\n' + Tr("It cannot be brought back."),
                       Tr("Delete"), [&core, id = save.id] {
                         RequireWritten(core.store.Games().Delete(id));
                         if (id == core.sudoku.GetGame().Id()) core.DropFromTrail(AtSudoku);
                         if (id == core.connectFour.GetGame().Id())
                           core.DropFromTrail(AtConnectFour);
                         ShownGames(core).Reload();
                       });
}

void OpenFinished(Core& core, const Action& action) {
  const store::Save save = core.history.Take(action.argument);
  if (save.kind == store::GameKind::ConnectFour) return core.connectFour.Review(save.id);
  core.replay.Open(core.store.Games().LoadSudoku(save.id));
}

void PlayFinishedAgain(Core& core, const Action& action) {
  const store::Save save = core.history.Take(action.argument);
  if (save.kind == store::GameKind::Sudoku) {
    return core.sudoku.Begin(core.store.Games().LoadSudoku(save.id).Unplayed());
  }
  connect4::Setup setup = core.store.Games().LoadConnectFour(save.id).setup;
  setup.seed = core.NextSeed();
  core.connectFour.Begin({setup});
}

ActionRows RowRows() {
  return {
      {.id = "saves.resume",
       .places = AtSaves,
       .title = Msg("Continue"),
       .help = Msg("Go on with that game"),
       .icon = "play",
       .usage = "resume 2",
       .refusal = WhyNoGame,
       .run = [](Core& core,
                 const Action& action) { ResumeSave(core, core.saves.Take(action.argument)); }},
      {.id = "history.open",
       .places = AtHistory,
       .title = Msg("Review"),
       .icon = "eye",
       .usage = "open 2",
       .refusal = WhyNoGame,
       .run = OpenFinished},
      {.id = "history.again",
       .places = AtHistory,
       .title = Msg("Try it again"),
       .icon = "play",
       .usage = "again 2",
       .refusal = WhyNoGame,
       .run = PlayFinishedAgain},
      {.id = "games.rename",
       .places = gameLists,
       .title = Msg("Name…"),
       .help = Msg("Give that game a name"),
       .icon = "pencil",
       .usage = "name 2",
       .refusal = WhyNoGame,
       .run = AskGameName},
      {.id = "games.delete",
       .places = gameLists,
       .title = Msg("Delete…"),
       .help = Msg("Delete that game"),
       .icon = "trash",
       .usage = "delete 2",
       .refusal = WhyNoGame,
       .run = AskToDelete},
  };
}

}  // namespace

ActionRows GameListActions() {
  const ActionRows rows = {
      {.id = "saves",
       .title = Msg("Saved games"),
       .help = Msg("Continue, name or export"),
       .icon = "saves",
       .group = Group::Tile,
       .usage = "saves",
       .run = [](Core& core, const Action&) { core.Go(AtSaves); }},
      {.id = "history",
       .title = Msg("History"),
       .help = Msg("Review finished games"),
       .icon = "history",
       .group = Group::Tile,
       .usage = "history",
       .run = [](Core& core, const Action&) { core.Go(AtHistory); }},
      {.id = "list.select",
       .places = allLists,
       .run = [](Core& core, const Action& action) { ShownList(core).Select(action.argument); }},
      {.id = "list.scroll", .places = allLists, .run = ScrollList},
      {.id = "list.from",
       .places = allLists,
       .title = Msg("List from that number on"),
       .usage = "from 21",
       .run = ListFrom},
  };
  return Joined({rows, RowRows()});
}

}  // namespace qd::app
