#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/connect4/batch.h"
#include "common/lists.h"
#include "common/translate.h"
#include "connect4/coach/game_report.h"

namespace qd::cli {
namespace {

using namespace connect4;

/// A number that counts from 0, as JSON that counts from 1.
std::string FromOne(std::optional<int> number) {
  return number ? std::to_string(*number + 1) : "null";
}

std::string ReviewText(const GameReport& report) {
  std::string text;
  for (int index = 0; index < std::ssize(report.review.moves); ++index) {
    text += fmt::format("{:>2}. {}\n", index + 1, ReportedMoveText(report, index));
  }
  for (const std::string& line : {AccuracyText(report.review), JoinSentences(report.story)}) {
    if (!line.empty()) text += line + '\n';
  }
  return text + TurningPointText(report.review) + '\n';
}

std::string MoveJson(const ReviewedMove& move, const std::optional<MoveReason>& reason) {
  const std::string why =
      reason ? fmt::format(R"(, "reason": "{}", "idea": "{}", "line": {})", reason->text,
                           IdeaName(reason->idea), JsonColumns(reason->line))
             : "";
  return fmt::format(R"({{"column": {}, "grade": "{}", "better": {}, "played": {{{}}}, )"
                     R"("best": {{{}}}, "quickLoss": {}{}}})",
                     move.column + 1, GradeName(move.grade), FromOne(move.better),
                     VerdictMembers(move.played), VerdictMembers(move.best), IsQuickLoss(move),
                     why);
}

std::string ReviewJson(const Question& question, const GameReport& report) {
  const Review& review = report.review;
  std::string moves;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    moves += (moves.empty() ? "" : ", ") + MoveJson(review.moves[index], report.reasons[index]);
  }
  const auto accuracy = [&](Token player) {
    const std::optional<int> percent = Accuracy(review, player);
    return percent ? std::to_string(*percent) : "null";
  };
  return fmt::format(
      R"({{"moves": "{}", "review": [{}], "accuracy": {{"first": {}, "second": {}}}, )"
      R"("story": "{}", "turningPoint": {}}})"
      "\n",
      question.moves, moves, accuracy(Token::First), accuracy(Token::Second),
      JoinSentences(report.story), FromOne(review.turningPoint));
}

class ReviewCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(
        Tr("Grade each move of a game, say why the bad ones were bad, and tell its story"),
        "quadrille connect4 review 4455233");
    settings_.DeclarePositions(options);
    settings_.DeclareTime(options, Tr("The most for a move (default: 1, and none on 7x6)"));
    settings_.DeclareBoard(options);
    settings_.DeclareEngine(options);
  }

  Exit Run() override {
    const Seconds limit = settings_.TimeLimitOr(Seconds(1));
    const auto answer = [&](const Question& question, Engine& engine, AnswerWriter& reply) {
      const GameReport report = ReportGame(
          engine, question.board, {}, limit,
          [&](int done, int total) { reply.ShowProgress(Tr("Reviewing"), done, total); });
      reply.Add(settings_.json ? ReviewJson(question, report) : ReviewText(report));
    };
    return AnswerPositions(settings_, {.takesFinished = true}, answer);
  }

 private:
  Connect4Settings settings_;
};

}  // namespace

std::unique_ptr<Command> MakeConnect4Review() { return std::make_unique<ReviewCommand>(); }

}  // namespace qd::cli
