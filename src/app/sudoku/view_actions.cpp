// Opening and closing sub-views.

#include "app/core/core.h"
#include "app/core/fields.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::app {
namespace {

using sudoku::Region;

Offer ViewOffer(const Region& region) {
  return {.action = OpenView(region), .title = region.Title(), .label = region.Title()};
}

void AddView(Core& core, const Action& action) {
  const Region region = core.sudoku.Rules().ParseView(action.argument);
  core.sudoku.Act(&sudoku::Controller::DismissHint);
  core.sudoku.GetViews().Add(region);
}

void CloseView(Core& core, const Action& action) {
  const std::int64_t number =
      action.argument.empty() ? action.view : ParseInteger(action.argument).value_or(0);
  if (!std::in_range<int>(number) || !core.sudoku.GetViews().Close(static_cast<int>(number))) {
    throw std::invalid_argument(
        Tr("No view {number} is open.", Arg("number", Quoted(action.argument))));
  }
}

void ViewSelection(Core& core, const Action& /*action*/) {
  const sudoku::SpotSet cells = core.sudoku.GetController().Selection();
  if (cells.Empty()) return core.Say(Tr("Select some cells first: drag across them."));
  core.sudoku.GetViews().Open(Region::Around(cells, core.sudoku.Rules().GetTiling()));
}

void AddViewOptions(Core& core, Prompt& prompt, const std::vector<Offer>& offers) {
  for (const Offer& offer : offers) {
    const std::string& name = offer.action.argument;
    prompt.AddOption(name, {offer},
                     [&core, region = core.sudoku.Rules().ParseView(name)](const Dialog&) {
                       core.sudoku.GetViews().Open(region);
                     });
  }
}

void AskForViewByName(Core& core) {
  Field name = TextField("view", Tr("View"), "", 40);
  name.detail = Tr("Such as row 3, column 2, box 5, band 1, stack 3, digit 7 or r1c1-r4c6");
  core.dialogs.AskText(Tr("Open a view"), std::move(name), Tr("Open"),
                       [&core](const std::string& text) {
                         core.sudoku.GetViews().Open(core.sudoku.Rules().ParseView(text));
                       });
}

void ChooseView(Core& core, const Action& /*action*/) {
  const Menu menu = ViewMenu(core, core.sudoku.GetController().Cursor().value_or(sudoku::Spot()));
  const Dialog choice{.kind = Dialog::Kind::Choice,
                      .name = "views",
                      .title = Tr("Open a view"),
                      .chooseLabel = Tr("Open")};
  Prompt prompt(choice);
  AddViewOptions(core, prompt, menu.front());
  prompt.AddButton("digit", Tr("A digit…"), [&core, choice, digits = menu.back()](const Dialog&) {
    Prompt second(choice);
    AddViewOptions(core, second, digits);
    core.dialogs.Open(std::move(second));
  });
  prompt.AddButton("name", Tr("By name…"), [&core](const Dialog&) { AskForViewByName(core); });
  core.dialogs.Open(std::move(prompt));
}

}  // namespace

Menu ViewMenu(const Core& core, sudoku::Spot cell) {
  Menu menu(2);
  const sudoku::SpotSet selection = core.sudoku.GetController().Selection();
  const sudoku::Rulebook& rules = core.sudoku.Rules();
  if (selection.Size() > 1)
    menu.front().push_back(ViewOffer(Region::Around(selection, rules.GetTiling())));
  for (const Region& view : rules.ViewsHolding(cell)) menu.front().push_back(ViewOffer(view));
  for (int digit = 1; digit <= rules.Size(); ++digit) {
    menu.back().push_back(ViewOffer(rules.View(sudoku::RegionKind::Digit, digit)));
  }
  return menu;
}

ActionRows ViewActions() {
  return {
      {.id = "view.open",
       .places = AtSudoku,
       .run =
           [](Core& core, const Action& action) {
             core.sudoku.GetViews().Open(core.sudoku.Rules().ParseView(action.argument));
           }},
      {.id = "view.add",
       .places = AtSudoku,
       .title = Msg("Open a view"),
       .help = Msg("Open a view: also column 2, box 5, band 1, stack 3, digit 7, r1c1-r4c6"),
       .usage = "open row 3",
       .run = AddView},
      {.id = "view.choose",
       .places = AtSudoku,
       .title = Msg("Open a view…"),
       .help = Msg("Show a row, a column, a box or a digit by itself"),
       .icon = "views",
       .group = Group::Views,
       .run = ChooseView},
      {.id = "view.selection",
       .places = AtSudoku,
       .title = Msg("View of the selected cells"),
       .label = Msg("Selected cells"),
       .run = ViewSelection},
      {.id = "view.close",
       .places = AtSudoku,
       .title = Msg("Close the view"),
       .icon = "close",
       .usage = "close 2",
       .run = CloseView},
      {.id = "view.closeAll",
       .places = AtSudoku,
       .title = Msg("Close all views"),
       .label = Msg("Close all"),
       .group = Group::Views,
       .refusal =
           [](const Core& core) {
             return core.sudoku.GetViews().Empty() ? Msg("No view is open.") : nullptr;
           },
       .run = [](Core& core, const Action&) { core.sudoku.GetViews().CloseAll(); }},
  };
}

}  // namespace qd::app
