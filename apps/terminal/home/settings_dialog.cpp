#include <array>

#include "terminal/screens.h"
#include "terminal/ui/dialogs.h"

namespace qd::terminal {
namespace {

void AskName(Context& context) {
  OpenPrompt(context.screens, "Your name", "Best times are kept under this name.",
             context.settings.player, [&context](const std::string& name) {
               context.store.SetPlayerName(name);
               context.settings.player = context.store.PlayerName();
             });
}

std::vector<MenuItem> Items(Context& context) {
  Settings& settings = context.settings;
  const auto toggle = [&context](std::string label, bool& value, const char* on = "On",
                                 const char* off = "Off") {
    return MenuItem{
        .label = std::move(label), .detail = value ? on : off, .adjust = [&context, &value](int) {
          value = !value;
          context.settings.Save(context.store);
        }};
  };
  constexpr std::array backgrounds = {"Detect", "Dark", "Light"};
  const auto cycleBackground = [&context, count = backgrounds.size()](int step) {
    context.settings.background = Cycled(context.settings.background, step, count);
    context.settings.Save(context.store);
  };
  return {
      {0, "Your name", settings.player, [&context] { AskName(context); }},
      {},
      {.label = "Sudoku"},
      toggle("A digit cleans notes", settings.sudoku.cleanNotes),
      toggle("Mark wrong values", settings.sudoku.markWrong),
      toggle("Highlight equal digits", settings.sudoku.highlight),
      toggle("With the mouse", settings.sudoku.digitFirst, "Digit first", "Cell first"),
      toggle("Show the clock", settings.clock),
      {},
      {.label = "Look"},
      toggle("Falling discs", settings.animation),
      toggle("Characters", settings.unicode, "Unicode", "ASCII"),
      {.label = "Terminal background",
       .detail = backgrounds[static_cast<int>(settings.background)],
       .adjust = cycleBackground},
  };
}

}  // namespace

void OpenSettings(Context& context) {
  OpenMenu(context.screens,
           {.title = "Settings", .items = [&context] { return Items(context); }, .stays = true});
}

}  // namespace qd::terminal
