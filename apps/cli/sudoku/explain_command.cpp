#include "cli/commands.h"
#include "cli/sudoku/coaching.h"
#include "cli/sudoku/variant_coaching.h"
#include "common/translate.h"
#include "sudoku/coach/coach.h"

namespace qd::cli {
namespace {

using namespace sudoku;

class ExplainCommand : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Give every step from here to the solution in words"),
                     "quadrille sudoku explain puzzle.sdk");
    batch_.Declare(options);
  }

  Exit Run() override {
    return AnswerEach(
        batch_, Tr("Explaining"), [&](const Position& position) { return Walk(position); },
        std::bind_front(&ExplainCommand::WalkVariant, this));
  }

 private:
  Reply Walk(const Position& position) const {
    if (const auto refusal = RefusalToCoach(position, batch_.json)) return *refusal;
    const std::vector<Step> steps = Explain(position);
    if (batch_.json) return {StepsAsJson(position, steps)};
    Grid reached = position.Values();
    for (const Step& step : steps) {
      for (const Candidate placed : step.placements) reached.Set(placed.cell, placed.digit);
    }
    const std::string ending =
        Tr(reached.IsSolved() ? Msg("Solved: {grid}") : Msg("No step is left at: {grid}"),
           Arg("grid", reached.ToLine()));
    return {StepsAsList(steps) + ending + "\n"};
  }

  Reply WalkVariant(const Record& record, const SearchProgress& progress) const {
    if (auto refusal = RefusalToCoachVariant(record, true, batch_.json, progress)) return *refusal;
    const variants::Puzzle& puzzle = *record.variant;
    const variants::Path path =
        variants::Coach(puzzle.rules).Explain(ValuesOf(puzzle), puzzle.notes);
    if (batch_.json) return {StepsAsJson(puzzle, path.steps, path.solved)};
    const std::string ending =
        Tr(path.solved ? Msg("Solved: {grid}") : Msg("No step of human size was found at: {grid}"),
           Arg("grid", variants::ToLine(path.reached)));
    return {StepsAsList(path.steps) + ending + "\n"};
  }

  BatchOptions batch_;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuExplain() { return std::make_unique<ExplainCommand>(); }

}  // namespace qd::cli
