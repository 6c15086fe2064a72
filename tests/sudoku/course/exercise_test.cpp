#include <set>

#include "common/text.h"
#include "each_lesson.h"
#include "sudoku/coach/coach.h"
#include "sudoku/course/recipe.h"
#include "sudoku/course/setting.h"
#include "sudoku/variant_coach/coach.h"
#include "support/pseudo_locale.h"

namespace qd::sudoku::course {
namespace {

using testing::HasSubstr;
using Answers = std::set<SpotDigit>;

void AddStep(Answers& answers, const Setting& setting, const auto& step, const auto& widen) {
  for (const auto each : step.placements) {
    const SpotDigit placed = widen(each);
    for (const int digit : setting.candidates[placed.cell]) {
      if ((digit == placed.digit) != setting.removing) answers.insert({placed.cell, digit});
    }
  }
  if (!setting.removing) return;
  for (const auto each : step.eliminations) answers.insert(widen(each));
}

Answers OfClassicCoach(const Recipe& recipe, const Setting& setting) {
  const Position position{.givens = setting.values.Classic(), .notes = StateOf(setting).ByCell()};
  Answers answers;
  for (const std::string_view name : recipe.Techniques()) {
    for (const Step& step : AllSteps(position, *FindTechnique(name))) {
      AddStep(answers, setting, step,
              [](Candidate each) { return SpotDigit{each.cell, each.digit}; });
    }
  }
  return answers;
}

Answers OfVariantCoach(const Recipe& recipe, const Setting& setting) {
  Answers answers;
  for (const std::string_view name : recipe.Techniques()) {
    for (const variants::Step& step :
         variants::Coach(setting.rules)
             .AllSteps(setting.values.ByRows(), {}, *variants::FindTechnique(name))) {
      AddStep(answers, setting, step, [&](variants::CellDigit each) {
        return SpotDigit{Spot::Numbered(each.cell, recipe.size), each.digit};
      });
    }
  }
  return answers;
}

/// By the game's own rulebook, and not by a Sight.
Answers OfSingles(Ways ways, const Setting& setting) {
  const Rulebook rules(setting.rules);
  const PerSpot<DigitMask> legal = rules.Candidates(setting.values);
  const SpotSet blanks = setting.values.CellsWith(0);
  Answers answers;
  for (const Spot cell : blanks) {
    const int digit = setting.solution[cell];
    Ways found = legal[cell].Size() == 1 ? byCell : 0;
    for (const RegionKind kind : {RegionKind::Row, RegionKind::Column, RegionKind::Box}) {
      const Region house = rules.View(kind, Region::NumberHolding(kind, cell, rules.GetTiling()));
      int places = 0;
      for (const Spot other : house.Cells() & blanks) places += legal[other].Has(digit) ? 1 : 0;
      if (places == 1) found |= kind == RegionKind::Box ? byBox : byLine;
      if ((house.Cells() & blanks).IsSingle()) found |= byLastCell;
    }
    if ((found & ways) != 0) answers.insert({cell, digit});
  }
  return answers;
}

Answers TrueInstances(const Setting& setting) {
  const Recipe recipe = RecipeFor(setting.topic);
  if (recipe.skill == Skill::Pattern) return OfClassicCoach(recipe, setting);
  if (recipe.skill == Skill::Variant) return OfVariantCoach(recipe, setting);
  return recipe.skill == Skill::Single ? OfSingles(recipe.ways, setting) : Answers{setting.example};
}

std::string SaidTo(const Setting& setting, SpotDigit answer) {
  return CheckAnswer({setting, answer}).frames.at(0).text;
}

TEST_P(EachLesson, AcceptsEveryInstanceAndRefutesAllElse) {
  const Setting setting = MakeExercise({Name(), 3, 5}).setting;
  const Answers instances = TrueInstances(setting);
  EXPECT_TRUE(instances.contains(setting.example));
  for (const SpotDigit answer : EveryAnswer(setting)) {
    const Verdict verdict = CheckAnswer({setting, answer});
    const Frame& first = verdict.frames.at(0);
    SCOPED_TRACE(answer.cell.Name() + " " + DigitName(answer.digit) + ": " + first.text);
    ASSERT_EQ(verdict.kind == Verdict::Kind::Right, instances.contains(answer));
    const bool isTrue = (setting.solution[answer.cell] == answer.digit) != setting.removing;
    ASSERT_TRUE(isTrue || verdict.kind == Verdict::Kind::Wrong);
    ASSERT_GE(Words(first.text).size(), 4U);
    ASSERT_THAT(first.text, testing::Not(testing::ContainsRegex("[{]| [.,]")));
    if (verdict.kind == Verdict::Kind::Right) continue;
    ASSERT_EQ(first.board.look.cells[answer.cell].shade, HintShade::Pattern);
  }
}

TEST_P(EachLesson, HasDrillsThatFollowFromTheirSeed) {
  const Exercise one = MakeExercise({Name(), 0, 1});
  EXPECT_EQ(MakeExercise({Name(), 0, 1}).setting.values, one.setting.values);
  const Exercise other = MakeExercise({Name(), 4, 2});
  EXPECT_TRUE(other.setting.values != one.setting.values ||
              other.setting.rules != one.setting.rules);
  EXPECT_EQ(other.hints.size(), 2U);
  EXPECT_THAT(other.task.text, HasSubstr("Choose the cell, then the digit"));
}

TEST(Drills, AreThereForTechniquesThatNoLessonTeaches) {
  for (const char* name : {"full-house", "hidden-single", "direct-pointing", "jellyfish", "als-xz",
                           "avoidable-rectangle-1", "nishio", "template-set"}) {
    const Exercise exercise = MakeExercise({name, 0, 3});
    EXPECT_EQ(CheckAnswer({exercise.setting, exercise.setting.example}).kind, Verdict::Kind::Right)
        << name;
  }
}

TEST(Drills, OfScanningAskOnlyForTheCell) {
  for (const char* name : {"scanning", "scanning-lines"}) {
    const Exercise exercise = MakeExercise({name, 0, 3});
    EXPECT_THAT(exercise.task.text, testing::StartsWith("Where can"));
    EXPECT_THAT(exercise.hints.back().text, HasSubstr("Which cell is left?"));
  }
}

TEST(Drills, SayWhyAnEntryFails) {
  const DigitGrid solution = DigitGrid::FromLine("2413314212344321", 4);
  Setting setting = PlainSetting(DigitGrid::FromLine("..1.3..2.2.44.21", 4), solution);
  setting.topic = "scanning";
  EXPECT_EQ(SaidTo(setting, {{0, 0}, 3}),
            "r1c1 cannot be 3. There is already one 3 in column 1, in r2c1. Try again.");
  EXPECT_EQ(SaidTo(setting, {{0, 2}, 3}), "r1c3 is already filled. Try again.");
  EXPECT_EQ(SaidTo(setting, {{1, 1}, 4}),
            "That would be a guess. In box 1, 4 also fits in r1c2. Try again.");
  const Verdict lucky = CheckAnswer({setting, {{0, 1}, 4}});
  EXPECT_EQ(lucky.kind, Verdict::Kind::Beside);
  EXPECT_THAT(lucky.frames.at(0).text, HasSubstr("4 also fits in r2c2"));
  EXPECT_THROW(CheckAnswer({setting, {{4, 0}, 1}}), std::out_of_range);
}

TEST(Drills, RefuteAFalseRemovalWithAPlaceForEveryCopyOfTheDigit) {
  const Exercise exercise = MakeExercise({"x-wing", 2, 1});
  const Setting& setting = exercise.setting;
  SpotSet staying = setting.solution.CellsWith(setting.digit) & setting.noted;
  for (const Spot each : setting.noted) {
    if (exercise.hints.back().board.look.cells[each].shade != HintShade::Pattern) continue;
    EXPECT_THAT(SaidTo(setting, {each, setting.digit}), HasSubstr("is part of the pattern"));
    staying.Remove(each);
  }
  const Spot cell = staying.First();
  const Verdict verdict = CheckAnswer({setting, {cell, setting.digit}});
  DigitGrid placed = setting.values;
  for (const Spot each : setting.noted) {
    const CellLook& look = verdict.frames.at(0).board.look.cells[each];
    if (look.marks.at(setting.digit - 1) == HintMark::Place) placed.Set(each, setting.digit);
  }
  EXPECT_EQ(placed[cell], setting.digit);
  EXPECT_EQ(placed.CellsWith(setting.digit).Size(), 9);
  EXPECT_TRUE(placed.Classic().Clashes().Empty());
}

TEST(Drills, AndSlidesGoThroughTheCatalogue) {
  const test::PseudoLocale pseudo;
  for (const char* name : {"what-is-sudoku", "scanning", "notes", "claiming", "kropki-dots"}) {
    const Exercise exercise = MakeExercise({name, 2, 1});
    std::string text = exercise.task.text + exercise.hints.back().text;
    for (const Frame& frame : MakeSlides({name}).frames) text += frame.text;
    for (int digit = 1; digit <= 4; ++digit) {
      text += SaidTo(exercise.setting, {exercise.setting.example.cell, digit});
    }
    EXPECT_THAT(test::UntranslatedWords(text), testing::IsEmpty()) << name;
  }
}

}  // namespace
}  // namespace qd::sudoku::course
