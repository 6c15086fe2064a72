#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/connect4/batch.h"
#include "cli/output.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

using namespace connect4;

std::string ScoreLine(const Question& question, const Analysis& analysis) {
  std::string line = question.moves;
  for (const auto& verdict : analysis) {
    line += ' ';
    if (!verdict) {
      line += 'x';
    } else {
      line += verdict->exact ? std::to_string(verdict->score) : ShortVerdict(*verdict);
    }
  }
  return line + '\n';
}

std::string JsonScoreLine(const Question& question, const Analysis& analysis) {
  std::string columns;
  for (const auto& verdict : analysis) {
    if (!columns.empty()) columns += ", ";
    columns += verdict ? "{" + VerdictMembers(*verdict) + "}" : "null";
  }
  return fmt::format("{{\"moves\": \"{}\", \"best\": {}, \"columns\": [{}]}}\n", question.moves,
                     BestColumn(analysis) + 1, columns);
}

class AnalyseCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Print the score of each column, or on a terminal its verdict in words"),
                     "quadrille connect4 analyse 4453");
    settings_.DeclarePositions(options);
    settings_.DeclareTime(options, Tr("Estimate, with a '?', the columns not solved in this time"));
    options.Flag("--words", words_,
                 Tr("Draw the board and give verdicts in words, as on a terminal"));
    settings_.DeclareBoard(options);
    settings_.DeclareEngine(options);
  }

  Exit Run() override {
    const bool inWords = !settings_.json && (words_ || OutputIsTerminal());
    const auto answer = [&](const Question& question, Engine& engine, AnswerWriter& reply) {
      if (inWords) return Narrate(question.board, engine, reply);
      const Analysis analysis = engine.Analyse(question.board, Limit());
      reply.Add(settings_.json ? JsonScoreLine(question, analysis) : ScoreLine(question, analysis));
    };
    return AnswerPositions(settings_, {.live = inWords}, answer);
  }

 private:
  Seconds Limit() const { return settings_.TimeLimit().value_or(noTimeLimit); }

  void Narrate(const Board& board, Engine& engine, AnswerWriter& reply) const {
    reply.Add(board.DisplayCells() + ToMoveText(board) + '\n');
    const Analysis analysis =
        engine.Analyse(board, Limit(), [&](int column, const Verdict& verdict) {
          reply.Add(Tr("Column {column}: {verdict}.", Arg("column", column + 1),
                       Arg("verdict", VerdictText(verdict))) +
                    '\n');
        });
    reply.Add(HintText(HintFor(board, BestColumn(analysis), BestVerdict(analysis))) + '\n');
  }

  Connect4Settings settings_;
  bool words_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeConnect4Analyse() { return std::make_unique<AnalyseCommand>(); }

}  // namespace qd::cli
