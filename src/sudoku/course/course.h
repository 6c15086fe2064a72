#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/game/diagram.h"
#include "sudoku/game/record.h"

// What the lessons show, ask and judge. Each function takes and gives plain values, since it runs
// as a job, and throws std::invalid_argument for a name that it does not know.
namespace qd::sudoku::course {

/// Words on a board.
struct Frame {
  Diagram board;
  std::string text;
};

struct SlidesRequest {
  std::string lesson;
};
/// One sentence to a frame.
struct Slides {
  std::vector<Frame> frames;
};

Slides MakeSlides(const SlidesRequest& request, CancelToken cancel = {});

/// The position of a drill, with all that it takes to judge an answer.
struct Setting {
  /// The name of a lesson, or else of a classic technique.
  std::string topic;
  variants::Rules rules;
  DigitGrid values;
  SpotSet givens;
  DigitGrid solution;
  PerSpot<DigitMask> candidates;
  /// The cells whose candidates are shown.
  SpotSet noted;
  /// The only digit whose candidates are shown, or 0.
  int digit = 0;
  /// Whether an answer is a candidate to remove, and not a digit to put in.
  bool removing = false;
  /// The right answer that the hints lead to. There may be others.
  SpotDigit example;
};

struct Verdict {
  /// Beside: what the player said is so, but the drill's technique does not show it.
  enum class Kind : std::uint8_t { Right, Beside, Wrong };

  Kind kind = Kind::Right;
  /// The verdict. If its reasons are too long to stand in it, they follow one by one.
  std::vector<Frame> frames;
};

struct ExerciseRequest {
  std::string topic;
  /// How many drills came before. The first ones are gentler.
  int number = 0;
  std::uint64_t seed = 0;
};
struct Exercise {
  Setting setting;
  Frame task;
  /// Each gives away more than the one before.
  std::vector<Frame> hints;
  /// What a player who gives up is shown.
  Verdict answer;
};

Exercise MakeExercise(const ExerciseRequest& request, CancelToken cancel = {});

struct AnswerRequest {
  Setting setting;
  SpotDigit answer;
};

Verdict CheckAnswer(const AnswerRequest& request, CancelToken cancel = {});

struct FinaleRequest {
  std::string lesson;
  std::uint64_t seed = 0;
};

/// A practice game on a whole puzzle that needs what the lesson teaches.
GameRecord MakeFinale(const FinaleRequest& request, CancelToken cancel = {});

}  // namespace qd::sudoku::course
