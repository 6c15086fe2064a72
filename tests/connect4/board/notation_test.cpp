#include "connect4/board/notation.h"

#include <gmock/gmock.h>

namespace qd::connect4 {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Shape, ReadsASize) {
  EXPECT_EQ(Shape::Parse("10X6", 5), (Shape{10, 6, 5}));
  EXPECT_EQ(Shape().SizeName(), "7x6");
}

TEST(Shape, RefusesWhatIsOutOfRange) {
  for (const char* size : {"", "7", "7x", "3x6", "7x21", "7x6x5", "4294967303x6"}) {
    EXPECT_THROW(Shape::Parse(size), std::invalid_argument) << size;
  }
  for (const int connect : {2, 9, 8}) EXPECT_THROW(Board({7, 6, connect}), std::invalid_argument);
}

TEST(Notation, ReadsWhatItWrites) {
  EXPECT_EQ(ParseMoves("4453").Moves(), (std::vector{3, 3, 4, 2}));
  EXPECT_EQ(FormatMoves(ParseMoves(" 4, 4,5,3,")), "4453");
  EXPECT_EQ(FormatMoves(ParseMoves("Start")), "start");
  EXPECT_EQ(FormatMoves(ParseMoves("4,4,10,3", {10, 6})), "4,4,10,3");
  EXPECT_EQ(ParseMoves("10", {10, 6}).Moves(), std::vector{9});
}

TEST(Notation, NamesTheMoveAndTheCause) {
  const auto expect = [](const char* moves, Shape shape, const char* message) {
    EXPECT_THAT([&] { ParseMoves(moves, shape); }, ThrowsMessage<IllegalMove>(HasSubstr(message)));
  };
  expect("448", {}, "move 3: there is no column 8");
  expect("40", {}, "move 2: there is no column 0");
  expect("4x", {}, "move 2: 'x' is not a column");
  expect("1111111", {}, "move 7: column 1 is full");
  expect("12121212", {}, "move 8: the game is already over");
  expect("4453", {10, 6}, "commas");
}

}  // namespace
}  // namespace qd::connect4
