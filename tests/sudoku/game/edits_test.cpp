#include "sudoku/game/edits.h"

#include <gtest/gtest.h>

#include "sudoku/game/look.h"

namespace qd::sudoku {
namespace {

constexpr Cell first(0, 0);
constexpr Cell second(0, 1);
constexpr Cell last(0, 8);

class Edits : public testing::Test {
 public:
  void Do(const Command& command) { command.Execute(sheet); }
  CellLook Look(Cell cell, const Overlay& overlay = {}, CellSet wrong = {}) const {
    return Picture(sheet, {last}, wrong, overlay).Look(cell, {});
  }

  Sheet sheet;
};

TEST_F(Edits, CleaningIsUndoneWithTheMove) {
  Do(edits::ToggleNote(sheet, {second, {5, 5}}, NoteKind::Centre, 5));
  Do(edits::ToggleNoteColour(sheet, {second}, 5, 2));
  const Sheet before = sheet;
  const Command command = edits::Enter(sheet, {first}, 5, true);
  Do(command);
  EXPECT_EQ(sheet[second], CellState());
  EXPECT_EQ(sheet[Cell(5, 5)].centre, DigitSet{5});
  command.Undo(sheet);
  EXPECT_EQ(sheet, before);
}

TEST_F(Edits, AClashingDigitLeavesTheNotes) {
  sheet[last].value = 5;
  Do(edits::ToggleNote(sheet, {second, {0, 2}, {0, 3}}, NoteKind::Centre, 5));
  EXPECT_EQ(edits::Enter(sheet, {first}, 5, true).Changes().size(), 1);
}

TEST_F(Edits, ANoteGoesIntoAllCellsBeforeItComesOut) {
  Do(edits::ToggleNote(sheet, {first}, NoteKind::Corner, 3));
  Do(edits::ToggleNote(sheet, {first, second}, NoteKind::Corner, 3));
  EXPECT_EQ(sheet[first].corner & sheet[second].corner, DigitSet{3});
  Do(edits::ToggleNote(sheet, {first, second}, NoteKind::Corner, 3));
  EXPECT_EQ(sheet, Sheet());
}

TEST_F(Edits, EraseTakesOneLayerAtATime) {
  sheet[first] = {.value = 4, .centre = {1, 4}, .colour = 2};
  Do(edits::Erase(sheet, {first}, {}));
  EXPECT_EQ(sheet[first], (CellState{.centre = {1, 4}, .colour = 2}));
  Do(edits::Erase(sheet, {first}, {}));
  EXPECT_EQ(sheet[first], CellState{.colour = 2});
  Do(edits::Erase(sheet, {first}, {}));
  EXPECT_EQ(sheet, Sheet());
}

TEST_F(Edits, FillingKeepsThePlayersEliminations) {
  sheet[last].value = 9;
  sheet[first].centre = {1, 2, 9};
  Do(edits::FillCandidates(sheet));
  EXPECT_EQ(sheet[first].centre, DigitSet({1, 2}));
  EXPECT_EQ(sheet[second].centre, ~DigitSet{9});
  Do(edits::ClearNotes(sheet));
  EXPECT_FALSE(PositionOf(sheet, {}).notes);
}

TEST_F(Edits, AnEliminationInABareCellWritesItsOtherCandidates) {
  const std::vector<Candidate> eliminations = {{first, 1}, {first, 2}};
  Do(edits::Deduce(sheet, {}, eliminations, true));
  EXPECT_EQ(sheet[first].centre, ~DigitSet({1, 2}));
  EXPECT_EQ(SheetOf(PositionOf(sheet, {})), sheet);
}

TEST_F(Edits, APictureHidesNotesUnderAValueAndMarksWrongOnlyOnRequest) {
  sheet[first] = {.value = 4, .centre = {1}};
  EXPECT_EQ(Look(first, {}, {first}), CellLook{.value = 4});
  EXPECT_EQ(DescribeLook(Look(first, {.markWrong = true}, {first})), "4, wrong");
}

TEST_F(Edits, APictureHighlightsADigitInValuesAndNotes) {
  sheet[last].value = 4;
  sheet[second] = {.centre = {1, 4}, .corner = {2}, .colour = 3};
  const Overlay overlay{.cursor = last, .highlightAtCursor = true};
  EXPECT_EQ(Look(second, overlay).highlight, 4);
  EXPECT_EQ(Look(first, overlay).highlight, 0);
  EXPECT_EQ(DescribeLook(Look(last)), "given 4");
  EXPECT_EQ(DescribeLook(Look(second)), "blank, notes 1 4, corner notes 2, colour 3");
}

}  // namespace
}  // namespace qd::sudoku
