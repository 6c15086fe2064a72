// Games and puzzles on their way in and out: files and the clipboard.

#include "app/core/core.h"
#include "app/records/file_choice.h"
#include "app/records/links.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "connect4/formats/reader.h"
#include "sudoku/formats/writer.h"

namespace qd::app {
namespace {

constexpr int inGames = AtSudoku | AtConnectFour;

void ShowImported(Core& core, const store::Imported& imported) {
  if (imported.added + imported.known == 1 && imported.saves.size() == 1) {
    return ResumeSave(core, imported.saves.front());
  }
  core.LoadPlayer();
  core.Go(AtSaves);
  const std::string known = TrPlural("{count} game was here already.",
                                     "{count} games were here already.", imported.known);
  const bool several = core.store.GetPlayers().All().size() > 1;
  core.dialogs.Notify(
      Tr("Imported"),
      JoinSentences(
          {TrPlural("{count} game was added.", "{count} games were added.", imported.added),
           imported.known > 0 ? known : "",
           several ? Tr("Each game is listed under its own player.") : "",
           core.store.Saving() ? "" : Tr("They cannot be saved, so keep the file.")}));
}

void ImportGames(Core& core, Source source) {
  const auto stopped = [&core](bool cancelled) {
    core.LoadPlayer();
    if (core.Where() == AtSaves || core.Where() == AtHistory) core.Current().Enter();
    if (cancelled)
      core.Say(Tr("The import was stopped. Importing again adds whatever is missing."));
  };
  core.jobs.Await(
      {Tr("Importing"), Tr("The games were not imported")}, ImportJob{std::move(source)},
      [&core](JobResult result) { ShowImported(core, std::get<store::Imported>(result)); },
      stopped);
}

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

void PasteDiscs(Core& core, const std::string& text) {
  try {
    const connect4::Shape shape = core.connectFour.GetGame().GetSetup().shape;
    core.connectFour.PlayFrom(connect4::ReadPosition(text, shape));
  } catch (const std::exception& error) {
    core.dialogs.Notify(Tr("That position cannot be played"), FailureText(error));
  }
}

/// Plays the text if it is a position of Connect Four. No Sudoku can pass for one.
bool TakenAsDiscs(Core& core, const std::string& text) {
  connect4::Board position;
  try {
    position = connect4::ReadPosition(text, {});
  } catch (const connect4::IllegalMove&) {
    return false;
  }
  connect4::Setup setup = core.store.GetSettings().LastSetup(core.Player());
  setup.seed = core.NextSeed();
  core.connectFour.Begin(GameFrom(position, setup));
  return true;
}

void PasteText(Core& core, const Action& action) {
  const std::string& text = action.argument;
  if (Trim(text).empty()) return core.Say(Tr("There is no text to paste."));
  if (store::Exchange::IsExport(text)) return ImportGames(core, {text});
  if (core.Where() == AtStudy && core.study.Current().Paste(text)) return;
  if (core.Where() != AtEntry && OpenLink(core, text)) return;
  if (core.Where() == AtConnectFour) return PasteDiscs(core, text);
  if (core.Where() == AtEntry) return core.entry.Paste(text);
  if (core.Where() == AtHome && TakenAsDiscs(core, text)) return;
  core.collection.Open({text}, Tr("Pasted text"));
}

void CopyPosition(Core& core, const Action& /*action*/) {
  const auto copy = [&core](const std::string& text) {
    core.frontEnd.copy(text);
    core.Say(Tr("The position was sent to the clipboard."));
  };
  if (core.Where() != AtSudoku)
    return copy(FormatMoves(core.connectFour.GetController().ShownBoard()));
  if (core.sudoku.GetGame().Record().puzzle.IsPlain())
    return copy(sudoku::ClipboardText(core.sudoku.Uncover()));
  core.jobs.Await({Tr("Copying"), Tr("The position was not copied")},
                  PuzzleLinkJob{core.sudoku.UncoverVariant()},
                  [copy](JobResult result) { copy(std::get<PuzzleLink>(result).text); });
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

ActionRows ClipboardRows() {
  return {
      {.id = "copy",
       .places = inGames,
       .title = Msg("Copy the position"),
       .icon = "copy",
       .group = Group::Exchange,
       .needs = Ability::Copy,
       .run = CopyPosition},
      {.id = "paste",
       .title = Msg("Paste"),
       .help = Msg("Open the puzzle, the position or the game on the clipboard"),
       .icon = "paste",
       .group = Group::Exchange,
       .needs = Ability::Paste,
       .run = [](Core& core, const Action&) { core.frontEnd.paste(); }},
      {.id = "paste.text",
       .title = Msg("Play a puzzle, or in Connect Four a position, that is written on one line"),
       .usage = "paste TEXT",
       .run = PasteText},
  };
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
  return Joined({ClipboardRows(), rows});
}

}  // namespace qd::app
