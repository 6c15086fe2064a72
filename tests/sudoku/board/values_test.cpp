#include <gmock/gmock.h>

#include <set>

#include "common/random.h"
#include "sudoku/board/digit_grid.h"
#include "sudoku/board/digit_mask.h"
#include "sudoku/board/tiling.h"

namespace qd::sudoku {
namespace {

TEST(Spot, ReadsItsOwnNameAndNothingOffTheBoard) {
  for (const Spot cell : SpotSet::All()) EXPECT_EQ(Spot::Parse(cell.Name()), cell);
  EXPECT_EQ(Spot::Parse("R12C4"), Spot(11, 3));
  for (const char* name : {"", "rc", "r1c", "r0c1", "r01c1", "r+1c1", "r7c1", "r1c7", "r1c1x"}) {
    EXPECT_EQ(Spot::Parse(name, 6), std::nullopt) << name;
  }
}

TEST(SpotSet, AgreesWithAPlainSet) {
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    std::array<SpotSet, 2> sets;
    std::array<std::set<Spot>, 2> plain;
    for (int step = 0; step < 200; ++step) {
      const Spot cell = Spot::Numbered(random.Below(256), 16);
      sets[step % 2].Add(cell);
      plain[step % 2].insert(cell);
    }
    std::vector<Spot> walked;
    for (const Spot cell : sets[0] - sets[1]) walked.push_back(cell);
    std::erase_if(plain[0], [&](Spot cell) { return plain[1].contains(cell); });
    EXPECT_THAT(walked, testing::ElementsAreArray(plain[0]));
    EXPECT_EQ((sets[0] | sets[1]).Size(), plain[0].size() + plain[1].size());
  }
  EXPECT_EQ(SpotSet(CellSet::All()), SpotSet::All(9));
}

TEST(DigitGrid, WritesAndReadsDigitsAboveNineAsLetters) {
  const std::string line = "1A.G" + std::string(252, '.');
  const DigitGrid grid = DigitGrid::FromLine(line, 16);
  EXPECT_EQ(grid[Spot(0, 3)], 16);
  EXPECT_EQ(grid.ToLine(), line);
  EXPECT_EQ(DigitMask({2, 10, 16}).ToString(), "2AG");
  EXPECT_THROW(DigitGrid::FromLine("5" + std::string(15, '.'), 4), std::invalid_argument);
  EXPECT_THROW(DigitGrid::FromLine("1", 4), std::invalid_argument);
}

TEST(Tiling, TellsBoxesFromAJigsawAndFromNone) {
  EXPECT_EQ(Tiling::Of(variants::Rules::OfSize(9)), Tiling());
  EXPECT_EQ(Tiling::Of(variants::Rules::OfSize(6)), (Tiling{6, 2, 3}));
  EXPECT_EQ(Tiling::Of({6, variants::Boxes(6, 3)}), (Tiling{6, 3, 2}));
  EXPECT_EQ(Tiling::Of(variants::Rules::OfSize(5)), (Tiling{5, 5, 5}));
  const Tiling jigsaw = Tiling::Of({4, {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}});
  EXPECT_TRUE(jigsaw.jigsaw && !jigsaw.HasBoxes());
  EXPECT_TRUE(jigsaw.ThickBefore(0, 3) && !jigsaw.ThickBefore(0, 2) && jigsaw.ThickAbove(1, 0));
}

}  // namespace
}  // namespace qd::sudoku
