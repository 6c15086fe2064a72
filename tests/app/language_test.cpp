#include "app_fixture.h"
#include "support/pseudo_locale.h"

namespace qd::app {
namespace {

using test::UntranslatedWords;

/// The settings offer the pseudo-locale as a language.
class LanguageInApp : public AppTest {
 public:
  LanguageInApp() {
    languages = {{{"en", "English"}, {"xx_YY", "Pseudo"}}, [this](std::string_view code) {
                   asked.emplace_back(code);
                   if (!late) Use(code);
                 }};
    Restart();
  }

  void Use(std::string_view code) {
    pseudo.reset();
    if (code == "xx_YY") pseudo.emplace();
  }
  void Choose(const std::string& code) {
    Do("settings");
    Do(SetField("language", code));
  }

  std::vector<std::string> asked;
  bool late = false;
  std::optional<test::PseudoLocale> pseudo;
};

TEST_F(LanguageInApp, TakesEffectInTheOpenSettingsAndIsKeptForItsPlayer) {
  EXPECT_THAT(asked, IsEmpty());
  const int serial = app->GetPage().serial;
  Choose("xx_YY");
  EXPECT_THAT(UntranslatedWords(app->GetDialog()->fields.at(0).label), IsEmpty());
  EXPECT_THAT(UntranslatedWords(app->GetPage().subtitle), IsEmpty());
  EXPECT_NE(app->GetPage().serial, serial);
  Restart();
  Do("players", "Ann");
  EXPECT_EQ(Said(), "Ann is a new player, and is playing.");
  EXPECT_THAT(asked, ElementsAre("xx_YY", "xx_YY", ""));
}

TEST_F(LanguageInApp, APlayerWithoutANameIsShownInItButStaysTheSamePlayer) {
  Do("players", "Player");
  Choose("xx_YY");
  Do("dialog.close");
  const std::string shown = Shown<HomePage>().player.label;
  EXPECT_THAT(UntranslatedWords(shown), IsEmpty());
  Do("players", shown);
  EXPECT_EQ(GetStore().GetPlayers().Current(), "Player");
}

TEST_F(LanguageInApp, IsNeitherOfferedNorTakenWhereItIsNotBuiltIn) {
  Choose("xx_YY");
  Use("en");
  languages = {};
  Restart();
  Do("settings");
  EXPECT_EQ(app->Setting("language"), "system");
  EXPECT_NE(app->GetDialog()->fields.at(0).key, "language");
}

TEST_F(LanguageInApp, MayArriveLater) {
  late = true;
  Choose("xx_YY");
  EXPECT_EQ(app->GetDialog()->fields.at(0).label, "Language");
  Use("xx_YY");
  app->Poll();
  EXPECT_THAT(UntranslatedWords(app->GetDialog()->fields.at(0).label), IsEmpty());
}

TEST_F(LanguageInApp, LeavesNoWordsOfAJobBehind) {
  Do("collection");
  Choose("xx_YY");
  EXPECT_THAT(UntranslatedWords(app->GetPage().title + app->Row(0).aside), IsEmpty());
  EXPECT_THAT(app->Row(0).aside, Not(IsEmpty()));
  Do("dialog.close");
  PlayEasy();
  Do("hint.ask");
  Choose("en");
  EXPECT_FALSE(Board().hint);
}

TEST_F(LanguageInApp, ReachesAReviewAndAnActivity) {
  PlayTwoPlayers("1122334");
  Do("dialog.close");
  Do("review.start");
  const std::string story = Rack().review.value().story;
  Choose("xx_YY");
  EXPECT_NE(Rack().review.value().story, story);
  Do("dialog.close");
  Do("learn");
  Do("connect4.analyse", "#connect4=112233");
  const std::string text = Shown<StudyPage>().text;
  Choose("en");
  EXPECT_EQ(app->GetDialog()->name, "settings");
  EXPECT_NE(Shown<StudyPage>().text, text);
  EXPECT_EQ(Shown<StudyPage>().rack.value().board.DiscCount(), 6);
}

}  // namespace
}  // namespace qd::app
