#include "app/sudoku/variant_aids.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/sudoku/rule_notes.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/game/sums.h"
#include "sudoku/scene/shapes.h"

namespace qd::app {
namespace {

/// All that a 9x9 cage can have.
constexpr std::size_t mostSetsShown = 12;

sudoku::SumCage ReadCage(const Core& core, std::string_view name) {
  const sudoku::Spot cell = ReadCell(name, core.sudoku.Size());
  if (const auto cage = SumCageAt(cell, core.sudoku.Rules())) return *cage;
  throw std::invalid_argument(Tr("{cell} is in no cage that has a sum.", Arg("cell", cell.Name())));
}

void TellCage(Core& core, const Action& action) {
  const std::string_view name = WordAt(action.argument, 0);
  ReadCage(core, name);
  const CageCard card =
      CageCardAt(core.sudoku.GetGame(), ReadCell(name, core.sudoku.Size())).value();
  std::vector<std::string> sets;
  for (const Offer& set : card.sets) sets.push_back(set.title);
  if (!card.note.empty()) sets.push_back(card.note);
  core.Say(Tr("{cage}: {sets}", Arg("cage", card.heading), Arg("sets", CommaList(sets))));
}

void StrikeSet(Core& core, const Action& action) {
  const sudoku::SumCage cage = ReadCage(core, WordAt(action.argument, 0));
  sudoku::Game& game = core.sudoku.GetGame();
  const std::string_view wanted = WordAt(action.argument, 1);
  sudoku::DigitMask digits;
  for (const char symbol : wanted)
    digits.Add(sudoku::DigitOfSymbol(symbol, core.sudoku.Size()).value_or(0));
  const std::vector<sudoku::DigitMask> sets = SetsFor(cage, game.GetBoard(), game.Rules());
  if (digits.Size() != std::ssize(wanted) || std::ranges::count(sets, digits) == 0) {
    throw std::invalid_argument(
        Tr("{text} is not one of that cage's combinations.", Arg("text", Quoted(wanted))));
  }
  game.ToggleStruck({cage.number, digits});
}

const char* WhyNoCage(const Core& core) {
  if (const char* reason = WhyInactive(core)) return reason;
  const std::optional<sudoku::Spot> cursor = core.sudoku.GetController().Cursor();
  return cursor && SumCageAt(*cursor, core.sudoku.Rules()) ? nullptr
                                                           : Msg("Select a cell in a cage first.");
}

void ChooseSetToStrike(Core& core, const Action& /*action*/) {
  const CageCard card =
      CageCardAt(core.sudoku.GetGame(), core.sudoku.GetController().Cursor().value()).value();
  if (card.sets.empty()) return core.Say(Sentence(card.note));
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .name = "sets",
                 .title = card.heading,
                 .text = Tr("Strike a combination out, or bring it back."),
                 .chooseLabel = Tr("Choose")});
  for (const Offer& set : card.sets) {
    prompt.AddOption("", {{.title = set.title}},
                     [&core, strike = set.action](const Dialog&) { StrikeSet(core, strike); });
  }
  core.dialogs.Open(std::move(prompt));
}

void LightRule(Core& core, const Action& action) {
  const sudoku::SpotSet cells = CellsToLight(core.sudoku.Rules(), action.argument);
  core.sudoku.Act([&](sudoku::Controller& input) { input.Light(cells); });
}

void SumNamedCells(Core& core, const Action& action) {
  sudoku::SpotSet cells;
  for (const std::string_view name : Words(action.argument)) {
    cells |= name.find('-') != std::string_view::npos
                 ? core.sudoku.Rules().ParseView(name).Cells()
                 : sudoku::SpotSet{ReadCell(name, core.sudoku.Size())};
  }
  if (cells.Size() < 2)
    throw std::invalid_argument(Tr("Give several cells, as in r1c1 r1c2 or r1c1-r3c3."));
  core.Say(SelectionSumText(core.sudoku.GetGame(), cells));
}

const char* WhyNoSums(const Core& core) {
  if (const char* reason = WhyInactive(core)) return reason;
  return core.sudoku.Rules().GetRules().constraints.empty() ? Msg("This puzzle has no sums.")
                                                            : nullptr;
}

const char* WhyNoTens(const Core& core) {
  return core.sudoku.Size() > sudoku::classicSize ? nullptr
                                                  : Msg("This puzzle has no digit above 9.");
}

}  // namespace

std::string SelectionSumText(const sudoku::Game& game, const sudoku::SpotSet& selection) {
  if (selection.Size() < 2 || game.Rules().GetRules().constraints.empty()) return "";
  const sudoku::KnownSum known = SumOf(selection, game.GetBoard(), game.Rules());
  if (known.open == 0) return Tr("Sum: {sum}", Arg("sum", known.sum));
  if (known.sum == 0) return TrPlural("{count} blank cell", "{count} blank cells", known.open);
  return TrPlural("Sum: {sum} and {count} blank cell", "Sum: {sum} and {count} blank cells",
                  known.open, Arg("sum", known.sum));
}

std::optional<CageCard> CageCardAt(const sudoku::Game& game, sudoku::Spot cell) {
  const std::optional<sudoku::SumCage> cage = SumCageAt(cell, game.Rules());
  if (!cage) return std::nullopt;
  CageCard card{TrPlural("{sum} in {count} cell", "{sum} in {count} cells", cage->cells.Size(),
                         Arg("sum", cage->sum))};
  std::vector<sudoku::DigitMask> sets = SetsFor(*cage, game.GetBoard(), game.Rules());
  const auto isStruck = [&](sudoku::DigitMask set) {
    return std::ranges::count(game.Record().struck, sudoku::StruckSet{cage->number, set}) > 0;
  };
  if (sets.empty()) card.note = Tr("no combination is left");
  if (sets.size() > mostSetsShown) {
    // Striking one out then makes room for another.
    std::ranges::stable_partition(sets, std::not_fn(isStruck));
    card.note = TrPlural("{count} more", "{count} more",
                         static_cast<std::int64_t>(sets.size() - mostSetsShown));
    sets.resize(mostSetsShown);
  }
  for (const sudoku::DigitMask set : sets) {
    const std::string digits = set.ToString();
    card.sets.push_back(
        {.action = {"cage.strike", cell.Name() + ' ' + digits},
         .title = isStruck(set) ? Tr("{digits} (struck out)", Arg("digits", digits)) : digits,
         .label = digits,
         .checked = isStruck(set)});
  }
  return card;
}

const char* WhyNoShapes(const Core& core) {
  const sudoku::Rulebook& rules = core.sudoku.Rules();
  const bool suits = rules.Size() <= sudoku::shapeCount && rules.GetRules().constraints.empty();
  return suits ? nullptr : Msg("Shapes are for plain puzzles up to 6×6.");
}

ActionRows VariantActions() {
  return {
      {.id = "rule.light", .places = AtSudoku, .run = LightRule},
      {.id = "cage.tell",
       .places = AtSudoku,
       .title = Msg("List the combinations that are left for that cell's cage"),
       .usage = "cage r3c3",
       .refusal = WhyNoSums,
       .run = TellCage},
      {.id = "cage.strike",
       .places = AtSudoku,
       .title = Msg("Strike out a combination of that cell's cage, or bring it back"),
       .usage = "strike r3c3 159",
       .refusal = WhyNoSums,
       .run = StrikeSet},
      {.id = "cage.choose",
       .places = AtSudoku,
       .title = Msg("Strike out a combination of the cage…"),
       .refusal = WhyNoCage,
       .run = ChooseSetToStrike},
      {.id = "sudoku.sum",
       .places = AtSudoku,
       .title = Msg("Add up the digits and the whole cages of some cells"),
       .usage = "sum r1c1-r3c3",
       .refusal = WhyNoSums,
       .run = SumNamedCells},
      {.id = "sudoku.ten",
       .places = AtSudoku,
       .title = Msg("A digit above 9: then type A to G, or 0 to 6"),
       .refusal = WhyNoTens,
       .run = [](Core& core, const Action&) { core.sudoku.Act(&sudoku::Controller::PressTen); }},
      {.id = "sudoku.shapes",
       .places = AtSudoku,
       .title = Msg("Shapes in place of digits"),
       .label = Msg("Shapes"),
       .refusal = WhyNoShapes,
       .checked = [](const Core& core) { return core.settings.IsOn("sudoku.shapes"); },
       .run =
           [](Core& core, const Action&) {
             core.settings.Set("sudoku.shapes", core.settings.IsOn("sudoku.shapes") ? "off" : "on");
           }},
  };
}

}  // namespace qd::app
