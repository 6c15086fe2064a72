#pragma once

#include "connect4/puzzles/puzzle.h"

namespace qd::connect4 {

/// A player's skill at puzzles, by Mark Glickman's first Glicko system.
struct PuzzleRating {
  double points = 1000;
  /// How far off the points may be. It shrinks with each puzzle, and with it their steps.
  double deviation = 300;

  bool operator==(const PuzzleRating&) const = default;
};

/// The points of a player who solves half the puzzles of this level.
int PointsOf(PuzzleLevel level);

/// The rating after the first attempt at a puzzle. Later attempts are not to be counted.
PuzzleRating AfterAttempt(PuzzleRating rating, PuzzleLevel level, bool solved);

/// The level at which the player comes nearest to solving two puzzles in three.
PuzzleLevel NextLevel(PuzzleRating rating);

}  // namespace qd::connect4
