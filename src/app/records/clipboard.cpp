#include "app/records/clipboard.h"

#include "app/connect4/setup.h"
#include "app/core/core.h"
#include "app/records/game_import.h"
#include "app/records/links.h"
#include "common/text.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "connect4/formats/reader.h"
#include "sudoku/formats/writer.h"

namespace qd::app {
namespace {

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
  core.connectFour.Begin(GameFrom(position, UsualSetup(core)));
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

}  // namespace

ActionRows ClipboardActions() {
  return {
      {.id = "copy",
       .places = AtSudoku | AtConnectFour,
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

}  // namespace qd::app
