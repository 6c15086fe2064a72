#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sudoku/game/board_state.h"
#include "sudoku/scene/cell_look.h"

namespace qd::sudoku {

/// A candidate and its part in a hint.
struct MarkedDigit {
  SpotDigit candidate;
  HintMark mark = HintMark::Pattern;

  bool operator==(const MarkedDigit&) const = default;
};

/// A hint, as far as it is drawn in the cells. A later shade or mark covers an earlier one.
struct HintLook {
  SpotSet area;
  SpotSet pattern;
  SpotSet mistakes;
  std::vector<MarkedDigit> marks;
  /// Those that its step rests on. Without any, they are the board's own.
  PerSpot<DigitMask> candidates{0};

  bool operator==(const HintLook&) const = default;
};

/// What is shown on top of the board and is not saved: the same in every view.
struct Overlay {
  SpotSet selection;
  std::optional<Spot> cursor;
  /// The digit that stands out everywhere, or 0.
  int highlight = 0;
  /// Whether, failing that, the value under the cursor stands out.
  bool highlightAtCursor = false;
  /// Whether the cells that cannot hold the same digit as the cursor's are shaded.
  bool shadePeers = false;
  /// The cells in which a value that differs from the solution is marked.
  SpotSet checked;
  HintLook hint;
  /// The cells of the rule that the player points at.
  SpotSet lit;

  bool operator==(const Overlay&) const = default;
};

/// The look of the whole board at one moment.
struct BoardLook {
  /// Without any, the board is paused.
  PerSpot<CellLook> cells{0};
  PerSpot<DigitMask> candidates{0};

  static BoardLook Of(const BoardState& board, const SpotSet& givens, const SpotSet& wrong,
                      const Overlay& overlay, const Rulebook& rules = Rulebook::Classic());

  /// What a cell shows in a view that follows that digit, or with 0 in any other.
  CellLook Look(Spot cell, int digit = 0) const;
  CellLook Look(Spot cell, const Region& region) const { return Look(cell, region.Digit()); }
  /// The cells that look different in the other, in such a view.
  SpotSet Differences(const BoardLook& other, int digit) const;
};

/// A cell's state in words, for screen readers: `given 5`, `blank, notes 1 4`, `7, clashes`.
std::string DescribeLook(const CellLook& look);

}  // namespace qd::sudoku
