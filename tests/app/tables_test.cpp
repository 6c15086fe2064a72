#include <set>

#include "app/core/action_table.h"
#include "app/core/settings.h"
#include "app_fixture.h"
#include "support/monkey.h"
#include "support/small_killer.h"

namespace qd::app {
namespace {

using TablesInApp = AppTest;

TEST(ActionTable, IdsAreUniqueAndSoAreTheWordsOfEachPage) {
  std::set<std::string_view> ids;
  std::map<std::string_view, int> placesOfWord;
  for (const ActionRow& row : AllActions()) {
    EXPECT_TRUE(ids.insert(row.id).second) << row.id;
    EXPECT_NE(row.run, nullptr) << row.id;
    EXPECT_TRUE(row.title != nullptr || (row.group == Group::None && row.usage.empty())) << row.id;
    if (row.usage.empty()) continue;
    EXPECT_EQ(placesOfWord[row.Word()] & row.places, 0) << row.id;
    placesOfWord[row.Word()] |= row.places;
  }
  EXPECT_THROW(ActionWithId("none"), std::logic_error);
}

TEST_F(TablesInApp, AMenuHoldsWhatThePageAndTheFrontEndCanDo) {
  const auto ids = [this] {
    std::set<std::string> all;
    for (const std::vector<Offer>& group : app->GetMenu()) {
      for (const Offer& offer : group) all.insert(offer.action.id);
    }
    return all;
  };
  EXPECT_THAT(ids(), ElementsAre("file.open", "quit", "settings"));
  PlayEasy();
  EXPECT_THAT(ids(), testing::IsSupersetOf({"copy", "sudoku.check", "sudoku.restart"}));
  EXPECT_EQ(app->Find("undo", "")->id, "sudoku.undo");
  EXPECT_FALSE(app->Find("verdicts", ""));
}

TEST_F(TablesInApp, SettingsOfTheFirstReleaseAreCarriedOver) {
  for (const auto& [key, value] : {std::pair("desktop.level", "hard"),
                                   {"terminal.level", "expert"},
                                   {"terminal.clock", "off"},
                                   {"desktop.theme", "no such theme"}}) {
    GetStore().GetSettings().Set(key, value);
  }
  Restart("terminal");
  EXPECT_EQ(app->Setting("sudoku.level"), "expert");
  Restart("desktop");
  EXPECT_EQ(app->Setting("sudoku.level"), "hard");
  EXPECT_FALSE(app->IsOn("sudoku.clock"));
  EXPECT_EQ(app->Setting("desktop.theme"), "light");
}

TEST_F(TablesInApp, AFrontEndIsOfferedOnlyItsOwnSettings) {
  Restart("terminal");
  Do("settings");
  Do(SetField("desktop.theme", "dark"));
  EXPECT_THAT(app->GetDialog()->error, HasSubstr("no field"));
  Do(SetField("terminal.background", "green"));
  EXPECT_THAT(app->GetDialog()->error, HasSubstr("detect, dark or light"));
  Do(SetField("terminal.background", "Dark"));
  Restart("terminal");
  EXPECT_EQ(app->Setting("terminal.background"), "dark");
}

TEST_F(TablesInApp, TheRulesPicturesShowWhatTheirWordsSay) {
  Do("rules");
  const std::vector<RuleSection> sudoku = Shown<RulesPage>().sections;
  EXPECT_TRUE(sudoku.at(3).sudoku->look.Look({2, 3}, {}).selected);
  Do("rules", "connect4");
  const std::vector<RuleSection> four = Shown<RulesPage>().sections;
  EXPECT_EQ(four.at(1).connectFour->WinningSlots().back().row, 0);
  const std::vector<connect4::Slot> line = four.at(2).connectFour->WinningSlots();
  ASSERT_EQ(line.size(), 4);
  EXPECT_NE(line.front().row, line.back().row);
  EXPECT_NE(line.front().column, line.back().column);
  EXPECT_TRUE(four.at(3).connectFour->WouldWin(3, connect4::Token::First));
}

// Any action with any argument, at any moment, is at worst refused.
TEST_F(TablesInApp, SurvivesAMonkey) {
  const std::vector<std::string> arguments = {
      "",      "",     "1",   "2",    "4",    "0",      "-1",       "r3c3 4", "r1c1",
      "row 3", "easy", "1 0", "\xff", "2 on", "cage 1", "r16c16 G", "12",     "99999999999999"};
  // These would write files, or take long.
  const std::set<std::string_view> spared = {"game.save", "game.saveAs", "saves.export",
                                             "quit",      "worksheets",  "sudoku.print"};
  const std::vector<std::vector<Action>> tours = {
      {{"history"}, {"history.open"}},
      {{"sudoku.start"}},
      {{"connect4.start"}, {"dialog.choose", "1"}},
      {{"paste.text", test::SmallKiller()}},
      {{"entry"}},
      {{"paste.text", std::string(256, '.')}, {"dialog.close"}},
      {{"sudoku.kinds", "6x6,killer,jigsaw"}, {"dialog.choose", "1"}},
      {{"learn"}},
      {{"reference"}},
      {{"rules"}},
      {{"collection"}},
      {{"daily"}},
      {{"scores"}},
      {{"home"}}};
  Random random(test::MonkeySeed(5));
  std::set<std::size_t> pages;
  PlayEasy();
  Solve();
  // A shorter run would not get round to every page.
  const std::int64_t steps = std::max<std::int64_t>(4000, test::MonkeyEvents(0));
  for (int step = 0; step < steps; ++step) {
    if (step % 250 == 0) {
      while (app->GetDialog() != nullptr) Do("dialog.close");
      for (const Action& action : tours[step / 250 % tours.size()]) Do(action);
      pages.insert(app->GetPage().content.index());
    }
    std::vector<std::string_view> ids;
    for (const ActionRow& row : AllActions()) {
      const bool forDialog = row.id.starts_with("dialog.");
      if (spared.contains(row.id) || forDialog != (app->GetDialog() != nullptr)) continue;
      const bool general = (row.places & Anywhere) == Anywhere && !forDialog;
      ids.insert(ids.end(), general ? 1 : 3, row.id);
    }
    const std::string id(ids[random.Below(static_cast<int>(ids.size()))]);
    app->Do({id, arguments[random.Below(static_cast<int>(arguments.size()))], random.Below(3)});
    const Dialog* dialog = app->GetDialog();
    if (dialog != nullptr && dialog->kind == Dialog::Kind::Progress && step % 4 != 0) app->Wait();
    app->Poll();
    ASSERT_TRUE(app->GetDialog() == nullptr || app->GetDialog()->title != "That did not work")
        << id << ": " << DialogText();
    pages.insert(app->GetPage().content.index());
  }
  EXPECT_EQ(pages.size(), std::variant_size_v<Page::Content>);
}

}  // namespace
}  // namespace qd::app
