#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "connect4/engine/exact/busy_positions.h"
#include "connect4/engine/exact/fast_path.h"
#include "connect4/engine/exact/history.h"
#include "connect4/engine/exact/knowledge.h"
#include "connect4/engine/exact/pairing.h"

namespace qd::connect4 {

/// One thread's null-window search: it answers whether the mover can reach a goal.
template <typename G>
class Search {
 public:
  explicit Search(Knowledge<G>& knowledge)
      : geometry_(knowledge.geometry),
        shared_(knowledge),
        fast_(!knowledge.options.portable && HasFastPath()) {}

  /// What is known of a position's score without searching.
  Range Recall(const Position<G>& position) const {
    if (position.CanWinAtOnce()) return {Win(position.discs), Win(position.discs)};
    if (position.SafeMoves(geometry_) == 0) {
      return {-Win(position.discs + 1), -Win(position.discs + 1)};
    }
    if (position.discs >= geometry_.size - 2) return {0, 0};
    const Range possible{-Win(position.discs + 3), Win(position.discs + 2)};
    return possible & Look(position.discs, KeyOf(position));
  }

  /// A lower bound on the score if that is at least `goal`, else an upper bound. `poll` is called
  /// every so often and may throw. Threads that search together share `busy`.
  int Run(const Position<G>& position, int goal, const std::function<void()>& poll,
          BusyPositions* busy = nullptr) {
    const Range known = Recall(position);
    if (known.lower >= goal) return known.lower;
    if (known.upper < goal) return known.upper;
    poll_ = &poll;
    busy_ = busy;
    tasks_.clear();
    return fast_ ? Enter<true>(position, goal) : Enter<false>(position, goal);
  }

  /// The number of positions whose moves were examined.
  std::uint64_t Positions() const { return positions_; }

 private:
  using Cells = typename G::Cells;
  static constexpr int pollInterval = 256;
  /// Later than this, a position and its mirror image seldom both arise.
  static constexpr int mostMirroredDiscs = Book::mostDiscs;
  /// Smaller tasks are not worth the traffic between cores.
  static constexpr int leastSharedCells = 22;
  /// After this many moves have failed, the rest are likely to fail too.
  static constexpr int likelyMoves = 3;

  struct Move {
    Position<G> next;
    LineGaps<G> gaps;
  };

  /// The moves of a position that are not yet settled, and the best bound among those that are.
  struct Moves {
    std::array<Move, Shape::largestSide> all;
    std::array<Cells, Shape::largestSide> keys;
    /// Each is a move's promise above its index in `all`.
    std::array<int, Shape::largestSide> order;
    int count = 0;
    int best = -Range::limit;

    static constexpr int indexBits = 5;
    int IndexAt(int rank) const { return order[rank] & ((1 << indexBits) - 1); }
  };

  /// A position that this thread is inside, and that another may settle first.
  struct Task {
    Cells key;
    int goal;
    /// Whether the move that led here is expected to reach its goal, so that all here will fail.
    bool favoured;
  };
  /// Unwinds the search to a task that another thread has settled.
  struct Overtaken {
    std::size_t depth;
    int score;
  };

  // The same search, compiled for each kind of processor.
  [[QUADRILLE_FAST_PATH, gnu::flatten, gnu::noinline]] int VisitFast(const Position<G>& position,
                                                                     int goal) {
    return Visit<true>(position, goal);
  }
  [[QUADRILLE_PORTABLE_PATH, gnu::noinline]] int VisitPortable(const Position<G>& position,
                                                               int goal) {
    return Visit<false>(position, goal);
  }
  template <bool fast>
  int Enter(const Position<G>& position, int goal) {
    if constexpr (fast) return VisitFast(position, goal);
    return VisitPortable(position, goal);
  }

  /// The mover cannot win at once, and has a safe move.
  template <bool fast>
  int Visit(const Position<G>& position, int goal) {
    const std::uint64_t start = positions_++;
    if (start % pollInterval == 0) Poll();
    Moves moves;
    Generate(position, goal, moves);
    if (moves.best >= goal || moves.count == 0) return moves.best;
    Sift(position, goal, moves);
    if (moves.best < goal) {
      if (moves.count > 1) Order(position, goal, moves);
      TryInTurn<fast>(position, goal, moves);
    }
    const Range found =
        moves.best >= goal ? Range{.lower = moves.best} : Range{.upper = moves.best};
    Remember(position, found, positions_ - start);
    return moves.best;
  }

  /// Makes each safe move, and settles those that need neither the table nor a search.
  void Generate(const Position<G>& position, int goal, Moves& moves) const {
    const GapCounter<G> gapCounter(geometry_, position);
    const int soonestLoss = -Win(position.discs + 3);
    const int soonestWin = Win(position.discs + 4);
    for (Cells safe = position.SafeMoves(geometry_); safe != 0; safe = WithoutFirst(safe)) {
      Move& move = moves.all[moves.count];
      move.next = position.After(geometry_, First(safe));
      if (move.next.SafeMoves(geometry_) == 0) {
        moves.best = Win(position.discs + 2);
        return;
      }
      // Upright lines alone never win.
      const int most = position.moverLines.Any() ? soonestWin : 0;
      if (most < goal) {
        moves.best = most;
        continue;
      }
      moves.keys[moves.count] = KeyOf(move.next);
      shared_.table.Prefetch(moves.keys[moves.count]);
      move.gaps = gapCounter.After(geometry_, First(safe));
      const int least =
          soonestLoss >= goal ? soonestLoss : Pairing(geometry_, move.next, move.gaps).Bound(goal);
      if (least >= goal) {
        moves.best = least;
        return;
      }
      ++moves.count;
    }
  }

  /// Settles the moves that the table or the book knows enough about.
  void Sift(const Position<G>& position, int goal, Moves& moves) const {
    int kept = 0;
    for (int index = 0; index < moves.count; ++index) {
      const Range known = -Look(position.discs + 1, moves.keys[index]);
      if (known.lower >= goal) {
        moves.best = known.lower;
        return;
      }
      const bool open = known.upper >= goal;
      moves.best = std::max(moves.best, open ? moves.best : known.upper);
      moves.order[kept] = index;
      kept += open ? 1 : 0;
    }
    moves.count = kept;
  }

  void Order(const Position<G>& position, int goal, Moves& moves) const {
    const Network& network = shared_.networks[RoleOf(goal, geometry_.size - position.discs)];
    for (int rank = 0; rank < moves.count; ++rank) {
      const Move& move = moves.all[moves.order[rank]];
      const int promise = network.Promise(FeaturesOf(geometry_, move.next, move.gaps, goal)) +
                          history_.Bonus(position, move.next.lastCell);
      // An insertion sort without branches on the values.
      int carried = promise * (1 << Moves::indexBits) + moves.order[rank];
      for (int place = 0; place < rank; ++place) {
        const int held = moves.order[place];
        const int lesser = std::min(held, carried);
        moves.order[place] = held ^ carried ^ lesser;
        carried = lesser;
      }
      moves.order[rank] = carried;
    }
  }

  template <bool fast>
  void TryInTurn(const Position<G>& position, int goal, Moves& moves) {
    const bool together = busy_ != nullptr && geometry_.size - position.discs >= leastSharedCells;
    for (int rank = 0; rank < moves.count; ++rank) {
      const int score = together ? TryTogether<fast>(moves, rank, goal)
                                 : -Enter<fast>(moves.all[moves.IndexAt(rank)].next, 1 - goal);
      moves.best = std::max(moves.best, score);
      if (score < goal) continue;
      for (int other = 0; moves.count > 1 && other < moves.count; ++other) {
        history_.Note(position, moves.all[moves.IndexAt(other)].next.lastCell, other == rank);
      }
      return;
    }
  }

  /// Brings to this rank the move where this thread is of most use, and searches it.
  template <bool fast>
  int TryTogether(Moves& moves, int rank, int goal) {
    const auto hashOf = [&](int order) {
      return TranspositionTable<Cells>::Bucket::Hash(
          moves.keys[order & ((1 << Moves::indexBits) - 1)]);
    };
    const auto first = moves.order.begin() + rank;
    const auto last = moves.order.begin() + moves.count;
    const auto findRole = [&](BusyPositions::Role role) {
      return std::find_if(first, last,
                          [&](int order) { return busy_->RoleAt(hashOf(order)) == role; });
    };
    const bool spreading = (!tasks_.empty() && tasks_.back().favoured) || rank >= likelyMoves ||
                           findRole(BusyPositions::Role::OneOfMany) != last;
    const auto chosen =
        findRole(spreading ? BusyPositions::Role::None : BusyPositions::Role::Favourite);
    if (chosen != last) std::iter_swap(first, chosen);

    const Task task{moves.keys[moves.IndexAt(rank)], 1 - goal, !spreading};
    if (const auto score = Settled(task)) return -*score;
    const BusyPositions::Mark mark(
        *busy_, hashOf(*first),
        spreading ? BusyPositions::Role::OneOfMany : BusyPositions::Role::Favourite);
    const std::size_t depth = tasks_.size();
    tasks_.push_back(task);
    int score = 0;
    try {
      score = Enter<fast>(moves.all[moves.IndexAt(rank)].next, task.goal);
    } catch (const Overtaken& overtaken) {
      if (overtaken.depth != depth) throw;
      score = overtaken.score;
    }
    tasks_.resize(depth);
    return -score;
  }

  std::optional<int> Settled(const Task& task) const {
    const Range known = shared_.table.Find(task.key);
    if (known.lower >= task.goal) return known.lower;
    if (known.upper < task.goal) return known.upper;
    return std::nullopt;
  }

  [[gnu::noinline]] void Poll() const {
    (*poll_)();
    for (std::size_t depth = 0; depth < tasks_.size(); ++depth) {
      if (const auto score = Settled(tasks_[depth])) throw Overtaken{depth, *score};
    }
  }

  Range Look(int discs, Cells key) const {
    const Range known = shared_.table.Find(key);
    if (discs > Book::mostDiscs) return known;
    return known & shared_.options.book.Find(static_cast<std::uint64_t>(key));
  }

  void Remember(const Position<G>& position, Range range, std::uint64_t work) {
    const Cells key = KeyOf(position);
    shared_.table.Store(key, range, work);
    if (position.discs <= Book::mostDiscs && shared_.options.onProven) {
      shared_.options.onProven(
          {static_cast<std::uint64_t>(key), range, static_cast<int>(std::bit_width(work))});
    }
  }

  Cells KeyOf(const Position<G>& position) const {
    return position.discs <= mostMirroredDiscs ? position.MirrorKey(geometry_) : position.Key();
  }
  int Win(int discs) const { return WinScore(geometry_.size, discs); }

  const G geometry_;
  Knowledge<G>& shared_;
  const bool fast_;
  History<G> history_;
  std::uint64_t positions_ = 0;
  const std::function<void()>* poll_ = nullptr;
  BusyPositions* busy_ = nullptr;
  std::vector<Task> tasks_;
};

}  // namespace qd::connect4
