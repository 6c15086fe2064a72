#include "sudoku/variant_coach/coach.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "sudoku/variant_coach/finders/finding.h"
#include "sudoku/variant_coach/finders/grader.h"
#include "sudoku/variant_coach/finders/memory.h"
#include "sudoku/variant_coach/words/describe.h"

namespace qd::sudoku::variants {
namespace {

/// What a player gains: a digit, then cells that are left with one candidate, then candidates.
int GainOf(const coach::Finding& finding, const coach::Board& board) {
  int gain = finding.placement.digit != 0 ? 1000 : 0;
  for (const Claim removal : finding.removals) {
    const int left = CountBits(board[removal.cell] & ~removal.digits);
    gain = std::max(gain, 100 / std::max(1, left)) + 1;
  }
  return gain;
}

/// The best finding of the easiest technique that has any; none if the board is broken.
std::optional<coach::Finding> Easiest(const coach::Model& model, const coach::Board& board,
                                      coach::Memory& memory, CancelToken cancel) {
  if (board.Clashes() || board.Blanks().Empty()) return std::nullopt;
  std::optional<coach::Finding> best;
  int bestGain = -1;
  const auto take = [&](coach::Finding& finding) {
    const int gain = GainOf(finding, board);
    if (gain > bestGain || finding.contradiction) best = finding;
    bestGain = std::max(bestGain, gain);
    return finding.contradiction || finding.placement.digit != 0;
  };
  for (const Technique& technique : AllTechniques()) {
    cancel.ThrowIfRequested();
    coach::Find(technique.id, {model, board, model.everywhere, take, cancel, &memory});
    if (best) break;
  }
  return best && best->contradiction ? std::nullopt : best;
}

}  // namespace

std::string Grading::Number() const { return fmt::format("{}.{}", tenths / 10, tenths % 10); }

Coach::Coach(Rules rules) : model_(std::make_unique<coach::Model>(std::move(rules))) {}
Coach::Coach(Coach&&) noexcept = default;
Coach& Coach::operator=(Coach&&) noexcept = default;
Coach::~Coach() = default;

std::vector<Digits> Coach::Candidates(const Values& values) const {
  return coach::Board(*model_, values).ToCandidates();
}

std::optional<Step> Coach::NextStep(const Values& values, std::span<const Digits> notes,
                                    CancelToken cancel) const {
  const coach::Board board(*model_, values, notes);
  coach::Memory memory(*model_);
  const std::optional<coach::Finding> finding = Easiest(*model_, board, memory, cancel);
  if (!finding) return std::nullopt;
  return coach::Describe(*model_, board, *finding);
}

std::vector<Step> Coach::AllSteps(const Values& values, std::span<const Digits> notes,
                                  const Technique& technique, CancelToken cancel) const {
  const coach::Board board(*model_, values, notes);
  std::vector<Step> steps;
  if (board.Clashes()) return steps;
  const auto take = [&](coach::Finding& finding) {
    if (finding.contradiction) {
      steps.clear();
      return true;
    }
    Step step = coach::Describe(*model_, board, finding);
    const auto same = [&](const Step& other) {
      return other.placements == step.placements && other.eliminations == step.eliminations;
    };
    if (std::ranges::none_of(steps, same)) steps.push_back(std::move(step));
    return false;
  };
  coach::Memory memory(*model_);
  coach::Find(technique.id, {*model_, board, model_->everywhere, take, cancel, &memory});
  return steps;
}

Path Coach::Explain(const Values& values, std::span<const Digits> notes, CancelToken cancel) const {
  coach::Board board(*model_, values, notes);
  coach::Memory memory(*model_);
  Path path;
  while (const std::optional<coach::Finding> finding = Easiest(*model_, board, memory, cancel)) {
    path.steps.push_back(coach::Describe(*model_, board, *finding));
    for (const auto [cell, digit] : path.steps.back().eliminations) board.Remove(cell, Only(digit));
    for (const auto [cell, digit] : path.steps.back().placements) board.Place(cell, digit);
  }

  path.reached = board.ToValues();
  path.solved = coach::IsSolved(*model_, board);
  return path;
}

Grading Coach::Grade(const Values& givens, Level ceiling, CancelToken cancel) const {
  const std::span<const Technique> table = AllTechniques();
  const auto beyond = std::ranges::upper_bound(table, ceiling, {}, &Technique::level);
  return Grade(givens, *std::prev(beyond), cancel);
}

Grading Coach::Grade(const Values& givens, const Technique& ceiling, CancelToken cancel) const {
  coach::Board board(*model_, givens);
  // As for classic puzzles, where it is 40 cells of the 81.
  const bool halfGiven = 2 * board.Blanks().Size() <= model_->rules.CellCount() + 1;
  Grading grading{.hardest = coach::Advance(*model_, board, ceiling.id, cancel)};
  grading.solved = coach::IsSolved(*model_, board);
  grading.candidates = board.ToCandidates();
  if (grading.hardest != nullptr) {
    grading.level = grading.hardest->level;
    grading.tenths = static_cast<int>(std::lround(grading.hardest->rating * 10));
  }
  if (!halfGiven) grading.level = std::max(grading.level, Level::Easy);
  return grading;
}

Grading Grade(const Rules& rules, const Values& givens, Level ceiling, CancelToken cancel) {
  return Coach(rules).Grade(givens, ceiling, cancel);
}

}  // namespace qd::sudoku::variants
