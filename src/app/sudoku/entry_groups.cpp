// Choosing what kind of puzzle is typed in, and drawing its cages and regions.

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/core/fields.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::app {
namespace {

void AskEntryKind(Core& core, const Action& /*action*/) {
  const sudoku::EntryKind kind = core.entry.Form().Kind();
  std::vector<FieldChoice> sizes;
  for (int size = sudoku::variants::minSize; size <= std::max(kind.size, sudoku::classicSize);
       ++size) {
    const bool offered = size <= sudoku::classicSize || size == kind.size;
    if (offered) sizes.push_back({std::to_string(size), fmt::format("{0}×{0}", size)});
  }
  Prompt prompt(
      {.kind = Dialog::Kind::Form,
       .title = Tr("Kind of puzzle"),
       .fields = {ChoiceField("size", Tr("Size"), std::to_string(kind.size), sizes),
                  SwitchField("killer", Tr("Killer: cages with sums"), kind.killer),
                  SwitchField("jigsaw", Tr("Jigsaw: regions in place of boxes"), kind.jigsaw),
                  SwitchField("x", Tr("X: no repeat on the two diagonals"), kind.diagonals)}});
  prompt.AddButton("cancel", Tr("Cancel"));
  prompt.AddButton("done", Tr("Done"), [&core](const Dialog& form) {
    const auto isOn = [&form](std::string_view key) { return ValueOf(form, key) == "on"; };
    core.entry.Form().SetKind({NumberOf(form, "size"), isOn("killer"), isOn("jigsaw"), isOn("x")});
  });
  core.dialogs.Open(std::move(prompt));
}

/// Selects the cells among an argument's words, from that place on, if there are any.
void SelectListed(sudoku::EntryForm& form, const std::string& argument, std::size_t first) {
  const std::vector<std::string_view> words = Words(argument);
  for (std::size_t place = first; place < words.size(); ++place) {
    form.MoveTo(ReadCell(words[place], form.Size()), place > first);
  }
}

void EnterCage(Core& core, const Action& action) {
  sudoku::EntryForm& form = core.entry.Form();
  const auto make = [&form](std::string_view sum) {
    form.MakeCage(ReadNumber(sum, 1, sudoku::variants::SumUpTo(form.Size())));
  };
  SelectListed(form, action.argument, 1);
  if (!action.argument.empty()) return make(WordAt(action.argument, 0));
  Field sum = TextField("sum", Tr("Sum"), "", 4);
  sum.detail = NameCells(form.Selection());
  core.dialogs.AskText(Tr("Make a cage"), std::move(sum), Tr("Make it"), make);
}

void EnterRegion(Core& core, const Action& action) {
  SelectListed(core.entry.Form(), action.argument, 0);
  core.entry.Form().MakeRegion();
}

void DropGroup(Core& core, const Action& action) {
  SelectListed(core.entry.Form(), action.argument, 0);
  core.entry.Form().Ungroup();
}

}  // namespace

ActionRows EntryGroupActions() {
  return {
      {.id = "entry.kind",
       .places = AtEntry,
       .title = Msg("Kind of puzzle…"),
       .help = Msg("A killer, a jigsaw, an X or a smaller grid"),
       .group = Group::Board,
       .usage = "variant",
       .run = AskEntryKind},
      {.id = "entry.cage",
       .places = AtEntry,
       .title = Msg("Make a cage…"),
       .label = Msg("Cage…"),
       .help = Msg("Make a cage with a sum of the selected cells"),
       .usage = "cage 12 r1c1 r1c2",
       .run = EnterCage},
      {.id = "entry.region",
       .places = AtEntry,
       .title = Msg("Make a region"),
       .label = Msg("Region"),
       .help = Msg("Make a jigsaw's region of the selected cells"),
       .usage = "region r1c1 r1c2...",
       .run = EnterRegion},
      {.id = "entry.ungroup",
       .places = AtEntry,
       .title = Msg("Take away the cage or the region"),
       .label = Msg("Take away"),
       .usage = "ungroup r1c1",
       .run = DropGroup},
  };
}

}  // namespace qd::app
