#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/pages/study_pages.h"
#include "sudoku/review/review.h"

namespace qd::app {

/// A remark's place on the time line. `replay.mark` goes to it.
struct TimeMark {
  using Kind = sudoku::ReviewRemark::Kind;

  Kind kind = Kind::Mistake;
  /// They differ only for a pause.
  int from = 0;
  int to = 0;
  /// One character that stands for its kind.
  std::string sign;
  std::string title;
  /// Empty in a game without times.
  std::string time;
};

/// A game from left to right: by its clock, or without times by its moves. `replay.seek` goes to a
/// place on it.
struct TimeLine {
  /// Places run from 0 to this.
  static constexpr int span = sudoku::Review::span;

  /// The percentage of the blanks that was rightly filled, at even steps from end to end.
  std::vector<int> filled;
  std::vector<TimeMark> marks;
  int now = 0;
  /// The index of the mark on show, or -1.
  int current = -1;
};

/// The review of a finished Sudoku: its moves, and between them remarks.
struct ReplayPage {
  Diagram board;
  TimeLine line;
  /// How often `replay.next` has gone on, and how often it can in all.
  int step = 0;
  int steps = 0;
  /// Such as `Move 3 of 58 · 1:07`.
  std::string place;
  /// Empty unless a remark is on show.
  std::string heading;
  /// The remark, one of its reasons, what the move did, or at the start a summary.
  std::string text;
  /// Goes through the reasons, if there are any.
  std::optional<Offer> why;
  /// The main button: to the next mark, and from the last to practice.
  Offer onward;
};

}  // namespace qd::app
