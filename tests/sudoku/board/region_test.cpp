#include "sudoku/board/region.h"

#include <gtest/gtest.h>

#include "sudoku/grid/house.h"
#include "support/pseudo_locale.h"

namespace qd::sudoku {
namespace {

TEST(Region, CoversTheCellsOfEachKind) {
  EXPECT_EQ(Region::Parse("row 3").Cells(), House::Row(2).Cells());
  EXPECT_EQ(Region::Parse("Column 2").Cells(), House::Column(1).Cells());
  EXPECT_EQ(Region::Parse("box6").Cells(), House::Box(5).Cells());
  EXPECT_EQ(Region::Parse("band 2").Cells(), Region::Parse("r4c1-r6c9").Cells());
  EXPECT_EQ(Region::Parse("stack 3").Cells(), Region::Parse("r9c7 - r1c9").Cells());
  EXPECT_EQ(Region::Parse("digit 7").Cells(), CellSet::All());
  EXPECT_EQ(Region::Parse("digit 7").Digit(), 7);
  EXPECT_EQ(Region::Parse("r1c1-r4c6").Cells().Size(), 24);
}

TEST(Region, ReadsItsOwnNameAndHoldsItsCells) {
  for (const NumberedKind& kind : numberedKinds) {
    for (int number = 1; number <= kind.Count(); ++number) {
      const Region region(kind.kind, number);
      EXPECT_EQ(Region::Parse(region.Name()), region);
      if (kind.kind == RegionKind::Digit) continue;
      for (const Spot cell : region.Cells())
        EXPECT_EQ(Region::NumberHolding(kind.kind, cell), number);
    }
  }
}

TEST(Region, RefusesWhatIsNotThere) {
  for (const char* text : {"", "row", "row 0", "band 4", "digit 10", "r1c1-r1c0", "diagonal 1"}) {
    EXPECT_THROW(Region::Parse(text), std::invalid_argument) << text;
  }
}

TEST(Region, SurroundsASelection) {
  EXPECT_EQ(Region::Around({{1, 5}, {3, 2}, {2, 7}}).Name(), "r2c3-r4c8");
}

TEST(Region, KeepsACursorInside) {
  const Region box(RegionKind::Box, 5);
  EXPECT_EQ(box.Nearest({0, 8}), Cell(3, 5));
  EXPECT_EQ(box.Moved({3, 5}, -1, 1), Cell(5, 3));
  EXPECT_FALSE(box.Has({2, 4}));
}

TEST(Region, HasATitleForPlayers) {
  EXPECT_EQ(Region::Parse("stack 3").Title(), "Stack 3");
  EXPECT_EQ(Region::Parse("r1c1-r4c6").Title(), "Cells r1c1-r4c6");
  EXPECT_EQ(RegionKindTitle(RegionKind::Rectangle), "Cells");
  for (const NumberedKind& kind : numberedKinds) {
    EXPECT_EQ(Region::Parse(RegionKindTitle(kind.kind) + " 2"), Region(kind.kind, 2));
    EXPECT_EQ(Region::Parse(Region(kind.kind, 2).Title()), Region(kind.kind, 2));
  }
}

TEST(Region, SpeaksThePlayersLanguage) {
  const test::PseudoLocale pseudo;
  const auto expectTranslated = [](const std::string& text) {
    EXPECT_TRUE(!text.empty() && test::UntranslatedWords(text).empty()) << text;
  };
  for (const NumberedKind& kind : numberedKinds) {
    expectTranslated(RegionKindTitle(kind.kind) + Region(kind.kind, 1).Title());
    try {
      ADD_FAILURE() << Region(kind.kind, 10).Name();
    } catch (const std::invalid_argument& error) {
      expectTranslated(error.what());
    }
  }
  expectTranslated(Region().Title());
}

}  // namespace
}  // namespace qd::sudoku
