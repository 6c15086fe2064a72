#include "app_fixture.h"
#include "support/scenes.h"
#include "support/small_killer.h"

namespace qd::app {
namespace {

class VariantsInApp : public AppTest {
 public:
  void PlayTiny(const std::string& more = "") { Do("paste.text", test::SmallKiller(more)); }
  void RevealAll() {
    for (const sudoku::Spot cell : Board().values.CellsWith(0)) Do("sudoku.revealAt", cell.Name());
  }
  const EntryPage& Form() const { return Shown<EntryPage>(); }
};

TEST_F(VariantsInApp, TheGalleryLeadsToEveryKindAndBackToClassic) {
  Do("sudoku.new");
  Answer("kinds");
  const std::vector<Option> options = app->GetDialog()->options;
  EXPECT_EQ(options.front().offer.title, "4×4");
  for (const Option& option : options) {
    EXPECT_FALSE(option.offer.help.empty() || option.picture->scene.Items().empty());
    Do("dialog.close");
    Do("sudoku.kinds", option.offer.usage);
    EXPECT_EQ(app->GetDialog()->name, "levels") << option.offer.title;
  }
  EXPECT_EQ(app->GetDialog()->title, "New Sudoku");
  Answer("kinds");
  Answer("killer");
  Answer("6x6");
  Answer("easy");
  EXPECT_EQ(app->GetPage().subtitle, "Killer 6×6 · Easy");
  RevealAll();
  Answer("yes");
  EXPECT_EQ(app->GetPage().subtitle, "Killer 6×6 · Easy");
  EXPECT_FALSE(Board().solved);
  Do("scores");
  EXPECT_EQ(Shown<ScoresPage>().sudoku->best.size(), 1);
  Do("scores.kind");
  Answer("classic");
  EXPECT_THAT(Shown<ScoresPage>().sudoku->best, IsEmpty());
}

TEST_F(VariantsInApp, ThePageHasTheRulesAndPointingAtOneLightsItsCells) {
  PlayTiny(R"(,"author":"Ann","ruleset":"Be kind.")");
  EXPECT_THAT(app->GetPage().subtitle, HasSubstr("Tiny · by Ann"));
  EXPECT_EQ(Board().settersRules, "Be kind.");
  ASSERT_EQ(Board().rules.size(), 3);
  Do(Board().rules[2].light);
  EXPECT_TRUE(app->Look({2, 1}).lit && !app->Look({0, 0}).lit);
  Do(app->SudokuClues().front().light);
  EXPECT_TRUE(app->Look({0, 0}).lit && !app->Look({2, 1}).lit);
  Do("sudoku.enter", "r1c1 3");
  EXPECT_TRUE(Board().rules[1].broken && !Board().rules[2].broken);
  EXPECT_THAT(Board().broken, ElementsAre(0));
  PlayEasy();
  EXPECT_TRUE(Board().rules.empty() && !app->Look({0, 0}).lit);
}

TEST_F(VariantsInApp, StruckSetsAndViewsOfCagesComeBackWithTheGame) {
  PlayTiny();
  Do("sudoku.select", "r2c2 r2c3 r4c1");
  EXPECT_EQ(Board().sumText, "Sum: 9");
  Do(Board().cage.value().sets.at(1).action);
  Do(app->ViewsAt({1, 1}).front().at(1).action);
  Do("cage.strike", "r2c2 13");
  EXPECT_THAT(Said(), HasSubstr("not one of"));
  Restart();
  Do("continue");
  Do("cage.tell", "r2c3");
  EXPECT_EQ(Said(), "5 in 2 cells: 14, 23 (struck out)");
  EXPECT_EQ(Board().views.at(0).title, "Cage no. 5");
  PlayEasy();
  EXPECT_THAT(Board().views, IsEmpty());
}

TEST_F(VariantsInApp, ACopyOpensAsTheSamePosition) {
  PlayTiny();
  Do("sudoku.enter", "r1c1 1");
  const sudoku::variants::Rules rules = app->SudokuRules();
  Do("copy");
  PlayEasy();
  Do("paste.text", clipboard);
  EXPECT_EQ(app->SudokuRules(), rules);
  EXPECT_EQ(Board().values.ToLine(), "1...........4...");
}

TEST_F(VariantsInApp, AListMixesKindsAndTicksThoseThatAreSolved) {
  Do("paste.text", test::SmallKiller() + '\n' + test::SmallKiller("", false));
  EXPECT_EQ(app->Row(0).aside, "Killer and thermo 4×4");
  Do("collection.play", "1");
  RevealAll();
  Answer("home");
  Do("paste.text", test::SmallKiller() + '\n' + test::SmallKiller("", false));
  EXPECT_TRUE(app->Row(0).ticked && !app->Row(1).ticked);
}

TEST_F(VariantsInApp, TheDailyVariantIsResumedAndCountsForTheStreak) {
  Do("daily");
  Do("daily.play", "variant");
  ASSERT_THAT(Board().rules, Not(IsEmpty()));
  Do("sudoku.revealAt", Board().values.CellsWith(0).First().Name());
  Do("daily");
  EXPECT_THAT(Shown<CalendarPage>().puzzles.at(3).help, HasSubstr("1 of"));
  EXPECT_EQ(Shown<CalendarPage>().puzzles.at(1).help, "Not started");
  Do("daily.play", "variant");
  EXPECT_EQ(Board().moves, 1);
  RevealAll();
  EXPECT_THAT(DialogText(), HasSubstr("streak is 1 day"));
  Answer("yes");
  const auto& month = Shown<CalendarPage>();
  EXPECT_THAT(month.days.at(month.selected).solved, ElementsAre(false, false, false, true));
}

TEST_F(VariantsInApp, PrintsThePuzzleInPlayAndWorksheetsOfAKind) {
  const auto says = [](const scene::Page& page, const std::string& words) {
    return std::ranges::any_of(
        test::ItemsOf<scene::Text>(page.scene),
        [&](const scene::Text& text) { return text.text.find(words) != std::string::npos; });
  };
  PlayTiny();
  Do("sudoku.print");
  Answer("printer");
  EXPECT_TRUE(says(printed->at(0), "thermometer"));
  Do("worksheets");
  Do(SetField("pupils", "2"));
  Do(SetField("kind", "4x4"));
  EXPECT_TRUE(says(*app->GetDialog()->preview, "1 to 4"));
  Answer("printer");
  ASSERT_EQ(printed->size(), 2);
  EXPECT_TRUE(says(printed->at(1), "1 to 4"));
}

TEST_F(VariantsInApp, ShapesAreForSmallPlainPuzzles) {
  Do("paste.text", "12343412214343..");
  Do("sudoku.shapes");
  EXPECT_TRUE(Board().shapes);
  PlayTiny();
  EXPECT_FALSE(Board().shapes);
}

TEST_F(VariantsInApp, AKillerJigsawIsTypedInWithLiveWordOnIt) {
  Do("entry");
  Do("entry.kind");
  for (const auto& [key, value] : {std::pair("size", "4"), {"killer", "on"}, {"jigsaw", "on"}})
    Do(SetField(key, value));
  Answer("done");
  Do("entry.region", "r1c1 r1c2");
  EXPECT_THAT(Said(), HasSubstr("has 4 cells"));
  Do("entry.region", "r1c1 r1c2 r1c3 r2c1");
  EXPECT_EQ(Form().verdict, "3 regions are still to be drawn.");
  Do("entry.region", "r1c4 r2c2 r2c3 r2c4");
  Do("entry.region", "r3c1 r3c2 r4c1 r4c2");
  Do("entry.select", "r1c1");
  Do("entry.extend", "0 1");
  Do("entry.cage");
  Do(SetField("sum", "8"));
  Do(app->GetDialog()->buttons.back().action);
  EXPECT_THAT(app->GetDialog()->error, HasSubstr("from 3 to 7"));
  Do(SetField("sum", "3"));
  Do(app->GetDialog()->buttons.back().action);
  EXPECT_THAT(Form().verdict, HasSubstr("more than one"));
  Do("entry.cage", "3 r1c3 r1c4");
  EXPECT_THAT(Form().verdict, HasSubstr("no solution"));
  Do("entry.ungroup", "r1c4");
  Do("entry.play");
  EXPECT_THAT(app->GetPage().subtitle, HasSubstr("Killer jigsaw 4×4"));
}

}  // namespace
}  // namespace qd::app
