#include "sudoku/game/entry_form.h"

#include <gtest/gtest.h>

#include "support/puzzles.h"

namespace qd::sudoku {
namespace {

TEST(EntryForm, StopsAtEitherEndRatherThanWrapRound) {
  EntryForm form;
  for (int cell = 0; cell < cellCount; ++cell) form.Type(1 + cell % 9);
  form.Type(5);
  EXPECT_EQ(form.Typed().givens[Cell(0, 0)], 1);
  EXPECT_EQ(form.Typed().givens[Cell(8, 8)], 5);
  form.MoveTo({});
  form.Backspace();
  form.Backspace();
  EXPECT_EQ(form.Typed().givens.CellsWith(0), CellSet{Cell(0, 0)});
}

TEST(EntryForm, PastedRowsKeepTheirBlanksHoweverTheyAreWritten) {
  for (const char* rows : {"53  7    \n6  195   ", "53  7\r\n6  195\r\n", "53..7....6..195...",
                           "5 3 0 0 7 0 0 0 0\n6 0 0 1 9 5 0 0 0"}) {
    EntryForm form;
    EXPECT_TRUE(form.TypeRows(rows));
    EXPECT_EQ(form.Typed().givens.ToLine(), "53..7....6..195" + std::string(66, '.')) << rows;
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
  EXPECT_EQ(form.Typed().givens.Filled(), CellSet{Cell(0, 0)});
}

TEST(EntryForm, AChangeDropsWhatCameWithThePuzzleAndUndoBringsItBack) {
  const Position pasted{.givens = Grid::FromLine(test::easyPuzzle),
                        .solution = Grid::FromLine(test::easySolution),
                        .title = "Monday"};
  EntryForm form;
  form.Load(pasted);
  form.Type(1);
  EXPECT_EQ(form.Typed().solution, std::nullopt);
  EXPECT_EQ(form.Typed().title, "Monday");
  form.Undo();
  EXPECT_EQ(form.Typed(), pasted);
  EXPECT_EQ(form.Cursor(), Cell(0, 0));
  form.Redo();
  EXPECT_EQ(form.Typed().givens[Cell(0, 0)], 1);
}

}  // namespace
}  // namespace qd::sudoku
