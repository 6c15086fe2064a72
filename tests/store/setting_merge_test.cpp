#include "store/setting_merge.h"

#include "store/store_fixture.h"

namespace qd::store {
namespace {

TEST(Supersedes, ARatingYieldsOnlyToOneThatIsSurerAndNoLower) {
  EXPECT_TRUE(Supersedes("puzzles.rating@Ann", "1400 80", "1150 260"));
  EXPECT_FALSE(Supersedes("puzzles.rating@Ann", "900 80", "1150 260"));
  EXPECT_FALSE(Supersedes("puzzles.rating@Ann", "1400 80", "1300 80"));
  EXPECT_FALSE(Supersedes("puzzles.rating@Ann", "1400 x", "1300 80"));
  EXPECT_TRUE(Supersedes("puzzles.rating@Ann", "900 80", "junk"));
}

using LearnersProgress = StoreTest;

TEST_F(LearnersProgress, IsCarriedByAnImportAndARenamingAndNeverLowered) {
  Store away = Open("away");
  Store home = Open();
  for (const auto& [key, there, here] : {std::array{"course.pairs", "10", "9"},
                                         {"course.fish", "1", "3"},
                                         {"course.wings", "junk", "2"},
                                         {"puzzles.rating", "1400 80", "1150 260"},
                                         {"print.count", "6", "2"}}) {
    away.GetSettings().SetFor("Ann", key, there);
    home.GetSettings().SetFor("Ann", key, here);
  }
  away.GetSettings().SetFor("Ann", "puzzles.daily.2027-01-04", "1");
  Import(home, ExportOf(away));
  ASSERT_TRUE(home.GetPlayers().Rename("Ann", "A@B"));
  for (const auto& [key, value] : {std::array{"course.pairs", "10"},
                                   {"course.fish", "3"},
                                   {"course.wings", "2"},
                                   {"puzzles.rating", "1400 80"},
                                   {"puzzles.daily.2027-01-04", "1"},
                                   {"print.count", "2"}}) {
    EXPECT_EQ(home.GetSettings().GetFor("A@B", key), value);
    EXPECT_EQ(home.GetSettings().GetFor("Ann", key), "");
  }
}

}  // namespace
}  // namespace qd::store
