#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/rules/puzzle.h"
#include "sudoku/variant_coach/step.h"

namespace qd::sudoku::variants {

namespace coach {
class Model;
}

/// How far the easiest steps take a puzzle, and how hard they are.
struct Grading {
  /// No step assumes that there is one solution, so this proves that there is exactly one.
  bool solved = false;
  /// That of the hardest technique, but at least easy unless about half the cells are given.
  Level level = Level::Beginner;
  /// The rating: 42 is 4.2.
  int tenths = 0;
  /// Null if no step was made.
  const Technique* hardest = nullptr;
  /// For each cell, what was left at the end; a filled cell has its digit alone.
  std::vector<Digits> candidates;

  /// Such as `4.2`.
  std::string Number() const;
};

/// The easiest step again and again.
struct Path {
  std::vector<Step> steps;
  /// It has blanks if no step of bearable size was found there.
  Values reached;
  bool solved = false;
};

/// Finds the steps that a person would make under some rules. It is cheap to build, and works out
/// what the harder steps need when they are first tried, so one thread at a time may use it.
///
/// `values` are the givens and the player's digits. `notes` is empty, or has an item for each cell:
/// a blank cell has those of its Candidates that are noted, or all of them if none is. If a value
/// or a note is wrong, so may the steps be. Each search throws Cancelled when asked to stop.
class Coach {
 public:
  explicit Coach(Rules rules);
  Coach(Coach&&) noexcept;
  Coach& operator=(Coach&&) noexcept;
  ~Coach();

  /// What takes no step to see: a blank cell has the digits that its own mark allows, such as odd
  /// ones, and that no cell which must differ from it holds. A filled cell has its digit.
  std::vector<Digits> Candidates(const Values& values) const;

  /// The easiest step, or nothing if the board is full or none is found.
  std::optional<Step> NextStep(const Values& values, std::span<const Digits> notes = {},
                               CancelToken cancel = {}) const;
  /// The steps of one technique, whether or not easier ones have any; of suppositions, the best.
  std::vector<Step> AllSteps(const Values& values, std::span<const Digits> notes,
                             const Technique& technique, CancelToken cancel = {}) const;
  Path Explain(const Values& values, std::span<const Digits> notes = {},
               CancelToken cancel = {}) const;

  /// Makes the steps up to a level, without their words. The givens may have any number of
  /// solutions. Below extreme it is quick; suppositions can take seconds to run out.
  Grading Grade(const Values& givens, Level ceiling = Level::Extreme,
                CancelToken cancel = {}) const;
  /// The same with the techniques up to this one.
  Grading Grade(const Values& givens, const Technique& ceiling, CancelToken cancel = {}) const;

 private:
  std::unique_ptr<coach::Model> model_;
};

/// Coach::Grade, for rules that are graded once.
Grading Grade(const Rules& rules, const Values& givens, Level ceiling = Level::Extreme,
              CancelToken cancel = {});

}  // namespace qd::sudoku::variants
