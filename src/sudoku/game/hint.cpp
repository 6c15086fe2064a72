#include "sudoku/game/hint.h"

#include <optional>

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/coach/coach.h"
#include "sudoku/variant_coach/coach.h"

namespace qd::sudoku {
namespace {

HintMark MarkOf(Role role) {
  switch (role) {
    case Role::On:
      return HintMark::On;
    case Role::Off:
      return HintMark::Off;
    case Role::Fin:
      return HintMark::Fin;
    case Role::Pattern:
      break;
  }
  return HintMark::Pattern;
}

Hint WrongValueHint(SpotSet wrong) {
  const std::string advice = Tr("Undo since error goes back to before the mistake.");
  return {
      Hint::Kind::WrongValue,
      {JoinSentences(
           {Tr("There is a wrong digit on the board, and no step is safe until it is gone."),
            advice}),
       JoinSentences({TrPlural("The digit in {cells} is wrong.", "The digits in {cells} are wrong.",
                               wrong.Size(), Arg("cells", NameCells(wrong))),
                      advice})},
      {},
      wrong};
}

Hint MissingNoteHint(Spot cell, const Tiling& tiling) {
  const int box = tiling.HasBoxes() ? tiling.RegionOf(cell) : variants::noRegion;
  const bool inRow = box == variants::noRegion;
  const Region house(inRow ? RegionKind::Row : RegionKind::Box, (inRow ? cell.Row() : box) + 1,
                     tiling);
  const std::string name =
      Tr(inRow ? Msg("row {number}") : Msg("box {number}"), Arg("number", house.Number()));
  return {Hint::Kind::MissingNote,
          {Tr("Check your notes in {box}: one cell's list lacks its true digit.", Arg("box", name)),
           Tr("The notes of {cell} lack its true digit. Put back every digit that the cell can "
              "still take.",
              Arg("cell", cell.Name()))},
          house.Cells(),
          {cell}};
}

/// Notes are judged only by the one solution that counts, since they might else lead to another.
std::optional<Hint> MistakeHint(const Puzzle& puzzle, const BoardState& board) {
  const DigitGrid values = ValuesOf(board);
  if (const SpotSet wrong = puzzle.WrongCells(values); !wrong.Empty()) return WrongValueHint(wrong);
  if (puzzle.Facts().judge == Judge::AnySolution) return std::nullopt;
  for (const Spot cell : values.CellsWith(0)) {
    const DigitMask notes = board[cell].centre;
    if (notes.Empty() || notes.Has(puzzle.Facts().solution[cell])) continue;
    return MissingNoteHint(cell, puzzle.Rules().GetTiling());
  }
  return std::nullopt;
}

/// The words of a step's three stages.
std::vector<std::string> StagesOf(const std::string& where, const std::string& title,
                                  const std::string& lesson, const std::string& text) {
  return {where,
          JoinSentences({where, Tr("Try this: {technique}.", Arg("technique", title)), lesson}),
          Tr("{technique}: {reasoning}", Arg("technique", title), Arg("reasoning", text))};
}

std::optional<Hint> ClassicHint(const HintRequest& request, CancelToken cancel) {
  const Technique* preferred =
      request.preferred.empty() ? nullptr : FindTechnique(request.preferred);
  const Position position = PositionOf(request.board, request.puzzle.Givens().Classic());
  std::optional<Step> step;
  if (preferred != nullptr) step = NextStep(position, *preferred, cancel);
  if (!step) step = NextStep(position, cancel);
  return step ? std::optional(HintOf(*step)) : std::nullopt;
}

Hint HintOfVariant(const variants::Step& step, const Rulebook& rules) {
  const auto placed = [&](variants::CellDigit candidate) {
    return SpotDigit{Spot::Numbered(candidate.cell, rules.Size()), candidate.digit};
  };
  HintStep shown{.look = {.pattern = SpotSet::Numbered(step.cells, rules.Size())}};
  for (const auto each : step.placements) shown.placements.push_back(placed(each));
  for (const auto each : step.eliminations) shown.eliminations.push_back(placed(each));
  for (const int constraint : step.constraints) shown.look.area |= rules.CellsOf(constraint);
  for (const auto& each : step.marks)
    shown.look.marks.push_back({placed(each.candidate), MarkOf(each.role)});
  for (const auto& link : step.links)
    shown.links.push_back({placed(link.from), placed(link.to), link.strong});
  return {Hint::Kind::Step,
          StagesOf(step.where, step.technique->Title(), step.technique->Lesson(), step.text),
          SpotSet::Numbered(step.area, rules.Size()),
          {},
          std::move(shown)};
}

std::optional<Hint> VariantHint(const HintRequest& request, CancelToken cancel) {
  const variants::Puzzle position = VariantOf(request.board, request.puzzle.Facts());
  const std::optional<variants::Step> step =
      variants::Coach(position.rules)
          .NextStep(ValuesOf(request.board).ByRows(), position.notes, cancel);
  return step ? std::optional(HintOfVariant(*step, request.puzzle.Rules())) : std::nullopt;
}

std::string StuckText(Judge judge) {
  if (judge == Judge::OnlySolution) return Tr("No step was found.");
  if (judge == Judge::SettersSolution) {
    return Tr(
        "Nothing more follows from the rules that the program knows. The next step may rest "
        "on a rule that only the puzzle's text states.");
  }
  return Tr(
      "Nothing more follows by logic from these digits and notes, because the puzzle has "
      "more than one solution. Choose a digit and go on.");
}

}  // namespace

HintLook Hint::LookAt(std::size_t stage) const {
  if (stage + 1 < stages.size()) return {.area = area};
  HintLook look = step.look;
  look.mistakes = mistakes;
  for (const SpotDigit gone : step.eliminations) look.marks.push_back({gone, HintMark::Eliminate});
  for (const SpotDigit placed : step.placements) look.marks.push_back({placed, HintMark::Place});
  return look;
}

Hint HintOf(const Step& step) {
  const auto widened = [](Candidate candidate) {
    return SpotDigit{candidate.cell, candidate.digit};
  };
  HintStep shown{.look = {.pattern = step.cells}};
  for (const Candidate each : step.placements) shown.placements.push_back(widened(each));
  for (const Candidate each : step.eliminations) shown.eliminations.push_back(widened(each));
  for (const House house : step.houses) shown.look.area |= house.Cells();
  for (const Mark& each : step.marks) {
    shown.look.marks.push_back({widened(each.candidate), MarkOf(each.role)});
  }
  for (const Link& link : step.links) {
    shown.links.push_back({widened(link.from), widened(link.to), link.strong});
  }
  return {Hint::Kind::Step,
          StagesOf(step.where, step.technique->Title(), step.technique->Lesson(), step.text),
          step.area,
          {},
          std::move(shown)};
}

Hint FindHint(const HintRequest& request, CancelToken cancel) {
  std::optional<Hint> hint = MistakeHint(request.puzzle, request.board);
  if (!hint) {
    hint = request.puzzle.Rules().IsClassic() ? ClassicHint(request, cancel)
                                              : VariantHint(request, cancel);
  }
  return hint ? *std::move(hint)
              : Hint{Hint::Kind::Stuck, {StuckText(request.puzzle.Facts().judge)}};
}

}  // namespace qd::sudoku
