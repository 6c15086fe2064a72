// What the keys, the pad and the pointer do on the board.

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::app {
namespace {

using sudoku::InputMode;
using Input = sudoku::Controller;

constexpr int longestStep = sudoku::largestSize - 1;

void ClickOnCell(Core& core, const Action& action) {
  const sudoku::Spot cell = ReadCell(WordAt(action.argument, 0), core.sudoku.Size());
  const sudoku::Pick pick = ReadPick(WordAt(action.argument, 1));
  const std::optional<InputMode> mode = ReadMode(WordAt(action.argument, 2));
  core.sudoku.Act([&](Input& input) { input.Click(cell, pick, mode); });
}

/// Highlights the cell's digit, or in the view of one digit writes that.
void DoubleClickOnCell(Core& core, const Action& action) {
  const sudoku::Spot cell = ReadCell(action.argument, core.sudoku.Size());
  const sudoku::Region view = core.sudoku.GetViews().RegionOf(action.view);
  const sudoku::CellLook look = core.sudoku.GetGame().Look(cell, view);
  core.sudoku.Act([&](Input& input) {
    if (look.value != 0) input.ToggleHighlight(look.value);
    if (look.possible) input.Enter(cell, view.Digit());
  });
}

template <bool extend>
void MoveOnBoard(Core& core, const Action& action) {
  const int rows = ReadNumber(WordAt(action.argument, 0), -longestStep, longestStep);
  const int columns = ReadNumber(WordAt(action.argument, 1), -longestStep, longestStep);
  const sudoku::Region view = core.sudoku.GetViews().RegionOf(action.view);
  core.sudoku.ActWithin(action.view,
                        [&](Input& input) { input.MoveCursor(view, rows, columns, extend); });
}

void SelectNamed(Core& core, const Action& action) {
  sudoku::SpotSet cells;
  for (const std::string_view name : Words(action.argument))
    cells.Add(ReadCell(name, core.sudoku.Size()));
  core.sudoku.Act([&](Input& input) { input.Select(cells); });
}

void SelectWholeView(Core& core, const Action& action) {
  const sudoku::SpotSet cells = core.sudoku.GetViews().RegionOf(action.view).Cells();
  core.sudoku.Act([&](Input& input) { input.Select(cells); });
}

void PressDigit(Core& core, const Action& action) {
  const int digit = ReadNumber(WordAt(action.argument, 0), 0, sudoku::largestSize);
  const std::optional<InputMode> mode = ReadMode(WordAt(action.argument, 1));
  core.sudoku.ActWithin(action.view, [&](Input& input) { input.TypeDigit(digit, mode); });
}

void PressOnPad(Core& core, const Action& action) {
  const int digit = ReadNumber(action.argument, 1, sudoku::largestSize);
  core.sudoku.ActWithin(action.view, [&](Input& input) { input.PressPad(digit); });
}

/// Applies the hint, or else writes the picked digit at the cursor.
void PressEnter(Core& core, const Action& action) {
  if (!core.sudoku.GetController().GetTutor().ApplyLabel().empty()) return core.sudoku.ApplyHint();
  core.sudoku.ActWithin(action.view, [](Input& input) {
    if (input.Cursor() && input.PickedDigit() != 0) input.Click(*input.Cursor());
  });
}

void EnterInCell(Core& core, const Action& action) {
  const sudoku::SpotDigit entry = ReadEntry(action.argument, core.sudoku.Size());
  core.sudoku.Act([&](Input& input) { input.Enter(entry.cell, entry.digit); });
}

sudoku::SpotDigit ReadNote(const Core& core, const Action& action) {
  const sudoku::SpotDigit note = ReadEntry(action.argument, core.sudoku.Size());
  if (note.digit == 0)
    throw std::invalid_argument(
        Tr("A note is a digit from 1 to {last}.", Arg("last", core.sudoku.Size())));
  return note;
}

template <sudoku::NoteKind kind>
void NoteInCell(Core& core, const Action& action) {
  const sudoku::SpotDigit note = ReadNote(core, action);
  core.sudoku.Act([&](Input& input) { input.ToggleNote(note.cell, kind, note.digit); });
}

void ColourNoteInCell(Core& core, const Action& action) {
  const sudoku::SpotDigit note = ReadNote(core, action);
  core.sudoku.Act([&](Input& input) { input.ColourNote(note.cell, note.digit); });
}

void PickNoteColour(Core& core, const Action& action) {
  const int colour = ReadNumber(action.argument, 1, sudoku::colourCount);
  core.sudoku.Act([&](Input& input) { input.PickColour(colour); });
}

void HighlightDigit(Core& core, const Action& action) {
  const int digit = ReadNumber(action.argument, 0, core.sudoku.Size());
  core.sudoku.Act([&](Input& input) { input.ToggleHighlight(digit); });
}

template <InputMode mode>
ActionRow ModeRow(std::string_view id, const char* label, const char* title, const char* help) {
  return {.id = id,
          .places = AtSudoku,
          .title = title,
          .label = label,
          .help = help,
          .checked = [](const Core& core) { return core.sudoku.GetController().Mode() == mode; },
          .run = [](Core& core,
                    const Action&) { core.sudoku.Act([](Input& input) { input.SetMode(mode); }); }};
}

/// Latches the mode, or goes back to digits if it is latched.
void ToggleMode(Core& core, const Action& action) {
  const InputMode mode = ReadMode(action.argument).value_or(InputMode::Centre);
  core.sudoku.Act(
      [&](Input& input) { input.SetMode(input.Mode() == mode ? InputMode::Digit : mode); });
}

void NextMode(Core& core, const Action& /*action*/) {
  core.sudoku.Act([](Input& input) {
    input.SetMode(static_cast<InputMode>((static_cast<int>(input.Mode()) + 1) % modeNames.size()));
  });
}

void ToggleDigitFirst(Core& core, const Action& /*action*/) {
  const bool on = !core.settings.IsOn("sudoku.digitFirst");
  core.settings.Set("sudoku.digitFirst", on ? "on" : "off");
  core.Say(on ? Tr("Pick a digit on the pad, then the cells.")
              : Tr("Select cells, then give a digit."));
}

void ToggleNotesInPlace(Core& core, const Action& /*action*/) {
  constexpr std::string_view key = "desktop.notes-in-place";
  core.settings.Set(key, core.settings.IsOn(key) ? "off" : "on");
}

ActionRows ModeRows() {
  return {
      ModeRow<InputMode::Digit>("mode.digit", Msg("Digit"), Msg("Digit mode"),
                                Msg("A digit is the cell's answer")),
      ModeRow<InputMode::Corner>("mode.corner", Msg("Corner"), Msg("Corner note mode"),
                                 Msg("A digit is a small reminder in the cell's corner")),
      ModeRow<InputMode::Centre>("mode.centre", Msg("Centre"), Msg("Centre note mode"),
                                 Msg("A digit joins the list of all that the cell can be")),
      ModeRow<InputMode::Colour>("mode.colour", Msg("Colour"), Msg("Cell colour mode"),
                                 Msg("A digit picks a colour for the selected cells")),
      ModeRow<InputMode::NoteColour>("mode.note-colour", Msg("Mark"), Msg("Note marking mode"),
                                     Msg("A digit marks that note with the colour picked last")),
      {.id = "mode.toggle", .places = AtSudoku, .run = ToggleMode},
      {.id = "mode.next", .places = AtSudoku, .run = NextMode},
      {.id = "sudoku.digitFirst",
       .places = AtSudoku,
       .title = Msg("Digit first"),
       .help = Msg("Pick a digit on the pad, then the cells to put it in"),
       .icon = "stamp",
       .checked = [](const Core& core) { return core.settings.IsOn("sudoku.digitFirst"); },
       .run = ToggleDigitFirst},
      {.id = "sudoku.notesInPlace",
       .places = AtSudoku,
       .title = Msg("Centre notes in fixed places"),
       .run = ToggleNotesInPlace},
  };
}

}  // namespace

ActionRows SudokuInputActions() {
  const ActionRows rows = {
      {.id = "sudoku.click", .places = AtSudoku, .run = ClickOnCell},
      {.id = "sudoku.doubleClick", .places = AtSudoku, .run = DoubleClickOnCell},
      {.id = "sudoku.move", .places = AtSudoku, .run = MoveOnBoard<false>},
      {.id = "sudoku.extend", .places = AtSudoku, .run = MoveOnBoard<true>},
      {.id = "sudoku.select", .places = AtSudoku, .run = SelectNamed},
      {.id = "sudoku.selectAll", .places = AtSudoku, .run = SelectWholeView},
      {.id = "sudoku.digit", .places = AtSudoku, .run = PressDigit},
      {.id = "sudoku.pad", .places = AtSudoku, .run = PressOnPad},
      {.id = "sudoku.confirm", .places = AtSudoku, .run = PressEnter},
      {.id = "sudoku.colourNote", .places = AtSudoku, .run = ColourNoteInCell},
      {.id = "sudoku.pickColour", .places = AtSudoku, .run = PickNoteColour},
      {.id = "sudoku.highlight", .places = AtSudoku, .run = HighlightDigit},
      {.id = "sudoku.escape",
       .places = AtSudoku,
       .title = Msg("Drop the hint, the highlight, the selection or the mode"),
       .run = [](Core& core, const Action&) { core.sudoku.Act(&Input::Escape); }},
      {.id = "sudoku.erase",
       .places = AtSudoku,
       .title = Msg("Erase"),
       .help = Msg("Erase the digit, else the notes, else the colour"),
       .icon = "erase",
       .refusal = WhyInactive,
       .run = [](Core& core,
                 const Action& action) { core.sudoku.ActWithin(action.view, &Input::Erase); }},
      {.id = "sudoku.enter",
       .places = AtSudoku,
       .title = Msg("Enter a digit"),
       .help = Msg("Enter a digit, with or without the first word; 0 clears"),
       .usage = "put r3c3 4",
       .refusal = WhyInactive,
       .run = EnterInCell},
      {.id = "sudoku.note",
       .places = AtSudoku,
       .title = Msg("Note"),
       .help = Msg("Note a digit that the cell can be, or take the note out"),
       .usage = "note r3c3 4",
       .refusal = WhyInactive,
       .run = NoteInCell<sudoku::NoteKind::Centre>},
      {.id = "sudoku.cornerNote",
       .places = AtSudoku,
       .title = Msg("Corner note"),
       .help = Msg("The same for a reminder in the cell's corner"),
       .usage = "corner r3c3 4",
       .refusal = WhyInactive,
       .run = NoteInCell<sudoku::NoteKind::Corner>},
  };
  return Joined({rows, ModeRows()});
}

}  // namespace qd::app
