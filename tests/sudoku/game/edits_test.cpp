#include "sudoku/game/edits.h"

#include <gtest/gtest.h>

#include "sudoku/game/look.h"

namespace qd::sudoku {
namespace {

constexpr Spot firstCell(0, 0);
constexpr Spot secondCell(0, 1);
constexpr Spot last(0, 8);

class Edits : public testing::Test {
 public:
  void Do(const Command& command) { command.Execute(board); }
  CellLook Look(Spot cell, const Overlay& overlay = {}, SpotSet wrong = {}) const {
    return BoardLook::Of(board, {last}, wrong, overlay).Look(cell);
  }

  const Rulebook& classic = Rulebook::Classic();
  BoardState board;
};

TEST_F(Edits, CleaningIsUndoneWithTheMove) {
  Do(edits::ToggleNote(board, {secondCell, {5, 5}}, NoteKind::Centre, 5));
  Do(edits::ToggleNoteColour(board, {secondCell}, 5, 2));
  const BoardState before = board;
  const Command command = edits::Enter(board, {firstCell}, 5, &classic);
  Do(command);
  EXPECT_EQ(board[secondCell], CellState());
  EXPECT_EQ(board[Spot(5, 5)].centre, DigitMask{5});
  command.Undo(board);
  EXPECT_EQ(board, before);
}

TEST_F(Edits, AClashingDigitLeavesTheNotes) {
  board[last].value = 5;
  Do(edits::ToggleNote(board, {secondCell, {0, 2}, {0, 3}}, NoteKind::Centre, 5));
  EXPECT_EQ(edits::Enter(board, {firstCell}, 5, &classic).Changes().size(), 1);
}

TEST_F(Edits, ANoteGoesIntoAllCellsBeforeItComesOut) {
  Do(edits::ToggleNote(board, {firstCell}, NoteKind::Corner, 3));
  Do(edits::ToggleNote(board, {firstCell, secondCell}, NoteKind::Corner, 3));
  EXPECT_EQ(board[firstCell].corner & board[secondCell].corner, DigitMask{3});
  Do(edits::ToggleNote(board, {firstCell, secondCell}, NoteKind::Corner, 3));
  EXPECT_EQ(board, BoardState());
}

TEST_F(Edits, EraseTakesOneLayerAtATime) {
  board[firstCell] = {.value = 4, .centre = {1, 4}, .colour = 2};
  Do(edits::Erase(board, {firstCell}, {}));
  EXPECT_EQ(board[firstCell], (CellState{.centre = {1, 4}, .colour = 2}));
  Do(edits::Erase(board, {firstCell}, {}));
  EXPECT_EQ(board[firstCell], CellState{.colour = 2});
  Do(edits::Erase(board, {firstCell}, {}));
  EXPECT_EQ(board, BoardState());
}

TEST_F(Edits, FillingKeepsThePlayersEliminations) {
  board[last].value = 9;
  board[firstCell].centre = {1, 2, 9};
  Do(edits::FillCandidates(board, classic));
  EXPECT_EQ(board[firstCell].centre, DigitMask({1, 2}));
  EXPECT_EQ(board[secondCell].centre, DigitMask::UpTo(9) - DigitMask{9});
  Do(edits::ClearNotes(board));
  EXPECT_FALSE(PositionOf(board, {}).notes);
}

TEST_F(Edits, AnEliminationInABareCellWritesItsOtherCandidates) {
  const std::vector<SpotDigit> eliminations = {{firstCell, 1}, {firstCell, 2}};
  Do(edits::Deduce(board, {}, eliminations, classic, true));
  EXPECT_EQ(board[firstCell].centre, DigitMask::UpTo(9) - DigitMask({1, 2}));
  EXPECT_EQ(BoardOf(PositionOf(board, {})), board);
}

TEST_F(Edits, APictureHidesNotesUnderAValueAndMarksWrongOnlyOnRequest) {
  board[firstCell] = {.value = 4, .centre = {1}};
  EXPECT_EQ(Look(firstCell, {}, {firstCell}), CellLook{.value = 4});
  EXPECT_EQ(DescribeLook(Look(firstCell, {.checked = {firstCell}}, {firstCell})), "4, wrong");
}

TEST_F(Edits, APictureHighlightsADigitInValuesAndNotes) {
  board[last].value = 4;
  board[secondCell] = {.centre = {1, 4}, .corner = {2}, .colour = 3};
  const Overlay overlay{.cursor = last, .highlightAtCursor = true};
  EXPECT_EQ(Look(secondCell, overlay).highlight, 4);
  EXPECT_EQ(Look(firstCell, overlay).highlight, 0);
  EXPECT_EQ(DescribeLook(Look(last)), "given 4");
  EXPECT_EQ(DescribeLook(Look(secondCell)), "blank, notes 1 4, corner notes 2, colour 3");
}

}  // namespace
}  // namespace qd::sudoku
