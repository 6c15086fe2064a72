#include "sudoku/review/guide.h"

#include <algorithm>

#include "sudoku/coach/rating/rating.h"
#include "sudoku/variant_coach/technique.h"

namespace qd::sudoku::review {

Guide::Guide(const Puzzle& puzzle, CancelToken cancel)
    : puzzle_(puzzle), source_(StepSource::For(puzzle, cancel)) {
  for (const StepSource::Method& each : source_->Methods()) {
    const Method method = MethodNamed(each.name);
    // The plain chains stand for all that is harder, which would take too long to list.
    if (method.level < Level::Extreme || method.name == "x-chain" || method.name == "xy-chain" ||
        method.name == "aic" || method.name == "supposition") {
      patterns_.push_back(method);
    }
  }
  std::ranges::stable_sort(patterns_, &Method::IsEasierThan);
}

Method Guide::MethodNamed(std::string_view name) const {
  if (!puzzle_.Rules().IsClassic()) {
    const variants::Technique& technique = *variants::FindTechnique(name);
    // Variants rate these as hard, but a player sees them as readily as in a classic puzzle.
    const bool isSubset = name.ends_with("-pair") || name.ends_with("-triple");
    return {technique.name, technique.rating, isSubset ? Level::Medium : technique.level};
  }
  const Technique& technique = *std::ranges::find(AllTechniques(), name, &Technique::name);
  return {technique.name, technique.rating, LevelOf(technique)};
}

std::vector<Deduction> Guide::AllSteps(const BoardState& board, const Method& method) const {
  std::vector<Deduction> found;
  for (Hint& hint : source_->All(board, method.name)) found.push_back({method, std::move(hint)});
  return found;
}

std::optional<Deduction> Guide::Easiest(const BoardState& board) const {
  std::optional<Hint> hint = source_->Easiest(board, "");
  if (!hint) return std::nullopt;
  return Deduction{MethodNamed(hint->step.technique), *std::move(hint)};
}

BoardState Guide::Sound(const BoardState& board) const {
  DigitGrid values = ValuesOf(board);
  const SpotSet blanks = values.CellsWith(0);
  for (const Spot cell : puzzle_.WrongCells(values)) values.Set(cell, 0);
  BoardState sound = BoardWith(values);
  if (puzzle_.Facts().judge == Judge::AnySolution) return sound;
  bool complete = true;
  for (const Spot cell : blanks) complete &= !board[cell].centre.Empty();
  for (const Spot cell : blanks) {
    // Among incomplete notes, a lone one is more likely a reminder than a list.
    const DigitMask notes = board[cell].centre;
    if (notes.Has(puzzle_.Facts().solution[cell]) && (complete || notes.Size() > 1)) {
      sound[cell].centre = notes;
    }
  }
  return sound;
}

}  // namespace qd::sudoku::review
