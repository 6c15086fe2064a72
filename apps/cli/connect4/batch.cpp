#include "cli/connect4/batch.h"

#include <fmt/core.h>
#include <unistd.h>

#include <array>

#include "cli/connect4/engine_pool.h"
#include "cli/connect4/position_reader.h"
#include "cli/ordered_pool.h"
#include "cli/output.h"
#include "common/ascii.h"
#include "common/text.h"
#include "common/translate.h"
#include "connect4/board/notation.h"

namespace qd::cli {
namespace {

using namespace connect4;

/// Throws IllegalMove for a record that the command cannot take.
Question Understand(const WrittenPosition& record, const Shape& shape, BatchStyle style) {
  Question question{record.written.text, record.Read(shape)};
  const Board& board = question.board;
  if (board.IsOver() && !style.takesFinished) {
    constexpr std::array byWinner = {Msg("the game is already over: it is a draw"),
                                     Msg("the game is already over: the first player has won"),
                                     Msg("the game is already over: the second player has won")};
    throw IllegalMove(Tr(byWinner[static_cast<int>(board.GetWinner())]));
  }
  // The moves are one field of the answer, so only the game's own notation is repeated.
  const bool plain = HasOnly(question.moves, "0123456789,") || Lowercase(question.moves) == "start";
  if (!plain || question.moves.empty()) question.moves = FormatMoves(board);
  return question;
}

std::string Complaint(const WrittenPosition& record, const IllegalMove& error) {
  if (::access(record.written.text.c_str(), R_OK) != 0)
    return fmt::format("{}: {}", record.place, error.what());
  return Tr("{place}: {cause} (to read a file, use --file)", Arg("place", record.place),
            Arg("cause", error.what()));
}

std::string Warning(const WrittenPosition& record) {
  return record.doubt.empty() ? "" : fmt::format("{}: {}", record.place, record.doubt);
}

}  // namespace

void AnswerWriter::Add(const std::string& text) {
  kept_ += text;
  if (live_) Flush();
}

void AnswerWriter::Flush() {
  progress_.Clear();
  Print(kept_);
  kept_.clear();
}

Exit AnswerPositions(const Connect4Settings& settings, BatchStyle style, const Answerer& answer) {
  const Shape shape = settings.GetShape();
  PositionReader reader(settings.moves, settings.file, shape);
  std::optional<WrittenPosition> record = reader.Next();
  Progress progress;
  EnginePool engines(settings, reader.HasMoreNow() && !style.live ? settings.threads : 1, progress);
  Exit status = Exit::Done;
  OrderedPool pool(engines.Size(), 1);
  const auto next = [&] {
    try {
      return reader.Next();
    } catch (const std::runtime_error&) {
      pool.Drain();
      throw;
    }
  };
  for (std::uint64_t index = 0; record; record = next(), ++index) {
    pool.Submit(1, [&, index, record = std::move(*record)]() -> OrderedPool::Delivery {
      try {
        Question question = Understand(record, shape, style);
        question.index = index;
        AnswerWriter reply(style.live, progress);
        engines.Lend([&](Engine& engine) { answer(question, engine, reply); });
        return [reply, warning = Warning(record)]() mutable {
          if (!warning.empty()) Complain(warning);
          reply.Flush();
        };
      } catch (const IllegalMove& error) {
        return [&, message = Complaint(record, error)] {
          Complain(message);
          Print(settings.json ? "{\"error\": \"invalid\"}\n" : "invalid\n");
          status = Exit::BadInput;
        };
      }
    });
  }
  pool.Drain();
  return status;
}

std::string VerdictMembers(const Verdict& verdict) {
  return fmt::format(R"("exact": {}, "score": {}, "verdict": "{}")", verdict.exact,
                     verdict.exact ? std::to_string(verdict.score) : "null", VerdictText(verdict));
}

std::string JsonColumns(const std::vector<int>& columns) {
  std::string list;
  for (const int column : columns) list += (list.empty() ? "" : ", ") + std::to_string(column + 1);
  return "[" + list + "]";
}

std::string ToMoveText(const Board& board) {
  const char disc = board.ToMove() == Token::First ? Symbols().first : Symbols().second;
  return Tr("{player} ({disc}) to move.", Arg("player", PlayerNames().Of(board.ToMove())),
            Arg("disc", disc));
}

}  // namespace qd::cli
