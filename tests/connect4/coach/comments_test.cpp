#include "connect4/coach/comments.h"

#include <gmock/gmock.h>

#include "common/random.h"
#include "connect4/board/notation.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_marks.h"

namespace qd::connect4 {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Comments : public testing::Test {
 public:
  Comment OnHint(const Board& board, Seconds limit = noTimeLimit) {
    hint = engine.GiveHint(board, limit);
    return CommentOnHint(engine, board, hint, names, limit);
  }

  /// The ghosts can be played, and each threat is then one.
  static void ExpectTrue(Board board, Marks marks) {
    PlayGhosts(board, marks);
    for (const Threat& threat : marks.threats) {
      EXPECT_THAT(AllThreats(board), testing::Contains(threat)) << FormatMoves(board);
    }
  }

  static Board RandomBoard(Random& random, int discs) {
    Board board;
    while (board.DiscCount() < discs) {
      const int column = static_cast<int>(random.Next() % 7);
      if (board.HasRoom(column)) board.Play(column);
      if (board.IsOver()) board = Board();
    }
    return board;
  }

  Engine engine{{.memoryMib = 16}};
  PlayerNames names{"Red", "Yellow"};
  Hint hint;
};

TEST_F(Comments, AHintNamesItsIdeaAndABlockShowsTheLineThatItStops) {
  EXPECT_THAT(OnHint(ParseMoves("4455")).text, HasSubstr("Red has a double threat, in columns"));
  const Marks block = OnHint(ParseMoves("17171")).marks;
  EXPECT_THAT(block.threats, ElementsAre(Threat{Token::First, {0, 3}}));
  EXPECT_EQ(block.lines.size(), 1);
}

TEST_F(Comments, AHintOnAnUnsolvedBoardClaimsOnlyWhatIsProved) {
  const Shape wide{12, 10};
  const Comment open = OnHint(Board(wide), Seconds(0.05));
  EXPECT_THAT(open.text, HasSubstr("could not be solved"));
  EXPECT_EQ(open.marks, Marks());
  EXPECT_THAT(OnHint(ParseMoves("4,4,5,5", wide), Seconds(0.2)).text,
              HasSubstr("has a double threat"));
}

TEST_F(Comments, AHintsGhostsStartWithItsColumnAndLeadToItsThreats) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const Board board = RandomBoard(random, 22 + round % 20);
    const Marks marks = OnHint(board).marks;
    if (!marks.ghosts.empty()) {
      EXPECT_EQ(marks.ghosts.front(), hint.column);
    }
    ExpectTrue(board, marks);
  }
}

TEST_F(Comments, AMovesMarksFitTheBoardBeforeItIfItIsCrossedOutAndElseTheOneAfter) {
  const Board game = ParseMoves("1223342144", {5, 4});
  const GameComments comments = CommentOnGame(game, ReportGame(engine, game, names), names);
  int marked = 0;
  for (Board board = game; board.DiscCount() > 0; board.TakeBack()) {
    const Marks& marks = comments.moves.at(board.DiscCount() - 1).comment.marks;
    Board shown = board;
    if (marks.crossed) shown.TakeBack();
    ExpectTrue(shown, marks);
    marked += marks != Marks() ? 1 : 0;
  }
  EXPECT_GT(marked, 0);
}

TEST_F(Comments, AReasonKeepsToTheLineThatIsSteppedThroughButNotToABadOne) {
  Board board = ParseMoves("434433545722");
  PositionComments comments = CommentOnPosition(engine, board, names, noTimeLimit);
  while (comments.summary.marks.ghosts.size() > 1) {
    const std::vector<int> ghosts = comments.summary.marks.ghosts;
    board.Play(comments.line.front());
    comments = CommentOnPosition(engine, board, names, noTimeLimit, {},
                                 std::span(comments.line).subspan(1));
    EXPECT_EQ(comments.summary.marks.ghosts.at(0), ghosts.at(1));
  }
  const std::vector<int> bad = {0, 0};
  EXPECT_NE(CommentOnPosition(engine, ParseMoves("4455"), names, noTimeLimit, {}, bad).line.at(0),
            0);
}

}  // namespace
}  // namespace qd::connect4
