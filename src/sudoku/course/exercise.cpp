#include <stdexcept>

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/coach/technique.h"
#include "sudoku/course/course.h"
#include "sudoku/course/lessons.h"
#include "sudoku/course/proof.h"
#include "sudoku/course/setting.h"

namespace qd::sudoku::course {
namespace {

/// So many drills at the start say where to look.
constexpr int guidedDrills = 2;
/// More reasons than this are read one by one, and so are these if they take more bytes.
constexpr std::size_t mostReasonsAtOnce = 6;
constexpr std::size_t mostBytesAtOnce = 230;

std::string WhatToFind(const Recipe& recipe, const Setting& setting) {
  const auto [cell, digit] = setting.example;
  if (recipe.task != nullptr) return Tr(recipe.task);
  if (recipe.skill == Skill::Naming) {
    return Tr(IsMiddleOfBox(cell) ? Msg("Put {digit} in the middle cell of box {box}.")
                                  : Msg("Put {digit} in {cell}."),
              Arg("digit", digit), Arg("cell", cell.Name()),
              Arg("box", Cell(cell.Row(), cell.Column()).Box() + 1));
  }
  const Lesson* lesson = FindLesson(recipe.topic);
  const std::string title =
      lesson != nullptr ? Tr(lesson->title) : FindTechnique(recipe.topic)->Title();
  const char* sentence = Msg("{technique}: find the pattern, and put in the digit that it gives.");
  if (setting.removing) {
    sentence = setting.digit == 0
                   ? Msg("{technique}: find the pattern, and remove a candidate that it rules out.")
                   : Msg("{technique}: find the pattern among the candidates for {digit}, and "
                         "remove one that it rules out.");
  }
  return Tr(sentence, Arg("technique", title), Arg("digit", digit));
}

/// Whether the nudge names the digit and asks for its cell.
bool IsScan(const Recipe& recipe, const Proof& proof) {
  return recipe.skill == Skill::Single && proof.nudge.picture.highlight != 0;
}

bool RemovesByPattern(const Recipe& recipe, const Setting& setting) {
  return recipe.skill == Skill::Pattern && setting.removing;
}

/// One task, which also says where to look.
std::string GuidedTask(const Recipe& recipe, const Setting& setting, const Proof& proof) {
  if (IsScan(recipe, proof)) return proof.nudge.text;
  return JoinSentences(
      {WhatToFind(recipe, setting), RemovesByPattern(recipe, setting)
                                        ? Tr("The pattern starts in the shaded cells, but the "
                                             "candidate to remove may be elsewhere.")
                                        : proof.nudge.text});
}

/// If it asks about one cell, it has the cursor there.
Frame LastHint(const Recipe& recipe, const Setting& setting, const Proof& proof) {
  const auto [cell, digit] = setting.example;
  if (recipe.skill == Skill::Naming) return Paint(setting, {proof.result.text, proof.pattern});
  if (RemovesByPattern(recipe, setting)) {
    return Paint(setting, {Tr("The pattern is in {cells}. Which candidate does it rule out?",
                              Arg("cells", NameCells(proof.pattern.pattern))),
                           proof.pattern});
  }
  if (IsScan(recipe, proof)) {
    return Paint(setting, {Tr("{digit} cannot go where it is crossed out. Which cell is left?",
                              Arg("digit", digit)),
                           proof.pattern});
  }
  Frame frame =
      Paint(setting, {Tr(setting.removing ? Msg("Which note of {cell} must go?")
                                          : Msg("Which digit goes in {cell}?"),
                         Arg("cell", cell.Name())),
                      {.area = proof.pattern.area | proof.pattern.pattern, .pattern = {cell}}});
  frame.board.look.cells[cell].cursor = true;
  return frame;
}

Verdict Explained(const Setting& setting, const Proof& proof, const std::string& opening) {
  std::string reasons;
  for (const Caption& reason : proof.reasons) AppendSentence(reasons, reason.text);
  const bool brief = proof.reasons.size() <= mostReasonsAtOnce && reasons.size() <= mostBytesAtOnce;
  const std::string text = JoinSentences({opening, proof.result.text, brief ? reasons : ""});
  Verdict verdict{.frames = {Paint(setting, {text, proof.result.picture})}};
  if (brief) return verdict;
  for (const Caption& reason : proof.reasons) verdict.frames.push_back(Paint(setting, reason));
  return verdict;
}

}  // namespace

Exercise MakeExercise(const ExerciseRequest& request, CancelToken cancel) {
  const Recipe recipe = RecipeFor(request.topic);
  const Setting setting = MakeSetting(recipe, request.number, request.seed, cancel);
  const Proof proof = Prove(recipe, setting, setting.example, cancel).value();
  const bool guided = request.number < guidedDrills && recipe.skill != Skill::Naming &&
                      recipe.skill != Skill::Tidying && recipe.size > 4;
  const Caption task = guided ? Caption{GuidedTask(recipe, setting, proof), proof.nudge.picture}
                              : Caption{WhatToFind(recipe, setting)};
  const std::string how = setting.removing ? Tr("Choose the cell, then the digit to remove.")
                                           : Tr("Choose the cell, then the digit.");
  Exercise exercise{.setting = setting,
                    .task = Paint(setting, {JoinSentences({task.text, how}), task.picture}),
                    .answer = Explained(setting, proof, "")};
  if (!guided || RemovesByPattern(recipe, setting)) {
    exercise.hints.push_back(Paint(setting, proof.nudge));
  }
  exercise.hints.push_back(LastHint(recipe, setting, proof));
  return exercise;
}

Verdict CheckAnswer(const AnswerRequest& request, CancelToken cancel) {
  const auto& [setting, answer] = request;
  const int size = setting.rules.size;
  if (!answer.cell.IsWithin(size) || answer.digit < 1 || answer.digit > size) {
    throw std::out_of_range("the answer is not on the board");
  }
  const Recipe recipe = RecipeFor(setting.topic);
  const std::optional<Proof> proof = Prove(recipe, setting, answer, cancel);
  return proof ? Explained(setting, *proof, Tr("Right!")) : Refute(recipe, setting, answer, cancel);
}

}  // namespace qd::sudoku::course
