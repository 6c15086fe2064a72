#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/sudoku/batch.h"
#include "cli/sudoku/variant_coaching.h"
#include "common/translate.h"
#include "sudoku/coach/rating/rating.h"

namespace qd::cli {
namespace {

using namespace sudoku;

class RateCommand : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Print each puzzle with its Sudoku Explainer rating, its level and its "
                        "hardest technique"),
                     "quadrille sudoku rate puzzles.txt");
    batch_.Declare(options);
  }

  Exit Run() override {
    return AnswerEach(
        batch_, Tr("Rating"), [this](const Position& position) { return ReplyTo(position.givens); },
        std::bind_front(&RateCommand::ReplyToVariant, this));
  }

 private:
  Reply ReplyTo(const Grid& puzzle) const {
    const Solutions count = Solve(puzzle).count;
    if (count != Solutions::One) return Refusal(puzzle, count, batch_.json);
    const Rating rating = Rate(puzzle);
    return {Line(puzzle.ToLine(), rating.Number(), rating.level,
                 rating.hardest != nullptr ? rating.hardest->name : "none")};
  }

  Reply ReplyToVariant(const Record& record, const SearchProgress& progress) const {
    if (auto refusal = RefusalToCoachVariant(record, false, batch_.json, progress)) return *refusal;
    const variants::Puzzle& puzzle = *record.variant;
    const std::string givens = variants::ToLine(puzzle.givens);
    const variants::Grading grading = variants::Grade(puzzle.rules, puzzle.givens);
    if (!grading.solved) {
      return {Line(givens, "11.0", Level::Extreme, "unexplained"),
              Tr("no steps were found that finish this puzzle, so it is rated above them all")};
    }
    return {Line(givens, grading.Number(), grading.level,
                 grading.hardest != nullptr ? grading.hardest->name : "none")};
  }

  std::string Line(std::string_view puzzle, std::string_view rating, Level level,
                   std::string_view technique) const {
    constexpr std::string_view plain = "{} {} {} {}\n";
    constexpr std::string_view json =
        R"({{"puzzle":"{}","rating":{},"level":"{}","technique":"{}"}})"
        "\n";
    return fmt::format(fmt::runtime(batch_.json ? json : plain), puzzle, rating, LevelName(level),
                       technique);
  }

  BatchOptions batch_;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuRate() { return std::make_unique<RateCommand>(); }

}  // namespace qd::cli
