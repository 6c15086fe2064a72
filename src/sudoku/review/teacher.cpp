#include "sudoku/review/teacher.h"

#include <algorithm>

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/game/edits.h"
#include "sudoku/review/dead_end.h"
#include "sudoku/rules/rule.h"

namespace qd::sudoku::review {
namespace {

using RemarkKind = ReviewRemark::Kind;

bool PlacesADigit(const HintStep& step) { return !step.placements.empty(); }

/// Draws the step under some words that lead up to its conclusion, and adds its reasons.
void ShowStep(ReviewRemark& remark, const Example& example, const std::string& opening,
              const std::string& closing = {}) {
  remark.board = example.board;
  const Hint& hint = example.step.hint;
  const std::size_t whole = hint.stages.size() - 1;
  remark.panels = {
      {JoinSentences({opening, hint.stages.back(), closing}), hint.LookAt(whole), hint.step.links}};
  for (std::size_t number = 0; const HintReason& reason : hint.step.reasons) {
    remark.panels.push_back({reason.text, hint.LookAt(whole, ++number), reason.links});
  }
}

std::string StillWrongText(const SpotSet& wrong) {
  if (wrong.Empty()) return "";
  return TrPlural("The digit in {cells} was already wrong.",
                  "The digits in {cells} were already wrong.", wrong.Size(),
                  Arg("cells", NameCells(wrong)));
}

/// The whole line, and then its digits one by one.
std::vector<HintReason> DeadEndPanels(const DeadEnd& end) {
  const std::string wall =
      end.digit == 0
          ? Tr("Then no digit is left for {cell}.", Arg("cell", end.cells.First().Name()))
          : Tr("Then {digit} has no place left among {cells}.", Arg("digit", DigitName(end.digit)),
               Arg("cells", NameCells(end.cells)));
  HintLook look;
  std::vector<HintReason> panels(1);
  for (const SpotDigit forced : end.forced) {
    look.marks.push_back({forced, HintMark::On});
    look.pattern = {forced.cell};
    panels.push_back({Tr("Then {cell} must be {digit}.", Arg("cell", forced.cell.Name()),
                         Arg("digit", DigitName(forced.digit))),
                      look});
  }
  look.pattern = {};
  look.area = end.cells;
  panels.front() = {wall, look};
  if (end.forced.empty()) return panels;
  panels.push_back(panels.front());
  panels.front().text =
      JoinSentences({TrPlural("It forces {count} more digit.", "It forces {count} more digits.",
                              std::ssize(end.forced)),
                     wall});
  return panels;
}

}  // namespace

Finding Teacher::Mistake(const BoardState& board, SpotDigit wrong) {
  BoardState before = board;
  before[wrong.cell].value = 0;
  const BoardState sound = guide_.Sound(before);
  const SpotSet earlier = ValuesOf(before).Against(ValuesOf(sound));
  std::optional<Finding> clash = Clash(sound, wrong, StillWrongText(earlier));
  Finding finding = clash ? *std::move(clash) : Refutation(sound, wrong, StillWrongText(earlier));
  finding.remark.heading = Tr("Mistake: {digit} in {cell}", Arg("digit", DigitName(wrong.digit)),
                              Arg("cell", wrong.cell.Name()));
  for (HintReason& panel : finding.remark.panels) panel.look.mistakes.Add(wrong.cell);
  // Sound reasoning from a wrong digit shows no lack.
  if (!earlier.Empty()) finding.lacked.reset();
  return finding;
}

std::optional<Finding> Teacher::Clash(const BoardState& sound, SpotDigit wrong,
                                      const std::string& opening) const {
  const Rulebook& rules = guide_.GetPuzzle().Rules();
  BoardState board = sound;
  board[wrong.cell].value = static_cast<std::uint8_t>(wrong.digit);
  const DigitGrid values = ValuesOf(board);
  const std::vector<Breach> breaches = rules.Breaches(values);
  if (breaches.empty()) return std::nullopt;

  HintReason panel;
  const SpotSet twins = rules.Peers(wrong.cell) & values.CellsWith(wrong.digit);
  const int source = breaches.front().source;
  if (!twins.Empty() || source < 0) {
    panel.look.pattern = twins.Empty() ? rules.Clashes(values) - SpotSet{wrong.cell} : twins;
    panel.text = Tr("It clashes with {cells}.", Arg("cells", NameCells(panel.look.pattern)));
  } else {
    panel.look.area = rules.CellsOf(source);
    const variants::Rule& rule = *rules.GetRules().constraints[source].rule;
    panel.text =
        JoinSentences({Tr("It breaks a rule."), Tr("{title}: {text}", Arg("title", Tr(rule.title)),
                                                   Arg("text", Tr(rule.meaning)))});
  }
  panel.text = JoinSentences({opening, panel.text});
  return Finding{{RemarkKind::Mistake, "", std::move(board), {std::move(panel)}}};
}

Finding Teacher::Refutation(const BoardState& sound, SpotDigit wrong, const std::string& opening) {
  Finding finding{{.kind = RemarkKind::Mistake, .board = sound}, StepAgainst(sound, wrong)};
  std::optional<Example> shown = finding.lacked;
  std::string distance;
  if (!shown) {
    // It could not be known yet, so the player lacked what a guesser does.
    finding.lacked = Obstacle(sound);
    DigitGrid values = ValuesOf(sound);
    values.Set(wrong.cell, wrong.digit);
    if (const std::optional<DeadEnd> end = FindDeadEnd(guide_.GetPuzzle().Rules(), values)) {
      finding.remark.board = BoardWith(values);
      finding.remark.panels = DeadEndPanels(*end);
      std::string& text = finding.remark.panels.front().text;
      text = JoinSentences({opening, text});
      return finding;
    }
    const Way way = Follow(sound, [&](const HintStep& step) { return Refutes(step, wrong); });
    shown = way.last;
    if (way.steps > 1) {
      distance = TrPlural("It takes {count} step to see why, and this is the last.",
                          "It takes {count} steps to see why, and this is the last.", way.steps);
    }
  }
  if (!shown) {
    finding.remark.panels = {{JoinSentences({opening, Tr("No solution has it there.")})}};
    return finding;
  }
  const std::vector<SpotDigit>& gone = shown->step.hint.step.eliminations;
  const bool said = std::ranges::find(gone, wrong) != gone.end();
  ShowStep(finding.remark, *shown, JoinSentences({opening, distance}),
           said ? ""
                : Tr("So {cell} cannot be {digit}.", Arg("cell", wrong.cell.Name()),
                     Arg("digit", DigitName(wrong.digit))));
  finding.remark.panels.front().look.marks.push_back({wrong, HintMark::Eliminate});
  return finding;
}

std::optional<Example> Teacher::StepAgainst(const BoardState& sound, SpotDigit wrong) const {
  // The player's notes may have ruled it out already, and no step would do so again.
  BoardState board = sound;
  if (!board[wrong.cell].centre.Empty()) board[wrong.cell].centre.Add(wrong.digit);
  for (const Method& method : guide_.Patterns()) {
    if (method.level > std::max(level_, Level::Medium)) break;
    for (const Deduction& step : guide_.AllSteps(board, method)) {
      if (Refutes(step.hint.step, wrong)) return Example{step, board};
    }
  }
  return std::nullopt;
}

bool Teacher::Refutes(const HintStep& step, SpotDigit wrong) const {
  const SpotSet& peers = guide_.GetPuzzle().Rules().Peers(wrong.cell);
  const auto excludes = [&](SpotDigit placed) {
    return placed.digit == wrong.digit ? peers.Has(placed.cell) : placed.cell == wrong.cell;
  };
  return std::ranges::find(step.eliminations, wrong) != step.eliminations.end() ||
         std::ranges::any_of(step.placements, excludes);
}

Finding Teacher::Guess(const BoardState& board, SpotDigit right) {
  return EasiestStep(
      board,
      {RemarkKind::Guess, Tr("Guess: {digit} in {cell}", Arg("digit", DigitName(right.digit)),
                             Arg("cell", right.cell.Name()))},
      Tr("It was right, but no short line of reasoning led to it yet."));
}

Finding Teacher::Pause(const BoardState& board, Duration length) {
  ReviewRemark remark{RemarkKind::Pause, Tr("Pause of {time}", Arg("time", FormatDuration(length))),
                      board};
  const SpotSet wrong = guide_.GetPuzzle().WrongCells(ValuesOf(board));
  if (wrong.Empty()) return EasiestStep(board, std::move(remark), "");
  remark.panels = {
      {JoinSentences({Tr("No step was safe."), StillWrongText(wrong)}), {.mistakes = wrong}}};
  return {std::move(remark)};
}

Finding Teacher::EasiestStep(const BoardState& board, ReviewRemark remark,
                             const std::string& opening) {
  const Way way = Follow(guide_.Sound(board), PlacesADigit);
  if (!way.first || !way.hardest) {
    remark.board = board;
    remark.panels = {{JoinSentences({opening, Tr("No step was found.")})}};
    return {std::move(remark)};
  }
  const Deduction& hardest = way.hardest->step;
  ShowStep(remark, *way.first,
           JoinSentences({opening, Tr("Here is the easiest step that you could have made.")}),
           way.first->step.method.IsEasierThan(hardest.method)
               ? Tr("The next digit also needed this: {technique}.",
                    Arg("technique", hardest.hint.step.title))
               : "");
  return {std::move(remark), way.hardest};
}

std::optional<Example> Teacher::Obstacle(const BoardState& board) {
  return Follow(guide_.Sound(board), PlacesADigit).hardest;
}

std::optional<Example> Teacher::Crux(const BoardState& board) {
  return Follow(guide_.Sound(board), [](const HintStep& /*step*/) { return false; }).hardest;
}

ReviewRemark Teacher::Advice(const Example& example, int times) {
  ReviewRemark remark{RemarkKind::Advice, Tr("Most worth practising: {technique}",
                                             Arg("technique", example.step.hint.step.title))};
  ShowStep(remark, example,
           times == 0 ? Tr("This was the hardest step of the puzzle.")
                      : TrPlural("It would have helped you here.",
                                 "It would have helped you {count} times, as here.", times));
  return remark;
}

Teacher::Way Teacher::Follow(BoardState sound,
                             const std::function<bool(const HintStep&)>& arrived) {
  Way way;
  while (std::optional<Deduction> found = guide_.Easiest(sound)) {
    const Example example{*std::move(found), sound};
    const HintStep& step = example.step.hint.step;
    if (way.steps++ == 0) way.first = example;
    if (!way.hardest || way.hardest->step.method.IsEasierThan(example.step.method)) {
      way.hardest = example;
    }
    if (arrived(step)) way.last = example;
    const Command change =
        edits::Deduce(sound, step.placements, step.eliminations, guide_.GetPuzzle().Rules(), true);
    if (way.last || change.Empty() || --stepsLeft_ <= 0) break;
    change.Execute(sound);
  }
  return way;
}

}  // namespace qd::sudoku::review
