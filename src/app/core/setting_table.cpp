#include "app/core/settings.h"
#include "common/translate.h"

namespace qd::app {

std::span<const SettingRow> AllSettings() {
  constexpr const char* look = Msg("Look");
  constexpr const char* sudoku = Msg("Sudoku");
  static const std::vector<SettingRow> rows = {
      {.key = "desktop.theme",
       .section = look,
       .label = Msg("Theme"),
       .initial = "light",
       .choices = {{"light", Msg("Light")},
                   {"dark", Msg("Dark")},
                   {"contrast", Msg("High contrast")}}},
      {.key = "terminal.background",
       .section = look,
       .label = Msg("The terminal's background"),
       .initial = "detect",
       .choices = {{"detect", Msg("Detect")}, {"dark", Msg("Dark")}, {"light", Msg("Light")}}},
      {.key = "terminal.unicode",
       .section = look,
       .label = Msg("Lines and round discs"),
       .detail = Msg("Turn this off if the terminal shows only ASCII")},
      {.key = "animations",
       .section = look,
       .label = Msg("Animations"),
       .olderKeys = {"desktop.animations", "terminal.animation"}},
      {.key = "sudoku.clock",
       .section = sudoku,
       .label = Msg("Show the clock"),
       .olderKeys = {"desktop.clock", "terminal.clock"}},
      {.key = "sudoku.shadePeers",
       .section = sudoku,
       .label = Msg("Shade row, column and box"),
       .detail = Msg("Shows which cells can rule out a digit for the selected one")},
      {.key = "sudoku.highlight",
       .section = sudoku,
       .label = Msg("Highlight equal digits"),
       .detail = Msg("The selected cell's digit stands out everywhere")},
      {.key = "sudoku.cleanNotes",
       .section = sudoku,
       .label = Msg("Tidy notes"),
       .detail = Msg("Placing a digit erases it from the notes in its row, column and box")},
      {.key = "sudoku.markWrong",
       .section = sudoku,
       .label = Msg("Mark wrong digits"),
       .detail = Msg("Even those that clash with nothing yet"),
       .initial = "off"},
      {.key = "sudoku.digitFirst",
       .section = sudoku,
       .label = Msg("Digit first"),
       .detail = Msg("Pick a digit on the pad, then click the cells to put it in"),
       .initial = "off"},
      {.key = "desktop.notes-in-place",
       .section = sudoku,
       .label = Msg("Centre notes in fixed places"),
       .detail = Msg("Each digit keeps its own ninth of the cell"),
       .initial = "off"},
      {.key = "sudoku.shapes", .initial = "off"},
      {.key = "sudoku.level", .initial = "easy", .olderKeys = {"desktop.level", "terminal.level"}},
  };
  return rows;
}

}  // namespace qd::app
