#pragma once

#include <cstdint>

namespace qd::sudoku::solver {

/// A set of lanes, one bit for each.
using LaneSet = std::uint32_t;

/// A board is 88 words. The first 81 are its cells, with a bit for every digit that the cell may
/// still take. Three more follow, and the rest is padding.
inline constexpr int boardWords = 88;
/// For a stuck lane, the best cell with two candidates to guess at, or `noBranchCell`.
inline constexpr int branchCellWord = 81;
/// How many cells were settled when the board was last surveyed.
inline constexpr int settledWord = 82;
/// A sweep that settles fewer cells than this calls for a guess, though the board is not stuck.
inline constexpr int hasteWord = 83;

inline constexpr std::uint16_t noBranchCell = 127;

/// With any haste, a board's guesses depend on the other lanes. Bold ones save sweeps where most
/// guesses are good, as they are among many solutions.
inline constexpr std::uint16_t carefulHaste = 1;
inline constexpr std::uint16_t boldHaste = 6;

/// Blame is in the units of a branch cell's key, in which a weight of 1 is 128.
inline constexpr std::int16_t blamePerDeadEnd = 2 * 128;
inline constexpr std::int16_t mostBlame = 90 * 128;

/// Eight consecutive words of one board.
using Piece [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;
inline constexpr int boardPieces = boardWords / 8;

/// `width` boards, one for each lane. Between sweeps they lie in pieces, which are quick to copy.
/// A sweep transposes them in place, so that one vector holds the same word of them all:
///
///                lane 0      lane 1            lane width - 1
///     vector 0   987654321   987654321   ...   987654321        r1c1
///     vector 1   987654321   987654321   ...   987654321        r1c2
///     ...
///
/// Rows, columns and boxes are then a matter of addresses alone.
template <int width>
struct alignas(64) Lanes {
  Piece pieces[boardPieces][8][width / 8];
  /// For each cell and lane, what guesses there have earned by failing. It is never transposed.
  std::int16_t blame[81][width];

  Piece& At(unsigned lane, int piece) { return pieces[piece][lane % 8][lane / 8]; }
  std::uint16_t& Word(unsigned lane, unsigned word) {
    return reinterpret_cast<std::uint16_t*>(&At(lane, word / 8))[word % 8];
  }
};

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
