#include "connect4/scene/reason_marks.h"

#include <gmock/gmock.h>

#include "connect4/board/notation.h"
#include "connect4/scene/mark_text.h"
#include "support/scenes.h"

namespace qd::connect4 {
namespace {

RackLook WithEveryMark() {
  return {.board = ParseMoves("445"),
          .marks = {
              .ghosts = {2, 2},
              .threats = {{Token::First, {5, 0}}, {Token::First, {6, 2}}, {Token::Second, {6, 2}}},
              .lit = {{0, 0}},
              .lines = {{{3, 0}, {4, 0}, {5, 0}, {6, 0}}},
              .keeper = Token::Second,
              .secured = {{0, 1}},
              .pairs = {{Slot{1, 1}, Slot{1, 2}}},
              .rows = true}};
}

TEST(ReasonMarks, EachSignIsPaintedInItsSlot) {
  const auto geometry = RackGeometry::ForPlay({}, {0, 0, 700, 700});
  scene::Scene scene;
  DrawReason(scene, geometry, WithEveryMark());
  const auto signs = [&](int column, int row) {
    std::string all;
    for (const scene::Text& text : test::ItemsOf<scene::Text>(scene)) {
      if (geometry.Disc(column, row).Has(text.at)) all += text.text;
    }
    return all;
  };
  EXPECT_THAT((std::vector{signs(2, 0), signs(2, 1), signs(5, 0), signs(6, 2), signs(0, 1),
                           signs(1, 1), signs(1, 2), signs(3, 0)}),
              testing::ElementsAre("1", "2", "!", "!!", "+", "a", "a", ""));
}

TEST(ReasonMarks, NoMarksPaintNothing) {
  scene::Scene scene;
  DrawReason(scene, RackGeometry::Bare({}, {0, 0, 700, 700}), {ParseMoves("445")});
  EXPECT_THAT(scene.Items(), testing::IsEmpty());
}

TEST(MarkText, WritesEveryMarkOverItsKey) {
  EXPECT_EQ(
      RackText(WithEveryMark()),
      " |  .   .   .   .   .   .   .  | 6 even\n"
      " |  .   .   .   .   .   .   .  | 5 odd\n"
      " |  .   .   .   .   .   .   .  | 4 even\n"
      " |  .   a   .   .   .   .  !!  | 3 odd\n"
      " | y+   a  r2   Y   .   .   .  | 2 even\n"
      " | <.>  .  y1  <R> <R> r!  <.> | 1 odd\n"
      " +-----------------------------+\n"
      "    1   2   3   4   5   6   7\n"
      "Numbers give the order of play. ! is a threat. + is a secured cell. Cells with the same "
      "small letter are a pair.\n");
}

TEST(MarkText, VerdictsStandAboveTheirColumnsAndAdviceIsExplained) {
  const VerdictLook win{.brief = {"W", "W2", "W12", "W12"}};
  const std::string text = RackText({.board = ParseMoves("1111", {4, 4}),
                                     .verdicts = {win, win, win, win},
                                     .advised = Slot{1, 0}});
  EXPECT_THAT(text, testing::StartsWith("       W12 W12 W12\n |  Y   . "));
  EXPECT_THAT(text, testing::EndsWith("* is the best move.\n"));
}

TEST(MarkText, ABoardWithoutMarksIsThePlainOne) {
  const Board board = ParseMoves("445");
  EXPECT_EQ(RackText({board, Colour::Yellow}), board.DisplayCells({'Y', 'R'}));
}

}  // namespace
}  // namespace qd::connect4
