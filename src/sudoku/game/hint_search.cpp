// Which hint a player is given.

#include <algorithm>
#include <set>

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/game/hint.h"
#include "sudoku/game/noting.h"
#include "sudoku/game/step_source.h"

namespace qd::sudoku {
namespace {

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

Hint MissingNoteHint(const SpotSet& cells, const Tiling& tiling) {
  const Spot cell = cells.First();
  const int box = tiling.HasBoxes() ? tiling.RegionOf(cell) : variants::noRegion;
  const bool inRow = box == variants::noRegion;
  const Region house(inRow ? RegionKind::Row : RegionKind::Box, (inRow ? cell.Row() : box) + 1,
                     tiling);
  const std::string name =
      Tr(inRow ? Msg("row {number}") : Msg("box {number}"), Arg("number", house.Number()));
  return {
      Hint::Kind::MissingNote,
      {Tr("Check your notes in {box}: a true digit was taken out of them.", Arg("box", name)),
       Tr("The true digit was taken out of the notes of {cells}.", Arg("cells", NameCells(cells)))},
      house.Cells(),
      cells};
}

std::optional<Hint> MistakeHint(const Puzzle& puzzle, const BoardState& board) {
  const DigitGrid values = ValuesOf(board);
  if (const SpotSet wrong = puzzle.WrongCells(values); !wrong.Empty()) return WrongValueHint(wrong);
  SpotSet lacking;
  for (const Spot cell : values.CellsWith(0)) {
    if (!AreSound(puzzle, cell, board[cell].centre)) lacking.Add(cell);
  }
  if (lacking.Empty()) return std::nullopt;
  return MissingNoteHint(lacking, puzzle.Rules().GetTiling());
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

bool IsInOneLine(const SpotSet& cells) {
  bool row = true;
  bool column = true;
  for (const Spot cell : cells) {
    row &= cell.Row() == cells.First().Row();
    column &= cell.Column() == cells.First().Column();
  }
  return row || column;
}

/// How near a step is to where the player is looking.
int Nearness(const HintStep& step, const HintRequest& request) {
  const auto& [selection, digit, last] = request.attention;
  const Rulebook& rules = request.puzzle.Rules();
  int nearest = 0;
  for (const SpotDigit result : step.placements.empty() ? step.eliminations : step.placements) {
    int points = result.digit == digit ? 5 : 0;
    if (selection.Has(result.cell) && selection.Size() <= rules.Size()) points += 8;
    if (last && last->digit == result.digit) ++points;
    if (last && rules.Peers(last->cell).Has(result.cell)) ++points;
    nearest = std::max(nearest, points);
  }
  return nearest;
}

/// The greater, the sooner a player sees it: a lone note, then what scanning finds, then the rest.
std::pair<int, int> Visibility(const Hint& hint, const HintRequest& request) {
  const HintStep& step = hint.step;
  const int nearness = Nearness(step, request);
  if (step.technique == "hidden-single") return {1, nearness + (IsInOneLine(hint.area) ? 0 : 3)};
  const bool fullHouse = step.technique == "full-house";
  if (!fullHouse && step.technique != "naked-single") return {0, nearness};
  const auto [cell, digit] = step.placements.front();
  if (request.board[cell].centre == DigitMask{digit}) return {2, nearness};
  return fullHouse ? std::pair(1, nearness + 6) : std::pair(0, nearness);
}

/// The search for steps on a board as its player understands it.
class HintSearch {
 public:
  using Effort = StepSource::Effort;

  HintSearch(const HintRequest& request, CancelToken cancel)
      : request_(request),
        source_(StepSource::For(request.puzzle, cancel)),
        board_(WithNotesCompleted(request)) {}

  std::optional<Hint> Mistake() const { return MistakeHint(request_.puzzle, board_); }

  /// Passes over the steps that the notes show to have been made, and builds on them.
  Hint First() {
    while (std::optional<Hint> easiest = source_->Easiest(board_, request_.preferred)) {
      std::vector<Hint> rivals = RivalsOf(*std::move(easiest));
      AddCandidates(rivals);
      const auto made =
          std::ranges::find_if(rivals, [this](const Hint& hint) { return IsMade(hint); });
      if (made == rivals.end()) {
        return *std::ranges::max_element(
            rivals, {}, [this](const Hint& hint) { return Visibility(hint, request_); });
      }
      for (const auto [cell, digit] : made->step.eliminations) board_[cell].centre.Remove(digit);
    }
    return {Hint::Kind::Stuck, {StuckText(request_.puzzle.Facts().judge)}};
  }

  std::vector<Hint> Every(int techniques) {
    Hint first = First();
    std::vector<Hint> hints;
    for (const auto [name, effort] : source_->Methods()) {
      if (effort == Effort::LastResort) continue;
      const std::size_t before = hints.size();
      AddWhatIsNew(source_->All(board_, name), hints);
      if (hints.size() > before && --techniques == 0) break;
    }
    if (hints.empty()) hints.push_back(std::move(first));
    return hints;
  }

 private:
  using Result = std::set<std::pair<SpotDigit, bool>>;

  static Result ResultOf(const HintStep& step) {
    Result result;
    for (const SpotDigit placed : step.placements) result.emplace(placed, true);
    for (const SpotDigit gone : step.eliminations) result.emplace(gone, false);
    return result;
  }

  bool IsMade(const Hint& hint) const { return IsNotedAlready(hint.step, request_); }

  void AddCandidates(std::vector<Hint>& hints) const {
    const PerSpot<DigitMask> candidates = CandidatesOf(board_, request_.puzzle.Rules());
    for (Hint& hint : hints) hint.step.look.candidates = candidates;
  }

  /// It, and after it the steps that are about as easy.
  std::vector<Hint> RivalsOf(Hint easiest) const {
    const std::string technique = easiest.step.technique;
    std::vector<Hint> rivals = {std::move(easiest)};
    const std::vector<StepSource::Method> methods = source_->Methods();
    const auto own = std::ranges::find(methods, technique, &StepSource::Method::name);
    if (technique == request_.preferred || own == methods.end()) return rivals;
    for (const auto [name, effort] : methods) {
      const bool rival = own->effort == Effort::Single
                             ? effort == Effort::Single
                             : effort == Effort::Glance && name == technique;
      if (rival) std::ranges::move(source_->All(board_, name), std::back_inserter(rivals));
    }
    return rivals;
  }

  /// Leaves out a step that does no more than an easier one, or than the others of its technique.
  void AddWhatIsNew(std::vector<Hint> found, std::vector<Hint>& hints) {
    AddCandidates(found);
    Result reached;
    for (Hint& hint : found) {
      const Result result = ResultOf(hint.step);
      const auto covers = [&result](const Result& other) {
        return std::ranges::includes(other, result);
      };
      if (IsMade(hint) || covers(reached) || std::ranges::any_of(listed_, covers)) continue;
      reached.insert(result.begin(), result.end());
      listed_.push_back(result);
      hints.push_back(std::move(hint));
    }
  }

  const HintRequest& request_;
  std::unique_ptr<StepSource> source_;
  BoardState board_;
  std::vector<Result> listed_;
};

}  // namespace

Hint FindHint(const HintRequest& request, CancelToken cancel) {
  HintSearch search(request, cancel);
  const std::optional<Hint> mistake = search.Mistake();
  return mistake ? *mistake : search.First();
}

std::vector<Hint> ListHints(const HintRequest& request, int techniques, CancelToken cancel) {
  HintSearch search(request, cancel);
  const std::optional<Hint> mistake = search.Mistake();
  return mistake ? std::vector{*mistake} : search.Every(techniques);
}

}  // namespace qd::sudoku
