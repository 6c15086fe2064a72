#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "connect4/board/board.h"
#include "connect4/board/colour.h"
#include "connect4/board/marks.h"

namespace qd::app {

/// One of the two who play.
struct Side {
  connect4::Colour colour = connect4::Colour::Red;
  /// Such as `Red`.
  std::string colourTitle;
  /// Such as `You` or `Computer`, and the computer's level.
  std::string who;
  std::string level;
};

/// How a column turns out for the player to move.
struct ColumnVerdict {
  enum class Tone : std::uint8_t { Even, Good, Bad };

  Tone tone = Tone::Even;
  /// Whether it is proven.
  bool exact = false;
  /// For above the column, in at most 1, 2, 3 and 4 characters: the last is such as `W12`.
  std::array<std::string, 4> marks;
  /// For where there is more room: such as `Win` over `in 12`. The second may be empty.
  std::string headline;
  std::string detail;
  /// Such as `Column 4: Red wins in 12 moves.`
  std::string text;
};

/// A move in a review.
struct GradedMove {
  connect4::Colour colour = connect4::Colour::Red;
  /// From 0.
  int column = 0;
  /// Such as `threw away the win`, and the same in whole sentences.
  std::string grade;
  std::string text;
  /// Whether it changed the outcome, or seems to have, or walked into a quick loss.
  bool bad = false;
};

/// A game under review. `review.step` shows the position after some number of moves.
struct GameReview {
  /// The discs on show, of all that were played.
  int step = 0;
  int steps = 0;
  /// How many moves are graded so far. The rest of this is empty until all are.
  int graded = 0;
  std::vector<GradedMove> moves;
  /// Who stands better at the start and after each move: 1 if the first player wins at once, -1 if
  /// the second does.
  std::vector<double> graph;
  /// An index in `moves`.
  std::optional<int> turningPoint;
  std::string turningPointText;
  /// How the game went, and each side's accuracy, in sentences. They may be empty.
  std::string story;
  std::string accuracy;
  /// Such as `Move 3 of 14`, and what there is to say of it.
  std::string place;
  std::string text;
};

/// A game of Connect Four in play, or under review.
struct ConnectFourPage {
  /// Changes when another game is on the board.
  int generation = 0;
  /// The board to draw: the game's, or the review's step of it. That lacks its latest disc while
  /// the marks show what should have been played instead.
  connect4::Board board;
  /// In the order of play, and the letters for their discs.
  std::array<Side, 2> sides;
  connect4::Symbols symbols;
  /// Whether a person is to choose a column, and the column, from 0, that Enter drops in.
  bool choosing = false;
  int aim = 0;
  /// Whether a column's number may have two digits, so that typing it only aims.
  bool wide = false;
  bool computerToMove = false;
  /// Whether the engine is at work.
  bool thinking = false;
  /// Whose move it is, or how the game ended; and the hint, or whatever else helps now.
  std::string status;
  std::string advice;
  /// The status as line-by-line play prints it: programs read how a game ended, in English.
  std::string statusForPrograms;
  /// Where the hint points, or in a review the column that would have been better.
  std::optional<connect4::Slot> advised;
  /// The reason for the hint or for the move under review, or the threats.
  connect4::Marks marks;
  /// What the signs of a reason mean; often empty.
  std::string marksKey;
  bool threatsShown = false;
  bool verdictsShown = false;
  /// One for each column, as far as they are known.
  std::vector<std::optional<ColumnVerdict>> verdicts;
  std::optional<GameReview> review;
};

}  // namespace qd::app
