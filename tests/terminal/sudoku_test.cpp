#include <gtest/gtest.h>

#include "sudoku/formats/reader.h"
#include "support/chain_puzzle.h"
#include "terminal/driver.h"
#include "terminal/sudoku/board_view.h"
#include "terminal/ui/palette.h"

namespace qd::terminal {
namespace {

using sudoku::Region;
using sudoku::Spot;

// The cursor starts on r1c1, which is blank and takes a 1; r1c2 is a given 8.
const Spot first(0, 0);

TEST(SudokuScreen, WritesErasesUndoesAndRefusesGivens) {
  Driver driver(Playing());
  driver.Type("1");
  EXPECT_EQ(driver.Read(driver.RectOf(first)), "  1  ");
  driver.Type("8");
  EXPECT_EQ(driver.Read(driver.RectOf(first)), "  8! ");
  driver.Type("x");
  EXPECT_EQ(driver.Sudoku().values[first], 0);
  driver.Type("uur");
  EXPECT_EQ(driver.Sudoku().values[first], 8);
  driver.Type("\x1b[C5");
  EXPECT_SHOWS(driver, "r1c2 is a given");
  driver.Type("h۴");
  EXPECT_EQ(driver.Sudoku().values[first], 4);
}

TEST(SudokuScreen, UndoesSinceTheError) {
  Driver driver(Playing());
  driver.Type("1j4hn123U");
  EXPECT_SHOWS(driver, "Undid 4 moves.");
  EXPECT_EQ(driver.Sudoku().moves, 1);
}

TEST(SudokuScreen, ShadesTheRowColumnAndBoxOfTheCursor) {
  Driver driver(Playing());
  const auto paper = [&](Spot cell) {
    return driver.Shown().At(driver.RectOf(cell).Origin()).style.paper;
  };
  for (const Spot cell : {Spot(0, 8), Spot(8, 0), Spot(2, 2)}) EXPECT_EQ(paper(cell), Tone::Peer);
  EXPECT_EQ(paper({3, 3}), Tone::Default);
  EXPECT_EQ(PenFor({Tone::Entry, Tone::Peer}, {Depth::Basic}),
            PenFor({Tone::Entry}, {Depth::Basic}));
}

TEST(SudokuScreen, ChecksRevealsAndExplainsAMode) {
  Driver driver(Playing());
  driver.Type("9t");
  EXPECT_EQ(driver.Read(driver.RectOf(first)), "  9× ");
  driver.Type("=");
  EXPECT_EQ(driver.Read(driver.RectOf(first)), "  1  ");
  EXPECT_EQ(driver.Sudoku().hints, 2);
  driver.Resize({120, 40});
  EXPECT_SHOWS(driver, "This game");
  driver.Type("C");
  EXPECT_SHOWS(driver, driver.GetApp().Describe("mode.note-colour").help);
  driver.Type("C");
  EXPECT_EQ(driver.Sudoku().mode, sudoku::InputMode::Digit);
}

TEST(SudokuScreen, ShowsEveryNoteAtEverySize) {
  Driver driver(Playing());
  driver.Type("N2n1345679j");
  EXPECT_EQ(driver.Read(driver.RectOf(first)), "²₁₃₄₅");
  EXPECT_EQ(driver.Read(driver.RectOf(first).Row(1)), "₆₇₉══");
  driver.Resize({120, 40});
  const Rect large = driver.RectOf(first, Scale::Large);
  EXPECT_EQ(driver.Read(large.Row(0)), " 1²  3 ");
  EXPECT_EQ(driver.Read(large.Row(1)), " 4 5 6 ");
  EXPECT_EQ(driver.Read(large.Row(2)), " 7   9 ");
  driver.Resize({200, 60});
  EXPECT_EQ(driver.Read(driver.RectOf(first, Scale::Huge).Row(2)), "  4  5  6  ");
  driver.Resize({80, 24});
  driver.Type("k79j");
  EXPECT_EQ(driver.Read(driver.RectOf(first).Row(1)), "₆════");
}

TEST(SudokuScreen, SelectsColoursAndHighlights) {
  Driver driver(Playing());
  driver.Type("J\0335c3");
  EXPECT_EQ(driver.GetApp().Look(Spot(1, 0)).centre, sudoku::DigitMask{5});
  EXPECT_EQ(driver.GetApp().Look(first).colour, 3);
  driver.Type("C5\x1b");
  EXPECT_EQ(driver.GetApp().Look(first).noteColours[4], 3);
  EXPECT_EQ(driver.Read(driver.RectOf(first)), "  ₅ c");
  driver.Type("f8");
  EXPECT_EQ(driver.Shown().At(driver.RectOf({0, 1}).Origin()).style.paper, Tone::Highlight);
  EXPECT_EQ(driver.Sudoku().values[Spot(1, 0)], 0);
}

TEST(SudokuScreen, IsPlayedWithTheMouse) {
  Driver driver(Playing());
  driver.Click(driver.RectOf({8, 0}).Origin());
  driver.Click(driver.Find("Digits left") + Point{2, 9});
  EXPECT_EQ(driver.Sudoku().values[Spot(8, 0)], 9);
  driver.Click("Undo");
  EXPECT_EQ(driver.Sudoku().values[Spot(8, 0)], 0);
  driver.Send(Pointer{Pointer::Kind::Drag, driver.RectOf({7, 2}).Origin()});
  EXPECT_SHOWS(driver, "2 cells selected");
  driver.Click(driver.RectOf({7, 2}).Origin(), Pointer::Kind::RightPress);
  driver.Click("Cells r8c1-r9c3");
  EXPECT_EQ(driver.Sudoku().views.at(0).region, Region::Parse("r8c1-r9c3"));
  driver.Click(" Digit ");
  EXPECT_SHOWS(driver, " Centre ");
  driver.Click("×");
  EXPECT_TRUE(driver.Sudoku().views.empty());
}

TEST(SudokuScreen, IsWonThroughTwoPanes) {
  Driver driver(Playing());
  const sudoku::DigitGrid solution = sudoku::Grid::FromLine(test::easySolution);
  Spot cursor = first;
  for (const char* name : {"r1c1-r4c9", "r5c1-r9c9"}) {
    driver.Type(std::string("vn") + name + "\r");
    const Region region = Region::Parse(name);
    cursor = region.Nearest(cursor);
    for (const Spot cell : region.Cells() & driver.Sudoku().values.CellsWith(0)) {
      driver.Walk(std::exchange(cursor, cell), cell);
      driver.Pass(Duration(1000));
      driver.Type(std::to_string(solution[cell]));
    }
  }
  EXPECT_SHOWS(driver, "the best time");
  driver.Type("y");
  driver.Wait();
  EXPECT_NE(driver.Sudoku().values.ToLine(), test::easyPuzzle);
}

TEST(SudokuScreen, KeepsPanesOfEveryKindInReachAndBringsThemBack) {
  Driver driver(Playing());
  driver.Type("vrvcvbvavsvd7vnrow 12\r");
  EXPECT_SHOWS(driver, "There is no row 12");
  driver.Type("\x1b");
  driver.Type("qc");
  for (const char* name : {"Row 1", "Column 1", "Box 1", "Band 1", "Stack 1", "Digit 7"}) {
    driver.Type("\t");
    for (const Size size : {Size{56, 18}, {80, 24}, {120, 40}}) {
      driver.Resize(size);
      EXPECT_SHOWS(driver, name);
    }
  }
  driver.Type("ww");
  EXPECT_EQ(driver.Sudoku().views.size(), 4);
}

TEST(SudokuScreen, GivesViewsThatShareACornerACornerEach) {
  Driver driver(Playing());
  driver.Resize({120, 24});
  driver.Type("vrvcvb");
  EXPECT_SHOWS(driver, "A━━1━━┯━━2━━┯━━3━━┳");
  EXPECT_SHOWS(driver, "┗━━━━━B━━━━━┷");
  EXPECT_SHOWS(driver, "┣━━━━━┿━━━━━┿━━━━━C━");
}

TEST(BoardView, PaintsOnlyWhatChangedAndNeverGoesStale) {
  Driver driver(Playing(test::hardPuzzle));
  const auto draw = [](BoardView& view) {
    Canvas canvas({60, 20}, {});
    view.Draw(canvas, {}, Scale::Narrow);
    return canvas.Text();
  };
  BoardView far(driver.GetApp(), Region::Parse("box 9"));
  BoardView whole(driver.GetApp(), {});
  draw(far);
  driver.Type("n1");
  EXPECT_TRUE(far.Stale().Empty());
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    driver.Type(std::string(1, "123456789hjklJLnNcCdxua"[random.Below(23)]));
    BoardView fresh(driver.GetApp(), {});
    ASSERT_EQ(draw(whole), draw(fresh));
  }
}

TEST(SudokuScreen, GivesAHintInStagesAndAppliesIt) {
  Driver driver(Playing());
  driver.Type("i");
  driver.Wait();
  EXPECT_SHOWS(driver, "Hint, part 1 of 3");
  driver.Type("\x1b");
  EXPECT_FALSE(driver.Shows("Hint, part"));
  driver.Type("i");
  driver.Wait();
  EXPECT_SHOWS(driver, "Hint, part 1 of 3");
  driver.Type("ii");
  EXPECT_SHOWS(driver, "Enter Apply");
  driver.Type("\r");
  EXPECT_EQ(driver.Sudoku().moves, 1);
  EXPECT_TRUE(sudoku::DigitGrid::FromLine(test::easySolution, 9).Extends(driver.Sudoku().values));
}

TEST(SudokuScreen, StepsThroughAHintsReasonsUnderItsConclusionWithoutScrolling) {
  for (const char* views : {"", "vb"}) {
    Driver driver(Playing(test::chainPuzzle));
    driver.Type(std::string(views) + "i");
    driver.Wait();
    driver.Type("ii");
    EXPECT_SHOWS(driver, "> Why?");
    while (driver.Sudoku().hint->next->enabled) {
      driver.Type(">");
      EXPECT_SHOWS(driver, "XY-Chain: ");
      EXPECT_SHOWS(driver, driver.Sudoku().hint->place);
      EXPECT_SHOWS(driver, "Enter Apply");
      EXPECT_FALSE(driver.Shows("Scroll")) << driver.Text();
    }
    const std::string last = driver.Sudoku().hint->place;
    driver.Type("<");
    EXPECT_FALSE(driver.Shows(last));
    const app::TextSpan name = driver.Sudoku().hint->textSpans.at(1);
    driver.Click(name.text);
    EXPECT_TRUE(driver.GetApp().Look(name.cell.value()).lit);
  }
}

TEST(SudokuScreen, AHintLeavesACellItsColour) {
  Driver driver(Playing(test::chainPuzzle));
  driver.Type(
      "c\x01"
      "3\x1b");
  driver.GetApp().Do(app::SelectCells({}));
  const auto papers = [&driver] {
    std::vector<Tone> tones;
    const Canvas& shown = driver.Shown();
    for (const sudoku::Spot cell : sudoku::SpotSet::All(9)) {
      // Marked candidates have papers of their own.
      if (driver.GetApp().Look(cell).marks == sudoku::CellLook().marks)
        tones.push_back(shown.At(driver.RectOf(cell).Origin()).style.paper);
    }
    return tones;
  };
  const Tone colour = papers().at(0);
  driver.Type("i");
  driver.Wait();
  driver.Type("iii");
  EXPECT_EQ(colour, Paint(3));
  for (const Tone tone : papers()) EXPECT_EQ(tone, colour);
}

TEST(SudokuScreen, StopsTheClockWhenPausedSuspendedCoveredOrLeft) {
  Driver driver(Playing());
  EXPECT_EQ(driver.Pass(Duration(61'300)), Duration(700));
  EXPECT_SHOWS(driver, "1:01");
  driver.Type("p1");
  EXPECT_EQ(driver.Pass(Duration(9000)), std::chrono::minutes(1));
  EXPECT_EQ(driver.Read(driver.RectOf({0, 1})), "     ");
  driver.Type("p");
  driver.GetShell().Suspend();
  driver.Pass(Duration(9000));
  driver.Type("pm");
  driver.Pass(Duration(9000));
  driver.Type("qq");
  EXPECT_EQ(driver.Pass(Duration(9000)), std::chrono::minutes(1));
  driver.Type("c");
  EXPECT_EQ(driver.GetApp().Elapsed(), Duration(61'300));
  EXPECT_EQ(driver.Sudoku().values[first], 0);
}

TEST(SudokuScreen, ReturnsToBookmarksRestartsAndCheats) {
  Driver driver(Playing());
  driver.Type("1Bb数独\r4B");
  EXPECT_SHOWS(driver, "1 数独");
  driver.Type("1");
  EXPECT_EQ(driver.Sudoku().values[first], 1);
  driver.Type("Bx1qm");
  driver.Click("Restart");
  EXPECT_TRUE(driver.Sudoku().bookmarks.empty());
  EXPECT_EQ(driver.Sudoku().values.ToLine(), test::easyPuzzle);
  driver.Type("!y");
  EXPECT_EQ(driver.Sudoku().values.CellsWith(0).Size(), 1);
}

TEST(SudokuScreen, CopiesAndPastesPositions) {
  Driver driver(Playing());
  driver.Type("1y");
  EXPECT_EQ(sudoku::ReadText(driver.Clipboard()).at(0).position.entries[sudoku::Cell(0, 0)], 1);
  driver.Send(Pasted{"quite wrong"});
  driver.Wait();
  EXPECT_SHOWS(driver, "That is not a puzzle");
  driver.Type("\r");
  driver.Send(Pasted{test::hardPuzzle});
  driver.Wait();
  EXPECT_EQ(driver.Sudoku().values.ToLine(), test::hardPuzzle);
}

TEST(SudokuScreen, TellsGivensBoxesAndTheCursorApartInPlainAscii) {
  const Abilities plain{Depth::None, false};
  Driver driver(Playing(), plain);
  driver.Type("1jn5");
  const auto pen = [&](Spot cell) {
    return PenFor(driver.Shown().At(driver.RectOf(cell).Origin() + Point{2, 0}).style, plain);
  };
  EXPECT_NE(pen(first), pen({0, 1}));
  EXPECT_EQ(driver.Read(driver.RectOf({1, 0}).Inset(-1, 0)), "[5    ]");
  EXPECT_EQ(driver.Read(driver.RectOf({0, 2}).Inset(-1, 0)), ":  3  |");
}

TEST(SudokuScreen, SaysWhenTheWindowIsTooSmallAndTakesNoMove) {
  Driver driver(Playing());
  const std::string before = driver.Text();
  driver.Resize({10, 3});
  EXPECT_SHOWS(driver, "small");
  driver.Type("1");
  driver.Resize({80, 24});
  EXPECT_EQ(driver.Text(), before);
}

TEST(EntryScreen, JudgesAPuzzleAsItIsTyped) {
  Driver driver;
  driver.Type("e55\r");
  EXPECT_SHOWS(driver, "clash");
  driver.Type("\x7f\x7f");
  driver.Type(test::easyPuzzle);
  EXPECT_SHOWS(driver, "exactly one");
  driver.Type("\r");
  driver.Wait();
  EXPECT_EQ(driver.Sudoku().values.ToLine(), test::easyPuzzle);
}

TEST(ReferenceScreen, ExplainsATechniqueAndOpensADrillOfIt) {
  Driver driver;
  driver.Type("ttj");
  EXPECT_SHOWS(driver, "Pick a digit");
  driver.Wait();
  driver.Type("e");
  EXPECT_SHOWS(driver, "In this example");
  driver.Type("\r");
  driver.Wait();
  EXPECT_SHOWS(driver, "Drill 1");
}

}  // namespace
}  // namespace qd::terminal
