#include <gmock/gmock.h>

#include "sudoku/game/controller.h"
#include "sudoku/game/kind.h"
#include "sudoku/game/new_variant.h"
#include "sudoku/game/sums.h"
#include "sudoku/variant_formats/formats.h"
#include "support/small_killer.h"
#include "support/sudoku_moves.h"

namespace qd::sudoku {
namespace {

using testing::HasSubstr;

class VariantPlay : public testing::Test {
 public:
  void Open(const std::string& json) {
    game.Start(GameFromVariant(variants::ReadFpuzzlesText(json)));
  }
  void FollowHints() {
    for (int step = 0; step < 2000 && game.Active(); ++step) {
      controller.AskHint();
      controller.TakeHint(FindHint(controller.GetTutor().Wanted().value()));
      ASSERT_EQ(controller.GetTutor().Shown()->kind, Hint::Kind::Step);
      while (controller.GetTutor().HasMore()) controller.AskHint();
      controller.ApplyHint();
    }
  }

  Game game;
  Controller controller{game};
};

TEST(Kind, IsTheSameHoweverItIsAskedFor) {
  EXPECT_EQ(KindOf(variants::Rules::OfSize(9)), "");
  EXPECT_EQ(KindOf(WishFor("classic")), "");
  EXPECT_EQ(KindOf(WishFor("Arrow, 6x6, thermometer")), "6x6,thermo,arrow");
  EXPECT_EQ(KindOf(variants::ReadFpuzzlesText(test::SmallKiller()).rules), "4x4,killer,thermo");
  EXPECT_EQ(KindTitle("6x6,killer"), "Killer 6×6");
  EXPECT_EQ(KindTitle("16x16"), "16×16");
  EXPECT_EQ(KindTitle("killer,palindrome"), "Killer, Palindrome");
}

TEST_F(VariantPlay, HintsSolveEveryKindOnOffer) {
  for (const variants::Kind& kind : variants::AllKinds()) {
    variants::Wish wish = WishFor(kind.name);
    wish.size = variants::LevelsOf(6, wish.rules).empty() ? 9 : 6;
    game.Start(VariantGame(wish, 1));
    EXPECT_EQ(KindOf(game.Rules().GetRules()), KindOf(wish));
    FollowHints();
    EXPECT_TRUE(game.Record().solved && game.Record().tally.mistakes == 0) << kind.name;
  }
}

TEST_F(VariantPlay, ABrokenSumClashesAndNamesItsRule) {
  Open(test::SmallKiller());
  controller.Enter({0, 0}, 3);
  EXPECT_TRUE(game.Look({0, 0}).clash);
  EXPECT_THAT(controller.Message(), HasSubstr("in a cage"));
  EXPECT_EQ(controller.UndoSinceError().moves, 1);
  controller.Enter({0, 0}, 5);
  EXPECT_THAT(controller.Message(), HasSubstr("up to 4"));
}

TEST_F(VariantPlay, NotesAreFilledAndCleanedByTheRules) {
  Open(test::SmallKiller());
  controller.FillCandidates();
  EXPECT_EQ(game.Look({0, 1}).centre, DigitMask({1, 2}));
  EXPECT_EQ(game.Look({1, 2}).centre, DigitMask::UpTo(4));
  controller.Enter({1, 1}, 4);
  EXPECT_EQ(game.Look({1, 2}).centre, DigitMask{1});
}

TEST_F(VariantPlay, SumsCountWholeCagesAndSetsFollowTheBoard) {
  Open(test::SmallKiller());
  const SumCage cage = SumCageAt({1, 1}, game.Rules()).value();
  EXPECT_THAT(SetsFor(cage, game.GetBoard(), game.Rules()),
              testing::ElementsAre(DigitMask{1, 4}, DigitMask{2, 3}));
  controller.Enter({1, 2}, 1);
  EXPECT_THAT(SetsFor(cage, game.GetBoard(), game.Rules()), testing::ElementsAre(DigitMask{1, 4}));
  EXPECT_EQ(SumOf(SpotSet::Between({0, 0}, {1, 2}), game.GetBoard(), game.Rules()),
            (KnownSum{8, 2}));
  EXPECT_FALSE(SumCageAt({3, 3}, game.Rules()));
}

TEST_F(VariantPlay, SeveralSolutionsAreJudgedByTheSettersIfThereIsOne) {
  const auto playTheOther = [this] {
    const DigitGrid other = DigitGrid::FromLine("1234341241232341", 4);
    for (const Spot cell : other.Filled()) controller.Enter(cell, other[cell]);
  };
  Open(test::SmallKiller(test::statedSolution, false));
  EXPECT_THAT(OpeningNotice(game.Record()), HasSubstr("came with it"));
  playTheOther();
  EXPECT_EQ(game.GetStanding(), Standing::FullButWrong);
  EXPECT_EQ(game.WrongCells().Size(), 4);
  Open(test::SmallKiller("", false));
  EXPECT_THAT(OpeningNotice(game.Record()), HasSubstr("only its text"));
  playTheOther();
  EXPECT_TRUE(game.Record().solved && game.Record().tally.mistakes == 0);
  EXPECT_THROW(Open(test::SmallKiller(R"(,"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,2])")),
               Unplayable);
}

TEST_F(VariantPlay, TenCountsForTheNextKeyOnly) {
  game.Start(VariantGame({.size = 12, .level = Level::Beginner}, 1));
  const Spot cell = game.Values().CellsWith(0).First();
  controller.Select({cell});
  for (const auto& [key, digit] : {std::pair(0, 10), {2, 12}, {11, 11}, {3, 11}}) {
    controller.PressTen();
    controller.TypeDigit(key);
    EXPECT_EQ(game.Values()[cell], digit);
  }
  controller.TypeDigit(2);
  EXPECT_EQ(game.Values()[cell], 2);
  controller.Select({{11, 11}});
  Open(test::SmallKiller());
  controller.TypeDigit(1);
  EXPECT_TRUE(controller.Selection().Empty() && !controller.Cursor());
}

}  // namespace
}  // namespace qd::sudoku
