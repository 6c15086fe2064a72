#include "connect4/course/tutor.h"

#include "connect4/course/slides.h"

namespace qd::connect4 {

TutorAnswer AskTutor(Engine& engine, const TutorRequest& request, CancelToken cancel) {
  if (const auto* wish = std::get_if<PuzzleWish>(&request)) {
    return ExerciseOf(GeneratePuzzle(*wish, cancel));
  }
  if (const auto* wish = std::get_if<DrillWish>(&request)) return MakeDrill(engine, *wish, cancel);
  if (const auto* attempt = std::get_if<Attempt>(&request))
    return Respond(engine, *attempt, cancel);
  return SlidesOn(std::get<Topic>(request));
}

}  // namespace qd::connect4
