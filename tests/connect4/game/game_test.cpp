#include "connect4/game/game.h"

#include <gtest/gtest.h>

#include "connect4/board/notation.h"
#include "support/memory_journal.h"

namespace qd::connect4 {
namespace {

void PlayAll(Game& game, std::string_view moves) {
  for (const char move : moves) {
    game.ComputerToMove() ? game.PlayForComputer(move - '1') : game.Play(move - '1');
  }
}

TEST(Setup, GivesEachSideItsColour) {
  const connect4::Setup setup{.colour = Colour::Red, .computerStarts = true};
  EXPECT_TRUE(setup.IsComputer(Token::First));
  EXPECT_EQ(setup.Names().first, "Yellow");
  EXPECT_EQ(setup.Initials().second, 'R');
  const connect4::Setup people{.colour = Colour::Yellow, .twoPlayers = true};
  EXPECT_FALSE(people.IsComputer(Token::Second));
  EXPECT_EQ(people.ColourOf(Token::First), Colour::Yellow);
  EXPECT_EQ(ParseColour(" Y "), Colour::Yellow);
  EXPECT_FALSE(ParseColour("blue"));
}

TEST(Game, KeepsTheTurns) {
  Game game;
  EXPECT_THROW(game.Play(0), IllegalMove);
  game.Start({});
  EXPECT_EQ(game.StatusText(), "Your move (Red).");
  EXPECT_THROW(game.PlayForComputer(0), IllegalMove);
  EXPECT_THROW(game.Play(7), IllegalMove);
  game.Play(3);
  EXPECT_EQ(game.StatusText(), "The computer's move (Yellow).");
  EXPECT_THROW(game.Play(3), IllegalMove);
}

TEST(Game, UndoesAMoveWithItsReply) {
  Game game;
  game.Start({{.computerStarts = true}});
  PlayAll(game, "41235");
  EXPECT_TRUE(game.Undo());
  EXPECT_EQ(FormatMoves(game.GetBoard()), "412");
  EXPECT_TRUE(game.Undo());
  EXPECT_FALSE(game.Undo());
  EXPECT_EQ(FormatMoves(game.GetBoard()), "4");
  EXPECT_TRUE(game.Redo());
  EXPECT_EQ(FormatMoves(game.GetBoard()), "412");
  game.Play(6);
  EXPECT_FALSE(game.Redo());
}

TEST(Game, TwoPeopleUndoOneMoveAtATime) {
  Game game;
  game.Start({{.twoPlayers = true}});
  PlayAll(game, "1212121");
  EXPECT_EQ(game.StatusText(), "Red wins.");
  game.Undo();
  EXPECT_EQ(game.StatusText(), "Red to move.");
}

TEST(Game, UndoDoesNotTakeBackAResult) {
  Game game;
  game.Start({});
  PlayAll(game, "12121272");
  EXPECT_EQ(game.StatusText(), "Yellow wins. The computer took this one.");
  game.Undo();
  game.Play(0);
  EXPECT_EQ(game.GetBoard().GetWinner(), Token::First);
  EXPECT_EQ(game.Record().result, (Result{Token::Second, false}));
}

TEST(Game, SavesAMoveBeforeItShowsIt) {
  std::vector<GameRecord> saved;
  Game game;
  game.Start({}, std::make_unique<test::MemoryJournal<GameRecord>>(saved));
  std::vector<std::size_t> savedWhenShown;
  const Subscription subscription = game.Subscribe([&] { savedWhenShown.push_back(saved.size()); });
  PlayAll(game, "44");
  EXPECT_EQ(savedWhenShown, (std::vector<std::size_t>{1, 2}));
  EXPECT_EQ(saved.back().Replay(), game.GetBoard());
  EXPECT_EQ(game.Id(), "memory");
}

TEST(GameFrom, GivesThePlayerTheMove) {
  Game game;
  game.Start(GameFrom(ParseMoves("445"), {}));
  EXPECT_EQ(game.StatusText(), "Your move (Yellow).");
  EXPECT_TRUE(game.Record().practice);
  EXPECT_EQ(GameFrom(ParseMoves("1212121"), {}).result, Result{Token::First});
}

TEST(GameFrom, AnEmptyBoardKeepsTheSides) {
  const connect4::Setup setup{.computerStarts = true};
  EXPECT_EQ(GameFrom(Board(), setup), GameRecord{setup});
}

TEST(RetryPoint, IsThePlayersLatestTurn) {
  const auto point = [](std::string_view moves, const connect4::Setup& setup) {
    return FormatMoves(RetryPoint(ParseMoves(moves), setup));
  };
  EXPECT_EQ(point("441", {}), "44");
  EXPECT_EQ(point("4413", {}), "4413");
  EXPECT_EQ(point("44", {.computerStarts = true}), "4");
  EXPECT_EQ(point("1212121", {.computerStarts = true}), "12121");
  EXPECT_EQ(point("start", {.computerStarts = true}), "start");
  EXPECT_EQ(point("441", {.twoPlayers = true}), "441");
}

}  // namespace
}  // namespace qd::connect4
