#include "sudoku/solver/lane_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "sudoku/solver/pieces.h"
#include "sudoku/solver/weighted_search.h"

namespace qd::sudoku::solver {
namespace {

/// A puzzle goes to the weighted search once its dead ends outnumber this allowance, to which each
/// solution adds a little. The hardest proper puzzles stay within it.
constexpr std::int64_t firstLaneAllowance = 1000;
constexpr std::int64_t laneAllowancePerSolution = 8;

/// Blame has to be cleared after a puzzle, which does not pay for fewer dead ends than this.
constexpr std::int64_t blamelessDeadEnds = 2;

/// One lane's board, set aside.
struct Board {
  Piece pieces[boardPieces];
};

constexpr LaneSet Only(int lane) { return LaneSet{1} << lane; }

template <typename Action>
void ForEachLane(LaneSet lanes, Action action) {
  for (; lanes != 0; lanes &= lanes - 1) action(std::countr_zero(lanes));
}

template <int width>
class LaneSearch {
 public:
  LaneSearch(std::span<const Grid> puzzles, std::int64_t limit, CancelToken cancel)
      : puzzles_(puzzles),
        limit_(limit),
        cancel_(cancel),
        tallies_(puzzles.size()),
        allowances_(puzzles.size(), firstLaneAllowance) {}

  std::vector<SolutionTally> Run(SweepFunction<width> sweep) {
    for (FillIdleLanes(); busy_ != 0; FillIdleLanes()) {
      cancel_.ThrowIfRequested();
      const Verdicts verdicts = sweep(lanes_, busy_);
      ForEachLane(verdicts.stuck, [this](int lane) { Guess(lane); });
      ForEachLane(verdicts.solved, [this](int lane) { CountSolution(lane); });
      ForEachLane(verdicts.dead, [this](int lane) { CountDeadEnd(lane); });
    }
    return std::move(tallies_);
  }

 private:
  static constexpr LaneSet allLanes = ~LaneSet{0} >> (32 - width);

  /// A lane's puzzle, and the depths from `oldest` up to `depth` that it has yet to come back to.
  struct Task {
    std::size_t puzzle = 0;
    int oldest = 0;
    int depth = 0;
    unsigned lastGuess = 0;
  };

  /// Each guess settles a cell, so no lane goes deeper than there are cells.
  using Untried = std::array<std::array<Board, width>, cellCount>;

  /// A search for one solution must find the same one at any width and in any company. So it stays
  /// in its lane, and knows neither haste nor blame.
  bool IsRepeatable() const { return limit_ == 1; }

  void FillIdleLanes() {
    while (busy_ != allLanes && started_ < puzzles_.size()) Start(std::countr_one(busy_));
    if (busy_ == allLanes || IsRepeatable()) return;
    ForEachLane(busy_, [this](int lane) {
      if (busy_ != allLanes) ShareWork(lane, std::countr_one(busy_));
    });
  }

  void Start(int lane) {
    WritePuzzle(puzzles_[started_], lanes_, lane);
    lanes_.Word(lane, hasteWord) = haste_;
    if (haste_ == boldHaste) lanes_.Word(lane, settledWord) = CountGivens(puzzles_[started_]);
    if ((blamed_ & Only(lane)) != 0) Forgive(lane);
    tasks_[lane] = {.puzzle = started_++};
    busy_ |= Only(lane);
  }

  /// Hands a lane's oldest untried board, which is likely its largest, to an idle lane.
  void ShareWork(int lane, int idle) {
    Task& task = tasks_[lane];
    if (task.oldest == task.depth) return;
    Load(idle, (*untried_)[task.oldest++][lane]);
    tasks_[idle] = {.puzzle = task.puzzle};
    busy_ |= Only(idle);
  }

  void Load(int lane, const Board& board) {
#pragma GCC unroll 11
    for (int piece = 0; piece < boardPieces; ++piece) lanes_.At(lane, piece) = board.pieces[piece];
  }

  /// Tries a cell's lowest candidate, and keeps the board without it for later.
  void Guess(int lane) {
    Task& task = tasks_[lane];
    Board& other = (*untried_)[task.depth++][lane];
#pragma GCC unroll 11
    for (int piece = 0; piece < boardPieces; ++piece) other.pieces[piece] = lanes_.At(lane, piece);
    const unsigned pair = lanes_.Word(lane, branchCellWord);
    const unsigned cell = pair != noBranchCell ? pair : NarrowestOpenCell(lane);
    std::uint16_t& candidates = lanes_.Word(lane, cell);
    const std::uint16_t rest = candidates & (candidates - 1);
    other.pieces[cell / 8][cell % 8] = rest;
    candidates ^= rest;
    task.lastGuess = cell;
    // The guess itself counts as no progress.
    other.pieces[lastPiece][settledWord % 8] = ++lanes_.Word(lane, settledWord);
    other.pieces[lastPiece][hasteWord % 8] = lanes_.Word(lane, hasteWord) = haste_;
  }

  int NarrowestOpenCell(int lane) {
    int narrowest = 0;
    int fewest = 10;
    for (int cell = 0; cell < cellCount && fewest > 3; ++cell) {
      const int count = CountBits(lanes_.Word(lane, cell));
      if (count == 1 || count >= fewest) continue;
      narrowest = cell;
      fewest = count;
    }
    return narrowest;
  }

  void CountSolution(int lane) {
    if ((busy_ & Only(lane)) == 0) return;
    const std::size_t puzzle = tasks_[lane].puzzle;
    SolutionTally& tally = tallies_[puzzle];
    if (tally.count++ == 0) {
      ReadSolution(lanes_, lane, tally.solution);
    } else {
      haste_ = boldHaste;
    }
    allowances_[puzzle] += laneAllowancePerSolution;
    if (tally.count == limit_) {
      Abandon(lane);
    } else {
      Backtrack(lane);
    }
  }

  void CountDeadEnd(int lane) {
    if ((busy_ & Only(lane)) == 0) return;
    const std::size_t puzzle = tasks_[lane].puzzle;
    if (--allowances_[puzzle] < 0) {
      Abandon(lane);
      tallies_[puzzle] = SearchWeighted(puzzles_[puzzle], limit_, cancel_);
      return;
    }
    if (!IsRepeatable() && allowances_[puzzle] < firstLaneAllowance - blamelessDeadEnds)
      Blame(lane);
    Backtrack(lane);
  }

  /// Makes the cell of the last guess a likelier choice elsewhere in the search.
  void Blame(int lane) {
    std::int16_t& blame = lanes_.blame[tasks_[lane].lastGuess][lane];
    blame = std::min<int>(blame + blamePerDeadEnd, mostBlame);
    blamed_ |= Only(lane);
  }

  void Forgive(int lane) {
    for (auto& ofCell : lanes_.blame) ofCell[lane] = 0;
    blamed_ &= ~Only(lane);
  }

  void Backtrack(int lane) {
    Task& task = tasks_[lane];
    if (task.depth == task.oldest) {
      busy_ &= ~Only(lane);
      haste_ = std::min(haste_, carefulHaste);
    } else {
      Load(lane, (*untried_)[--task.depth][lane]);
    }
  }

  /// Frees every lane that works on this one's puzzle, even if its verdict is yet to be acted on.
  void Abandon(int lane) {
    busy_ &= ~Only(lane);
    // Work is not shared before the last puzzle has started.
    if (started_ < puzzles_.size()) return;
    for (int other = 0; other < width; ++other) {
      busy_ &= ~(LaneSet{tasks_[other].puzzle == tasks_[lane].puzzle} << other);
    }
  }

  Lanes<width> lanes_{};
  std::array<Task, width> tasks_;
  LaneSet busy_ = 0;
  LaneSet blamed_ = 0;
  std::size_t started_ = 0;
  const std::span<const Grid> puzzles_;
  const std::int64_t limit_;
  const CancelToken cancel_;
  /// Bold while puzzles end with several solutions, since those of a batch tend to be alike.
  std::uint16_t haste_ = IsRepeatable() ? 0 : carefulHaste;
  std::vector<SolutionTally> tallies_;
  std::vector<std::int64_t> allowances_;
  const std::unique_ptr<Untried> untried_ = std::make_unique_for_overwrite<Untried>();
};

}  // namespace

template <int width>
std::vector<SolutionTally> SearchInLanes(SweepFunction<width> sweep, std::span<const Grid> puzzles,
                                         std::int64_t limit, CancelToken cancel) {
  return LaneSearch<width>(puzzles, limit, cancel).Run(sweep);
}

template std::vector<SolutionTally> SearchInLanes(SweepFunction<8>, std::span<const Grid>,
                                                  std::int64_t, CancelToken);
template std::vector<SolutionTally> SearchInLanes(SweepFunction<16>, std::span<const Grid>,
                                                  std::int64_t, CancelToken);
template std::vector<SolutionTally> SearchInLanes(SweepFunction<32>, std::span<const Grid>,
                                                  std::int64_t, CancelToken);

}  // namespace qd::sudoku::solver
