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
