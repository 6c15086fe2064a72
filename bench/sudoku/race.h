#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "support/files.h"

namespace qd::bench {

/// A program in a race. In its command, the words {in}, {out} and {count} stand for the file of
/// puzzles, the file of answers and the number of puzzles. Without {in} it gets the puzzles on
/// stdin, and without {out} it answers on stdout.
struct Entrant {
  std::string name;
  std::vector<std::string> command;
  /// The highest exit status that is no failure.
  int worstStatus = 0;
  /// If there is one, it is given the puzzles and the answers of a run, and throws if they are
  /// wrong.
  std::function<void(const std::string& puzzles, const std::string& answers)> check;
};

/// Gives the text of the first `count` puzzles of an endless list.
using PuzzleSource = std::function<std::string(std::int64_t count)>;

/// Times whole processes against each other.
class Race {
 public:
  /// Each entrant runs `rounds` times, on as many puzzles as take it about `seconds`.
  Race(double seconds, int rounds) : seconds_(seconds), rounds_(rounds) {}

  /// Each entrant's best rate, in puzzles a second. They take turns, so that a change in the
  /// machine's load hits them alike. Throws std::runtime_error if one fails.
  std::vector<double> Rates(const std::vector<Entrant>& entrants, const PuzzleSource& source) const;

 private:
  struct Workload {
    std::int64_t count = 0;
    std::string path;
  };

  Workload Calibrate(const Entrant& entrant, const std::string& file,
                     const PuzzleSource& source) const;
  double Time(const Entrant& entrant, const Workload& workload) const;

  double seconds_;
  int rounds_;
  test::TempFolder folder_;
};

}  // namespace qd::bench
