#include <gmock/gmock.h>

#include <numeric>

#include "common/random.h"
#include "sudoku/variant_coach/finders/choose.h"
#include "sudoku/variant_coach/words/teller.h"

namespace qd::sudoku::variants::coach {
namespace {

using testing::ElementsAre;

TEST(CellMask, ListsAndCombinesCellsOfEveryWord) {
  const CellMask some(Cells{255, 0, 64, 130});
  EXPECT_THAT(some.List(), ElementsAre(0, 64, 130, 255));
  EXPECT_EQ(some.Size(), 4);
  EXPECT_EQ((some - CellMask(Cells{0, 64})).First(), 130);
  EXPECT_TRUE(some.Contains(CellMask::Of(255)));
  EXPECT_FALSE(some.Meets(CellMask::Of(254)));
  EXPECT_TRUE(CellMask().List().empty());
}

TEST(DigitTools, ListTheSetsOfASum) {
  EXPECT_THAT(SetsWithSum(3, 8, 9), ElementsAre(0b1101, 0b10011));
  EXPECT_THAT(SetsWithSum(2, 31, 16), ElementsAre(0xC000));
  EXPECT_TRUE(SetsWithSum(2, 18, 9).empty());
  EXPECT_TRUE(SetsWithSum(2, 9999, 9).empty());
}

TEST(DigitTools, ArrangeUsesWhatSomePermutationDoes) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    Way cells(5);
    for (PackedDigits& digits : cells) digits = random.Below(64);
    Way expected(5);
    std::array order = {1, 2, 3, 4, 5};
    do {
      bool fits = true;
      for (int at = 0; at < 5; ++at) fits &= Has(cells[at], order[at]);
      for (int at = 0; at < 5 && fits; ++at) expected[at] |= Only(order[at]);
    } while (std::ranges::next_permutation(order).found);
    Way used(5);
    EXPECT_EQ(Arrange(cells, UpTo(5), used.data()), expected[0] != 0);
    EXPECT_EQ(used, expected);
  }
}

TEST(Chooser, FindsItemsWithFewMembers) {
  Chooser chooser(3, 3);
  for (int item = 1; const Digits members : {0b011, 0b11000, 0b110, 0b101, 0b1})
    chooser.Add(item++, members);
  std::vector<Digits> found;
  chooser.Any([&](Digits items, Digits members) {
    found.insert(found.end(), {items, members});
    return false;
  });
  EXPECT_THAT(found, ElementsAre(0b1101, 0b111));
}

TEST(Names, ShortenLongLists) {
  EXPECT_EQ(AndDigits(0b101111011), "1, 2, 4 to 7 and 9");
  const Model model(Rules::OfSize(6));
  const Names names(model);
  EXPECT_EQ(names.OrCells(CellMask(Cells{0, 35})), "r1c1 or r6c6");
  EXPECT_EQ(names.AndCells(model.everywhere), "r1c1, r1c2, r1c3 and 33 more cells");
  EXPECT_EQ(names.Of(model.Regions()[3]), "box 4");
  EXPECT_EQ(names.Of(model.Columns()[5]), "column 6");
}

}  // namespace
}  // namespace qd::sudoku::variants::coach
