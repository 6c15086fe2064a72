// Games and puzzles on their way in and out as files.

#include "app/core/core.h"
#include "app/records/clipboard.h"
#include "app/records/file_choice.h"
#include "app/records/game_import.h"
#include "app/records/links.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::app {
namespace {

constexpr int inGames = AtSudoku | AtConnectFour;

void OpenNamedFile(Core& core, const std::string& file) {
  const Files& files = core.host.GetFiles();
  if (files.IsExport(file)) return ImportGames(core, {file, true});
  core.collection.Open({file, true}, files.ShortName(file));
}

void OpenSomeFile(Core& core, const Action& action) {
  if (!core.host.GetFiles().Exists(action.argument) && OpenLink(core, action.argument)) return;
  if (!action.argument.empty()) return OpenNamedFile(core, Unquoted(action.argument));
  AskWhatToOpen(core, [&core](const std::string& file) { OpenNamedFile(core, file); });
}

/// Asks for a file, unless the action names one. Nobody is asked about that one, so it may replace
/// only an earlier export.
void WithFileToSave(Core& core, const Action& action, const std::string& name,
                    const FileUser& use) {
  if (action.argument.empty()) return AskWhereToSave(core, name, use);
  const std::string file = Unquoted(action.argument);
  const Files& files = core.host.GetFiles();
  if (files.Exists(file) && !files.IsExport(file)) {
    throw std::invalid_argument(
        Tr("{file} is some other file, and is left alone.", Arg("file", Quoted(file))));
  }
  use(file);
}

void SaveGameToFile(Core& core, const Action& action) {
  const bool sudoku = core.Where() == AtSudoku;
  WithFileToSave(core, action, sudoku ? "sudoku-game.json" : "connect-four-game.json",
                 [&core, sudoku](const std::string& file) {
                   store::Exchange& exchange = core.store.GetExchange();
                   const std::string content = sudoku
                                                   ? exchange.ExportOne(core.sudoku.GetGame())
                                                   : exchange.ExportOne(core.connectFour.GetGame());
                   ReportWritten(core, {file, core.host.GetFiles().WriteGame(file, content)});
                 });
}

bool SaysNotSaving(Core& core) {
  if (core.store.CatchUp() && core.store.Saving()) return false;
  core.Say(Tr("Games are not being saved. To write this one to a file: save FILE"));
  return true;
}

void SaveAsTyped(Core& core, const Action& action) {
  if (!action.argument.empty()) return SaveGameToFile(core, action);
  if (SaysNotSaving(core)) return;
  core.Say(Tr("Every move is saved as it is made. To write the game to a file: save FILE"));
}

void NameGameInPlay(Core& core, const Action& action) {
  if (SaysNotSaving(core)) return;
  if (action.argument.empty()) return core.Say(Tr("To name this game: name TEXT"));
  const std::string id =
      core.Where() == AtSudoku ? core.sudoku.GetGame().Id() : core.connectFour.GetGame().Id();
  core.Say(core.store.Games().Rename(id, action.argument)
               ? Tr("This game is now called {name}.", Arg("name", Quoted(action.argument)))
               : Tr("This game is not saved yet, so it cannot be named."));
}

void ExportEverything(Core& core, const Action& action) {
  WithFileToSave(core, action, "quadrille.json", [&core](const std::string& file) {
    core.jobs.Await({Tr("Exporting"), Tr("The games were not exported")}, ExportJob{file},
                    [&core](JobResult result) { ReportWritten(core, std::get<Written>(result)); });
  });
}

void UseChosenFile(Core& core, const Action& action) {
  if (const FileUser use = std::exchange(core.onFileChosen, {})) use(action.argument);
}

}  // namespace

ActionRows ExchangeActions() {
  const ActionRows rows = {
      {.id = "file.open",
       .places = Anywhere | OverDialogs,
       .title = Msg("Open a file…"),
       .help = Msg("Open puzzles in any format, or saved games"),
       .icon = "folder",
       .group = Group::Exchange,
       .usage = "load FILE",
       .run = OpenSomeFile},
      {.id = "file.chosen", .places = Anywhere | OverDialogs, .run = UseChosenFile},
      {.id = "game.saveAs",
       .places = inGames,
       .title = Msg("Save to a file…"),
       .group = Group::Exchange,
       .run = SaveGameToFile},
      {.id = "game.save",
       .places = inGames,
       .title = Msg("Write this game to a file"),
       .usage = "save FILE",
       .run = SaveAsTyped},
      {.id = "game.name",
       .places = inGames,
       .title = Msg("Name this game"),
       .usage = "name TEXT",
       .run = NameGameInPlay},
      {.id = "saves.import",
       .places = AtSaves,
       .title = Msg("Import…"),
       .help = Msg("Add the games of an export"),
       .usage = "import FILE",
       .run = OpenSomeFile},
      {.id = "saves.export",
       .places = AtSaves,
       .title = Msg("Export everything…"),
       .help = Msg("Write all players' games and settings to a file"),
       .usage = "export FILE",
       .run = ExportEverything},
  };
  return Joined({ClipboardActions(), rows});
}

}  // namespace qd::app
