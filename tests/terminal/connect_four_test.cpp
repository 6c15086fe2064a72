#include <gtest/gtest.h>

#include "connect4/board/notation.h"
#include "terminal/connect4/rack.h"
#include "terminal/driver.h"

namespace qd::terminal {
namespace {

using Choices = connect4::Setup;

const Choices twoPlayers{.twoPlayers = true};

std::string Moves(Driver& driver) { return connect4::FormatMoves(driver.ConnectFour().board); }

TEST(ConnectFourScreen, TakesItsChoicesFromAForm) {
  Driver driver({app::ConnectFourStart{.setup = {.level = connect4::Level::Beginner},
                                       .ask = app::ConnectFourStart::Ask::Everything}});
  EXPECT_SHOWS(driver, "‹ Beginner ›");
  driver.Type("jjjljljlj12s");
  EXPECT_EQ(driver.ConnectFour().board.GetShape(), (connect4::Shape{8, 12}));
  driver.Wait();
  EXPECT_SHOWS(driver, "Your move (Yellow).");
  EXPECT_EQ(driver.ConnectFour().board.DiscCount(), 1);
}

TEST(ConnectFourScreen, RefusesAMoveWithItsReason) {
  Driver driver(Playing(twoPlayers));
  driver.Type("1111111");
  EXPECT_SHOWS(driver, "Column 1 is full.");
  driver.Type("8");
  EXPECT_SHOWS(driver, "There is no column 8");
  driver.Type("l\ruur");
  EXPECT_EQ(Moves(driver), "111111");
}

TEST(ConnectFourScreen, DropsOneDiscForADoubleClick) {
  Driver driver(Playing(Choices{.level = connect4::Level::Beginner}));
  const Point column = driver.Find("2     3");
  driver.Click(column);
  driver.GetApp().Wait();
  driver.Pass(Duration(150));
  driver.Send(Pointer{Pointer::Kind::Press, column});
  EXPECT_EQ(driver.ConnectFour().board.DiscCount(), 2);
  driver.Click(column);
  EXPECT_EQ(driver.ConnectFour().board.Moves().at(2), 1);
}

TEST(ConnectFourScreen, MarksTheLastMoveAndTheWinningLineWithoutColour) {
  Driver driver(Playing(twoPlayers), {Depth::None, false});
  driver.Type("112233");
  driver.Wait();
  EXPECT_SHOWS(driver, "[Y]");
  EXPECT_SHOWS(driver, "(R)");
  driver.Type("4");
  driver.Wait();
  EXPECT_SHOWS(driver, "Red wins.");
  EXPECT_SHOWS(driver, "*R* | *R* | *R* | *R*");
  EXPECT_EQ(driver.Pass({}), std::chrono::minutes(1));
  driver.Type("a");
  EXPECT_EQ(Moves(driver), "start");
}

TEST(ConnectFourScreen, GivesVerdictsAndAHint) {
  Driver driver(Playing(Choices{.shape = {4, 4}, .twoPlayers = true}));
  driver.Type("121212vi");
  driver.Wait();
  EXPECT_SHOWS(driver, "Play column 1");
  EXPECT_SHOWS(driver, "W1");
  EXPECT_SHOWS(driver, "★");
  driver.Type("v");
  EXPECT_FALSE(driver.Shows("W1"));
}

TEST(ConnectFourScreen, DrawsReasonsAndThreatsWithoutColour) {
  Driver driver(Playing(twoPlayers), {Depth::None, false});
  driver.Type("4455i");
  driver.Wait();
  EXPECT_SHOWS(driver, "r1*");
  EXPECT_SHOWS(driver, "r!");
  EXPECT_SHOWS(driver, "<R>");
  driver.Type("3");
  driver.Wait();
  EXPECT_FALSE(driver.Shows("r!"));
  driver.Type("x");
  EXPECT_SHOWS(driver, "r!");
  driver.Type("A");
  driver.Wait();
  EXPECT_SHOWS(driver, "Analysis");
  EXPECT_SHOWS(driver, "L1");
}

TEST(ConnectFourScreen, ReviewsAGameAndPlaysOnFromAMove) {
  Driver driver(Playing(Choices{.shape = {4, 4}, .twoPlayers = true}));
  driver.Type("1212121R");
  driver.Wait();
  EXPECT_SHOWS(driver, "Red plays 1");
  driver.Type("t");
  EXPECT_SHOWS(driver, "Move 6 of 7");
  driver.Type("h\r");
  EXPECT_EQ(Moves(driver), "12121");
  driver.Type("1y");
  EXPECT_EQ(driver.Clipboard(), "121211");
}

TEST(ConnectFourScreen, PlaysOnFromPastedMoves) {
  Driver driver(Playing(twoPlayers));
  driver.Send(Pasted{"449"});
  EXPECT_SHOWS(driver, "cannot be played");
  driver.Type("q");
  driver.Send(Pasted{"4453\n"});
  driver.Type("qc");
  EXPECT_EQ(Moves(driver), "4453");
}

TEST(ConnectFourScreen, TakesTypedColumnsPastNine) {
  Driver driver(Playing(Choices{.shape = {20, 20}, .twoPlayers = true}));
  driver.Type("20\r1\r17\r");
  EXPECT_EQ(Moves(driver), "20,1,17");
  EXPECT_SHOWS(driver, "19 20");
}

TEST(RackLayout, FitsEveryShapeInto80x24WithEveryColumnInReach) {
  for (int width = 4; width <= 20; ++width) {
    for (int height = 4; height <= 20; ++height) {
      const RackLayout layout = RackLayout::Fitting({62, 22}, {width, height}, true, 1);
      EXPECT_TRUE((Size{62, 21}.Holds(layout.Extent()))) << width << "x" << height;
      for (int column = 0; column < width; ++column) {
        EXPECT_EQ(layout.ColumnAt(layout.Middle({column, 0}).x), column);
      }
    }
  }
}

TEST(Dropper, LetsDiscsFallInTurnAndJumpsOtherwise) {
  Dropper dropper{connect4::Board()};
  const connect4::Board two = connect4::ParseMoves("45");
  dropper.Follow(two, Duration(0), true);
  dropper.Follow(two, Duration(160), true);
  EXPECT_EQ(dropper.InTheAir().value().column, 3);
  EXPECT_DOUBLE_EQ(dropper.InTheAir()->row, 4.5);
  dropper.Follow(two, Duration(330), true);
  EXPECT_EQ(dropper.Landed().DiscCount(), 1);
  EXPECT_EQ(dropper.InTheAir().value().column, 4);
  for (const auto& [moves, animate] : {std::pair{"12", true}, {"1", true}, {"11", false}}) {
    dropper.Follow(connect4::ParseMoves(moves), Duration(330), animate);
    EXPECT_EQ(dropper.Landed(), connect4::ParseMoves(moves));
    EXPECT_FALSE(dropper.InTheAir());
  }
}

}  // namespace
}  // namespace qd::terminal
