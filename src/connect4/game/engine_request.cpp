#include "connect4/game/engine_request.h"

#include <algorithm>

namespace qd::connect4 {
namespace {

using Reporter = std::function<void(const EngineNews&)>;

ReasonedHint AskHint(Engine& engine, const EngineRequest& request, const Reporter& report,
                     CancelToken cancel) {
  const Hint hint = engine.GiveHint(request.board, Seconds(1), cancel);
  report({.hint = hint});
  return {hint, CommentOnHint(engine, request.board, hint, request.names, Seconds(2), cancel)};
}

GameComments AskReview(Engine& engine, const EngineRequest& request, const Reporter& report,
                       CancelToken cancel) {
  const Board& game = request.board;
  // A host may drop all news but the latest, so the grades are the last.
  const auto onReviewed = [&](int done, int /*total*/) {
    if (done <= game.DiscCount()) report({.reviewedMoves = done});
  };
  const auto onGraded = [&](const GameReport& graded) {
    report(
        {.reviewedMoves = game.DiscCount(), .review = CommentOnGame(game, graded, request.names)});
  };
  return CommentOnGame(
      game, ReportGame(engine, game, request.names, Seconds(1), onReviewed, cancel, onGraded),
      request.names);
}

Analysis AskVerdicts(Engine& engine, const Board& board, const Reporter& report,
                     CancelToken cancel) {
  EngineNews news{.verdicts = Analysis(board.GetShape().width)};
  const auto onVerdict = [&](int column, const Verdict& verdict) {
    news.verdicts[column] = verdict;
    report(news);
  };
  // A first glance leaves no column blank for long. Proofs then replace its estimates.
  const auto estimated = [](const auto& verdict) { return verdict && !verdict->exact; };
  if (std::ranges::any_of(engine.Analyse(board, Seconds(0.6), onVerdict, cancel), estimated)) {
    engine.Analyse(board, Seconds(5), onVerdict, cancel);
  }
  return news.verdicts;
}

}  // namespace

EngineAnswer AskEngine(Engine& engine, const EngineRequest& request, const Reporter& report,
                       CancelToken cancel) {
  using Kind = EngineRequest::Kind;
  const Board& board = request.board;
  if (request.kind == Kind::Move)
    return engine.ChooseMove(board, {request.level, request.seed}, cancel);
  if (request.kind == Kind::Hint) return AskHint(engine, request, report, cancel);
  if (request.kind == Kind::Review) return AskReview(engine, request, report, cancel);
  if (request.kind == Kind::Verdicts) return AskVerdicts(engine, board, report, cancel);
  const Seconds limit(board.GetShape() == Shape() ? 5 : 2);
  return CommentOnPosition(engine, board, request.names, limit, cancel, request.along);
}

}  // namespace qd::connect4
