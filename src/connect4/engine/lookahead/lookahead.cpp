#include "connect4/engine/lookahead/lookahead.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "connect4/engine/lookahead/line_board.h"
#include "connect4/engine/score.h"

namespace qd::connect4 {
namespace {

/// The worth of a win with the very next disc. Each further ply takes one off.
constexpr int winNow = 100'000;
constexpr int unbounded = 2 * winNow;
constexpr int longestGame = Shape::largestSide * Shape::largestSide;

/// The columns to try, in order.
struct Columns {
  std::array<int, Shape::largestSide> items;
  int count = 0;
};

/// What an earlier visit found out about a position.
struct Memo {
  std::uint64_t hash = 0;
  int worth = 0;
  std::int16_t depth = -1;
  std::int8_t column = -1;
  /// Above 0 if the worth is a lower bound, below 0 if an upper bound.
  std::int8_t bound = 0;
};

/// Alpha-beta search to a fixed depth.
class DepthSearch {
 public:
  DepthSearch(const Board& board, const Sight& sight, const Budget& budget)
      : board_(board),
        sight_(sight),
        budget_(budget),
        memos_(std::size_t{1} << std::min(6 + sight.depth, 16)) {
    for (auto& cutoffs : cutoffs_) cutoffs.resize(board.GetShape().Cells());
  }

  Worths Deepen() {
    Worths worths(board_.Width());
    Columns order;
    for (int index = 0; index < board_.Width(); ++index) {
      const int column = NthFromMiddle(board_.Width(), index);
      if (board_.HasRoom(column)) order.items[order.count++] = column;
    }
    const auto last = order.items.begin() + order.count;
    for (depth_ = 1; depth_ <= std::min(sight_.depth, board_.EmptyCells()); ++depth_) {
      const Worths deeper = ValueColumns(order);
      if (stopped_) break;
      worths = deeper;
      std::stable_sort(order.items.begin(), last,
                       [&](int left, int right) { return worths[left] > worths[right]; });
      const bool settled = std::all_of(order.items.begin(), last,
                                       [&](int column) { return IsForced(*worths[column]); });
      if (settled) break;
    }
    return worths;
  }

 private:
  Worths ValueColumns(const Columns& order) {
    Worths worths(board_.Width());
    int best = -unbounded;
    for (int index = 0; index < order.count; ++index) {
      const int column = order.items[index];
      const int floor = std::max(best - sight_.margin - 1, -unbounded);
      worths[column] = board_.Threatens(board_.Mover(), column)
                           ? winNow
                           : Try(column, depth_, 0, floor, unbounded);
      best = std::max(best, *worths[column]);
    }
    return worths;
  }

  int Try(int column, int depth, int ply, int alpha, int beta) {
    board_.Play(column);
    const int worth = -Search(depth - 1, ply + 1, -beta, -alpha);
    board_.TakeBack(column);
    return worth;
  }

  int Search(int depth, int ply, int alpha, int beta) {
    if (ShouldStop() || board_.EmptyCells() == 0) return 0;
    if (depth <= 0 && !sight_.shrewd) return board_.LineLead();
    const int mover = board_.Mover();
    int forced = -1;
    for (int column = 0; column < board_.Width(); ++column) {
      if (board_.Threatens(mover, column)) return winNow - ply;
      if (board_.Threatens(1 - mover, column)) forced = column;
    }
    if (forced >= 0) return Try(forced, sight_.shrewd ? depth + 1 : depth, ply, alpha, beta);
    if (depth <= 0) return board_.LineLead() + board_.ThreatLead();
    return Branch(depth, ply, alpha, beta);
  }

  int Branch(int depth, int ply, int alpha, int beta) {
    // A position is always met at the same ply, so the worth of a win needs no adjusting.
    Memo& memo = memos_[board_.Hash() & (memos_.size() - 1)];
    const bool known = memo.hash == board_.Hash();
    if (known && memo.depth >= depth &&
        (memo.bound == 0 || (memo.bound > 0 ? memo.worth >= beta : memo.worth <= alpha))) {
      return memo.worth;
    }
    const Columns columns = SafeColumns(known ? memo.column : -1);
    int best = -(winNow - ply - 1);
    int bestColumn = -1;
    for (int index = 0; index < columns.count && best < beta; ++index) {
      const int worth = Try(columns.items[index], depth, ply, std::max(alpha, best), beta);
      if (worth <= best) continue;
      best = worth;
      bestColumn = columns.items[index];
    }
    if (best >= beta && bestColumn >= 0) {
      cutoffs_[board_.Mover()][board_.FreeCell(bestColumn)] += depth * depth;
    }
    memo = {board_.Hash(), best, static_cast<std::int16_t>(depth),
            static_cast<std::int8_t>(bestColumn),
            static_cast<std::int8_t>((best >= beta ? 1 : 0) - (best <= alpha ? 1 : 0))};
    return best;
  }

  /// The columns that do not let the opponent win on top, the most promising first.
  Columns SafeColumns(int favourite) const {
    const auto promise = [&](int column) {
      return column == favourite ? INT64_MAX : cutoffs_[board_.Mover()][board_.FreeCell(column)];
    };
    Columns columns;
    for (int index = 0; index < board_.Width(); ++index) {
      const int column = NthFromMiddle(board_.Width(), index);
      if (!board_.HasRoom(column) || board_.Threatens(1 - board_.Mover(), column, 1)) continue;
      int place = columns.count++;
      for (; place > 0 && promise(columns.items[place - 1]) < promise(column); --place) {
        columns.items[place] = columns.items[place - 1];
      }
      columns.items[place] = column;
    }
    return columns;
  }

  bool ShouldStop() {
    if (++positions_ % 512 == 0 && (budget_.Spent() || positions_ > budget_.Positions())) {
      stopped_ = depth_ > 2;
    }
    return stopped_;
  }

  LineBoard board_;
  Sight sight_;
  Budget budget_;
  std::vector<Memo> memos_;
  std::array<std::vector<std::int64_t>, 2> cutoffs_;
  int depth_ = 0;
  std::uint64_t positions_ = 0;
  bool stopped_ = false;
};

}  // namespace

Worths LookAhead(const Board& board, const Sight& sight, const Budget& budget) {
  return DepthSearch(board, sight, budget).Deepen();
}

bool IsForced(int worth) { return std::abs(worth) >= winNow - longestGame; }

Verdict EstimatedVerdict(const Board& board, int worth) {
  constexpr int clearLead = 25;
  constexpr double greatLead = 120;
  const Token mover = board.ToMove();
  if (IsForced(worth)) {
    const int discs = board.DiscCount() + winNow - std::abs(worth);
    Verdict verdict =
        Verdict::FromScore(board, Sign(worth) * WinScore(board.GetShape().Cells(), discs));
    verdict.exact = false;
    verdict.score = 0;
    return verdict;
  }
  Verdict verdict{.mover = mover};
  if (std::abs(worth) >= clearLead) verdict.winner = worth > 0 ? mover : Opponent(mover);
  verdict.value = 0.45 * std::tanh((mover == Token::First ? worth : -worth) / greatLead);
  return verdict;
}

}  // namespace qd::connect4
