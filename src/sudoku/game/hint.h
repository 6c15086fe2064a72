#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/game/look.h"
#include "sudoku/game/puzzle.h"

namespace qd::sudoku {

struct Step;

namespace variants {
struct Step;
}

/// One sentence of a step's reasoning, and what the board shows while it is read.
struct HintReason {
  std::string text;
  HintLook look;
  std::vector<SpotLink> links;
};

/// What a step of either coach does, and how it is drawn.
struct HintStep {
  std::vector<SpotDigit> placements;
  std::vector<SpotDigit> eliminations;
  /// Without the marks of those two.
  HintLook look;
  std::vector<SpotLink> links;
  /// Its technique's name, the title that players know it by, and what it is in a few sentences.
  std::string technique;
  std::string title;
  std::string definition;
  /// The result in a sentence.
  std::string conclusion;
  std::vector<HintReason> reasons;
};

/// Help for a player, in stages that give away more and more.
struct Hint {
  enum class Kind : std::uint8_t { WrongValue, MissingNote, Step, Stuck };

  Kind kind = Kind::Stuck;
  /// The words of each stage. For a step: where to look, how to start, the conclusion.
  std::vector<std::string> stages;
  /// The cells that the early stages speak of.
  SpotSet area;
  /// The wrong values, or the cells whose true digit was taken out of their notes.
  SpotSet mistakes;
  /// Empty unless the kind is Step.
  HintStep step;

  /// What the board shows at a stage, counted from 0. The last may dwell on one of the reasons,
  /// counted from 1.
  HintLook LookAt(std::size_t stage, std::size_t reason = 0) const;
};

/// Where the player is looking.
struct Attention {
  SpotSet selection;
  /// The digit that stands out, or 0.
  int digit = 0;
  std::optional<SpotDigit> lastEntry;
};

/// All that the search for a hint needs, so that it can run anywhere.
struct HintRequest {
  Puzzle puzzle;
  BoardState board;
  /// The name of the technique that a lesson is about; else empty.
  std::string preferred;
  /// See NeverNoted. Without any, a cell's centre notes are all that it can be.
  PerSpot<DigitMask> neverNoted{0};
  Attention attention;
};

/// The hint that shows a step of a coach.
Hint HintOf(const Step& step);
Hint HintOfVariant(const variants::Step& step, const Rulebook& rules);

/// Looks for a wrong value, then for true digits that were taken out of the notes, and then for the
/// step that this player would see first, of the preferred technique if that has one.
Hint FindHint(const HintRequest& request, CancelToken cancel = {});

/// Every step that can be made now, technique by technique from the easiest, but for those that
/// add nothing to one before them. Without any, or with a mistake on the board, what FindHint says.
/// It stops after so many techniques that have steps, or with 0 after all.
std::vector<Hint> ListHints(const HintRequest& request, int techniques = 0,
                            CancelToken cancel = {});

}  // namespace qd::sudoku
