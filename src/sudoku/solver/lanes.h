#pragma once

#include <cstdint>

namespace qd::sudoku::solver {

/// A set of lanes, one bit for each.
using LaneSet = std::uint32_t;

/// `width` boards side by side, so that one vector holds the same cell of them all:
///
///                     lane 0      lane 1            lane width - 1
///     candidates[0]   987654321   987654321   ...   987654321        r1c1
///     candidates[1]   987654321   987654321   ...   987654321        r1c2
///     ...
///
/// Each entry has a bit for every digit that the cell may still take. Rows, columns and boxes are
/// then a matter of addresses alone: no instruction moves data between lanes.
template <int width>
struct alignas(64) Lanes {
  std::uint16_t candidates[81][width];
  /// For a stuck lane, the best cell with two candidates to guess at, or `noBranchCell`.
  std::uint16_t branchCell[width];
};

inline constexpr std::uint16_t noBranchCell = 127;

/// What a sweep found. A lane in none of these sets is still making progress.
struct Verdicts {
  /// The board has no solution.
  LaneSet dead;
  /// The board is a solution.
  LaneSet solved;
  /// The board has an open cell and calls for a guess.
  LaneSet stuck;
};

/// Runs one round of deductions on every lane, and judges the `busy` ones.
template <int width>
using SweepFunction = Verdicts (*)(Lanes<width>& lanes, LaneSet busy);

/// The sweep of each vector path.
Verdicts SweepPortable(Lanes<8>& lanes, LaneSet busy);
Verdicts SweepAvx2(Lanes<16>& lanes, LaneSet busy);
Verdicts SweepAvx512(Lanes<32>& lanes, LaneSet busy);

}  // namespace qd::sudoku::solver
