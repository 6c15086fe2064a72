#include "connect4/course/drills.h"

#include <gmock/gmock.h>

#include "connect4/board/notation.h"
#include "connect4/coach/live_lines.h"
#include "connect4/engine/moves.h"
#include "connect4/puzzles/attempt.h"
#include "connect4_coach/referee.h"
#include "support/pseudo_locale.h"

namespace qd::connect4 {
namespace {

/// Whether a column meets the standard, by the verdicts on all of them.
bool Meets(const Exercise& drill, const Analysis& verdicts, int column) {
  const Verdict best = BestVerdict(verdicts);
  const Verdict& verdict = *verdicts[column];
  switch (drill.standard) {
    case Exercise::Standard::Outcome:
      return verdict.winner == best.winner;
    case Exercise::Standard::QuickestWin:
      return verdict.score > 0 && verdict.score == best.score;
    case Exercise::Standard::NoQuickLoss:
      return verdict.score >= 0 || verdict.moves > 3;
    case Exercise::Standard::MostLines:
      break;
  }
  return std::ranges::all_of(OpenColumns(drill.board), [&](int other) {
    return LinesAhead(drill.board, other).size() <= LinesAhead(drill.board, column).size();
  });
}

/// Returns all that was said.
std::string TryEveryColumn(Engine& engine, const Exercise& drill) {
  const Analysis verdicts = engine.Analyse(drill.board, noTimeLimit);
  std::string said;
  int wrong = 0;
  for (const int column : OpenColumns(drill.board)) {
    const Response response = Respond(engine, {.exercise = drill, .column = column});
    EXPECT_EQ(response.kind <= Response::Kind::Solved, Meets(drill, verdicts, column)) << column;
    if (response.kind > Response::Kind::Solved) ++wrong;
    if (response.kind == Response::Kind::Wrong) {
      EXPECT_NE(response.exhibits.at(0).marks, Marks()) << column;
    }
    for (const Exhibit& exhibit : response.exhibits) said += exhibit.text;
  }
  EXPECT_GE(wrong, 2);
  return said;
}

class Drills : public testing::TestWithParam<int> {};

TEST_P(Drills, TakeEveryRightColumnAndRefuteTheOthers) {
  const test::PseudoLocale pseudo;
  Engine engine;
  for (int number = 0; number < 6; ++number) {
    const DrillWish wish{static_cast<Topic>(GetParam()), number, 11};
    const Exercise drill = MakeDrill(engine, wish);
    SCOPED_TRACE(FormatMoves(drill.board));
    std::string said = drill.task + TryEveryColumn(engine, drill);
    for (int played = 0; played < std::ssize(drill.solution); played += 2) {
      const bool last = played + 1 == std::ssize(drill.solution);
      EXPECT_EQ(Respond(engine, {drill, played, Attempt::Kind::Move, drill.solution[played]}).kind,
                last ? Response::Kind::Solved : Response::Kind::Right);
      said += Respond(engine, {drill, played, Attempt::Kind::Hint}).exhibits.at(0).text;
      said += Respond(engine, {drill, played, Attempt::Kind::GiveUp}).exhibits.at(0).text;
    }
    EXPECT_THAT(test::UntranslatedWords(said), testing::IsEmpty()) << said;
  }
}

INSTANTIATE_TEST_SUITE_P(EachTopic, Drills, testing::Range(0, topicCount));

TEST(MakeDrill, GivesASeedItsOwnDrillWhateverWasSearchedBefore) {
  Engine used;
  const Exercise other = MakeDrill(used, {Topic::DoubleThreats, 0, 1});
  const Exercise again = MakeDrill(used, {Topic::DoubleThreats, 0, 2});
  Engine fresh;
  EXPECT_EQ(MakeDrill(fresh, {Topic::DoubleThreats, 0, 2}).board, again.board);
  EXPECT_NE(other.board, again.board);
}

TEST(MakeDrill, HasTheIdeaThatItsTaskNames) {
  Engine engine;
  for (const auto& [wish, idea] : {std::pair(DrillWish{Topic::DoubleThreats}, Idea::DoubleThreat),
                                   {{Topic::StackedThreats}, Idea::StackedThreats},
                                   {{Topic::OddAndEven, 0}, Idea::OddThreat},
                                   {{Topic::OddAndEven, 1}, Idea::EvenThreat},
                                   {{Topic::FollowUp}, Idea::FollowUp}}) {
    const Exercise drill = MakeDrill(engine, wish);
    const Proof proof = Respond(engine, {drill, 0, Attempt::Kind::GiveUp}).proof;
    EXPECT_EQ(proof.idea, idea);
    EXPECT_EQ(Referee().Fault(drill.BoardAfter(1), proof), "");
  }
}

}  // namespace
}  // namespace qd::connect4
