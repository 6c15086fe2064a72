#include <gmock/gmock.h>

#include "connect4/board/notation.h"
#include "connect4/coach/best_play.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_text.h"
#include "connect4/coach/tactics.h"
#include "connect4_coach/referee.h"

namespace qd::connect4 {
namespace {

using testing::ElementsAre;

constexpr auto oddThreat = "46326644362332634747777";
constexpr auto forcedWin = "466435644674711246222122161";

Proof StrategyOf(const char* moves, Aim aim = Aim::Win) {
  return ProveByStrategy(ParseMoves(moves), aim).value_or(Proof());
}

TEST(LiveLines, AreAllOnAnEmptyBoardAndFewerAfterEachDisc) {
  EXPECT_EQ(LiveLines(Board(), Token::First).size(), 69U);
  EXPECT_EQ(LiveLines(ParseMoves("4"), Token::Second).size(), 62U);
  EXPECT_THAT(AllThreats(ParseMoves("44553")),
              ElementsAre(Threat{Token::First, {1, 0}}, Threat{Token::First, {5, 0}}));
}

TEST(Tactics, NameEachKindOfQuickWin) {
  const auto idea = [](const char* moves, Token winner) {
    return ProveByTactics(ParseMoves(moves), winner, 9).value_or(Proof()).idea;
  };
  EXPECT_EQ(idea("121212", Token::First), Idea::WinInOne);
  EXPECT_EQ(idea("4455", Token::First), Idea::DoubleThreat);
  EXPECT_EQ(idea("44553", Token::First), Idea::DoubleThreat);
  EXPECT_EQ(idea("56324635655466244", Token::Second), Idea::StackedThreats);
  EXPECT_EQ(idea(forcedWin, Token::Second), Idea::ForcedSequence);
  EXPECT_EQ(idea("4455", Token::Second), Idea::Search);
  // The second player's own win in one comes first.
  EXPECT_EQ(idea("4717573", Token::First), Idea::Search);
}

TEST(Tactics, KeepToTheMovesThatAreAllowed) {
  const Board board = ParseMoves(forcedWin);
  EXPECT_FALSE(ProveByTactics(board, Token::Second, 4));
  EXPECT_EQ(ColumnsInWords(ProveByTactics(board, Token::Second, 5).value().forced),
            "3 3 3 5 5 5 5");
}

TEST(Strategies, WinByParity) {
  EXPECT_EQ(StrategyOf(oddThreat).idea, Idea::OddThreat);
  EXPECT_THAT(StrategyOf(oddThreat).threats, ElementsAre(Slot{4, 4}));
  EXPECT_EQ(StrategyOf("555375333522265464626677").idea, Idea::EvenThreat);
  EXPECT_EQ(StrategyOf("32272233445644367664").idea, Idea::FollowUp);
  // The second player needs two odd threats where the first needs one.
  EXPECT_EQ(StrategyOf("4344335535").threats.size(), 2U);
}

TEST(Strategies, HoldADrawButDoNotCallItAWin) {
  constexpr auto drawn = "5331434457554541115331";
  EXPECT_EQ(StrategyOf(drawn).idea, Idea::Search);
  const Proof proof = StrategyOf(drawn, Aim::NotLose);
  EXPECT_EQ(proof.idea, Idea::FollowUp);
  EXPECT_FALSE(proof.wins);
  EXPECT_EQ(proof.strategy.stopped.size(), LiveLines(ParseMoves(drawn), Token::First).size());
}

TEST(ProofText, SaysWhatEachForcedMoveThreatens) {
  const Board board = ParseMoves(forcedWin);
  const auto sentences =
      ProofSentences(board, ProveByTactics(board, Token::Second, 5).value(), {"Red", "Yellow"});
  ASSERT_EQ(sentences.size(), 5U);
  EXPECT_EQ(sentences[0].text,
            "Yellow plays column 3 and threatens column 3, row 3, so Red has to block there.");
  EXPECT_EQ(sentences[0].played, 2);
  EXPECT_THAT(sentences[0].cells, testing::Contains(Slot{2, 2}));
  EXPECT_THAT(sentences[4].cells, ElementsAre(Slot{2, 4}, Slot{4, 5}));
}

TEST(Referee, CatchesFalseProofs) {
  Referee referee;
  const Board board = ParseMoves(oddThreat);
  const Proof sound = StrategyOf(oddThreat);
  EXPECT_EQ(referee.Fault(board, sound), "");
  Proof proof = sound;
  proof.player = Token::Second;
  EXPECT_EQ(referee.Fault(board, proof), "the solver disagrees");
  proof = sound;
  proof.idea = Idea::EvenThreat;
  EXPECT_EQ(referee.Fault(board, proof), "odd and even are mixed up");
  proof = sound;
  proof.strategy = {};
  EXPECT_THAT(referee.Fault(board, proof), testing::StartsWith("the strategy"));
  proof = ProveByTactics(ParseMoves("4455"), Token::First, 2).value();
  proof.idea = Idea::StackedThreats;
  EXPECT_EQ(referee.Fault(ParseMoves("4455"), proof), "the end is not what the idea says");
}

}  // namespace
}  // namespace qd::connect4
