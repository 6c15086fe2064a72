#include "app/text_spans.h"
#include "app_fixture.h"
#include "support/chain_puzzle.h"
#include "support/small_killer.h"

namespace qd::app {
namespace {

using sudoku::Spot;

class HintsInApp : public AppTest {
 public:
  void AskAboutChain(int stages) {
    Do("paste.text", test::chainPuzzle);
    for (int stage = 0; stage < stages; ++stage) Do("hint.ask");
  }
  const HintCard& Card() const { return Board().hint.value(); }
};

TEST(TextSpans, OnlyWholeNamesOfTheBoardsCellsPoint) {
  EXPECT_THAT(SpansOf("r1c2, or R3C4.", 9),
              ElementsAre(TextSpan{"r1c2", Spot(0, 1)}, TextSpan{", or "},
                          TextSpan{"R3C4", Spot(2, 3)}, TextSpan{"."}));
  EXPECT_THAT(SpansOf("在r12c16中", 16),
              ElementsAre(TextSpan{"在"}, TextSpan{"r12c16", Spot(11, 15)}, TextSpan{"中"}));
  EXPECT_THAT(SpansOf("r1c10 car1c1 r1c1s rc", 9), ElementsAre(TextSpan{"r1c10 car1c1 r1c1s rc"}));
  EXPECT_THAT(SpansOf("", 9), IsEmpty());
}

TEST_F(HintsInApp, TheConclusionStaysWhileTheReasonsAreGoneThroughBothWays) {
  AskAboutChain(3);
  const std::string conclusion = Card().text;
  const std::size_t links = Board().links.size();
  EXPECT_THAT(conclusion, HasSubstr("XY-Chain"));
  EXPECT_FALSE(Card().previous->enabled);
  std::vector<std::string> reasons;
  while (Card().next->enabled) {
    Do(Card().next->action);
    reasons.push_back(Card().reason);
    EXPECT_EQ(Card().text, conclusion);
    EXPECT_LT(Board().links.size(), links);
    EXPECT_TRUE(Card().apply);
  }
  ASSERT_GT(reasons.size(), 2);
  Do("hint.previous");
  EXPECT_EQ(Card().reason, reasons[reasons.size() - 2]);
  Do("hint.next", "1");
  EXPECT_EQ(Card().reason, reasons[0]);
  Do("hint.next", "99");
  EXPECT_EQ(Card().reason, reasons[0]);
  Do("hint.previous");
  EXPECT_EQ(Board().links.size(), links);
  EXPECT_EQ(Board().hints, 1);
}

TEST_F(HintsInApp, ANamePointsAtItsCellUntilTheHintGoes) {
  AskAboutChain(3);
  const TextSpan name = Card().textSpans.at(1);
  Do("hint.point", name.text);
  EXPECT_TRUE(app->Look(name.cell.value()).lit);
  Do("hint.point");
  EXPECT_FALSE(app->Look(*name.cell).lit);
  Do("hint.point", name.text);
  Do("hint.apply");
  EXPECT_FALSE(app->Look(*name.cell).lit);
}

TEST_F(HintsInApp, TheSecondStageLeadsToTheLessonAndWaitsForTheReturn) {
  AskAboutChain(1);
  EXPECT_FALSE(Card().lesson);
  Do("hint.ask");
  const HintCard before = Card();
  EXPECT_THAT(before.text, HasSubstr("XY-Chain"));
  Do(before.lesson.value().action);
  EXPECT_FALSE(At<SudokuPage>());
  Do("back");
  EXPECT_EQ(Card(), before);
  EXPECT_EQ(Board().hints, 1);
}

TEST_F(HintsInApp, EveryTechniqueOfAVariantHasALessonOrAtLeastItsDefinition) {
  Do("paste.text", test::SmallKiller());
  Do("hint.list");
  std::vector<Option> techniques = app->GetDialog()->options;
  ASSERT_EQ(techniques.back().offer.usage, "harder");
  techniques.pop_back();
  const auto easy = std::ssize(techniques);
  Answer("harder");
  std::ranges::copy(app->GetDialog()->options, std::back_inserter(techniques));
  Do("dialog.close");
  Do("dialog.close");
  for (int index = 0; const Option& technique : techniques) {
    Do("hint.list");
    if (index++ >= easy) Answer("harder");
    Answer(technique.offer.title);
    if (app->GetDialog() != nullptr) Do("dialog.choose", "1");
    Do("hint.lesson");
    const bool stays = At<SudokuPage>();
    if (stays) {
      ASSERT_NE(app->GetDialog(), nullptr);
      EXPECT_EQ(app->GetDialog()->title, technique.offer.title);
    }
    Do(stays ? "dialog.close" : "back");
    EXPECT_THAT(Card().text, HasSubstr(technique.offer.title));
  }
}

TEST_F(HintsInApp, LeavingAnInnerListOfStepsGoesBackToTheOuterOne) {
  PlayEasy();
  Do("hint.list");
  Answer("hidden-single");
  Do("dialog.close");
  ASSERT_NE(app->GetDialog(), nullptr);
  EXPECT_EQ(app->GetDialog()->title, "Available steps");
  Do("dialog.close");
  EXPECT_EQ(app->GetDialog(), nullptr);
  EXPECT_EQ(Board().hints, 1);
}

TEST_F(HintsInApp, AStepIsChosenFromTheListWhichCountsOnce) {
  for (const std::string& puzzle : {std::string(test::hardPuzzle), test::SmallKiller()}) {
    Do("paste.text", puzzle);
    Do("hint.list");
    ASSERT_NE(app->GetDialog(), nullptr);
    const std::string technique = app->GetDialog()->options.at(1).offer.title;
    Answer(technique);
    if (app->GetDialog() != nullptr) Do("dialog.choose", "2");
    EXPECT_THAT(Card().text, HasSubstr(technique));
    EXPECT_EQ(Board().hints, 1);
    Do(Card().apply.value().action);
    EXPECT_GT(Board().moves, 0);
  }
}

}  // namespace
}  // namespace qd::app
