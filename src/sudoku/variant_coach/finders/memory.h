#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/variant_coach/finders/finding.h"

namespace qd::sudoku::variants::coach {

/// A candidate to suppose.
struct Suspect {
  CellDigit candidate;
  /// The fewest alternatives that it has, in its cell or in a house.
  int rivals;
};

/// Every candidate, in reading order.
std::vector<Suspect> ListSuspects(const Model& model, const Board& board);

/// What the search for suppositions keeps from one step of a puzzle to the next. It decides only
/// what is tried, and never what is true.
struct Memory {
  /// What came of supposing a candidate.
  struct Record {
    /// How many candidates the board had then.
    int candidatesThen = maxCells * maxSize * 2;
    /// Of its refutation; 0 if it had none.
    int facts = 0;
    /// How often it took part in the refutations of late.
    int activity = 0;
    /// How many candidates it removed.
    int reach = 0;
    /// How often a nested refutation of it was given up.
    int failures = 0;
  };

  explicit Memory(const Model& puzzleModel) : model(puzzleModel), workBefore(model.work) {}

  std::int64_t Work() const { return model.work - workBefore; }
  Record& operator[](CellDigit candidate) {
    if (records.empty()) records.resize(maxCells * maxSize);
    return records[candidate.cell * maxSize + candidate.digit - 1];
  }
  /// Some seconds' worth. Counting work, and not time, gives the same steps on every machine.
  bool IsSpent() const { return Work() > 220'000'000; }
  /// Asks the solver once, so that no work goes into supposing what is true.
  void LearnSolution(const Search& search);
  bool IsTrue(CellDigit candidate) const {
    return !solution.empty() && solution[candidate.cell] == candidate.digit;
  }

  const Model& model;
  const std::int64_t workBefore;
  std::vector<Record> records;
  int refutations = 0;
  /// Whether a step was longer than a person would follow.
  bool beyondHumans = false;
  bool askedSolver = false;
  /// Empty unless the solver soon found that there is exactly one.
  Values solution;
};

}  // namespace qd::sudoku::variants::coach
