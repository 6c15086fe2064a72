#include "connect4/engine/engine.h"

#include "common/random.h"
#include "connect4/engine/lookahead/lookahead.h"

namespace qd::connect4 {

Engine::Engine(EngineOptions options) : options_(std::move(options)) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

int Engine::ChooseMove(const Board& board, const MoveRequest& request, CancelToken cancel) {
  if (board.IsOver()) throw IllegalMove("the game is already over");
  cancel.ThrowIfRequested();
  const Worths worths = LookAhead(board, {.depth = 2 + static_cast<int>(request.level)},
                                  Budget(request.timeLimit.value_or(Seconds(0.9)), cancel));
  Random random = Random::Stream(request.seed, board.DiscCount());
  int best = -1;
  int bestWorth = 0;
  for (int column = 0; column < board.GetShape().width; ++column) {
    if (!worths[column]) continue;
    const int worth = *worths[column] + (IsForced(*worths[column]) ? 0 : random.Below(8));
    if (best >= 0 && worth <= bestWorth) continue;
    best = column;
    bestWorth = worth;
  }
  return best;
}

Analysis Engine::Analyse(const Board& board, Seconds timeLimit, const OnVerdict& onVerdict,
                         CancelToken cancel) {
  if (board.IsOver()) throw IllegalMove("the game is already over");
  cancel.ThrowIfRequested();
  const Worths worths = LookAhead(board, {.depth = 7}, Budget(timeLimit, cancel));
  Analysis analysis(worths.size());
  for (int column = 0; column < board.GetShape().width; ++column) {
    if (!worths[column]) continue;
    analysis[column] = EstimatedVerdict(board, *worths[column]);
    if (onVerdict) onVerdict(column, *analysis[column]);
  }
  return analysis;
}

Hint Engine::GiveHint(const Board& board, Seconds timeLimit, CancelToken cancel) {
  const Analysis analysis = Analyse(board, timeLimit, {}, cancel);
  const int column = BestColumn(analysis);
  return {column, ReasonFor(board, column), *analysis[column]};
}

Review Engine::ReviewGame(const Board& game, Seconds timePerMove, const OnReviewed& onReviewed,
                          CancelToken cancel) {
  Review review;
  Board board(game.GetShape());
  for (const int column : game.Moves()) {
    const Analysis analysis = Analyse(board, timePerMove, {}, cancel);
    const int best = BestColumn(analysis);
    ReviewedMove move{
        board.ToMove(),  column,           GradeMove(*analysis[best], *analysis[column]), {},
        *analysis[best], *analysis[column]};
    if (move.grade == Grade::Doubtful) move.better = best;
    review.moves.push_back(move);
    board.Play(column);
    if (onReviewed) onReviewed(board.DiscCount(), game.DiscCount());
  }
  review.turningPoint = FindTurningPoint(review.moves);
  return review;
}

}  // namespace qd::connect4
