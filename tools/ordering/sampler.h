#pragma once

#include <cstdint>
#include <vector>

#include "connect4/engine/exact/features.h"

namespace qd::connect4 {

/// A position where the mover can reach a goal, with what each move costs the search.
struct Sample {
  static constexpr int mostMoves = 9;

  int role = 0;
  int moves = 0;
  /// The positions searched to prove the cheapest move.
  float leastCost = 0;
  std::array<Features, mostMoves> features = {};
  /// The logarithm of the cost of trying each move first, over the least.
  std::array<float, mostMoves> regrets = {};
};

/// Solves one random game of about that many discs, and measures the choices along its proof.
std::vector<Sample> SampleProof(int discs, std::uint64_t seed);

}  // namespace qd::connect4
