#pragma once

#include <compare>
#include <string>
#include <vector>

#include "sudoku/coach/step.h"
#include "sudoku/rules/rules.h"
#include "sudoku/variant_coach/technique.h"

namespace qd::sudoku::variants {

/// A digit in a cell, which is given by its number.
struct CellDigit {
  int cell = 0;
  int digit = 0;

  auto operator<=>(const CellDigit&) const = default;
};

/// One deduction, with all that is needed to apply it, draw it and say it.
struct Step {
  /// A supposition of more facts than this is more than a person would follow.
  static constexpr int humanFacts = 20;

  /// A candidate to draw attention to. Its cell may be filled.
  struct Mark {
    CellDigit candidate;
    Role role = Role::Pattern;

    bool operator==(const Mark&) const = default;
  };

  /// An arrow. Strong: if `from` is false, `to` is true. Weak: the other way round.
  struct Link {
    CellDigit from;
    CellDigit to;
    bool strong = false;

    bool operator==(const Link&) const = default;
  };

  /// A sentence of at most 30 words, and what to light while it is read.
  struct Part {
    std::string text;
    /// Never empty, and with every cell that the sentence names.
    Cells cells;
    /// The candidates that it speaks of. A step's placements and eliminations are not marks.
    std::vector<Mark> marks;
    std::vector<Link> links;

    bool operator==(const Part&) const = default;
  };

  const Technique* technique = nullptr;
  /// The digits to enter, in reading order.
  std::vector<CellDigit> placements;
  /// The candidates to remove, in reading order, without those that a placement clears.
  std::vector<CellDigit> eliminations;

  /// The cells of the pattern, in reading order.
  Cells cells;
  std::vector<Mark> marks;
  std::vector<Link> links;
  /// The indices, in Rules::constraints, of those that it rests on.
  std::vector<int> constraints;
  /// How many facts a supposition follows, its contradiction included; 0 for any other step.
  int facts = 0;

  /// A hint's first stage: a sentence on where to look, naming neither technique nor result.
  std::string where;
  /// The cells that `where` speaks of; never empty.
  Cells area;
  /// A hint's second stage: the digits and where to start on this board, without the result.
  std::string nudge;
  /// A hint's last stage. The first part states the result, and the rest give the reasons in order.
  std::vector<Part> parts;
  /// The sentences of `parts`, joined.
  std::string text;

  bool operator==(const Step&) const = default;
};

}  // namespace qd::sudoku::variants
