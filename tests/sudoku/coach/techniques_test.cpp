#include <gtest/gtest.h>

#include "sketch.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/finder.h"
#include "support/pseudo_locale.h"

namespace qd::sudoku {
namespace {

struct Pattern {
  std::string_view technique;
  /// Without its last clause, the pattern must not give the result.
  std::string_view sketch;
  std::string_view result;
};

constexpr auto patterns = std::to_array<Pattern>({
    {"full-house", "r1c1:1 r1c2:2 r1c3:3 r1c4:4 r1c5:5 r1c6:6 r1c7:7 r1c9:9", "r1c8:8"},
    {"hidden-single", "5@b1=r2c2", "r2c2:5"},
    {"naked-single", "r1c1=5", "r1c1:5"},
    {"pointing", "5@b1=r1c12", "r1c456789-5"},
    {"claiming", "5@r1=r1c12", "r23c123-5"},
    {"locked-pair", "r1c1=12 r1c2=12", "r1c3456789,r23c123-12"},
    {"locked-triple", "r1c1=12 r1c2=23 r1c3=13", "r1c456789,r23c123-123"},
    {"naked-pair", "r1c1=12 r1c5=12", "r1c2346789-12"},
    {"naked-triple", "r1c1=12 r1c4=23 r1c7=13", "r1c235689-123"},
    {"naked-quad", "r1c1=12 r1c2=23 r1c4=34 r1c7=14", "r1c35689-1234"},
    {"hidden-pair", "1@r1=r1c15 2@r1=r1c15", "r1c15-3456789"},
    {"hidden-triple", "1@r1=r1c14 2@r1=r1c47 3@r1=r1c17", "r1c147-456789"},
    {"hidden-quad", "1@c1=r12c1 2@c1=r24c1 3@c1=r47c1 4@c1=r17c1", "r1247c1-56789"},
    {"x-wing", "5@r1=r1c15 5@r4=r4c15", "r2356789c15-5"},
    {"swordfish", "5@c1=r14c1 5@c4=r47c4 5@c7=r17c7", "r147c235689-5"},
    {"jellyfish", "5@r1=r1c14 5@r3=r3c47 5@r5=r5c37 5@r7=r7c13", "r24689c1347-5"},
    {"finned-x-wing", "5@r1=r1c15 5@r4=r4c156", "r56c5-5"},
    {"finned-swordfish", "5@r1=r1c14 5@r4=r4c47 5@r7=r7c178", "r89c7-5"},
    {"sashimi-x-wing", "5@r1=r1c15 5@r4=r4c16", "r56c5-5"},
    {"siamese-sashimi-x-wing", "5@r1=r1c15 5@r4=r4c16", "r56c5,r23c6-5"},
    {"franken-swordfish", "5@r1=r1c15 5@r5=r5c25 5@b7=r789c12", "r2346c12,r2346789c5-5"},
    {"mutant-swordfish", "5@r1=r1c28 5@c1=r28c1 5@b9=r8c789,r79c8", "r23c23,r234568c8,r8c23456-5"},
    {"skyscraper", "5@r1=r1c15 5@r4=r4c16", "r56c5,r23c6-5"},
    {"two-string-kite", "5@r1=r1c27 5@c1=r27c1", "r7c7-5"},
    {"dual-two-string-kite", "5@r1=r1c27 5@c1=r27c1 5@r2=r2c18 5@c2=r18c2", "r7c7,r8c8-5"},
    {"turbot-fish", "5@r1=r1c17 5@b4=r4c1,r5c2", "r5c7-5"},
    {"empty-rectangle", "5@b1=r1c23,r23c1 5@c5=r17c5", "r7c1-5"},
    {"dual-empty-rectangle", "5@b1=r1c23,r23c1 5@c5=r17c5 5@r5=r5c17", "r7c1,r1c7-5"},
    {"xy-wing", "r1c1=12 r1c5=13 r5c1=23", "r5c5-3"},
    {"xyz-wing", "r1c1=123 r1c5=13 r2c2=23", "r1c23-3"},
    {"w-wing", "r1c1=12 r5c5=12 1@r9=r9c15", "r1c5,r5c1-2"},
    {"wxyz-wing", "r1c1=123 r1c45=234 r2c2=14", "r1c23,r2c456-4"},
    {"wxyz-wing", "r1c1=123 r1c2=24 r1c5=23 r2c2=14",
     "r1c346789-23 r1c3,r2c13,r3c123-14 r456789c2-4"},
    {"colour-trap", "5@r1=r1c15 5@c5=r15c5 5@r5=r5c25", "r23c2,r46c1-5"},
    {"colour-wrap", "5@r1=r1c15 5@c5=r15c5 5@r5=r5c25 5@c2=r25c2", "r1c1,r2c2,r5c5-5"},
    {"multi-colouring-1", "5@r1=r1c15 5@r4=r4c16", "r56c5,r23c6-5"},
    {"multi-colouring-2", "5@r1=r1c15 5@c5=r15c5 5@r4=r4c14", "r1c1,r5c5-5"},
    {"unique-rectangle-1", "r1c14=12 r2c1=12", "r2c4-12"},
    {"unique-rectangle-1", "r2c4=234 r1c14=12 r2c1=12", "r2c4-2"},
    {"unique-rectangle-2", "r12c1=12 r1c4=123 r2c4=123", "r3456789c4,r123c56-3"},
    {"unique-rectangle-3", "r12c1=12 r1c4=123 r2c4=124 r9c4=34", "r345678c4-34"},
    {"unique-rectangle-4", "r12c1=12 1@c4=r12c4", "r12c4-2"},
    {"unique-rectangle-5", "r1c1,r2c4=12 r1c4=123 r2c1=123", "r1c23,r2c56-3"},
    {"unique-rectangle-6", "r1c1,r2c4=12 1@r1=r1c14 1@r2=r2c14", "r1c4,r2c1-1"},
    {"hidden-rectangle", "r1c1=12 1@r2=r2c14 1@c4=r12c4", "r2c4-2"},
    {"avoidable-rectangle-1", "r1c1:1 r1c4:2 r2c1:2", "r2c4-1"},
    {"avoidable-rectangle-2", "r1c1:1 r2c1:2 r1c4=23 r2c4=13", "r3456789c4,r123c56-3"},
    {"remote-pair", "r1c15=12 r5c5=12 r5c9=12", "r1c9,r5c1-12"},
    {"x-chain", "5@r1=r1c14 5@r4=r4c47 5@r7=r7c27", "r23c2,r89c1-5"},
    {"xy-chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c9,r5c1-1"},
    {"continuous-nice-loop", "r1c1=12 r1c5=23 r5c5=34 r5c1=14",
     "r1c2346789-2 r2346789c5-3 r5c2346789-4 r2346789c1-1"},
    {"discontinuous-nice-loop", "1@r1=r1c15 1@c1=r15c1 r5c5=12 r5c6=12", "r1c1:1"},
    {"discontinuous-nice-loop", "1@r1=r1c15 r5c5=12 2@c9=r15c9", "r1c1-2"},
    {"aic", "1@r1=r1c15 r5c5=12 2@c9=r15c9", "r1c1-2"},
    {"grouped-aic", "5@r1=r1c145 5@c6=r27c6", "r7c1-5"},
    {"grouped-aic", "r1c1=12 r1c2=13 r5c1=23", "r23c1,r456c2-3"},
    {"grouped-discontinuous-nice-loop", "5@r1=r1c145 5@c6=r27c6", "r7c1-5"},
    {"grouped-continuous-nice-loop", "5@r1=r1c145 5@r2=r2c26", "r3c123456-5"},
    {"als-aic", "r1c1=12 r1c2=13 r5c1=23", "r23c1,r456c2-3"},
    {"als-aic", "r1c1=123 r1c2=124 r1c7=34 r2c3=125 r2c5=35", "r1c456-3"},
    {"als-xz", "r1c1=12 r1c2=13 r5c1=23", "r23c1,r456c2-3"},
    {"als-xz", "r1c1=12 r1c2=13 r2c3=23", "r1c3,r2c12,r3c123-123 r1c456789-1"},
    {"als-xy-wing", "r1c1=12 r1c5=13 r5c1=23", "r5c5-3"},
    {"als-chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c9,r5c1-1"},
    {"death-blossom", "r1c1=123 r1c5=14 r1c6=24 r2c2=34", "r1c23,r2c456-4"},
    {"sue-de-coq", "r1c12=1234 r1c7=12 r2c3=34", "r1c345689-12 r1c3,r2c12,r3c123-34"},
    {"template-set", "5@b1=r2c2", "r2c2:5"},
    {"template-delete", "5@r1=r1c15 5@r4=r4c15", "r2356789c15-5"},
});

/// The step of a technique that has exactly this result, if there is one.
std::optional<Step> StepWith(const Technique& technique, const Position& position,
                             const Effect& result) {
  std::optional<Step> step;
  const auto take = [&](const Finding& finding) {
    if (finding.effect == result) step = finding.ToStep(technique);
    return step.has_value();
  };
  const bool stopped = technique.find(CandidateState(position), Sink(take, Scope::All));
  EXPECT_EQ(stopped, step.has_value());
  return step;
}

TEST(Techniques, TellTheirTextbookPatternsThroughTheCatalogue) {
  const test::PseudoLocale pseudo;
  for (const Pattern& pattern : patterns) {
    const Step step = StepWith(*FindTechnique(pattern.technique), Sketch(pattern.sketch),
                               SketchEffect(pattern.result))
                          .value();
    EXPECT_TRUE(test::UntranslatedWords(step.where + step.nudge + step.text).empty()) << step.text;
  }
}

TEST(Techniques, FindTheirTextbookPatternsOnlyWhenTheseAreWhole) {
  for (const Pattern& pattern : patterns) {
    SCOPED_TRACE(std::string(pattern.technique) + " in " + std::string(pattern.sketch));
    const Technique& technique = *FindTechnique(pattern.technique);
    const Effect result = SketchEffect(pattern.result);
    EXPECT_TRUE(StepWith(technique, Sketch(pattern.sketch), result));
    const std::string_view broken = pattern.sketch.substr(0, pattern.sketch.rfind(' ') + 1);
    EXPECT_FALSE(StepWith(technique, Sketch(broken), result));
  }
}

bool Finds(std::string_view technique, const Position& position) {
  return NextStep(CandidateState(position), *FindTechnique(technique)).has_value();
}

TEST(Techniques, ARectangleInFourBoxesIsNoDanger) {
  EXPECT_FALSE(Finds("unique-rectangle-1", Sketch("r1c14=12 r4c1=12")));
  EXPECT_FALSE(Finds("avoidable-rectangle-1", Sketch("r1c1:1 r1c4:2 r4c1:2")));
}

TEST(Techniques, AGivenCornerMakesARectangleSafe) {
  Position position = Sketch("r1c4:2 r2c1:2");
  position.givens.Set(Cell(0, 0), 1);
  EXPECT_FALSE(Finds("avoidable-rectangle-1", position));
}

TEST(Techniques, ARemotePairGivesUpOnABoardOfNothingButOnePair) {
  EXPECT_FALSE(Finds("remote-pair", Sketch("r123456789c123456789=12")));
}

Step Only(std::string_view technique, std::string_view sketch) {
  return NextStep(CandidateState(Sketch(sketch)), *FindTechnique(technique)).value();
}

TEST(Techniques, AFishDrawsItsHousesAndItsFin) {
  const Step step = Only("finned-x-wing", "5@r1=r1c15 5@r4=r4c156");
  EXPECT_EQ(step.houses, (std::vector{House::Row(0), House::Row(3)}));
  EXPECT_EQ(step.coverHouses, (std::vector{House::Column(0), House::Column(4)}));
  EXPECT_EQ(step.marks.size(), 5U);
  EXPECT_EQ(step.marks.front(), (Mark{{Cell(3, 5), 5}, Role::Fin}));
  EXPECT_EQ(step.where, "Start with the candidates in row 1.");
  EXPECT_EQ(step.nudge, "Compare the places for 5 in rows 1 and 4.");
}

TEST(Techniques, AChainGivesTheReasonForEachLink) {
  const Step step = Only("aic", "1@r1=r1c15 r5c5=12 2@c9=r15c9");
  EXPECT_EQ(step.text,
            "Remove 2 from r1c1. Suppose that r1c1 is not 1. Then r1c5 is 1, because row 1 has no "
            "other place for 1. Column 5 now has its 1, so r5c5 must be 2, its only other "
            "candidate. Row 5 now has its 2, so r5c9 is not 2. Then r1c9 is 2, because column 9 "
            "has no other place for 2. So if r1c1 is not 1, then r1c9 is 2: one of the two ends is "
            "true. Either end rules out 2 in r1c1.");
  ASSERT_EQ(step.links.size(), 5U);
  for (std::size_t index = 1; index < step.links.size(); ++index) {
    EXPECT_EQ(step.links[index].from, step.links[index - 1].to);
    EXPECT_EQ(step.links[index].strong, index % 2 == 0);
  }
}

TEST(Techniques, AHiddenSingleNamesWhatBlocksTheOtherCells) {
  EXPECT_EQ(Only("hidden-single", "r1c4:8 r2c7:8 r4c1:8 r3c2=12").text,
            "Put 8 in r3c3. Box 1 needs an 8, and r3c3 is the only place left for it. The 8 in "
            "r1c4 rules out r1c1, r1c2 and r1c3. The 8 in r2c7 rules out r2c1, r2c2 and r2c3. The "
            "8 in r4c1 rules out r3c1. 8 was removed from r3c2 earlier.");
}

TEST(TechniqueTable, IsInOrderAndHasEachNameAndCodeOnce) {
  double rating = 0;
  for (const Technique& technique : AllTechniques()) {
    SCOPED_TRACE(technique.name);
    EXPECT_GE(technique.rating, rating);
    rating = technique.rating;
    EXPECT_EQ(FindTechnique(technique.name), &technique);
    EXPECT_EQ(FindTechnique(technique.title), &technique);
    EXPECT_EQ(FindTechnique(technique.code), technique.code.empty() ? nullptr : &technique);
    EXPECT_TRUE(technique.Lesson().ends_with('.'));
    EXPECT_FALSE(FamilyTitle(technique.family).empty());
  }
}

TEST(TechniqueTable, TakesNamesAsPeopleTypeThem) {
  for (const std::string_view name : {"XWing", "x wing", "X_WING", "0300", "0300-1", "0300-x"}) {
    EXPECT_EQ(FindTechnique(name), FindTechnique("x-wing")) << name;
  }
  EXPECT_EQ(FindTechnique("color-trap")->name, "colour-trap");
  for (const std::string_view name : {"wing", "-1", "300", "0300-", "9999"}) {
    EXPECT_EQ(FindTechnique(name), nullptr) << name;
  }
}

}  // namespace
}  // namespace qd::sudoku
