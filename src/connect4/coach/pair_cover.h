#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "connect4/coach/live_lines.h"

namespace qd::connect4 {

/// Looks for pairs of cells, no two of which share a cell, that stop every live line of the side to
/// move. A line is stopped if it needs a claimed cell or both cells of a pair. It is also stopped
/// if it comes too late: it has a cell above each gap of a line of the waiter's, and each of those
/// gaps is claimed, or paired with a cell of the line itself.
///
/// These are Victor Allis's claimeven, vertical and baseinverse, and in one rule his aftereven,
/// before and specialbefore. Whether parity upholds the claims is for the caller to know.
class PairCover {
 public:
  /// `rules` says where claims may lie. The board and the lines must outlive this.
  PairCover(const Board& board, const std::vector<LiveLine>& moversLines,
            const std::vector<LiveLine>& waitersLines, Strategy rules);

  /// A proof with its strategy and the waiter's lines, but no idea yet. It claims every gap of the
  /// `goals`, and so wins if there are any. The search gives up after a fixed number of steps.
  std::optional<Proof> Find(const std::vector<const LiveLine*>& goals);

 private:
  /// Pairs are numbered as they are needed. On a large board those past the limit go unused.
  using PairSet = std::bitset<128>;

  /// One way to stop a line.
  struct Way {
    PairSet pairs;
    StoppedLine::Cause cause;
    const LiveLine* earlier = nullptr;
  };

  bool CanClaim(Slot slot) const;
  std::optional<int> Number(const CellPair& pair);
  std::optional<int> NumberClaim(Slot slot);
  /// The pair, other than a claim, that keeps the mover from having both cells.
  std::optional<int> NumberPair(Slot one, Slot other);
  std::vector<Way> WaysToStop(const LiveLine& line);
  /// Adds each way to complete `way`, which settles the first `gap` gaps of its earlier line.
  void AddRaces(const LiveLine& line, const Way& way, int gap, std::vector<Way>& ways);
  PairSet ClashesOf(const PairSet& pairs) const;
  bool Extend(PairSet& chosen, const PairSet& barred);
  static const Way* WayTaken(const std::vector<Way>& ways, const PairSet& chosen);
  void DropSpare(PairSet& chosen, const PairSet& kept) const;
  Proof Describe(const PairSet& chosen, const std::vector<const LiveLine*>& goals) const;

  const Board& board_;
  const std::vector<LiveLine>& moversLines_;
  const std::vector<LiveLine>& waitersLines_;
  Strategy rules_;
  std::vector<CellPair> pairs_;
  /// For each pair, the others that share a cell with it.
  std::vector<PairSet> clashes_;
  /// For each of the mover's lines, the simplest first. It ends at a line that has none.
  std::vector<std::vector<Way>> ways_;
  int stepsLeft_ = 0;
};

}  // namespace qd::connect4
