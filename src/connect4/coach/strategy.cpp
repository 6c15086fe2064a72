#include "connect4/coach/strategy.h"

#include <algorithm>

#include "connect4/coach/pair_cover.h"

// Claims hold unless the waiter is left with no move but one under a claimed cell. Were it so, each
// open column would have an even number of empty cells, and each turned one an odd number. So
// claims are safe where that count cannot be the one at the waiter's turn:
//
//   Empty cells now   Turned columns   Claims elsewhere
//   even              none             yes
//   even              two, see below   yes
//   odd               one, see below   yes
//   odd               any one          no
//
// A turned column that fills up spoils the count, so with claims elsewhere it needs a claimed
// threat, which ends the game first.

namespace qd::connect4 {
namespace {

class StrategyFinder {
 public:
  explicit StrategyFinder(const Board& board)
      : board_(board),
        moversLines_(LiveLines(board, board.ToMove())),
        waitersLines_(LiveLines(board, Opponent(board.ToMove()))),
        evenCells_((board.GetShape().Cells() - board.DiscCount()) % 2 == 0) {
    std::ranges::stable_sort(waitersLines_, {}, &LiveLine::gapCount);
  }

  std::optional<Proof> Win() const {
    if (evenCells_) {
      if (auto proof = WinByFollowUp()) return proof;
    }
    const std::vector<const LiveLine*> threats = ThreatsToTurn();
    for (const LiveLine* threat : threats) {
      if (!evenCells_) {
        if (auto proof = WinByTurning({threat})) return proof;
        continue;
      }
      for (const LiveLine* second : threats) {
        if (second->gaps[0].column <= threat->gaps[0].column) continue;
        if (auto proof = WinByTurning({threat, second})) return proof;
      }
    }
    return std::nullopt;
  }

  std::optional<Proof> Hold() const {
    if (moversLines_.empty()) {
      return Proof{.idea = Idea::NoLineLeft, .player = Opponent(board_.ToMove())};
    }
    std::optional<Proof> proof = Cover({.claimsElsewhere = evenCells_}).Find({});
    for (int column = 0; !proof && !evenCells_ && column < board_.GetShape().width; ++column) {
      if (!board_.HasRoom(column)) continue;
      proof = Cover({.turnedColumns = {column}, .claimsElsewhere = false}).Find({});
    }
    if (proof) proof->idea = Idea::FollowUp;
    return proof;
  }

 private:
  PairCover Cover(Strategy rules) const {
    return {board_, moversLines_, waitersLines_, std::move(rules)};
  }

  /// The waiter's threats that can be claimed only in a turned column.
  std::vector<const LiveLine*> ThreatsToTurn() const {
    std::vector<const LiveLine*> threats;
    for (const LiveLine& line : waitersLines_) {
      const Slot gap = line.gaps[0];
      if (line.gapCount == 1 && gap.row > board_.Height(gap.column) &&
          (board_.GetShape().height - gap.row) % 2 == 0) {
        threats.push_back(&line);
      }
    }
    return threats;
  }

  static Idea ThreatIdea(Slot slot) {
    return slot.row % 2 == 0 ? Idea::OddThreat : Idea::EvenThreat;
  }

  std::optional<Proof> WinByFollowUp() const {
    PairCover cover = Cover({});
    if (!cover.Find({})) return std::nullopt;
    for (const LiveLine& line : waitersLines_) {
      auto proof = cover.Find({&line});
      if (!proof) continue;
      proof->idea = line.gapCount == 1 ? ThreatIdea(line.gaps[0]) : Idea::FollowUp;
      if (line.gapCount == 1) proof->threats = {line.gaps[0]};
      return proof;
    }
    return std::nullopt;
  }

  std::optional<Proof> WinByTurning(const std::vector<const LiveLine*>& threats) const {
    Strategy rules;
    for (const LiveLine* threat : threats) rules.turnedColumns.push_back(threat->gaps[0].column);
    auto proof = Cover(rules).Find(threats);
    if (!proof) return std::nullopt;
    proof->idea = ThreatIdea(threats[0]->gaps[0]);
    for (const LiveLine* threat : threats) proof->threats.push_back(threat->gaps[0]);
    return proof;
  }

  const Board& board_;
  std::vector<LiveLine> moversLines_;
  /// The fullest first.
  std::vector<LiveLine> waitersLines_;
  bool evenCells_;
};

}  // namespace

std::optional<Proof> ProveByStrategy(const Board& board, Aim aim) {
  const StrategyFinder finder(board);
  if (auto proof = finder.Win()) return proof;
  return aim == Aim::Win ? std::nullopt : finder.Hold();
}

int PairsToRemember(const Strategy& strategy) {
  const auto claims = std::ranges::count(strategy.pairs, CellPair::Kind::Claim, &CellPair::kind);
  return static_cast<int>(std::ssize(strategy.pairs) - claims);
}

}  // namespace qd::connect4
