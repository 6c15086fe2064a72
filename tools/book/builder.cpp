#include "builder.h"

#include <fmt/core.h>

#include <unordered_set>

#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

/// A position met in a proof is kept if the number of positions under it has this many bits.
constexpr int leastWork = 16;
/// What a position that was asked for counts as at least, so that it outlasts the others.
constexpr int askedWork = 20;
/// A position that takes no more than this without a book needs none, nor do those after it.
constexpr std::uint64_t easyPositions = 15'000;

/// The distinct unfinished positions among those added, a position and its mirror image being one.
class Generation {
 public:
  void Add(const Board& board) {
    if (!board.IsOver() && keys_.insert(BookKey(board)).second) boards_.push_back(board);
  }
  void AddSuccessors(const Board& board) {
    if (board.IsOver()) return;
    for (const int column : OpenColumns(board)) Add(After(board, column));
  }
  const std::vector<Board>& Boards() const { return boards_; }

 private:
  std::unordered_set<std::uint64_t> keys_;
  std::vector<Board> boards_;
};

SolverOptions WritingTo(Draft& draft, SolverOptions options) {
  options.onProven = [&draft](const BookEntry& entry) {
    if (entry.work >= leastWork) draft.Add(entry);
  };
  return options;
}

bool IsEasy(const Board& board, const Budget& budget) {
  return Solver(Shape{}, {}).Solve(board, budget.WithPositions(easyPositions)).Exact();
}

}  // namespace

Builder::Builder(Draft& draft, SolverOptions options, OnProgress onProgress, CancelToken cancel)
    : draft_(draft),
      solver_(Shape{}, WritingTo(draft, std::move(options))),
      onProgress_(std::move(onProgress)),
      budget_(noTimeLimit, cancel) {}

void Builder::CoverAll() {
  for (const int discs : {5, 4, 3, 2, 1, 6, 7}) CoverPositions(discs);
  // Each round of positions proves more moves to be equal to the best, and so adds lines.
  CoverOwnLines(Board(), 13);
  CoverPositions(8);
  CoverOwnLines(Board(), Book::mostDiscs - 1);
}

void Builder::CoverPositions(int discs) {
  Generation positions;
  positions.Add(Board());
  for (int ply = 0; ply < discs; ++ply) {
    Generation next;
    for (const Board& board : positions.Boards()) next.AddSuccessors(board);
    positions = std::move(next);
  }
  const std::string task = fmt::format("all positions of {} discs", discs);
  std::size_t done = 0;
  for (const Board& board : positions.Boards()) {
    Settle(board);
    onProgress_(task, ++done, positions.Boards().size());
  }
}

void Builder::CoverOwnLines(const Board& start, int mostDiscs) {
  std::vector<Generation> turns(mostDiscs + 3);
  turns[start.DiscCount()].Add(start);
  turns[start.DiscCount() + 1].AddSuccessors(start);
  for (int discs = start.DiscCount(); discs <= mostDiscs; ++discs) {
    const std::string task = fmt::format("own lines at {} discs", discs);
    std::size_t done = 0;
    for (const Board& board : turns[discs].Boards()) {
      for (const int column : CoverMove(board))
        turns[discs + 2].AddSuccessors(After(board, column));
      onProgress_(task, ++done, turns[discs].Boards().size());
    }
  }
}

int Builder::Settle(const Board& board) {
  Range score = draft_.Find(BookKey(board));
  if (!score.Exact()) score = solver_.Solve(board, budget_);
  draft_.Add({BookKey(board), score, askedWork});
  return score.lower;
}

/// Returns the columns that the draft then knows to be best, or none for an easy position.
std::vector<int> Builder::CoverMove(const Board& board) {
  if (WinningColumn(board, board.ToMove())) return {};
  if (!draft_.Find(BookKey(board)).Exact() && IsEasy(board, budget_)) return {};
  const int score = Settle(board);
  const std::vector<int> ranked = solver_.Ranked(board, score);
  std::vector<int> best;
  for (const int column : ranked) {
    if (-draft_.Find(BookKey(After(board, column))).upper >= score) best.push_back(column);
  }
  for (auto column = ranked.begin(); best.empty() && column != ranked.end(); ++column) {
    if (*solver_.Reaches(board, *column, score, budget_)) best.push_back(*column);
  }
  for (const int column : best) {
    draft_.Add({BookKey(After(board, column)), {-score, -score}, askedWork});
  }
  return best;
}

}  // namespace qd::connect4
