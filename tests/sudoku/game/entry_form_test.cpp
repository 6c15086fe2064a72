#include "sudoku/game/entry_form.h"

#include <gtest/gtest.h>

#include "sudoku/board/digit_grid.h"
#include "support/puzzles.h"

namespace qd::sudoku {
namespace {

DigitGrid GivensOf(const EntryForm& form) {
  return DigitGrid::Of(form.Size(), form.Typed().givens);
}

TEST(EntryForm, StopsAtEitherEndRatherThanWrapRound) {
  EntryForm form;
  for (int cell = 0; cell < cellCount; ++cell) form.Type(1 + cell % 9);
  form.Type(5);
  EXPECT_EQ(GivensOf(form)[Cell(0, 0)], 1);
  EXPECT_EQ(GivensOf(form)[Cell(8, 8)], 5);
  form.MoveTo({});
  form.Backspace();
  form.Backspace();
  EXPECT_EQ(GivensOf(form).CellsWith(0), CellSet{Cell(0, 0)});
}

TEST(EntryForm, PastedRowsKeepTheirBlanksHoweverTheyAreWritten) {
  for (const char* rows : {"53  7    \n6  195   ", "53  7\r\n6  195\r\n", "53..7....6..195...",
                           "5 3 0 0 7 0 0 0 0\n6 0 0 1 9 5 0 0 0"}) {
    EntryForm form;
    EXPECT_TRUE(form.TypeRows(rows));
    EXPECT_EQ(GivensOf(form).ToLine(), "53..7....6..195" + std::string(66, '.')) << rows;
    EXPECT_EQ(form.Cursor(), Cell(2, 0)) << rows;
  }
  EXPECT_FALSE(EntryForm().TypeRows("5 words"));
}

TEST(EntryForm, BackspaceErasesWhatWasTypedLast) {
  EntryForm form;
  form.Type(4);
  form.Type(7);
  form.Backspace();
  EXPECT_EQ(form.Cursor(), Cell(0, 1));
  EXPECT_EQ(GivensOf(form).Filled(), CellSet{Cell(0, 0)});
}

TEST(EntryForm, AChangeDropsWhatCameWithThePuzzleAndUndoBringsItBack) {
  variants::Puzzle pasted = variants::Puzzle::OfSize(9);
  pasted.givens = DigitGrid::FromLine(test::easyPuzzle, 9).ByRows();
  pasted.solution = DigitGrid::FromLine(test::easySolution, 9).ByRows();
  pasted.title = "Monday";
  EntryForm form;
  form.Load(pasted);
  form.Type(1);
  EXPECT_TRUE(form.Typed().solution.empty());
  EXPECT_EQ(form.Typed().title, "Monday");
  form.Undo();
  EXPECT_EQ(form.Typed(), pasted);
  EXPECT_EQ(form.Cursor(), Cell(0, 0));
  form.Redo();
  EXPECT_EQ(GivensOf(form)[Cell(0, 0)], 1);
}

TEST(EntryForm, ANewCageTakesThePlaceOfThoseThatItMeetsAndUndoCrossesSizes) {
  EntryForm form;
  form.MoveTo({8, 8});
  form.SetKind({.size = 4, .killer = true, .diagonals = true});
  form.MoveTo({0, 1}, true);
  form.MakeCage(3);
  EXPECT_EQ(form.Selection(), SpotSet({{0, 2}}));
  form.MoveTo({0, 1}, true);
  form.MakeCage(7);
  ASSERT_EQ(form.Typed().rules.constraints.size(), 3);
  EXPECT_EQ(form.Typed().rules.constraints.back().cells, (variants::Cells{1, 2}));
  form.Clear();
  EXPECT_EQ(form.Typed().rules.constraints.size(), 2);
  for (int step = 0; step < 4; ++step) form.Undo();
  EXPECT_EQ(form.Cursor(), Spot(8, 8));
  form.Redo();
  EXPECT_TRUE(form.Cursor().IsWithin(4));
}

}  // namespace
}  // namespace qd::sudoku
