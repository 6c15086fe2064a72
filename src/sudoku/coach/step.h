#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sudoku/grid/house.h"
#include "sudoku/grid/link.h"

namespace qd::sudoku {

struct Technique;

/// The part that a candidate plays in a step, which decides how it is drawn.
enum class Role : std::uint8_t {
  Pattern,  ///< Part of the pattern.
  On,       ///< True if the step's assumption holds, or the first of two colours.
  Off,      ///< False if the step's assumption holds, or the second of two colours.
  Fin,      ///< The extra candidate that keeps the pattern from being perfect.
};

/// A candidate to draw attention to. Its cell may be filled, as in an avoidable rectangle.
struct Mark {
  Candidate candidate;
  Role role = Role::Pattern;

  bool operator==(const Mark&) const = default;
};

/// A sentence of at most 30 words, and what to light while it is read.
struct StepPart {
  std::string text;
  /// Never empty, and with every cell that the sentence names.
  CellSet cells;
  /// The candidates that it speaks of. A step's placements and eliminations are not marks.
  std::vector<Mark> marks;
  std::vector<Link> links;
  /// How many suppositions of a forcing chain or net it stands under.
  int depth = 0;

  bool operator==(const StepPart&) const = default;
};

/// One deduction, with all that is needed to apply it, draw it and say it.
struct Step {
  /// Its line in the table of techniques.
  const Technique* technique = nullptr;
  /// The digits to enter, in reading order.
  std::vector<Candidate> placements;
  /// The candidates to remove, in reading order, without those that a placement clears.
  std::vector<Candidate> eliminations;

  /// The houses that the pattern lies in.
  std::vector<House> houses;
  /// The houses that it acts on, such as the columns of an X-wing in two rows.
  std::vector<House> coverHouses;
  /// The cells of the pattern.
  CellSet cells;
  std::vector<Mark> marks;
  std::vector<Link> links;

  /// A hint's first stage: a sentence on where to look, naming neither technique nor result.
  std::string where;
  /// The cells that `where` speaks of: a house at most, and never none.
  CellSet area;
  /// A hint's second stage: the digits and where to start on this board, without the result.
  std::string nudge;
  /// A hint's last stage. The first part states the result, and the rest give the reasons in order.
  std::vector<StepPart> parts;
  /// The sentences of `parts`, joined.
  std::string text;

  bool operator==(const Step&) const = default;
};

}  // namespace qd::sudoku
