#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/connect4/batch.h"
#include "common/lists.h"
#include "connect4/coach/explanation.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_text.h"

namespace qd::cli {
namespace {

using namespace connect4;

/// The board with the cells of a proof marked, over a key to the marks.
std::string MarkedBoard(const Board& board, const Proof& proof) {
  constexpr std::string_view letters = "abcdefghijkmnpqrstuvwyz";
  const Shape& shape = board.GetShape();
  std::string text = board.DisplayCells();
  const int rowLength = static_cast<int>(text.find('\n')) + 1;
  const int cellWidth = (rowLength - 4) / shape.width;
  const auto mark = [&](Slot slot, char sign) {
    text[(shape.height - 1 - slot.row) * rowLength + (slot.column + 1) * cellWidth] = sign;
  };
  std::size_t pairs = 0;
  for (const CellPair& pair : proof.strategy.pairs) {
    const bool claim = pair.kind == CellPair::Kind::Claim;
    const char sign = claim ? '+' : letters[pairs++ % letters.size()];
    if (!claim) mark(pair.first, sign);
    mark(pair.second, sign);
  }
  for (const Slot slot : proof.threats) mark(slot, '*');
  const auto rows = std::string_view(text).substr(0, shape.height * rowLength);
  const std::string key =
      JoinSentences({proof.threats.empty() ? "" : Tr("* is a threat."),
                     rows.find('+') == rows.npos ? "" : Tr("+ is a secured cell."),
                     pairs == 0 ? "" : Tr("Cells with the same small letter are a pair.")});
  return key.empty() ? text : text + key + '\n';
}

std::string ExplanationText(const Board& board, const Explanation& explanation) {
  const Proof& proof = explanation.proof;
  const std::size_t moves = proof.lead.size() + proof.forced.size();
  std::string text =
      (moves == 0 ? MarkedBoard(board, proof) : board.DisplayCells()) + ToMoveText(board) + '\n';
  bool marked = moves == 0;
  for (const Statement& sentence : explanation.sentences) {
    text += sentence.text + '\n';
    if (marked || sentence.played < static_cast<int>(moves)) continue;
    text += MarkedBoard(AfterAll(board, std::span(explanation.line).first(moves)), proof);
    marked = true;
  }
  if (proof.idea == Idea::Search || !explanation.verdict.exact ||
      !AfterAll(board, explanation.line).IsOver()) {
    return text;
  }
  return text +
         Tr("Best play to the end of the game: {moves}",
            Arg("moves", ColumnsInWords(explanation.line))) +
         '\n';
}

std::string ExplanationJson(const Question& question, const Explanation& explanation) {
  std::string threats;
  for (const auto& [player, slot] : explanation.threats) {
    threats +=
        fmt::format(R"({}{{"player": "{}", "column": {}, "row": {}}})", threats.empty() ? "" : ", ",
                    player == Token::First ? "first" : "second", slot.column + 1, slot.row + 1);
  }
  const Verdict& verdict = explanation.verdict;
  return fmt::format(
      R"({{"moves": "{}", "score": {}, "text": "{}", "line": {}, "threats": [{}], "idea": "{}"}})"
      "\n",
      question.moves, verdict.exact ? std::to_string(verdict.score) : "null",
      JoinedText(explanation.sentences), JsonColumns(explanation.line), threats,
      IdeaName(explanation.proof.idea));
}

class Connect4ExplainCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Say why a position is won, drawn or lost"),
                     "quadrille connect4 explain 4455");
    settings_.DeclarePositions(options);
    settings_.DeclareTime(options, Tr("The most for a position (default: 5, and none on 7x6)"));
    settings_.DeclareBoard(options);
    settings_.DeclareEngine(options);
  }

  Exit Run() override {
    const Seconds limit = settings_.TimeLimitOr(Seconds(5));
    const auto answer = [&](const Question& question, Engine& engine, AnswerWriter& reply) {
      const Explanation explanation = Explain(engine, question.board, {}, limit);
      reply.Add(settings_.json ? ExplanationJson(question, explanation)
                               : (question.index > 0 ? "\n" : "") +
                                     ExplanationText(question.board, explanation));
    };
    return AnswerPositions(settings_, {}, answer);
  }

 private:
  Connect4Settings settings_;
};

}  // namespace

std::unique_ptr<Command> MakeConnect4Explain() {
  return std::make_unique<Connect4ExplainCommand>();
}

}  // namespace qd::cli
