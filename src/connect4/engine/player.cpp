#include "connect4/engine/player.h"

#include <array>

#include "connect4/engine/analysis.h"
#include "connect4/engine/child.h"
#include "connect4/engine/lookahead/lookahead.h"
#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

/// What a level from beginner to expert can do.
struct Skill {
  int depth;
  bool shrewd;
  /// How far it may misjudge a column, where it sees no forced win or loss.
  int vagueness;
  /// It plays perfectly once no more cells than this are empty.
  int exactCells;
};

/// In the order of Level.
constexpr std::array<Skill, static_cast<int>(Level::Perfect)> skills = {{
    {.depth = 2, .shrewd = false, .vagueness = 60, .exactCells = 0},
    {.depth = 3, .shrewd = false, .vagueness = 20, .exactCells = 0},
    {.depth = 3, .shrewd = true, .vagueness = 19, .exactCells = 0},
    {.depth = 6, .shrewd = true, .vagueness = 9, .exactCells = 0},
    {.depth = 9, .shrewd = true, .vagueness = 7, .exactCells = 26},
}};

/// On a wide board the depths above would take too long.
constexpr std::uint64_t mostPositionsAhead = 400'000;

Seconds TimeFor(const Board& board, const MoveRequest& request) {
  const bool mustBeExact = request.level == Level::Perfect && board.GetShape() == Shape{};
  // A tenth is kept back for starting and stopping.
  return 0.9 * request.timeLimit.value_or(Seconds(mustBeExact ? 5 : 1));
}

int PlayBySight(const Board& board, const Skill& skill, Random& random, const Budget& budget) {
  const Sight sight{.depth = skill.depth, .shrewd = skill.shrewd, .margin = skill.vagueness};
  const Worths worths = LookAhead(board, sight, budget.WithPositions(mostPositionsAhead));
  std::vector<int> columns = OpenColumns(board);
  random.Shuffle(columns);
  std::vector<int> seen(worths.size());
  for (const int column : columns) {
    const int worth = *worths[column];
    seen[column] = worth + (IsForced(worth) ? 0 : random.Below(skill.vagueness + 1));
  }
  return *std::max_element(columns.begin(), columns.end(),
                           [&](int left, int right) { return seen[left] < seen[right]; });
}

/// Chooses among the columns of the best score the one that leaves the opponent the fewest replies
/// that keep that score. It has a solver of its own and counts positions, not time, so that its
/// choice does not depend on what was searched before.
class TrapSetter {
 public:
  TrapSetter(const Board& board, int score, const Book& book, const Budget& budget)
      : board_(board),
        score_(score),
        solver_(board.GetShape(), {.memoryBytes = std::size_t{4} << 20, .book = book}),
        budget_(budget) {}

  /// `proven` is a column that is known to reach the score.
  int Choose(int proven, Random& random) {
    std::vector<int> equals = solver_.Ranked(board_, score_);
    std::erase_if(equals, [&](int column) {
      return column != proven && !Reaches(board_, column, score_, 4).value_or(false);
    });
    random.Shuffle(equals);
    int best = equals.front();
    int fewest = board_.GetShape().width + 1;
    for (std::size_t index = 0; equals.size() > 1 && index < equals.size(); ++index) {
      const int replies = CountRightReplies(After(board_, equals[index]), fewest);
      if (replies >= fewest) continue;
      fewest = replies;
      best = equals[index];
    }
    return best;
  }

 private:
  /// Spends no more than one part in `parts` of the positions that are left.
  std::optional<bool> Reaches(const Board& board, int column, int score, int parts) {
    const std::uint64_t left =
        budget_.Positions() - std::min(budget_.Positions(), solver_.Positions());
    return solver_.Reaches(board, column, score, budget_.WithPositions(left / parts));
  }

  /// A reply that there is no time to judge counts as right. Stops counting at `enough`.
  int CountRightReplies(const Board& next, int enough) {
    int count = 0;
    for (const int reply : OpenColumns(next)) {
      if (Reaches(next, reply, -score_, 3).value_or(true) && ++count == enough) break;
    }
    return count;
  }

  const Board& board_;
  int score_;
  Solver solver_;
  Budget budget_;
};

/// A few hundredths of a second, or a part of the time that was expressly given.
std::uint64_t PositionsForTraps(const MoveRequest& request) {
  constexpr std::uint64_t usual = 100'000;
  constexpr double perSecond = 500'000;
  if (!request.timeLimit || *request.timeLimit >= noTimeLimit) return usual;
  return std::max(usual, static_cast<std::uint64_t>(request.timeLimit->count() * perSecond));
}

}  // namespace

int PlayLevel(Solver* solver, const Board& board, const MoveRequest& request, CancelToken cancel) {
  if (request.level == Level::Child) return PlayAsChild(board, request.seed);
  if (const auto urgent = UrgentColumn(board)) return *urgent;

  const Budget budget(TimeFor(board, request), cancel);
  Random random = Random::Stream(request.seed, board.DiscCount());
  const int emptyCells = board.GetShape().Cells() - board.DiscCount();
  if (request.level != Level::Perfect) {
    const Skill& skill = skills[static_cast<int>(request.level)];
    if (solver == nullptr || emptyCells > skill.exactCells)
      return PlayBySight(board, skill, random, budget);
    return Advise(solver, board, budget).column;
  }

  if (solver != nullptr) {
    const Budget exact = budget.Share(1, budget.Left() - std::min(budget.Left() / 2, Seconds(0.5)));
    if (const auto advice = ExactAdvice(solver, board, exact)) {
      return TrapSetter(board, advice->verdict.score, solver->GetBook(),
                        budget.WithPositions(PositionsForTraps(request)))
          .Choose(advice->column, random);
    }
  }
  return GuessColumn(solver, board, random, budget);
}

}  // namespace qd::connect4
