#include "terminal/tour.h"

#include <gmock/gmock.h>

#include <set>

#include "languages/languages.h"
#include "support/pseudo_locale.h"
#include "terminal/key_map.h"

namespace qd::terminal {
namespace {

TEST(Tour, FindsEveryPageAtEverySizeInUnicodeAndAscii) {
  for (const bool unicode : {true, false}) {
    Driver driver({}, {unicode ? Depth::Rich : Depth::None, unicode});
    PlaySomeGames(driver);
    std::set<std::size_t> pages;
    for (const Stop& stop : Tour()) {
      GoTo(driver, stop);
      pages.insert(driver.GetApp().GetPage().content.index());
      for (const Size size : {Size{56, 18}, {80, 24}, {140, 45}}) {
        driver.Resize(size);
        EXPECT_SHOWS(driver, stop.shows);
        if (unicode) continue;
        EXPECT_TRUE(std::ranges::all_of(driver.Text(), [](char byte) {
          return (byte & 0x80) == 0;
        })) << driver.Text();
      }
    }
    EXPECT_EQ(pages.size(), std::variant_size_v<app::Page::Content>);
  }
}

TEST(Tour, FindsNoWordThatBypassesTheCatalogue) {
  const test::PseudoLocale pseudo;
  Driver driver;
  driver.GetApp().Do({"players", "Z"});
  PlaySomeGames(driver);
  for (const Stop& stop : Tour()) {
    GoTo(driver, stop);
    driver.Resize({200, 100});
    std::string text = driver.Text();
    for (const Binding& binding : driver.GetShell().Keys()) {
      text += binding.name + ' ' + binding.label + ' ' + binding.help + ' ';
    }
    // The shipped puzzles' titles, and the login name, are someone's own text.
    if (stop.keys == std::string_view("l") || stop.keys == std::string_view("p")) continue;
    EXPECT_THAT(test::UntranslatedWords(text), testing::IsEmpty()) << stop.keys;
  }
}

/// A cut ends in one ellipsis. Chinese sentences have them in pairs.
void ExpectNoCut(Driver& driver) {
  constexpr std::string_view pair = "……";
  std::string text = driver.Text();
  while (text.find(pair) != std::string::npos) text.erase(text.find(pair), pair.size());
  EXPECT_EQ(text.find("…"), std::string::npos) << driver.Text();
}

class InEachLanguage : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override { UseLanguage(GetParam()); }
  void TearDown() override { UseLanguage("en"); }
};

INSTANTIATE_TEST_SUITE_P(Tour, InEachLanguage, testing::Values("en", "de", "zh_CN"));

TEST_P(InEachLanguage, NoTextIsCutAt80x24) {
  Driver driver;
  driver.GetApp().Do({"players", "Z"});
  PlaySomeGames(driver);
  for (const Stop& stop : Tour()) {
    GoTo(driver, stop);
    ExpectNoCut(driver);
  }
  EXPECT_EQ(Tr("Keys") == "Keys", GetParam() == std::string_view("en"));
}

TEST_P(InEachLanguage, NoLessonIsCutAt80x24) {
  Driver driver;
  for (const char* keys : {"t", "t\t"}) {
    GoTo(driver, {keys, ""});
    const auto course = std::get<app::CoursePage>(driver.GetApp().GetPage().content);
    for (const app::CourseRow& row : course.rows) {
      ASSERT_TRUE(driver.GetApp().Do(row.open.action));
      driver.Wait();
      ExpectNoCut(driver);
      driver.Type("\r");
      ExpectNoCut(driver);
      driver.Type("q");
    }
  }
}

TEST_P(InEachLanguage, NoViewOrModeIsCutAt80x24) {
  Driver driver(Playing());
  for (const char* keys : {"vr", "vc", "vb", "va", "vs", "vd7", "LJvv", "n", "N", "c", "C"}) {
    driver.Type("W");
    driver.Type(keys);
    ExpectNoCut(driver);
  }
}

TEST_P(InEachLanguage, TheKeyBarOfAGameHasRoomForUndo) {
  for (const Start& start : {Playing(), Playing(connect4::Setup{.twoPlayers = true})}) {
    Driver driver(start);
    driver.Type("1");
    EXPECT_SHOWS(driver, "u " + Tr("Undo"));
  }
}

TEST(Tour, FindsThatEachKeyOfAMenuSendsTheSameActionOutsideIt) {
  Driver driver;
  PlaySomeGames(driver);
  int checked = 0;
  for (const Stop& stop : Tour()) {
    GoTo(driver, stop);
    const Bindings outside = driver.GetShell().Keys();
    if (BindingOf(outside, 'm') == nullptr) continue;
    driver.Type("m");
    for (const std::vector<app::Offer>& group : driver.GetApp().GetMenu()) {
      for (const app::Offer& offer : group) {
        const Key key = ListedKeyOf(offer.action.id);
        if (key == 0 || BindingOf(driver.GetShell().Keys(), key) == nullptr) continue;
        ASSERT_NE(BindingOf(outside, key), nullptr) << offer.action.id;
        EXPECT_EQ(BindingOf(outside, key)->action, offer.action.id) << stop.keys;
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 50);
}

TEST(KeyMap, NamesOnlyActionsOfTheTableAndEachOnce) {
  Driver driver;
  std::set<std::string_view> ids;
  for (const ActionKeys& row : KeyMap()) {
    EXPECT_NO_THROW(driver.GetApp().Describe(row.id)) << row.id;
    EXPECT_TRUE(ids.insert(row.id).second) << row.id;
  }
}

TEST(KeyMap, GivesNoTwoItemsOfAMenuTheSameKey) {
  Driver driver;
  PlaySomeGames(driver);
  for (const Stop& stop : Tour()) {
    GoTo(driver, stop);
    std::set<Key> keys{'j', 'k', 'q'};
    for (const std::vector<app::Offer>& group : driver.GetApp().GetMenu()) {
      for (const app::Offer& offer : group) {
        const Key key = ListedKeyOf(offer.action.id);
        EXPECT_TRUE(key == 0 || keys.insert(key).second) << offer.action.id;
      }
    }
  }
}

}  // namespace
}  // namespace qd::terminal
