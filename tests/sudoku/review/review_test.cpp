#include "sudoku/review/review.h"

#include <gmock/gmock.h>

#include "common/random.h"
#include "sudoku/game/new_variant.h"
#include "sudoku/review/chronicle.h"
#include "sudoku/review/dead_end.h"
#include "sudoku/review/guide.h"
#include "support/sudoku_moves.h"

namespace qd::sudoku {
namespace {

using namespace std::chrono_literals;
using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Reviewing : public testing::Test {
 public:
  Reviewing() { game.Start(RecordOf()); }

  void Write(Spot cell, int digit, Duration after = 5s) {
    now += after;
    ASSERT_TRUE(Enter(game, cell, digit));
  }

  /// Enters digits as the coach finds them, without notes, until so many are in or the next one
  /// needs more than `ceiling`. Each harder step takes its time.
  void Deduce(int digits = 256, Level ceiling = Level::Extreme) {
    const review::Guide guide(game.Record().puzzle, {});
    BoardState mind = guide.Sound(game.GetBoard());
    while (digits > 0 && !game.Record().solved) {
      const review::Deduction found = guide.Easiest(mind).value();
      if (found.method.level > ceiling) return;
      const HintStep& step = found.hint.step;
      now += found.method.level > Level::Medium ? 15s : 3s;
      edits::Deduce(mind, step.placements, step.eliminations, game.Rules(), true).Execute(mind);
      for (const auto [cell, digit] : step.placements) Write(cell, digit, 0s);
      digits -= static_cast<int>(step.placements.size());
    }
  }

  /// The blank cell that the coach would fill last.
  Spot Remotest() const {
    const review::Guide guide(game.Record().puzzle, {});
    BoardState mind = guide.Sound(game.GetBoard());
    Spot last;
    while (const auto found = guide.Easiest(mind)) {
      const HintStep& step = found->hint.step;
      edits::Deduce(mind, step.placements, step.eliminations, game.Rules(), true).Execute(mind);
      if (!step.placements.empty()) last = step.placements.front().cell;
    }
    return last;
  }

  std::vector<ReviewRemark> Remarks(ReviewRemark::Kind kind) const {
    std::vector<ReviewRemark> remarks;
    for (const ReviewFrame& frame : ReviewGame(game.Record()).frames) {
      if (frame.remark && frame.remark->kind == kind) remarks.push_back(*frame.remark);
    }
    return remarks;
  }
  std::vector<ReviewRemark> Mistakes() const { return Remarks(ReviewRemark::Kind::Mistake); }
  std::vector<ReviewRemark> Guesses() const { return Remarks(ReviewRemark::Kind::Guess); }
  std::vector<ReviewRemark> Pauses() const { return Remarks(ReviewRemark::Kind::Pause); }

  Duration now{0};
  Game game{[this] { return now; }};
};

TEST_F(Reviewing, ACleanGameEndsOnItsHardestStep) {
  game.Start(RecordOf(hardPuzzle));
  Deduce();
  const Review review = ReviewGame(game.Record());
  EXPECT_THAT(review.frames.front().text, StartsWith("You made 0 mistakes and 0 guesses."));
  EXPECT_THAT(review.frames.back().remark.value().panels.at(0).text, HasSubstr("hardest step"));
  EXPECT_THAT(review.technique, testing::Not(HasSubstr("single")));
  EXPECT_EQ(review.frames.back().place, Review::span);
  EXPECT_EQ(review.filled.front(), 0);
  EXPECT_EQ(review.filled.back(), 100);
}

TEST_F(Reviewing, AClashIsDrawnWithItsTwin) {
  Write({0, 0}, 8);
  Write({0, 0}, 1);
  Deduce();
  const ReviewRemark mistake = Mistakes().at(0);
  EXPECT_EQ(mistake.heading, "Mistake: 8 in r1c1");
  EXPECT_EQ(mistake.panels.at(0).text, "It clashes with r1c2.");
  EXPECT_EQ(mistake.panels.at(0).look.pattern, SpotSet({Spot(0, 1)}));
}

TEST_F(Reviewing, AMistakeThatWasUndoneIsStillRefuted) {
  Write({0, 0}, 5);
  Write({0, 4}, 2, 20s);
  game.UndoSinceError();
  Deduce();
  const ReviewRemark mistake = Mistakes().at(0);
  EXPECT_THAT(mistake.panels.at(0).text, HasSubstr("no digit is left for r3c4."));
  EXPECT_EQ(mistake.panels.at(0).look.area, SpotSet({Spot(2, 3)}));
  const Review review = ReviewGame(game.Record());
  EXPECT_THAT(review.frames.front().text,
              HasSubstr("A wrong digit was on the board for at most 0:23."));
  EXPECT_EQ(review.frames.at(4).text, "2 moves were undone.");
  EXPECT_FALSE(review.frames.at(4).at) << "the time of an undo is not kept";
}

TEST_F(Reviewing, AMistakeThatOneStepRulesOutIsShownWithThatStep) {
  game.Start(RecordOf(hardPuzzle));
  const review::Guide guide(game.Record().puzzle, {});
  const auto [cell, digit] = guide.Easiest(game.GetBoard()).value().hint.step.placements.at(0);
  const int wrong = *(game.Rules().Candidates(game.Values())[cell] - DigitMask{digit}).begin();
  Write(cell, wrong);
  Write(cell, digit);
  Deduce();
  const HintReason panel = Mistakes().at(0).panels.at(0);
  EXPECT_THAT(panel.text, HasSubstr("So " + cell.Name() + " cannot be"));
  EXPECT_THAT(panel.look.marks, testing::Contains(MarkedDigit{{cell, wrong}, HintMark::Eliminate}));
}

TEST_F(Reviewing, ADeadEndNeverBlamesATrueDigitAndEndsInAWall) {
  game.Start(RecordOf(hardPuzzle));
  Deduce(20);
  int found = 0;
  const auto candidates = game.Rules().Candidates(game.Values());
  for (const Spot cell : game.Values().CellsWith(0)) {
    for (const int digit : cell.Row() < 3 ? candidates[cell] : DigitMask()) {
      DigitGrid values = game.Values();
      values.Set(cell, digit);
      const std::optional<review::DeadEnd> end = review::FindDeadEnd(game.Rules(), values);
      if (!end) continue;
      ++found;
      EXPECT_NE(digit, Truth(game, cell));
      for (const SpotDigit forced : end->forced) values.Set(forced.cell, forced.digit);
      const auto left = game.Rules().Candidates(values);
      for (const Spot wall : end->cells) {
        EXPECT_TRUE(end->digit == 0 ? left[wall].Empty() : !left[wall].Has(end->digit));
      }
    }
  }
  EXPECT_GT(found, 5);
}

TEST_F(Reviewing, ALongPauseShowsTheEasiestStepAndDecidesTheAdvice) {
  game.Start(RecordOf(hardPuzzle));
  Deduce(3);
  now += 100s;
  Deduce();
  const ReviewRemark pause = Pauses().at(0);
  EXPECT_EQ(pause.heading, "Pause of 1:43");
  EXPECT_EQ(ValuesOf(pause.board).Filled().Size(), game.Givens().Size() + 3);
  EXPECT_THAT(pause.panels.at(0).text, HasSubstr("Hidden Single"));
  EXPECT_EQ(ReviewGame(game.Record()).technique, "hidden-single");
}

TEST_F(Reviewing, APauseOverAWrongDigitBlamesThatDigit) {
  Write({0, 0}, 5);
  Write({0, 0}, 1, 90s);
  Deduce();
  EXPECT_EQ(Pauses().at(0).panels.at(0).look.mistakes, SpotSet({Spot(0, 0)}));
}

TEST_F(Reviewing, ALuckyDigitIsAGuessUnlessItWasRevealed) {
  for (const bool helped : {false, true}) {
    game.Start(RecordOf(hardPuzzle));
    const Spot cell = Remotest();
    if (helped) game.CountHint();
    Write(cell, Truth(game, cell));
    Deduce();
    EXPECT_EQ(Guesses().size(), helped ? 0 : 1);
  }
}

TEST_F(Reviewing, APlayerWhoReasonsWithoutNotesIsNoGuesser) {
  for (const Level level : {Level::Medium, Level::Hard}) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      game.Start(RandomGame(level, seed));
      Deduce();
      EXPECT_THAT(Guesses(), IsEmpty()) << LevelName(level) << seed;
    }
  }
}

TEST_F(Reviewing, AGameWithoutTimesHasNoPauses) {
  Write({0, 0}, 5, 200s);
  Write({0, 0}, 1);
  Deduce();
  GameRecord record = game.Record();
  std::vector<Command> moves;
  for (const Command& move : record.history.Moves()) moves.emplace_back(move.Changes());
  record.history = {moves, moves.size()};
  const Review review = ReviewGame(record);
  EXPECT_EQ(review.frames.front().text, "You made 1 mistake and 0 guesses.");
  EXPECT_EQ(review.frames.at(1).at, std::nullopt);
  EXPECT_EQ(review.frames.at(1).place, Review::span / std::ssize(moves));
}

TEST_F(Reviewing, AVariantIsReviewedByItsOwnRules) {
  game.Start(VariantGame({6, {"killer"}, Level::Easy}, 1));
  Deduce(2);
  now += 100s;
  PlayWrong(game);
  game.Undo();
  Deduce();
  EXPECT_EQ(Pauses().size(), 1);
  EXPECT_THAT(Guesses(), IsEmpty());
  EXPECT_GT(Mistakes().at(0).panels.size(), 1);
}

TEST_F(Reviewing, WhereAnySolutionWinsAChoiceIsNoGuess) {
  game.Start(RecordOf(AmbiguousPuzzle()));
  now += 60s;
  PlayRight(game);
  EXPECT_THAT(Guesses(), IsEmpty());
  EXPECT_EQ(Pauses().size(), 1);
}

TEST_F(Reviewing, EveryMistakeOfARandomGameIsFoundAndTheFramesLeadToItsEnd) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    game.Start(RecordOf());
    Random random(seed);
    for (int move = 0; move < 40; ++move) {
      now += random.Below(20) * 1s;
      const int what = random.Below(10);
      if (what < 3) game.Undo();
      if (what == 3) game.Redo();
      if (what > 3) Enter(game, {random.Below(9), random.Below(9)}, random.Below(10));
    }
    game.ClearWrongValues();
    PlayRight(game);
    BoardState board = game.Record().start;
    int place = 0;
    int mistakes = 0;
    for (const ReviewFrame& frame : ReviewGame(game.Record()).frames) {
      frame.change.Execute(board);
      EXPECT_LE(std::exchange(place, frame.place), frame.place);
      mistakes += frame.remark && frame.remark->kind == ReviewRemark::Kind::Mistake ? 1 : 0;
    }
    EXPECT_EQ(board, game.GetBoard());
    EXPECT_EQ(mistakes, game.Record().tally.mistakes);
  }
}

TEST_F(Reviewing, UndoneMovesNestInTheOrderInWhichTheyWereMade) {
  Write({0, 0}, 1);
  Write({0, 4}, 4);
  game.Undo();
  Write({0, 4}, 2);
  game.Undo();
  game.Undo();
  Write({0, 5}, 5);
  std::vector<int> undoes;
  for (const auto& turn : review::Chronicle::Of(game.Record()).turns) undoes.push_back(turn.undoes);
  EXPECT_THAT(undoes, ElementsAre(0, 0, 1, 0, 2, 0));
}

TEST_F(Reviewing, EndlessUndoingKeepsAMoveSmallAndItsMistakeLast) {
  Write({0, 0}, 5);
  for (std::size_t again = 0; again < Stamp::mostUndone + 20; ++again) {
    game.Undo();
    Write({0, 0}, 1, 1s);
  }
  const Stamp& stamp = game.Record().history.Moves().at(0).GetStamp();
  EXPECT_EQ(stamp.undone.size(), Stamp::mostUndone);
  EXPECT_THAT(stamp.undone.front().digits, ElementsAre(SpotDigit{{0, 0}, 5}));
}

TEST_F(Reviewing, ItStopsWhenAsked) {
  Deduce();
  CancelSource source;
  const auto stop = [&](std::int64_t /*done*/, std::int64_t /*total*/) { source.Cancel(); };
  EXPECT_THROW(ReviewGame(game.Record(), stop, CancelToken(source)), Cancelled);
}

}  // namespace
}  // namespace qd::sudoku
