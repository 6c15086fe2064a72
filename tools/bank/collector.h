#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/random.h"
#include "sudoku/generator/route.h"

namespace qd::sudoku {

/// Gathers for each technique the puzzles that show it best.
class Collector {
 public:
  /// Starts with the puzzles of the built-in bank, each judged anew.
  Collector();

  /// Looks at so many puzzles: random ones, and mutations of the promising.
  void Search(std::int64_t tries);
  /// Looks at the hardest puzzles that so many mutations breed.
  void BreedHard(std::int64_t tries);
  /// The text of data/practice-bank.txt, which leaves out the techniques that are common.
  std::string Bank() const;
  /// A line for each technique on what was found.
  std::string Report() const;

 private:
  struct Shelf {
    const Technique* technique;
    Fit fit = Fit::None;
    std::vector<Grid> puzzles;
    /// How many puzzles of the random sample showed it at its best.
    int sightings = 0;

    bool IsFull() const;
    bool IsCommon() const;
    bool IsDone() const;
    void Add(const Grid& puzzle, Fit puzzleFit);
  };

  /// `target` is the shelf that the puzzle was bred from, if any.
  void Consider(const Grid& puzzle, bool isSample, const Shelf* target = nullptr);

  std::vector<Shelf> shelves_;
  Random random_;
};

}  // namespace qd::sudoku
