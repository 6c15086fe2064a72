#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/sudoku/coaching.h"
#include "cli/sudoku/variant_coaching.h"
#include "common/translate.h"
#include "sudoku/coach/coach.h"

namespace qd::cli {
namespace {

using namespace sudoku;

class HintCommand : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Give the easiest next step in words"),
                     "quadrille sudoku hint puzzle.sdk --technique x-wing --all");
    batch_.Declare(options);
    options.Text(
        "--technique", techniqueName_, "T",
        Tr("Look for this technique only: a name from 'sudoku techniques' or a HoDoKu code"));
    options.Flag("--all", all_,
                 Tr("List every step of that technique, or of the easiest that has one"));
    options.Choice(
        "--stage", stage_, {"where", "technique", "step"},
        Tr("How much to give away: where to look, also the technique, or the whole step"));
  }

  Exit Run() override {
    variantTechnique_ = variants::FindTechnique(techniqueName_);
    if (!techniqueName_.empty()) {
      technique_ = variantTechnique_ != nullptr ? FindTechnique(techniqueName_)
                                                : &TechniqueNamed(techniqueName_);
    }
    if (technique_ != nullptr) variantTechnique_ = variants::FindTechnique(technique_->name);
    if (stage_ != "step" && (all_ || batch_.json)) {
      throw UsageError(
          Tr("--all and --json give whole steps, so they don't go with --stage {stage}",
             Arg("stage", stage_)));
    }
    return AnswerEach(
        batch_, Tr("Hinting"), [&](const Position& position) { return Hint(position); },
        std::bind_front(&HintCommand::HintVariant, this));
  }

 private:
  Reply Hint(const Position& position) const {
    if (const auto refusal = RefusalToCoach(position, batch_.json)) return *refusal;
    const std::vector<Step> steps = Steps(position);
    if (batch_.json) return {StepsAsJson(position, steps)};
    return InWords(steps, position.Values().IsSolved(), Msg("No step here."));
  }

  Reply HintVariant(const Record& record, const SearchProgress& progress) const {
    if (auto refusal = RefusalToCoachVariant(record, true, batch_.json, progress)) return *refusal;
    const variants::Puzzle& puzzle = *record.variant;
    const variants::Values values = ValuesOf(puzzle);
    const std::vector<variants::Step> steps = Steps(puzzle, values);
    Reply reply = batch_.json ? Reply{StepsAsJson(puzzle, steps)}
                              : InWords(steps, std::ranges::count(values, 0) == 0,
                                        Msg("No step of human size was found here."));
    if (technique_ != nullptr && variantTechnique_ == nullptr) {
      reply.complaint = Tr("{technique} is looked for only in classic puzzles",
                           Arg("technique", technique_->Title()));
    }
    return reply;
  }

  template <typename AnyStep>
  Reply InWords(const std::vector<AnyStep>& steps, bool solved, const char* noStep) const {
    if (solved) return {Tr("The puzzle is already solved.") + "\n"};
    if (steps.empty()) {
      if (techniqueName_.empty()) return {Tr(noStep) + "\n"};
      const std::string title =
          technique_ != nullptr ? technique_->Title() : variantTechnique_->Title();
      return {Tr("No {technique} here.", Arg("technique", title)) + "\n"};
    }
    if (all_) return {StepsAsList(steps)};
    const AnyStep& step = steps.front();
    if (stage_ == "where") return {step.where + "\n"};
    return {fmt::format("{}: {}\n", step.technique->Title(),
                        stage_ == "technique" ? step.nudge : step.text)};
  }

  std::vector<variants::Step> Steps(const variants::Puzzle& puzzle,
                                    const variants::Values& values) const {
    const variants::Coach coach(puzzle.rules);
    const variants::Technique* technique = variantTechnique_;
    if (techniqueName_.empty()) {
      const std::optional<variants::Step> step = coach.NextStep(values, puzzle.notes);
      if (step && (!all_ || step->facts > 0)) return {*step};
      if (step) technique = step->technique;
    }
    if (technique == nullptr) return {};
    std::vector<variants::Step> steps = coach.AllSteps(values, puzzle.notes, *technique);
    if (!all_ && !steps.empty()) steps.resize(1);
    return steps;
  }

  std::vector<Step> Steps(const Position& position) const {
    if (technique_ == nullptr && !techniqueName_.empty()) return {};
    if (all_ && technique_ != nullptr) return AllSteps(position, *technique_);
    const std::optional<Step> step =
        technique_ != nullptr ? NextStep(position, *technique_) : NextStep(position);
    if (!step) return {};
    return all_ ? AllSteps(position, *step->technique) : std::vector{*step};
  }

  BatchOptions batch_;
  std::string techniqueName_;
  const Technique* technique_ = nullptr;
  const variants::Technique* variantTechnique_ = nullptr;
  bool all_ = false;
  std::string stage_ = "step";
};

}  // namespace

std::unique_ptr<Command> MakeSudokuHint() { return std::make_unique<HintCommand>(); }

}  // namespace qd::cli
