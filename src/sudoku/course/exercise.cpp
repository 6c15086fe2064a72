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

Caption LastHint(const Recipe& recipe, const Setting& setting, const Proof& proof) {
  const Spot cell = setting.example.cell;
  if (recipe.skill == Skill::Naming) return {proof.result.text, proof.pattern};
  if (recipe.skill == Skill::Pattern && setting.removing) {
    return {Tr("The pattern is in {cells}. Which candidate does it rule out?",
               Arg("cells", NameCells(proof.pattern.pattern))),
            proof.pattern};
  }
  return {Tr(setting.removing ? Msg("Which note of {cell} must go?")
                              : Msg("Which digit goes in {cell}?"),
             Arg("cell", cell.Name())),
          {.area = proof.pattern.area | proof.pattern.pattern, .pattern = {cell}}};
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
  const Caption guide = guided ? proof.nudge : Caption();
  const std::string how = setting.removing ? Tr("Choose the cell, then the digit to remove.")
                                           : Tr("Choose the cell, then the digit.");
  Exercise exercise{
      .setting = setting,
      .task = Paint(setting,
                    {JoinSentences({WhatToFind(recipe, setting), guide.text, how}), guide.picture}),
      .answer = Explained(setting, proof, "")};
  if (!guided) exercise.hints.push_back(Paint(setting, proof.nudge));
  exercise.hints.push_back(Paint(setting, LastHint(recipe, setting, proof)));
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
