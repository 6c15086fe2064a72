#include "connect4/coach/game_report.h"

#include <algorithm>
#include <cstdlib>

#include "common/lists.h"

namespace qd::connect4 {
namespace {

std::optional<int> PointsFor(const ReviewedMove& move) {
  if (move.grade == Grade::Plausible) return std::nullopt;
  if (move.grade == Grade::Best) return 100;
  if (IsQuickLoss(move)) return 0;
  if (move.grade == Grade::Slower || move.grade == Grade::LosesSooner) {
    return std::max(50, 100 - 5 * std::abs(move.best.moves - move.played.moves));
  }
  return move.grade == Grade::ThrewAwayWin && move.played.score < 0 ? 0 : 25;
}

/// The numbers, from 1, of a player's moves of some kind.
template <typename Test>
std::vector<std::string> MoveNumbers(const Review& review, Token player, Test test) {
  std::vector<std::string> numbers;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const ReviewedMove& move = review.moves[index];
    if (move.player == player && test(move)) numbers.push_back(std::to_string(index + 1));
  }
  return numbers;
}

std::string ChancesText(const Review& review, Token player, const PlayerNames& names) {
  const std::vector<std::string> numbers = MoveNumbers(
      review, player, [](const ReviewedMove& move) { return move.grade == Grade::ThrewAwayWin; });
  if (numbers.empty()) return {};
  return TrPlural("{player} let a won game slip at move {moves}.",
                  "{player} let a won game slip at moves {moves}.", std::ssize(numbers),
                  Arg("player", names.Of(player)), Arg("moves", AndList(numbers)));
}

std::string DecisionText(const Review& review, const PlayerNames& names) {
  const auto last = review.moves.end();
  const auto from = review.moves.begin() + review.turningPoint.value_or(0);
  if (std::any_of(from, last, [](const ReviewedMove& move) { return !move.played.exact; })) {
    return {};
  }
  const Token winner = from->played.winner;
  const auto player = Arg("player", names.Of(winner));
  if (!review.turningPoint) {
    return winner == Token::None ? Tr("The game was a draw all along.")
                                 : Tr("{player} was winning all along.", player);
  }
  return Tr(winner == Token::None ? Msg("From move {move} on, the game was a draw.")
                                  : Msg("From move {move} on, {player} was winning."),
            player, Arg("move", *review.turningPoint + 1));
}

std::string QuickLossText(const Review& review, Token player, const PlayerNames& names) {
  const std::vector<std::string> numbers = MoveNumbers(review, player, IsQuickLoss);
  if (numbers.empty()) return {};
  return TrPlural("{player} walked into a quick loss at move {moves}.",
                  "{player} walked into a quick loss at moves {moves}.", std::ssize(numbers),
                  Arg("player", names.Of(player)), Arg("moves", AndList(numbers)));
}

std::string EndingText(const Board& game, const PlayerNames& names) {
  if (!game.IsOver()) return Tr("The game is not over yet.");
  if (game.GetWinner() == Token::None) return Tr("The board filled up without a line.");
  return Tr("{player} completed a line at move {move}.", Arg("player", names.Of(game.GetWinner())),
            Arg("move", game.DiscCount()));
}

std::vector<std::string> Story(const Board& game, const Review& review, const PlayerNames& names) {
  if (review.moves.empty()) return {};
  std::vector<std::string> story = {ChancesText(review, Token::First, names),
                                    ChancesText(review, Token::Second, names),
                                    DecisionText(review, names),
                                    QuickLossText(review, Token::First, names),
                                    QuickLossText(review, Token::Second, names),
                                    EndingText(game, names)};
  std::erase(story, "");
  return story;
}

}  // namespace

std::optional<int> Accuracy(const Review& review, Token player) {
  int sum = 0;
  int count = 0;
  int unjudged = 0;
  for (const ReviewedMove& move : review.moves) {
    if (move.player != player) continue;
    const std::optional<int> points = PointsFor(move);
    sum += points.value_or(0);
    ++(points ? count : unjudged);
  }
  // Rounded down, so that 100 means no fault at all.
  return count > unjudged ? std::optional(sum / count) : std::nullopt;
}

std::string AccuracyText(const Review& review, const PlayerNames& names) {
  std::vector<std::string> sides;
  for (const Token player : {Token::First, Token::Second}) {
    if (const auto percent = Accuracy(review, player)) {
      sides.push_back(
          Tr("{player} {percent}%", Arg("player", names.Of(player)), Arg("percent", *percent)));
    }
  }
  return sides.empty() ? "" : Tr("Accuracy: {sides}.", Arg("sides", CommaList(sides)));
}

std::string ReportedMoveText(const GameReport& report, int index, const PlayerNames& names) {
  const ReviewedMove& move = report.review.moves[index];
  // A plausible move has no fault to explain.
  if (!move.better) return MoveText(move, names);
  // The reason comes right after the column that it is about.
  const MoveReason& reason = *report.reasons[index];
  return JoinSentences({FaultText(move, names),
                        IsQuickLoss(move) ? Tr("This walks into a quick loss.") : "",
                        reason.missed ? "" : reason.text, BetterText(move, names),
                        reason.missed ? reason.text : ""});
}

GameReport ReportGame(Engine& engine, const Board& game, const PlayerNames& names,
                      Seconds timePerMove, const Engine::OnReviewed& onReviewed, CancelToken cancel,
                      const std::function<void(const GameReport&)>& onGraded) {
  const int total = 2 * game.DiscCount();
  const auto progress = [&](int done, int /*total*/) {
    if (onReviewed) onReviewed(done, total);
  };
  GameReport report{.review = engine.ReviewGame(game, timePerMove, progress, cancel)};
  report.reasons.resize(report.review.moves.size());
  report.story = Story(game, report.review, names);
  if (onGraded) onGraded(report);
  for (Board board = game; board.DiscCount() > 0;) {
    board.TakeBack();
    const ReviewedMove& move = report.review.moves[board.DiscCount()];
    if (move.grade != Grade::Best) {
      report.reasons[board.DiscCount()] =
          ExplainMove(engine, board, move, names, timePerMove, cancel);
    }
    progress(total - board.DiscCount(), total);
  }
  return report;
}

}  // namespace qd::connect4
