#include <gmock/gmock.h>

#include <set>

#include "connect4/board/notation.h"
#include "connect4/coach/game_report.h"
#include "connect4/coach/proof_text.h"
#include "connect4/engine/moves.h"
#include "connect4_coach/games.h"
#include "connect4_coach/referee.h"
#include "support/pseudo_locale.h"

namespace qd::connect4 {
namespace {

using testing::HasSubstr;

const PlayerNames redAndYellow{"Red", "Yellow"};

GameReport ReportOf(const char* moves) {
  Engine engine;
  return ReportGame(engine, ParseMoves(moves), redAndYellow, noTimeLimit);
}

TEST(Explain, AgreesWithTheSolverOnSeededGamesOfSeveralSizes) {
  Random random(1);
  std::set<Idea> ideas;
  for (const auto& [shape, games] :
       {std::pair{Shape{7, 6}, 40}, {Shape{6, 5}, 10}, {Shape{5, 6}, 10}, {Shape{5, 5}, 10}}) {
    Engine engine;
    Referee referee;
    for (int game = 0; game < games; ++game) {
      Board board = GameOfLevels(engine, shape, random);
      for (board.TakeBack(); board.DiscCount() >= shape.Cells() - 24; board.TakeBack()) {
        const Explanation explanation = Explain(engine, board, {}, noTimeLimit);
        ideas.insert(explanation.proof.idea);
        ASSERT_EQ(referee.Fault(board, explanation) + referee.FaultOfUnguidedProofs(board), "")
            << shape.SizeName() << ' ' << FormatMoves(board);
      }
    }
  }
  using enum Idea;
  EXPECT_THAT(ideas, testing::IsSupersetOf({WinInOne, DoubleThreat, StackedThreats, ForcedSequence,
                                            PlayingUnder, OddThreat, EvenThreat, FollowUp}));
}

TEST(Explain, ProvesWhatItCanWhereTheSolverDoesNotReach) {
  Random random(2);
  Referee referee;
  for (const Shape shape : {Shape{5, 4, 3}, Shape{8, 6, 5}, Shape{12, 12, 4}}) {
    for (int game = 0; game < 100; ++game) {
      const Board board = RandomGame(shape, random.Below(shape.Cells() / 2) + 4, random);
      ASSERT_EQ(referee.FaultOfUnguidedProofs(board), "") << FormatMoves(board);
    }
  }
  Engine engine;
  const Explanation explanation =
      Explain(engine, ParseMoves("334455", {9, 6, 5}), redAndYellow, Seconds(0.05));
  EXPECT_EQ(explanation.proof.idea, Idea::DoubleThreat);
  EXPECT_EQ(explanation.sentences.front().text, "Red can force a win.");
  EXPECT_EQ(explanation.line.size(), 3U);
}

TEST(Explain, DoesNotDependOnWhatTheEngineKnows) {
  Engine used;
  ReportGame(used, ParseMoves("4344335457226"), {}, noTimeLimit);
  Engine fresh;
  const Board board = ParseMoves("434433545");
  const Explanation one = Explain(used, board, {}, noTimeLimit);
  const Explanation other = Explain(fresh, board, {}, noTimeLimit);
  EXPECT_EQ(one.line, other.line);
  EXPECT_EQ(JoinedText(one.sentences), JoinedText(other.sentences));
}

TEST(Explain, OwnsUpWhenOnlySearchCanTell) {
  Engine engine;
  const Explanation explanation = Explain(engine, Board(), redAndYellow, noTimeLimit);
  EXPECT_EQ(explanation.proof.idea, Idea::Search);
  EXPECT_EQ(explanation.line.size(), 41U);
  EXPECT_THAT(JoinedText(explanation.sentences), HasSubstr("only search can tell"));
}

TEST(SearchSummary, NamesNoMoreMovesThanAreDrawn) {
  EXPECT_THAT(SearchSummary({0, 1, 2, 3, 4, 5, 6, 6}), testing::EndsWith("columns 1 2 3 4 5 6."));
}

TEST(Explain, RefusesAFinishedGameAndCanBeCancelled) {
  Engine engine;
  EXPECT_THROW(Explain(engine, ParseMoves("1212121")), IllegalMove);
  CancelSource source;
  source.Cancel();
  EXPECT_THROW(Explain(engine, Board(), {}, noTimeLimit, CancelToken(source)), Cancelled);
}

TEST(GameReport, NamesAQuickLossInAGameThatWasLostAlready) {
  const GameReport report = ReportOf("43443354572261");
  EXPECT_EQ(report.review.moves[8].grade, report.review.moves[12].grade);
  EXPECT_FALSE(IsQuickLoss(report.review.moves[8]));
  EXPECT_EQ(ReportedMoveText(report, 12, redAndYellow),
            "Red plays 6: loses sooner; now Yellow wins in 1 move. This walks into a quick loss. "
            "The move fails to block column 1, row 1, where Yellow completes a line. Column 1 "
            "would have held out for 4 moves.");
  EXPECT_THAT(report.story, testing::ElementsAre("Red let a won game slip at move 3.",
                                                 "Yellow let a won game slip at move 6.",
                                                 "From move 7 on, Yellow was winning.",
                                                 "Red walked into a quick loss at move 13.",
                                                 "Yellow completed a line at move 14."));
}

TEST(GameReport, TellsTheSlipsOfOneMoveApart) {
  EXPECT_EQ(ReportOf("1212123").reasons.back().value().idea, Idea::MissedWin);
  EXPECT_EQ(ReportOf("121213").reasons.back().value().idea, Idea::MissedBlock);
  EXPECT_EQ(ReportOf("12233714").reasons.back().value().idea, Idea::PlayingUnder);
}

TEST(GameReport, GivesFullAccuracyOnlyToBestPlay) {
  const GameReport report = ReportOf("445");
  EXPECT_EQ(Accuracy(report.review, Token::Second), 100);
  EXPECT_EQ(Accuracy(report.review, Token::First), 50);
  EXPECT_EQ(Accuracy(ReportOf("4").review, Token::Second), std::nullopt);
  const ReviewedMove unsolved{.grade = Grade::Plausible};
  EXPECT_EQ(Accuracy({{unsolved, unsolved, {.grade = Grade::Doubtful}}}, Token::First),
            std::nullopt);
  EXPECT_EQ(AccuracyText(ReportOf("start").review), "");
}

TEST(GameReport, HasSoundAndTranslatedReasonsForSeededGames) {
  const test::PseudoLocale pseudo;
  Random random(3);
  Engine engine;
  Referee referee;
  std::set<Idea> ideas;
  for (int index = 0; index < 30; ++index) {
    const Board game = GameOfLevels(engine, {5, 4 + index % 2}, random);
    const GameReport report = ReportGame(engine, game, {}, noTimeLimit);
    std::string text = AccuracyText(report.review);
    for (const std::string& sentence : report.story) text += sentence;
    for (int discs = 0; discs < game.DiscCount(); ++discs) {
      const Board board = FirstDiscs(game, discs);
      const auto& reason = report.reasons[discs];
      text += JoinedText(Explain(engine, board, {}, noTimeLimit).sentences);
      ASSERT_EQ(reason.has_value(), report.review.moves[discs].grade != Grade::Best);
      if (!reason) continue;
      ideas.insert(reason->idea);
      text += ReportedMoveText(report, discs) + IdeaTitle(reason->idea);
      ASSERT_EQ(referee.Fault(board, report.review.moves[discs], *reason), "") << FormatMoves(game);
    }
    EXPECT_THAT(test::UntranslatedWords(text), testing::IsEmpty()) << text;
  }
  EXPECT_GE(ideas.size(), 5U);
}

}  // namespace
}  // namespace qd::connect4
