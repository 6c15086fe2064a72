#pragma once

#include <variant>
#include <vector>

#include "connect4/course/drills.h"
#include "connect4/puzzles/attempt.h"
#include "connect4/puzzles/generator.h"

// What puzzles and lessons ask for, as plain values, so that it can be answered anywhere.
namespace qd::connect4 {

/// A topic stands for its slides.
using TutorRequest = std::variant<PuzzleWish, DrillWish, Attempt, Topic>;
/// An exercise for either wish, the response to an attempt, or the slides.
using TutorAnswer = std::variant<Exercise, Response, std::vector<Exhibit>>;

TutorAnswer AskTutor(Engine& engine, const TutorRequest& request, CancelToken cancel = {});

}  // namespace qd::connect4
