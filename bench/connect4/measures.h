#pragma once

#include <cstdint>
#include <string>

namespace qd::connect4::bench {

/// Prints the positions searched for fixed random games. A change that leaves the search as it was
/// leaves these numbers as they were, on any machine.
void Signature();

/// Prints how long the perfect level takes to move, from a cold start each time, against an
/// opponent that plays at random or at some level.
void TimeMoves(int games, std::uint64_t seed);

/// Prints how long all columns of random positions of 4 to 14 discs take, from a cold start.
void TimeAnalysis(int positions, std::uint64_t seed);

/// Prints how long a position takes to explain, from a cold start, beside the time to solve it.
/// Each is from a game of its own between the levels up to hard, at any move.
void TimeExplanations(int positions, std::uint64_t seed);

/// Prints how long a new puzzle takes, at each level and then of each theme.
void TimePuzzles(int puzzles, std::uint64_t seed);

/// Solves the first positions of a file of `MOVES SCORE` lines with this build's program and with a
/// peer's command, which reads MOVES lines and prints such lines. Prints the processor time of
/// each. Throws if either gets a score wrong.
void Race(const std::string& path, int positions, const std::string& size, const std::string& peer);

}  // namespace qd::connect4::bench
