#include "connect4/puzzles/setter.h"

#include <algorithm>

#include "connect4/coach/strategy.h"
#include "connect4/coach/tactics.h"
#include "connect4/engine/moves.h"
#include "connect4/engine/verdict.h"

namespace qd::connect4 {
namespace {

// A puzzle's *sight* is the number of discs that a person must see ahead: those up to the four, or
// those up to a strategy and a fixed number for the strategy itself.

constexpr int sightOfStrategy = 7;
/// In the order of PuzzleLevel. Expert has the rest.
constexpr std::array furthestSights = {1, 4, 7, 11};
/// The player's moves before an idea is on the board, or in holding a draw.
constexpr int mostQuietTurns = 4;

PuzzleLevel LevelOfSight(int sight) {
  return allPuzzleLevels[std::ranges::lower_bound(furthestSights, sight) - furthestSights.begin()];
}

int SightOf(const Strategy& strategy) { return sightOfStrategy + PairsToRemember(strategy); }

std::optional<PuzzleTheme> ThemeOf(Idea idea) { return ParsePuzzleTheme(IdeaName(idea)); }

int LeastScore(PuzzleGoal goal) { return goal == PuzzleGoal::Win ? 1 : 0; }

bool MustBlock(const Board& board) {
  return WinningColumn(board, Opponent(board.ToMove())).has_value();
}

}  // namespace

PuzzleSetter::PuzzleSetter(CancelToken cancel)
    : solver_(Shape(), {.memoryBytes = std::size_t{4} << 20}), budget_(noTimeLimit, cancel) {}

bool PuzzleSetter::CanReach(const Board& board, PuzzleGoal goal) {
  const int least = LeastScore(goal);
  return solver_.Solve(board, budget_, {least - 1, least}).lower >= least;
}

bool PuzzleSetter::MayBe(const Board& board, PuzzleGoal goal, PuzzleLevel level) {
  if (level > PuzzleLevel::Medium) return true;
  const int sight = furthestSights[static_cast<int>(level)];
  // The score of a win by the last disc in sight: the mover's own, or else the other side's.
  const int discs = goal == PuzzleGoal::Win ? (sight - 1) / 2 * 2 + 1 : sight / 2 * 2;
  const int score = WinScore(Shape().Cells(), board.DiscCount() + discs - 1);
  if (goal == PuzzleGoal::Win) {
    const int best = solver_.Solve(board, budget_, {score - 1, Range::limit}).lower;
    return best >= score && LevelOfSight(2 * Verdict::FromScore(board, best).moves - 1) == level;
  }
  if (MustBlock(board)) return false;
  int lasting = 0;
  for (const int column : OpenColumns(board)) {
    if (solver_.Reaches(board, column, 1 - score, budget_).value() && ++lasting > 1) return false;
  }
  return lasting == 1;
}

std::optional<Puzzle> PuzzleSetter::Set(const Board& board, PuzzleGoal goal) {
  if (const auto four = WinningColumn(board, board.ToMove())) {
    if (goal != PuzzleGoal::Win || !OnlyColumn(board, goal)) return std::nullopt;
    return Puzzle{.moves = board.Moves(), .solution = {*four}};
  }
  // There is nothing to find in a forced block, and little among two columns.
  if (MustBlock(board) || OpenColumns(board).size() < 3) return std::nullopt;
  return goal == PuzzleGoal::Win ? SetWin(board) : SetDraw(board);
}

std::optional<Puzzle> PuzzleSetter::SetWin(const Board& start) {
  Puzzle puzzle{.moves = start.Moves()};
  const Token player = start.ToMove();
  Board board = start;
  const auto play = [&](int column) {
    board.Play(column);
    puzzle.solution.push_back(column);
    return static_cast<int>(puzzle.solution.size());
  };
  // Once tactics take over, the solution goes on to the four.
  std::optional<Proof> tactic;
  for (int turn = 0; tactic || turn < mostQuietTurns; ++turn) {
    if (const auto four = WinningColumn(board, player)) {
      if (!tactic) return std::nullopt;
      puzzle.theme = ThemeOf(tactic->idea).value();
      puzzle.level = LevelOfSight(play(*four));
      return puzzle;
    }
    const auto column = OnlyColumn(board, PuzzleGoal::Win);
    if (!column) return std::nullopt;
    const int moves = Verdict::FromScore(board, Score(board)).moves;
    if (!tactic) tactic = ProveByTactics(board, player, moves);
    const int played = play(*column);
    if (const auto proof = tactic ? std::nullopt : ProveByStrategy(board, Aim::Win)) {
      puzzle.theme = ThemeOf(proof->idea).value();
      const int sight = played + SightOf(proof->strategy);
      // A win that is nearer than the strategy would be found without it.
      if (played + 2 * (moves - 1) < sight) return std::nullopt;
      puzzle.level = LevelOfSight(sight);
      return puzzle;
    }
    const auto reply = TestingReply(board, PuzzleGoal::Win);
    if (!reply) return std::nullopt;
    play(*reply);
  }
  return std::nullopt;
}

std::optional<Puzzle> PuzzleSetter::SetDraw(const Board& start) {
  if (CanReach(start, PuzzleGoal::Win)) return std::nullopt;
  Puzzle puzzle{.moves = start.Moves(), .goal = PuzzleGoal::Draw, .theme = PuzzleTheme::Defence};
  std::vector<int> line;
  int sight = 0;
  Board board = start;
  for (int turn = 0; turn < mostQuietTurns; ++turn) {
    const auto column = OnlyColumn(board, PuzzleGoal::Draw);
    if (!column) break;
    int furthest = 0;
    for (const int wrong : OpenColumns(board)) {
      if (wrong != *column) furthest = std::max(furthest, SightToRefute(board, wrong));
    }
    line.push_back(*column);
    // A turn at which every other column loses to the next disc is no start, and no end.
    if (furthest > 2) puzzle.solution = line;
    if (puzzle.solution.empty()) break;
    sight = std::max(sight, furthest);
    board.Play(*column);
    const auto reply = board.IsOver() ? std::nullopt : TestingReply(board, PuzzleGoal::Draw);
    if (!reply) break;
    line.push_back(*reply);
    board.Play(*reply);
  }
  if (puzzle.solution.empty()) return std::nullopt;
  puzzle.level = LevelOfSight(sight);
  return puzzle;
}

std::optional<int> PuzzleSetter::OnlyColumn(const Board& board, PuzzleGoal goal) {
  std::optional<int> only;
  for (const int column : OpenColumns(board)) {
    if (!solver_.Reaches(board, column, LeastScore(goal), budget_).value()) continue;
    if (only) return std::nullopt;
    only = column;
  }
  return only;
}

std::optional<int> PuzzleSetter::TestingReply(const Board& board, PuzzleGoal goal) {
  const auto block = WinningColumn(board, Opponent(board.ToMove()));
  const int score = Score(board);
  for (const int reply : block ? std::vector{*block} : OpenColumns(board)) {
    const Board next = After(board, reply);
    if (next.IsOver() || !solver_.Reaches(board, reply, score, budget_).value()) continue;
    if (WinningColumn(next, next.ToMove()) || OnlyColumn(next, goal)) return reply;
  }
  return std::nullopt;
}

int PuzzleSetter::SightToRefute(const Board& board, int column) {
  const Board next = After(board, column);
  int sight = 2 * Verdict::FromScore(next, Score(next)).moves;
  for (const int reply : OpenColumns(next)) {
    if (sight <= 2 + sightOfStrategy) break;
    const auto proof = ProveByStrategy(After(next, reply), Aim::Win);
    if (proof) sight = std::min(sight, 2 + SightOf(proof->strategy));
  }
  return sight;
}

}  // namespace qd::connect4
