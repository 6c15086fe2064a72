#include "connect4/board/board.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "common/random.h"
#include "connect4/board/notation.h"

namespace qd::connect4 {
namespace {

Board Filled(Shape shape) {
  Board board(shape);
  for (int column = 0; column < shape.width; ++column) {
    for (int row = 0; row < shape.height; ++row) {
      board.DropToken(column, (column / 2 + row) % 2 == 0 ? Token::First : Token::Second);
    }
  }
  return board;
}

TEST(DisplayCells, EmptyStandardGrid) {
  std::string rows;
  for (int row = 0; row < 6; ++row) rows += "| . . . . . . . |\n";
  EXPECT_EQ(Board().DisplayCells(), rows + "+---------------+\n  1 2 3 4 5 6 7\n");
}

TEST(DisplayCells, EmptyGridsOfEverySize) {
  for (int width = Shape::smallestSide; width <= Shape::largestSide; ++width) {
    for (int height = Shape::smallestSide; height <= Shape::largestSide; ++height) {
      const std::string text = Board({width, height}).DisplayCells();
      EXPECT_EQ(std::ranges::count(text, '.'), width * height);
      EXPECT_EQ(std::ranges::count(text, '\n'), height + 2);
      EXPECT_TRUE(text.ends_with(" " + std::to_string(width) + "\n"));
    }
  }
}

TEST(DisplayCells, FilledSmallGrid) {
  EXPECT_EQ(Filled({4, 4}).DisplayCells({'R', 'Y'}),
            "| Y Y R R |\n"
            "| R R Y Y |\n"
            "| Y Y R R |\n"
            "| R R Y Y |\n"
            "+---------+\n"
            "  1 2 3 4\n");
}

TEST(DisplayCells, FilledWideGridLinesUpWithItsNumbers) {
  EXPECT_TRUE(
      Filled({11, 4}).DisplayCells().ends_with("|  X  X  O  O  X  X  O  O  X  X  O |\n"
                                               "+----------------------------------+\n"
                                               "   1  2  3  4  5  6  7  8  9 10 11\n"));
}

TEST(DisplayCells, FilledGridsShowEveryDisc) {
  for (const Shape shape : {Shape{7, 6}, Shape{5, 12}, Shape{20, 20}}) {
    const std::string text = Filled(shape).DisplayCells();
    EXPECT_EQ(std::ranges::count(text, 'X'), shape.Cells() / 2);
    EXPECT_EQ(std::ranges::count(text, 'O'), shape.Cells() / 2);
  }
}

TEST(DropToken, OneTokenFallsToTheBottom) {
  Board board;
  EXPECT_EQ(board.DropToken(3, Token::Second), 0);
  EXPECT_EQ(board.At({3, 0}), Token::Second);
  EXPECT_EQ(board.At({3, 1}), Token::None);
}

TEST(DropToken, ManyRandomTokensStackUp) {
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    const Shape shape{4 + random.Below(17), 4 + random.Below(17)};
    Board board(shape);
    std::vector<std::vector<Token>> stacks(shape.width);
    while (!board.IsFull()) {
      const int column = random.Below(shape.width);
      if (!board.HasRoom(column)) continue;
      stacks[column].push_back(random.Below(2) == 0 ? Token::First : Token::Second);
      ASSERT_EQ(board.DropToken(column, stacks[column].back()), stacks[column].size() - 1);
    }
    for (int slot = 0; slot < shape.Cells(); ++slot) {
      ASSERT_EQ(board.At({slot % shape.width, slot / shape.width}),
                stacks[slot % shape.width][slot / shape.width]);
    }
  }
}

TEST(DropToken, ThrowsForAnInvalidToken) {
  Board board;
  EXPECT_THROW(board.DropToken(0, Token::None), IllegalMove);
  EXPECT_THROW(board.DropToken(0, static_cast<Token>(7)), IllegalMove);
  EXPECT_EQ(board, Board());
}

TEST(DropToken, ThrowsForAFullColumnOrOneOffTheBoard) {
  Board board = ParseMoves("111111");
  for (const int column : {0, -1, 7})
    EXPECT_THROW(board.DropToken(column, Token::First), IllegalMove);
  EXPECT_EQ(board, ParseMoves("111111"));
  EXPECT_EQ(board.DropToken(1, Token::First), 0);
}

TEST(GetWinner, NoneWithoutALine) {
  EXPECT_EQ(Board().GetWinner(), Token::None);
  EXPECT_EQ(ParseMoves("112233").GetWinner(), Token::None);
  EXPECT_EQ(Filled({7, 6}).GetWinner(), Token::None);
  EXPECT_TRUE(Filled({7, 6}).IsOver());
  EXPECT_TRUE(Board().WinningSlots().empty());
}

TEST(GetWinner, NoLineWrapsRoundAnEdge) {
  EXPECT_EQ(ParseMoves("6677112").GetWinner(), Token::None);
  Board board;
  for (const Token token :
       {Token::First, Token::Second, Token::First, Token::Second, Token::First, Token::First}) {
    board.DropToken(0, token);
  }
  board.DropToken(1, Token::First);
  board.DropToken(1, Token::First);
  EXPECT_EQ(board.GetWinner(), Token::None);
}

/// Lays a line on discs of both colours that make no line themselves, unless the shape forces one.
/// Returns whether the line's own last disc was the one that won.
bool WinsOnItsLastDisc(const Shape& shape, const std::vector<Slot>& line, Token player,
                       Random& random) {
  Board board(shape);
  for (const Slot slot : line) {
    while (board.Height(slot.column) < slot.row) {
      const Token token = random.Below(2) == 0 ? player : Opponent(player);
      board.DropToken(slot.column, board.WouldWin(slot.column, token) ? Opponent(token) : token);
    }
    if (board.GetWinner() != Token::None) return false;
    board.DropToken(slot.column, player);
  }
  const std::vector<Slot> winning = board.WinningSlots();
  return board.GetWinner() == player && std::ranges::all_of(line, [&](Slot slot) {
           return std::ranges::count(winning, slot) == 1;
         });
}

/// How many of the lines in one direction win, for both players.
int WinningLines(const Shape& shape, Slot step) {
  Random random(2);
  int count = 0;
  for (int start = 0; start < shape.Cells(); ++start) {
    std::vector<Slot> line;
    for (int i = 0; i < shape.connect; ++i) {
      line.push_back({start % shape.width + i * step.column, start / shape.width + i * step.row});
    }
    const Slot end = line.back();
    if (end.column >= shape.width || end.row < 0 || end.row >= shape.height) continue;
    const auto wins = [&](Token player) {
      for (int attempt = 0; attempt < 200; ++attempt) {
        if (WinsOnItsLastDisc(shape, line, player, random)) return true;
      }
      return false;
    };
    if (wins(Token::First) && wins(Token::Second)) ++count;
  }
  return count;
}

TEST(GetWinner, EveryHorizontalLine) {
  EXPECT_EQ(WinningLines({}, {1, 0}), 24);
  EXPECT_EQ(WinningLines({20, 4, 8}, {1, 0}), 13 * 4);
  EXPECT_EQ(WinningLines({4, 4, 3}, {1, 0}), 2 * 4);
}

TEST(GetWinner, EveryVerticalLine) {
  EXPECT_EQ(WinningLines({}, {0, 1}), 21);
  EXPECT_EQ(WinningLines({4, 20, 8}, {0, 1}), 4 * 13);
}

TEST(GetWinner, EveryDiagonalLine) {
  for (const Slot step : {Slot{1, 1}, Slot{1, -1}}) {
    EXPECT_EQ(WinningLines({}, step), 12);
    EXPECT_EQ(WinningLines({20, 20, 8}, step), 13 * 13);
  }
}

TEST(GetWinner, FiveInARowWins) {
  const Board board = ParseMoves("112244553");
  EXPECT_EQ(board.GetWinner(), Token::First);
  EXPECT_EQ(board.WinningSlots().size(), 5);
}

TEST(Board, TakingBackRestoresEveryEarlierState) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    std::vector<Board> states{Board({5, 4, 3 + round % 2})};
    Board board = states.back();
    while (!board.IsOver()) {
      const int column = random.Below(5);
      if (!board.HasRoom(column)) continue;
      board.Play(column);
      states.push_back(board);
    }
    EXPECT_THROW(board.Play(0), IllegalMove);
    for (; !states.empty(); states.pop_back(), board.TakeBack()) ASSERT_EQ(board, states.back());
  }
}

}  // namespace
}  // namespace qd::connect4
