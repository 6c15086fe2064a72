#pragma once

#include <string>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/game/look.h"
#include "sudoku/game/puzzle.h"

namespace qd::sudoku {

struct Step;

/// What a step of either coach does, and how it is drawn.
struct HintStep {
  std::vector<SpotDigit> placements;
  std::vector<SpotDigit> eliminations;
  /// Without the marks of those two.
  HintLook look;
  std::vector<SpotLink> links;
};

/// Help for a player, in stages that give away more and more.
struct Hint {
  enum class Kind : std::uint8_t { WrongValue, MissingNote, Step, Stuck };

  Kind kind = Kind::Stuck;
  /// The words of each stage. For a step: where to look, the technique, the whole step.
  std::vector<std::string> stages;
  /// The cells that the early stages speak of.
  SpotSet area;
  /// The wrong values, or the cell whose notes lack its digit.
  SpotSet mistakes;
  /// Empty unless the kind is Step.
  HintStep step;

  /// What the board shows at a stage, counted from 0.
  HintLook LookAt(std::size_t stage) const;
};

/// All that the search for a hint needs, so that it can run anywhere.
struct HintRequest {
  Puzzle puzzle;
  BoardState board;
  /// The name of the technique that a lesson is about; else empty.
  std::string preferred;
};

/// The hint that shows a step of the classic coach.
Hint HintOf(const Step& step);

/// Looks for a wrong value, then for centre notes that lack the true digit, and then for the
/// easiest step that builds on the notes, of the preferred technique if that has one.
Hint FindHint(const HintRequest& request, CancelToken cancel = {});

}  // namespace qd::sudoku
