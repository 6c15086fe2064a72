#pragma once

#include <array>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/coach/finder.h"
#include "sudoku/variant_coach/model/board.h"
#include "sudoku/variant_coach/step.h"

namespace qd::sudoku::variants::coach {

struct Fact;
struct Memory;

/// How a finding follows, which decides its words and what it rests on. Each names the members of
/// the Finding that it fills.
enum class Reason : std::uint8_t {
  Supposed,
  /// The cell, in `cells`, has one candidate.
  OnlyDigit,
  /// `group` has one place for the digit.
  OnlyPlace,
  /// The filled cell in `cells` has partners, by the constraint `source`.
  Partner,
  /// `clue` narrows its cells.
  Narrowed,
  /// `clue` needs one of `digits`, which it can have only in `cells`.
  Held,
  /// `group` has the digit only in `cells`, which are in `clue`.
  Confined,
  /// `clue` must leave a candidate to the cell in `cells`.
  Blocked,
  /// `clue` could not be filled beside any candidate that is removed.
  Starved,
  /// `clue` and `second`.
  Together,
  /// `group` has the digit only in `cells`, which may all be in `cover`.
  Locked,
  /// The `cells` of `group` and the `digits`.
  NakedSet,
  HiddenSet,
  /// The digit in `cells`, in rows if `source` is fromRow, or else in columns.
  Fish,
  /// `group` has the digit in the first two `ends`, and `cover` in the others.
  Turbot,
  /// A pivot and two pincers in `ends`, and the digit that goes.
  XyWing,
  /// The `cells` of `group`, the cell outside as the first of `ends`, and the digit that goes.
  SetWing,
  /// Two `ends`, the digit that goes, and the `cells` where `group` has the other.
  WWing,
  /// A step of the classic coach.
  Borrowed,
  /// The `proof` that a candidate leads to a contradiction.
  Refuted,
};

/// A deduction without its words.
struct Finding {
  TechniqueId technique;
  Reason reason;
  /// Whether it shows that the board cannot be completed, in place of changing it.
  bool contradiction = false;
  /// Its digit is 0 if there is none.
  CellDigit placement;
  std::vector<Claim> removals;

  const Group* group = nullptr;
  const Group* cover = nullptr;
  const Clue* clue = nullptr;
  const Clue* second = nullptr;
  int source = 0;
  Digits digits = 0;
  CellMask cells;
  std::array<int, 4> ends{};
  std::vector<Fact> proof;
  /// Those of its proof: not the suppositions, but their contradictions.
  int facts = 1;

  void Remove(const CellMask& from, Digits removed) {
    for (const int cell : from) removals.push_back({cell, removed});
  }
  /// Adds those of these digits that the cell still has.
  void Remove(const Board& board, int cell, Digits removed) {
    if ((board[cell] & removed) != 0) removals.push_back({cell, board[cell] & removed});
  }
  void ApplyTo(Board& board) const {
    for (const Claim removal : removals) board.Remove(removal.cell, removal.digits);
    if (placement.digit != 0) board.Place(placement.cell, placement.digit);
  }
};

/// A line of a proof: a finding, less the removals that the proof can do without.
struct Fact {
  Finding finding;
};

/// A finder's view of a board, and where it hands in what it finds.
struct Search {
  const Model& model;
  /// `take` may change it.
  const Board& board;
  /// What has changed since this finder last looked.
  CellMask changed;
  /// Returns true to stop the search.
  Callback<bool(Finding&)> take;
  CancelToken cancel;
  /// Only suppositions need it.
  Memory* memory = nullptr;

  /// Hands in a finding, unless it does nothing, and returns whether the search must stop.
  bool Offer(Finding& finding) const {
    const bool acts =
        finding.contradiction || finding.placement.digit != 0 || !finding.removals.empty();
    return acts && take(finding);
  }
};

/// Offers the findings of a technique, and returns whether the search was stopped.
bool Find(TechniqueId technique, const Search& search);

}  // namespace qd::sudoku::variants::coach
