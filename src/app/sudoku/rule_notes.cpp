#include "app/sudoku/rule_notes.h"

#include "app/core/arguments.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/rules/rule.h"

namespace qd::app {
namespace {

using sudoku::variants::Constraint;
using sudoku::variants::Shape;

Action Lighting(std::string argument) { return {"rule.light", std::move(argument)}; }

RuleNote GridNote(const sudoku::Tiling& tiling) {
  const char* sentence =
      tiling.jigsaw ? Msg("Put 1 to {last} once in each row, column and thickly framed region.")
      : tiling.HasBoxes() ? Msg("Put 1 to {last} once in each row, column and box.")
                          : Msg("Put 1 to {last} once in each row and column.");
  RuleNote note{.title = tiling.jigsaw ? Tr("Jigsaw") : Tr("Sudoku"),
                .text = Tr(sentence, Arg("last", sudoku::DigitName(tiling.size))),
                .light = Lighting("")};
  if (tiling.size > sudoku::classicSize) {
    AppendSentence(
        note.text,
        Tr("A is 10, B is 11, and so on. With a cursor on the board, type + before the letter."));
  }
  return note;
}

/// Such as `r1c1 r1c2`, in the order given.
std::string InTurn(const sudoku::variants::Cells& cells, int size, const char* gap = " ") {
  std::string text;
  for (const int cell : cells) {
    text += (text.empty() ? "" : gap) + sudoku::Spot::Numbered(cell, size).Name();
  }
  return text;
}

std::string PlaceOfClue(const Constraint& clue, int size) {
  const Shape shape = clue.rule->shape;
  const std::string cells = InTurn(clue.cells, size);
  if (shape == Shape::Outside && (clue.clue.row < 0 || clue.clue.row >= size)) {
    return Tr(clue.clue.row < 0 ? Msg("column {number}, from the top")
                                : Msg("column {number}, from the bottom"),
              Arg("number", clue.clue.column + 1));
  }
  if (shape == Shape::Outside) {
    return Tr(clue.clue.column < 0 ? Msg("row {number}, from the left")
                                   : Msg("row {number}, from the right"),
              Arg("number", clue.clue.row + 1));
  }
  if (shape == Shape::Diagonal) {
    return Tr("from {first} to {last}", Arg("first", InTurn({clue.cells.front()}, size)),
              Arg("last", InTurn({clue.cells.back()}, size)));
  }
  if (shape == Shape::Clone) return cells + " = " + InTurn(clue.others, size);
  const bool rises = clue.rule->name == "thermometer";
  if (!rises && (shape != Shape::Arrow || clue.cells.empty())) return cells;
  return Tr(
      "bulb {cells}",
      Arg("cells", rises ? InTurn(clue.cells, size, " < ")
                         : InTurn(clue.others, size) + " = " +
                               InTurn({clue.cells.begin() + 1, clue.cells.end()}, size, " + ")));
}

std::string TitleOfClue(const Constraint& clue) {
  std::string title = Tr(clue.rule->title);
  if (clue.value) title += ' ' + std::to_string(*clue.value);
  for (const int digit : clue.digits) title += ' ' + sudoku::DigitName(digit);
  return title;
}

}  // namespace

std::vector<RuleNote> RuleNotes(const sudoku::Rulebook& rules) {
  if (rules.IsClassic()) return {};
  std::vector<RuleNote> notes = {GridNote(rules.GetTiling())};
  for (const sudoku::variants::Rule* rule : rules.GetRules().InUse()) {
    if (rule->shape == Shape::Regions) continue;
    const std::string name(rule->name);
    notes.push_back({name, Tr(rule->title), Tr(rule->meaning), Lighting(name)});
  }
  return notes;
}

std::vector<RuleNote> ClueNotes(const sudoku::Rulebook& rules) {
  std::vector<RuleNote> notes;
  for (int number = 1; rules.GetTiling().jigsaw && number <= rules.Size(); ++number) {
    const sudoku::variants::Cells cells = rules.GetRules().RegionCells(number - 1);
    if (cells.empty()) continue;
    const sudoku::Region region = rules.View(sudoku::RegionKind::Box, number);
    notes.push_back(
        {"jigsaw", region.Title(), InTurn(cells, rules.Size()), Lighting(region.Name())});
  }
  for (std::size_t number = 0; const Constraint& clue : rules.GetRules().constraints) {
    ++number;
    if (clue.cells.empty()) continue;
    notes.push_back({std::string(clue.rule->name), TitleOfClue(clue),
                     PlaceOfClue(clue, rules.Size()), Lighting(std::to_string(number))});
  }
  return notes;
}

sudoku::SpotSet CellsToLight(const sudoku::Rulebook& rules, std::string_view argument) {
  const std::vector<Constraint>& constraints = rules.GetRules().constraints;
  if (argument.empty()) return {};
  if (ParseInteger(argument)) return rules.CellsOf(ReadIndex(argument, constraints.size()));
  const sudoku::variants::Rule* rule = sudoku::variants::FindRule(argument);
  if (rule == nullptr) return rules.ParseView(argument).Cells();
  sudoku::SpotSet cells;
  for (std::size_t index = 0; index < constraints.size(); ++index) {
    if (constraints[index].rule == rule) cells |= rules.CellsOf(index);
  }
  return cells;
}

}  // namespace qd::app
