#pragma once

#include <algorithm>
#include <functional>

#include "connect4/engine/exact/crew.h"
#include "connect4/engine/exact/history.h"
#include "connect4/engine/exact/network.h"
#include "connect4/engine/exact/pairing.h"
#include "connect4/engine/exact/solver_options.h"
#include "connect4/engine/exact/table.h"

#if defined(__x86_64__)
#define QUADRILLE_FAST_PATH gnu::target("avx2,bmi,bmi2,popcnt")
#else
#define QUADRILLE_FAST_PATH
#endif

namespace qd::connect4 {

/// Whether this processor has the instructions of the fast path.
inline bool HasFastPath() {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

/// What the threads of a search have in common.
template <typename G>
struct Knowledge {
  Knowledge(const Shape& shape, const SolverOptions& solverOptions)
      : geometry(shape), options(solverOptions), table(options.memoryBytes) {}

  G geometry;
  SolverOptions options;
  Networks networks = BuiltInNetworks();
  Table<typename G::Cells> table;
};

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
  /// every so often and may throw. Threads that search together share a `crew`.
  int Run(const Position<G>& position, int goal, const std::function<void()>& poll,
          Crew* crew = nullptr) {
    const Range known = Recall(position);
    if (known.lower >= goal) return known.lower;
    if (known.upper < goal) return known.upper;
    poll_ = &poll;
    crew_ = crew;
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
  static constexpr int leastSharedCells = 18;

  struct Move {
    Position<G> next;
    Needs<G> needs;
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

  // The same search, compiled for each kind of processor.
  [[QUADRILLE_FAST_PATH, gnu::flatten, gnu::noinline]] int VisitFast(const Position<G>& position,
                                                                     int goal) {
    return Visit<true>(position, goal);
  }
  [[gnu::flatten, gnu::noinline]] int VisitPortable(const Position<G>& position, int goal) {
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
    if (start % pollInterval == 0) (*poll_)();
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
    const Survey<G> survey(geometry_, position);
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
      move.needs = survey.After(geometry_, First(safe));
      const int least =
          soonestLoss >= goal ? soonestLoss : Pairing(geometry_, move.next, move.needs).Bound(goal);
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
      const int promise = network.Promise(FeaturesOf(geometry_, move.next, move.needs, goal)) +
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
    const bool together = crew_ != nullptr && geometry_.size - position.discs >= leastSharedCells;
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
      return Table<Cells>::Bucket::Hash(moves.keys[order & ((1 << Moves::indexBits) - 1)]);
    };
    const auto first = moves.order.begin() + rank;
    const auto last = moves.order.begin() + moves.count;
    const auto findTask = [&](Crew::Task task) {
      return std::find_if(first, last,
                          [&](int order) { return crew_->TaskOf(hashOf(order)) == task; });
    };
    const bool spreading = rank > 0 || findTask(Crew::Task::LaterMove) != last;
    const auto chosen = findTask(spreading ? Crew::Task::None : Crew::Task::FirstMove);
    if (chosen != last) std::iter_swap(first, chosen);

    const Range known = -shared_.table.Find(moves.keys[moves.IndexAt(rank)]);
    if (known.lower >= goal) return known.lower;
    if (known.upper < goal) return known.upper;
    const Crew::Mark mark(*crew_, hashOf(*first),
                          spreading ? Crew::Task::LaterMove : Crew::Task::FirstMove);
    return -Enter<fast>(moves.all[moves.IndexAt(rank)].next, 1 - goal);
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
  Crew* crew_ = nullptr;
};

}  // namespace qd::connect4
