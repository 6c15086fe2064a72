#include "connect4/coach/proof_marks.h"

#include <gmock/gmock.h>

#include "connect4/board/notation.h"
#include "connect4/coach/explanation.h"

namespace qd::connect4 {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

TEST(ProofMarks, ADoubleThreatHasItsMoveItsThreatsAndTheirLines) {
  Engine engine;
  const Marks marks = ProofMarks(Explain(engine, ParseMoves("4455")).proof);
  EXPECT_THAT(marks.ghosts, SizeIs(1));
  EXPECT_THAT(marks.lines, SizeIs(2));
  Board board = ParseMoves("4455");
  Marks played = marks;
  PlayGhosts(board, played);
  EXPECT_THAT(played.ghosts, SizeIs(0));
  EXPECT_EQ(played.threats, ThreatMarks(board).threats);
  EXPECT_FALSE(marks.rows);
}

TEST(ProofMarks, AStrategyHasItsSecuredCellsAndPairsOnNumberedRows) {
  Engine engine;
  const Marks marks = ProofMarks(Explain(engine, ParseMoves("5553753335222654646277")).proof);
  EXPECT_EQ(marks.keeper, Token::Second);
  EXPECT_THAT(marks.threats, ElementsAre(Threat{Token::Second, {3, 3}}));
  EXPECT_THAT(marks.secured, testing::Contains(Slot{0, 1}));
  EXPECT_THAT(marks.pairs, ElementsAre(std::array{Slot{5, 3}, Slot{5, 4}}));
  EXPECT_TRUE(marks.rows);
}

TEST(ProofMarks, EachSentenceShowsItsMovesAndItsCells) {
  Engine engine;
  for (const char* moves : {"4455", "434433545722", "5553753335222654646277"}) {
    const Board board = ParseMoves(moves);
    const Explanation explanation = Explain(engine, board);
    for (const Statement& sentence : explanation.sentences) {
      const Marks marks = StatementMarks(sentence, explanation.proof, explanation.line);
      EXPECT_THAT(marks.ghosts, SizeIs(sentence.played));
      for (const Slot slot : sentence.cells) EXPECT_TRUE(MarkAt(board, marks, slot).lit) << moves;
    }
  }
}

}  // namespace
}  // namespace qd::connect4
