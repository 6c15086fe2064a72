#include "sudoku/variant_coach/coach.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "common/text.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_formats/formats.h"

namespace qd::sudoku::variants {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A grid with usual boxes, on which a test sets up one pattern.
struct Sketch {
  explicit Sketch(int size = 9) : rules(Rules::OfSize(size)), values(rules.CellCount()) {}

  Sketch& Add(const char* rule, Cells cells, std::optional<int> value = {}, Cells others = {}) {
    rules.constraints.push_back({FindRule(rule), std::move(cells), std::move(others), value});
    return *this;
  }
  Step First(const char* technique) const {
    return Coach(rules).AllSteps(values, notes, *FindTechnique(technique)).at(0);
  }

  Rules rules;
  Values values;
  std::vector<Digits> notes;
};

Puzzle SmallKiller() {
  return *ReadLine(
      "2x3k:zj,_baa_b__b__________ab__a___aaa_aa___a__aa,7_14b6b9a7_6a6c11a6a7_3_8a7_11c11b7c");
}

TEST(VariantCoach, ListsTheCombinationsOfACage) {
  const Step step = Sketch().Add("killercage", {0, 1, 2}, 7).First("cage-combinations");
  EXPECT_EQ(step.text,
            "Remove 3 and 5 to 9 from r1c1, r1c2 and r1c3. The cage at r1c1 adds up to 7. "
            "In 3 different digits, that can only be 1+2+4.");
  EXPECT_EQ(step.nudge, "List the sets of digits that can fill the cage of 7 at r1c1.");
  EXPECT_EQ(step.eliminations.size(), 18);
  EXPECT_EQ(step.where, "Look at the cage of 7 at r1c1.");
  EXPECT_THAT(step.area, ElementsAre(0, 1, 2));
  EXPECT_THAT(step.constraints, ElementsAre(0));
  EXPECT_EQ(step.parts.size(), 3);
}

TEST(VariantCoach, AppliesTheRuleOf45ToAnInnieAndToAnOutie) {
  Sketch sketch;
  sketch.Add("killercage", {0, 1, 2, 3}, 12).Add("killercage", {4, 5, 6, 7}, 26);
  const Step innie = sketch.First("rule-of-45");
  EXPECT_EQ(innie.text,
            "Put 7 in r1c9. Row 1 adds up to 45. The cages there make 12+26=38. "
            "That leaves out r1c9. So r1c9 is 7.");
  EXPECT_THAT(innie.constraints, ElementsAre(0, 1));
  sketch.rules.constraints.pop_back();
  sketch.Add("killercage", {4, 5, 6, 7, 8, 17}, 35);
  EXPECT_THAT(sketch.First("rule-of-45").placements, ElementsAre(CellDigit{17, 2}));
}

TEST(VariantCoach, CountsAlongAThermometer) {
  Sketch sketch(6);
  const Step step = sketch.Add("thermometer", {0, 1, 2, 3, 4}).First("thermometer");
  EXPECT_THAT(step.text, HasSubstr("the lowest candidates that fit are 1-2-3-4-5."));
  EXPECT_THAT(step.text, HasSubstr("the highest candidates that fit are 2-3-4-5-6."));
  EXPECT_EQ(step.eliminations.size(), 20);
}

TEST(VariantCoach, BoundsAnArrowKnowingThatItsCellsDiffer) {
  const Step step = Sketch().Add("arrow", {0, 1, 2, 3}, {}, {0}).First("arrow-bounds");
  EXPECT_THAT(step.text, HasSubstr("The arrow is at least 1+2+3=6, so r1c1 cannot be less."));
  EXPECT_THAT(step.text,
              HasSubstr("the arrow would be at least 1+2+7=10, but the bulb is at most 9"));
  EXPECT_EQ(step.eliminations.size(), 5 + 3 * 3);
}

TEST(VariantCoach, ListsThePairsOfADot) {
  const Step step = Sketch().Add("ratio", {0, 1}).First("dot-pairs");
  EXPECT_THAT(step.text, HasSubstr("1-2, 2-1, 2-4, 3-6, 4-2, 4-8, 6-3 or 8-4."));
  EXPECT_THAT(step.text, HasSubstr("Remove 5, 7 and 9 from r1c1 and r1c2."));
}

TEST(VariantCoach, PlacesTheCrustsOfASandwich) {
  Sketch sketch;
  const Step step = sketch.Add("sandwichsum", sketch.rules.Ray({0, 0}, 0, 1), 35).First("sandwich");
  EXPECT_THAT(step.text,
              HasSubstr("making 35 takes 7 cells between them. That leaves one pair of places for "
                        "them: r1c1 and r1c9."));
  EXPECT_THAT(step.text, HasSubstr("So r1c1 must be 1 or 9."));
}

TEST(VariantCoach, ListsTheFillingsOfASandwich) {
  Sketch sketch;
  sketch.values[0] = 1;
  sketch.values[3] = 9;
  const Step step = sketch.Add("sandwichsum", sketch.rules.Ray({0, 0}, 0, 1), 7).First("sandwich");
  EXPECT_THAT(step.text, HasSubstr("Between r1c1 and r1c4, the empty cells can only make 7 as 2+5 "
                                   "or 3+4. No such sum has 6, 7 or 8"));
}

TEST(VariantCoach, CountsTheDigitsInViewOfASkyscraperClue) {
  Sketch sketch(6);
  const Step step =
      sketch.Add("skyscraper", sketch.rules.Ray({0, 0}, 0, 1), 3).First("outside-clue");
  EXPECT_THAT(step.text,
              HasSubstr("With 5 or 6 in r1c1, the number in view is at most 2, as in 5-6."));
}

TEST(VariantCoach, DoesNotCallAnXADot) {
  const Step step = Sketch().Add("xv", {0, 1}, 10).First("dot-pairs");
  EXPECT_THAT(Lowercase(step.technique->Title() + step.where + step.nudge + step.text),
              testing::Not(HasSubstr("dot")));
}

TEST(VariantCoach, SeesADigitThatALineMustHold) {
  const Step step = Sketch().Add("renban", {0, 1, 2, 3, 4}).First("must-hold");
  EXPECT_THAT(step.eliminations,
              ElementsAre(CellDigit{5, 5}, CellDigit{6, 5}, CellDigit{7, 5}, CellDigit{8, 5}));
}

TEST(VariantCoach, MatchesTheLeftoversOfAJigsaw) {
  Sketch sketch(6);
  std::swap(sketch.rules.regions[6], sketch.rules.regions[14]);
  sketch.values[6] = 4;
  const Step step = sketch.First("small-leftovers");
  EXPECT_THAT(step.placements, ElementsAre(CellDigit{14, 4}));
  EXPECT_THAT(step.text, HasSubstr("r2c1 holds the same digit as r3c3."));
}

TEST(VariantCoach, NamesTheRuleByWhichCellsSeeEachOther) {
  Sketch sketch(4);
  sketch.Add("antiknight", {});
  sketch.values[6] = 1;
  sketch.values[4] = 2;
  sketch.values[5] = 3;
  const Step step = sketch.First("naked-single");
  EXPECT_THAT(step.placements, ElementsAre(CellDigit{0, 4}));
  EXPECT_THAT(step.text, HasSubstr("Through the anti-knight rule, it sees 1."));
  EXPECT_THAT(step.constraints, ElementsAre(0));
}

TEST(VariantCoach, RespectsNotesAndSpellsLargeDigitsAsLetters) {
  Sketch sketch(16);
  sketch.notes.resize(256);
  sketch.notes[255] = Only(16);
  const std::optional<Step> step = Coach(sketch.rules).NextStep(sketch.values, sketch.notes);
  ASSERT_TRUE(step);
  EXPECT_THAT(step->placements, ElementsAre(CellDigit{255, 16}));
  EXPECT_THAT(step->text, HasSubstr("Put G in r16c16."));
}

TEST(VariantCoach, GradesUpToACeilingAndSaysWhereItStuck) {
  const Puzzle puzzle = SmallKiller();
  const Coach coach(puzzle.rules);
  const Grading whole = coach.Grade(puzzle.givens);
  const Path path = coach.Explain(puzzle.givens);
  ASSERT_TRUE(whole.solved && path.solved);
  EXPECT_EQ(whole.hardest, std::ranges::max(path.steps, {}, &Step::technique).technique);
  EXPECT_EQ(whole.level, whole.hardest->level);
  EXPECT_EQ(whole.Number(), fmt::format("{:.1f}", whole.hardest->rating));
  EXPECT_EQ(whole.candidates, coach.Candidates(path.reached));
  EXPECT_EQ(coach.NextStep(puzzle.givens), path.steps.front());
  const Grading stuck = coach.Grade(puzzle.givens, *(whole.hardest - 1));
  EXPECT_FALSE(stuck.solved);
  EXPECT_NE(stuck.candidates, whole.candidates);
  EXPECT_FALSE(Grade(puzzle.rules, puzzle.givens, Level::Beginner).solved);
}

TEST(VariantCoach, APuzzleForBeginnersIsHalfFilledIn) {
  const Puzzle sparse = *ReadLine("..34........24..");
  EXPECT_EQ(Grade(sparse.rules, sparse.givens).level, Level::Easy);
  const Puzzle full = *ReadLine("1.344..13.4.24..");
  EXPECT_EQ(Grade(full.rules, full.givens).level, Level::Beginner);
}

TEST(VariantCoach, SolvesNothingThatHasNoSolutionOrSeveral) {
  Puzzle puzzle = *ReadLine("..34........24..");
  EXPECT_TRUE(Grade(puzzle.rules, puzzle.givens).solved);
  puzzle.rules.constraints.push_back({.rule = FindRule("thermometer"), .cells = {1, 0}});
  EXPECT_FALSE(Grade(puzzle.rules, puzzle.givens).solved);
  EXPECT_FALSE(Coach(puzzle.rules).Explain(puzzle.givens).solved);
  const Puzzle clash = *ReadLine("11..............");
  EXPECT_EQ(Coach(clash.rules).NextStep(clash.givens), std::nullopt);
  const Sketch empty;
  EXPECT_FALSE(Grade(empty.rules, empty.values).solved);
}

TEST(VariantCoach, StopsWhenCancelled) {
  CancelSource source;
  source.Cancel();
  const Puzzle puzzle = SmallKiller();
  const Coach coach(puzzle.rules);
  EXPECT_THROW(coach.Explain(puzzle.givens, {}, CancelToken(source)), Cancelled);
  EXPECT_THROW(coach.Grade(puzzle.givens, Level::Hard, CancelToken(source)), Cancelled);
}

TEST(VariantTechniques, AreFoundByNameAndCoverEveryLevel) {
  for (const Technique& technique : AllTechniques()) {
    EXPECT_EQ(FindTechnique(technique.name), &technique);
    EXPECT_EQ(&TechniqueOf(technique.id), &technique);
    EXPECT_TRUE(!technique.IsSupposition() || technique.level == Level::Extreme);
  }
  for (const Level level : allLevels) {
    EXPECT_GT(std::ranges::count(AllTechniques(), level, &Technique::level), 0);
  }
  EXPECT_EQ(FindTechnique("guess"), nullptr);
}

}  // namespace
}  // namespace qd::sudoku::variants
