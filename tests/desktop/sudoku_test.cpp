#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

#include "desktop/desk.h"
#include "desktop/sudoku/board_view.h"
#include "desktop/sudoku/sudoku_screen.h"
#include "support/chain_puzzle.h"
#include "support/small_killer.h"

namespace qd::desktop {
namespace {

using sudoku::DigitMask;
using sudoku::SpotSet;
using testing::HasSubstr;
using testing::Not;

constexpr Qt::KeyboardModifiers shift = Qt::ShiftModifier;
constexpr Qt::KeyboardModifiers control = Qt::ControlModifier;
constexpr Qt::KeyboardModifiers alt = Qt::AltModifier;
constexpr Qt::KeyboardModifiers keypad = Qt::KeypadModifier;

class Sudoku : public Desk {
 protected:
  Sudoku() { PlayCross(); }

  sudoku::CellState State(const std::string& cell) {
    const sudoku::CellLook look = Shows(cell);
    return {.value = static_cast<std::uint8_t>(look.value),
            .centre = look.centre,
            .corner = look.corner,
            .colour = static_cast<std::uint8_t>(look.colour),
            .noteColours = look.noteColours};
  }
  void AskHint() {
    Press("Hint");
    window_->Link().Wait();
    Settle();
  }
  void Toggle(const QString& setting) {
    Key(Qt::Key_Comma, control);
    FindButton(setting)->click();
    Key(Qt::Key_Escape);
  }
};

TEST_F(Sudoku, EveryLayoutEntersDigitsAndBothKindsOfNote) {
  struct Stroke {
    const char* name;
    int key;
    Qt::KeyboardModifiers held;
    quint32 scanCode;
    sudoku::CellState expected;
  };
  const sudoku::CellState digit{.value = 2};
  const sudoku::CellState corner{.corner = {2}};
  const sudoku::CellState centre{.centre = {2}};
  const sudoku::CellState colour{.colour = 2};
  const int persianTwo = 0x06f2;
  const Stroke strokes[] = {
      {"US", Qt::Key_2, {}, 11, digit},
      {"US Shift", Qt::Key_At, shift, 11, corner},
      {"US Ctrl", Qt::Key_2, control, 11, centre},
      {"US both", Qt::Key_At, shift | control, 11, colour},
      {"German Shift", Qt::Key_QuoteDbl, shift, 11, corner},
      {"French bare", Qt::Key_Eacute, {}, 11, digit},
      {"French Shift", Qt::Key_2, shift, 11, digit},
      {"French Ctrl", Qt::Key_Eacute, control, 11, centre},
      {"French Ctrl+Shift", Qt::Key_2, control | shift, 11, centre},
      {"French Alt", Qt::Key_Eacute, alt, 11, corner},
      {"French Ctrl+Alt", Qt::Key_Eacute, control | alt, 11, colour},
      {"Persian", persianTwo, {}, 0, digit},
      {"Persian Shift", 0x066c, shift, 11, corner},
      {"Persian Ctrl", persianTwo, control, 11, centre},
      {"Num Lock on", Qt::Key_2, keypad, 88, digit},
      {"Num Lock on, Shift", Qt::Key_Down, keypad | shift, 88, corner},
      {"Num Lock on, Ctrl", Qt::Key_2, keypad | control, 88, centre},
      {"Num Lock off", Qt::Key_Down, keypad, 88, digit},
      {"Num Lock off, Shift", Qt::Key_2, keypad | shift, 88, corner},
      {"Num Lock off, Ctrl", Qt::Key_Down, keypad | control, 88, centre},
  };
  Click(Board(), "r3c5");
  for (const Stroke& stroke : strokes) {
    QKeyEvent press(QEvent::KeyPress, stroke.key, stroke.held, stroke.scanCode, 0, 0);
    QCoreApplication::sendEvent(&Board(), &press);
    EXPECT_EQ(State("r3c5"), stroke.expected) << stroke.name;
    Do("sudoku.undo");
  }
}

TEST_F(Sudoku, ShiftThatSeemsReleasedJustBeforeAKeypadKeyStillCounts) {
  const auto send = [this](QEvent::Type type, int key, Qt::KeyboardModifiers held, quint64 time) {
    QKeyEvent event(type, key, held);
    event.setTimestamp(time);
    QCoreApplication::sendEvent(&Board(), &event);
  };
  Click(Board(), "r3c5");
  send(QEvent::KeyRelease, Qt::Key_Shift, {}, 1000);
  send(QEvent::KeyPress, Qt::Key_Home, keypad, 1001);
  EXPECT_EQ(State("r3c5"), sudoku::CellState{.corner = {7}});
  send(QEvent::KeyPress, Qt::Key_Home, keypad, 1300);
  EXPECT_EQ(State("r3c5").value, 7);
}

TEST_F(Sudoku, LatchedModesWorkFromKeysAndFromThePanel) {
  Click(Board(), "r3c5");
  Key(Qt::Key_X);
  Key(Qt::Key_1);
  Press("Centre");
  Press("2");
  Press("Colour");
  Press("Colour 4");
  Press("Mark");
  Press("Colour 6");
  Key(Qt::Key_2);
  EXPECT_EQ(State("r3c5"),
            (sudoku::CellState{.centre = {2}, .corner = {1}, .colour = 4, .noteColours = {0, 6}}));
  Click(Board(), "r3c5");
  EXPECT_EQ(State("r3c5").noteColours[1], 0);
}

TEST_F(Sudoku, SeveralCellsAreSelectedByDragShiftAndCtrl) {
  Drag(Board(), {"r3c1", "r3c2", "r3c3"});
  Click(Board(), "r3c9", shift);
  Click(Board(), "r3c2", control);
  EXPECT_EQ(Game().selection, (SpotSet{At("r3c1"), At("r3c3"), At("r3c9")}));
  Key(Qt::Key_Down, shift);
  EXPECT_TRUE(Game().selection.Has(At("r4c2")));
  Key(Qt::Key_A, control);
  EXPECT_EQ(Game().selection, SpotSet::All(9));
  Key(Qt::Key_Escape);
  Key(Qt::Key_Escape);
  Key(Qt::Key_5);
  EXPECT_EQ(Game().highlight, 5);
}

TEST_F(Sudoku, DigitFirstWritesWhereThePlayerClicksAndThePadCounts) {
  Press("Digit first");
  Press("2");
  EXPECT_TRUE(FindButton("2")->isChecked());
  EXPECT_EQ(FindButton("2")->accessibleDescription().toStdString(), "2 left");
  Click(Board(), "r3c5");
  EXPECT_EQ(State("r3c5").value, 2);
  EXPECT_EQ(FindButton("2")->accessibleDescription().toStdString(), "1 left");
}

TEST_F(Sudoku, TheSettingsActAtOnce) {
  Click(Board(), "r3c5");
  Key(Qt::Key_3);
  EXPECT_FALSE(Shows("r3c5").wrong);
  Toggle("Mark wrong digits");
  EXPECT_TRUE(Shows("r3c5").wrong);
  Key(Qt::Key_G, control);
  EXPECT_TRUE(App().IsOn("desktop.notes-in-place"));
}

TEST_F(Sudoku, TheChosenModeIsExplained) {
  for (const app::Offer& mode : std::vector(Game().modes)) {
    Press(QString::fromStdString(mode.label));
    EXPECT_THAT(Words(), HasSubstr(mode.help));
  }
}

TEST_F(Sudoku, CheckAndRevealAreInThePanel) {
  Click(Board(), "r3c5");
  Key(Qt::Key_3);
  Press("Check puzzle");
  EXPECT_TRUE(Shows("r3c5").wrong);
  Press("Reveal cell");
  EXPECT_EQ(Shows("r3c5").value, 2);
}

TEST_F(Sudoku, AButtonIsEnabledWithItsActionAndItsKeySaysWhyNot) {
  EXPECT_FALSE(FindButton("Undo last move")->isEnabled());
  EXPECT_EQ(FindButton("Undo last move")->toolTip(), "Undo last move (Ctrl+Z)");
  Key(Qt::Key_U);
  EXPECT_THAT(Words(), HasSubstr("Nothing to undo."));
  Key(Qt::Key_1);
  EXPECT_TRUE(FindButton("Undo last move")->isEnabled());
}

TEST_F(Sudoku, TheClockStopsWhileMinimisedOrUnderTheListOfKeys) {
  const auto countedOfAMinute = [this] {
    const Duration before = App().Elapsed();
    now_ += std::chrono::minutes(1);
    return App().Elapsed() - before;
  };
  window_->showMinimized();
  EXPECT_EQ(countedOfAMinute(), Duration(0));
  window_->Present({});
  Settle();
  Key(Qt::Key_F1);
  EXPECT_EQ(countedOfAMinute(), Duration(0));
  Key(Qt::Key_Escape);
  EXPECT_EQ(countedOfAMinute(), std::chrono::minutes(1));
}

TEST_F(Sudoku, TheVictoryWaitsForTheWave) {
  Toggle("Animations");
  Do("sudoku.cheat");
  Key(Qt::Key_0 + Solution()[Game().values.CellsWith(0).First()]);
  EXPECT_TRUE(Game().solved);
  EXPECT_TRUE(DialogTitle().empty() || GameScreen().MillisecondsToRest() == 0);
  WaitUntil([this] { return DialogTitle() == "Solved!"; });
  Key(Qt::Key_Escape);
  Press("Show the result");
  WaitUntil([this] { return DialogTitle() == "Solved!"; });
}

TEST_F(Sudoku, AGivenSaysWhyItStays) {
  Click(Board(), "r1c1");
  Key(Qt::Key_5);
  EXPECT_THAT(Words(), HasSubstr("r1c1 is a given"));
}

TEST_F(Sudoku, AHintComesInStagesAndCanBeApplied) {
  AskHint();
  EXPECT_THAT(Words(), HasSubstr("part 1 of 3"));
  EXPECT_EQ(FindButton("Apply"), nullptr);
  Press("Tell me more");
  Press("Tell me more");
  Press("Apply");
  EXPECT_EQ(Game().values.CellsWith(0).Size(), 16);
  EXPECT_TRUE(Solution().Extends(Game().values));
  EXPECT_THAT(Words(), Not(HasSubstr("Hint, part")));
}

TEST_F(Sudoku, AChainsArrowsGoWhenItsHintDoes) {
  Do("reference");
  Do("reference.play", "skyscraper");
  AskHint();
  Key(Qt::Key_H);
  Key(Qt::Key_H);
  ASSERT_FALSE(Game().links.empty());
  const int before = Board().GetActivity().cellsPainted;
  Key(Qt::Key_Escape);
  EXPECT_GE(Board().GetActivity().cellsPainted - before, sudoku::cellCount);
}

TEST_F(Sudoku, AHintsReasonsTakeTheKeypadsPlaceAndTheirNamesPoint) {
  Do("paste.text", test::chainPuzzle);
  Settle();
  AskHint();
  EXPECT_NE(FindButton("5"), nullptr);
  Press("Tell me more");
  Press("Tell me more");
  EXPECT_EQ(FindButton("5"), nullptr);
  Press("Why?");
  Key(Qt::Key_Period);
  Key(Qt::Key_Comma);
  EXPECT_THAT(Words(), HasSubstr("1 of "));
  const std::string name = Game().hint->textSpans.at(1).text;
  for (QLabel* label : window_->findChildren<QLabel*>()) {
    if (!label->isVisible() || !label->text().contains("XY-Chain")) continue;
    // Along the first lines, until the mouse is on the name.
    for (int place = 0; place < 200 && !Shows(name).lit; ++place)
      ClickAt(*label, {place % 50 * label->width() / 50, 8 + place / 50 * 17});
  }
  EXPECT_TRUE(Shows(name).lit);
  Press("Apply");
  EXPECT_FALSE(Game().hint);
}

TEST_F(Sudoku, AHintLeavesAVariantsRulesInSight) {
  Do("paste.text", test::SmallKiller());
  Settle();
  AskHint();
  EXPECT_THAT(Words(), HasSubstr("Hint, part 1"));
  EXPECT_THAT(Words(), HasSubstr(Game().rules.back().text));
}

TEST_F(Sudoku, TheCheatLeavesOneCellAndAFullWrongBoardSaysSo) {
  Key(Qt::Key_F10);
  Choose("Cheat: fill all cells but one…");
  Press("Cheat");
  const SpotSet left = Game().values.CellsWith(0);
  ASSERT_EQ(left.Size(), 1);
  const int digit = Solution()[left.First()];
  Key(Qt::Key_1 + digit % 9);
  EXPECT_THAT(Words(), HasSubstr("The board is full, but something is wrong."));
  Key(Qt::Key_0 + digit);
  EXPECT_EQ(DialogTitle(), "Solved!");
  EXPECT_THAT(Words(), HasSubstr("does not rank"));
}

TEST_F(Sudoku, PauseHidesTheBoard) {
  Key(Qt::Key_P);
  const QImage hidden = Board().grab().toImage();
  Click(Board(), "r3c5");
  EXPECT_FALSE(Game().paused);
  Key(Qt::Key_F);
  Key(Qt::Key_P);
  EXPECT_EQ(Board().grab().toImage(), hidden);
}

TEST_F(Sudoku, BookmarksAndRestart) {
  Press("Fill notes");
  Press("Bookmarks");
  Key(Qt::Key_Return);
  Type("<b>before</b>");
  Key(Qt::Key_Return);
  Key(Qt::Key_R, control);
  EXPECT_TRUE(State("r3c5").centre.Empty());
  Key(Qt::Key_B, control);
  EXPECT_THAT(Words(), HasSubstr("<b>before</b>"));
  Key(Qt::Key_Return);
  EXPECT_EQ(State("r3c5").centre, DigitMask{2});
}

TEST_F(Sudoku, APositionGoesThroughTheClipboard) {
  Click(Board(), "r3c5");
  Key(Qt::Key_2);
  Key(Qt::Key_F);
  const sudoku::DigitGrid copied = Game().values;
  const int generation = Game().generation;
  Key(Qt::Key_C, control);
  Key(Qt::Key_V, control);
  EXPECT_NE(Game().generation, generation);
  EXPECT_EQ(Game().values, copied);
}

TEST_F(Sudoku, ADialogKeepsTheKeysFromTheBoard) {
  Click(Board(), "r3c5");
  Key(Qt::Key_F1);
  EXPECT_THAT(Words(), HasSubstr("Undo since error, Ctrl+E"));
  for (const int key : {Qt::Key_2, Qt::Key_F, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_2})
    Key(key);
  EXPECT_FALSE(App().Describe("sudoku.undo").enabled);
  Key(Qt::Key_Escape);
  Key(Qt::Key_2);
  EXPECT_EQ(State("r3c5").value, 2);
}

}  // namespace
}  // namespace qd::desktop
