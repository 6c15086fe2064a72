// What each slide says is put to the solver, or counted on its board, in the slides' order.

#include "connect4/course/slides.h"

#include <gmock/gmock.h>

#include "common/text.h"
#include "connect4/coach/live_lines.h"
#include "connect4/engine/exact/solver.h"
#include "connect4/engine/moves.h"
#include "connect4/puzzles/attempt.h"
#include "support/pseudo_locale.h"

namespace qd::connect4 {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using enum Token;

class Slides : public testing::Test {
 public:
  void Open(Topic topic) { slides_ = SlidesOn(topic); }
  void TearDown() override { EXPECT_EQ(turned_, slides_.size()) << "a slide is not checked"; }

  /// Turns to the next slide, which has those words.
  void Turn(const std::string& words) {
    const Exhibit& slide = slides_.at(turned_++);
    EXPECT_THAT(slide.text, testing::HasSubstr(words));
    board = slide.board;
    marks = slide.marks;
  }

  Board Ghosted(std::size_t count = 99) const {
    return AfterAll(board, std::span(marks.ghosts).first(std::min(count, marks.ghosts.size())));
  }
  Slot Ghost(int number) const {
    return LandingSlot(Ghosted(number - 1), marks.ghosts[number - 1]);
  }
  Verdict Solved(const Board& position) {
    return Verdict::FromScore(position, solver_.Solve(position).lower);
  }
  int ScoreOf(const Board& position, int column) {
    return solver_.SolveMove(position, column).lower;
  }
  /// From the left, the columns whose score passes a test.
  template <typename Test>
  std::vector<int> Columns(const Board& position, const Test& test) {
    std::vector<int> columns;
    for (int column = 0; column < 7; ++column) {
      if (position.HasRoom(column) && test(ScoreOf(position, column))) columns.push_back(column);
    }
    return columns;
  }
  std::vector<int> Winning(const Board& position) {
    return Columns(position, [](int score) { return score > 0; });
  }
  std::vector<int> LitColumns() const {
    std::vector<int> columns;
    for (const Slot slot : marks.lit) {
      EXPECT_EQ(slot, LandingSlot(board, slot.column));
      columns.push_back(slot.column);
    }
    return columns;
  }
  static std::vector<int> PlayableThreats(const Board& position, Token player) {
    std::vector<int> columns = OpenColumns(position);
    std::erase_if(columns, [&](int column) { return !position.WouldWin(column, player); });
    return columns;
  }

  void ExpectRedWinsNext(const Board& position) {
    EXPECT_EQ(position.ToMove(), Second);
    EXPECT_EQ(Solved(position).winner, First);
    EXPECT_EQ(Solved(position).moves, 1);
  }
  void ExpectDoubleThreat(const Board& position) {
    EXPECT_THAT(PlayableThreats(position, First), SizeIs(2));
    ExpectRedWinsNext(position);
  }
  void ExpectOpenThree(const Board& position) {
    ExpectDoubleThreat(position);
    ASSERT_THAT(marks.lines, SizeIs(2));
    EXPECT_TRUE(
        std::equal(marks.lines[0].begin() + 1, marks.lines[0].end(), marks.lines[1].begin()));
  }
  void ExpectStacked() const {
    ASSERT_THAT(marks.threats, SizeIs(2));
    const Slot lower = marks.threats[0].slot;
    EXPECT_THAT(marks.threats,
                ElementsAre(Threat{First, lower}, Threat{First, {lower.column, lower.row + 1}}));
  }
  void ExpectForcedBlock(int ghost) const {
    EXPECT_THAT(PlayableThreats(Ghosted(ghost - 1), First), ElementsAre(marks.ghosts[ghost - 1]));
    EXPECT_THAT(PlayableThreats(Ghosted(ghost - 1), Second), IsEmpty());
  }
  /// The ghosts are the only moves left, and end with that winner on a threat in that row.
  void ExpectLastColumn(Token winner, int row) {
    EXPECT_THAT(OpenColumns(board), SizeIs(1));
    EXPECT_EQ(Solved(board).winner, winner);
    EXPECT_EQ(Ghosted().GetWinner(), winner);
    EXPECT_THAT(marks.ghosts, SizeIs(row));
  }
  /// Whether the player has a line with those cells as well.
  static bool HasLineWith(const Board& position, Token player, const std::vector<Slot>& cells) {
    return std::ranges::any_of(LiveLines(position, player), [&](const LiveLine& line) {
      return std::ranges::all_of(line.Gaps(),
                                 [&](Slot gap) { return std::ranges::count(cells, gap); });
    });
  }
  static int OddColumns(const Board& position) {
    return static_cast<int>(std::ranges::count_if(
        OpenColumns(position), [&](int column) { return position.Height(column) % 2 == 1; }));
  }

  Board board;
  Marks marks;

 private:
  Engine engine_;
  Solver& solver_ = *engine_.SolverIfAny(Shape());
  std::vector<Exhibit> slides_;
  std::size_t turned_ = 0;
};

TEST_F(Slides, OnThreats) {
  Open(Topic::Threats);
  Turn("along a diagonal");
  const std::vector<Slot> line = board.WinningSlots();
  ASSERT_THAT(line, SizeIs(4));
  EXPECT_TRUE(line[0].row != line[1].row && line[0].column != line[1].column);
  Turn("as Red has here");
  EXPECT_THAT(marks.threats, ElementsAre(Threat{First, {3, 2}}));
  Turn("not yet");
  EXPECT_THAT(LitColumns(), SizeIs(7));
  EXPECT_THAT(PlayableThreats(board, First), IsEmpty());
  Turn("after Yellow's disc 1");
  EXPECT_EQ(board.ToMove(), Second);
  EXPECT_EQ(Ghost(2), (Slot{Ghost(1).column, Ghost(1).row + 1}));
  EXPECT_EQ(Ghosted().GetWinner(), First);
  Turn("block it");
  ExpectForcedBlock(1);
  Turn("need not block");
  EXPECT_THAT(PlayableThreats(board, Second), SizeIs(1));
  EXPECT_EQ(Ghosted().GetWinner(), First);
}

TEST_F(Slides, OnTheCentre) {
  Open(Topic::Centre);
  Turn("only three lines");
  EXPECT_THAT(marks.lines, SizeIs(3));
  Turn("13 lines");
  EXPECT_THAT(marks.lines, SizeIs(13));
  Turn("middle column");
  for (const LiveLine& line : LiveLines(board, First)) {
    const auto lit = [&](Slot slot) { return std::ranges::count(marks.lit, slot) == 1; };
    EXPECT_TRUE(line.step.column == 0 || std::ranges::any_of(line.Gaps(), lit));
  }
  Turn("for Red, the lit cell has the most");
  EXPECT_EQ(board.ToMove(), First);
  const int lit = LitColumns().at(0);
  for (const int column : OpenColumns(board)) {
    EXPECT_TRUE(column == lit || LinesAhead(board, column).size() < marks.lines.size());
    EXPECT_LE(ScoreOf(board, column), ScoreOf(board, lit));
  }
}

TEST_F(Slides, OnOpenThrees) {
  Open(Topic::OpenThrees);
  Turn("at each end");
  ExpectOpenThree(board);
  Turn("Yellow blocks one");
  ExpectDoubleThreat(board);
  EXPECT_TRUE(board.WouldWin(marks.ghosts[0], First));
  EXPECT_EQ(Ghosted().GetWinner(), First);
  for (const char* words : {"on both sides", "a gap"}) {
    Turn(words);
    ExpectOpenThree(Ghosted());
  }
  Turn("Yellow loses unless");
  EXPECT_EQ(board.ToMove(), Second);
  EXPECT_EQ(Columns(board, [](int score) { return score >= 0; }), LitColumns());
  Turn("diagonals");
  ExpectOpenThree(Ghosted());
  EXPECT_NE(marks.lines[0][0].row, marks.lines[0][1].row);
}

TEST_F(Slides, OnDoubleThreats) {
  Open(Topic::DoubleThreats);
  Turn("two different lines");
  ExpectDoubleThreat(board);
  Turn("cross in a playable cell");
  EXPECT_THAT(LitColumns(), SizeIs(1));
  EXPECT_THAT(marks.lines, SizeIs(2));
  for (const std::vector<Slot>& line : marks.lines) {
    EXPECT_THAT(line, testing::Contains(marks.lit[0]));
    EXPECT_EQ(std::ranges::count(line, First, [&](Slot slot) { return board.At(slot); }), 2);
  }
  Turn("a threat on both lines");
  ExpectDoubleThreat(Ghosted());
  Turn("an old one playable");
  EXPECT_THAT(AllThreats(board), ElementsAre(Threat{First, {Ghost(1).column, Ghost(1).row + 1}}));
  ExpectDoubleThreat(Ghosted());
  Turn("the cell above yours");
  EXPECT_EQ(Ghost(1).column, Ghost(2).column);
  ExpectDoubleThreat(Ghosted());
  EXPECT_LT(ScoreOf(board, marks.ghosts[0]), Solved(board).score);
}

TEST_F(Slides, OnStackedThreats) {
  Open(Topic::StackedThreats);
  Turn("one right on top");
  ExpectStacked();
  Turn("has to block");
  ExpectForcedBlock(1);
  ExpectRedWinsNext(board);
  EXPECT_EQ(Ghosted().GetWinner(), First);
  Turn("a threat that you have");
  EXPECT_THAT(AllThreats(board), SizeIs(1));
  ExpectStacked();
  ExpectRedWinsNext(Ghosted());
  Turn("not playable yet");
  ExpectStacked();
  EXPECT_THAT(PlayableThreats(board, First), IsEmpty());
  EXPECT_THAT(Winning(board), testing::Contains(marks.ghosts[0]));
  ExpectForcedBlock(2);
  EXPECT_EQ(Ghosted().GetWinner(), First);
}

TEST_F(Slides, OnForcedSequences) {
  Open(Topic::ForcedSequences);
  Turn("has to block");
  ExpectForcedBlock(2);
  Turn("prepares the double threat");
  ExpectForcedBlock(2);
  ExpectDoubleThreat(Ghosted());
  EXPECT_THAT(PlayableThreats(After(board, marks.ghosts[2]), First), SizeIs(1));
  Turn("makes the cell above it playable");
  ExpectForcedBlock(2);
  ExpectOpenThree(Ghosted());
  EXPECT_EQ(marks.threats[0].slot, (Slot{Ghost(2).column, Ghost(2).row + 1}));
  Turn("stacked threats");
  ExpectForcedBlock(2);
  ExpectStacked();
  ExpectRedWinsNext(Ghosted());
}

TEST_F(Slides, OnOddAndEven) {
  Open(Topic::OddAndEven);
  Turn("in row 3");
  EXPECT_THAT(marks.threats, ElementsAre(Threat{First, {3, 2}}));
  Turn("gets its odd rows");
  ExpectLastColumn(None, 6);
  EXPECT_EQ(Ghosted().At(Ghost(5)), First);
  Turn("Red wants an odd threat");
  ExpectLastColumn(First, 3);
  Turn("Yellow wants an even threat");
  ExpectLastColumn(Second, 4);
  Turn("lies lower");
  ExpectLastColumn(Second, 2);
  EXPECT_THAT(marks.threats, ElementsAre(Threat{First, {1, 2}}, Threat{Second, {1, 1}}));
  Turn("only winning move");
  EXPECT_THAT(AllThreats(board), IsEmpty());
  EXPECT_THAT(marks.threats, ElementsAre(Threat{First, {3, 2}}));
  EXPECT_EQ(Winning(board), marks.ghosts);
}

TEST_F(Slides, OnFollowUp) {
  Open(Topic::FollowUp);
  Turn("as Yellow does here");
  EXPECT_EQ(board.ToMove(), First);
  for (int ghost = 1; ghost < std::ssize(marks.ghosts); ghost += 2) {
    EXPECT_EQ(Ghost(ghost).column, Ghost(ghost + 1).column);
  }
  Turn("at Red's turn");
  EXPECT_EQ(board.ToMove(), First);
  EXPECT_EQ(OddColumns(board), 0);
  EXPECT_THAT(marks.secured, SizeIs((42 - board.DiscCount()) / 2));
  Turn("Red cannot win");
  EXPECT_THAT(marks.lit, SizeIs((42 - board.DiscCount()) / 2));
  EXPECT_FALSE(HasLineWith(board, First, marks.lit));
  EXPECT_THAT(Winning(board), IsEmpty());
  Turn("in the top row");
  EXPECT_THAT(marks.lines, ElementsAre(testing::Each(testing::Field(&Slot::row, 5))));
  EXPECT_TRUE(HasLineWith(board, Second, marks.secured));
  EXPECT_EQ(Solved(board).winner, Second);
  Turn("just one column");
  EXPECT_EQ(OddColumns(board), 1);
  EXPECT_EQ(OddColumns(Ghosted()), 0);
  EXPECT_EQ(Solved(Ghosted()).winner, Second);
  Turn("form a pair");
  ASSERT_THAT(marks.pairs, SizeIs(1));
  EXPECT_THAT(marks.lines, ElementsAre(testing::IsSupersetOf(marks.pairs[0])));
  for (const int taken : {0, 1}) {
    const Slot slot = marks.pairs[0][taken];
    EXPECT_EQ(slot, LandingSlot(board, slot.column));
    EXPECT_GT(ScoreOf(After(board, slot.column), marks.pairs[0][1 - taken].column), 0);
  }
}

TEST_F(Slides, OnTheOpening) {
  Open(Topic::Opening);
  Turn("only by starting in the middle");
  EXPECT_EQ(Winning(board), marks.ghosts);
  Turn("only draws");
  EXPECT_EQ(Columns(board, [](int score) { return score == 0; }), LitColumns());
  Turn("discs 1 and 3");
  EXPECT_THAT(Winning(board), ElementsAre(marks.ghosts[0]));
  EXPECT_THAT(Winning(Ghosted(2)), ElementsAre(marks.ghosts[2]));
  for (const char* words : {"fills the middle", "leave a gap", "two columns away"}) {
    Turn(words);
    EXPECT_EQ(Winning(board), LitColumns());
  }
  Turn("wins soonest");
  const int best = Solved(board).score;
  EXPECT_GT(best, 0);
  EXPECT_EQ(Columns(board, [&](int score) { return score == best; }), LitColumns());
}

TEST(EverySlide, IsOneShortSentenceThatUsesNoWordBeforeItsLesson) {
  const std::vector<std::pair<std::string, Topic>> taughtIn = {
      {"open three", Topic::OpenThrees},  {"double threat", Topic::OpenThrees},
      {"stacked", Topic::StackedThreats}, {"sequence", Topic::ForcedSequences},
      {"odd", Topic::OddAndEven},         {"give way", Topic::OddAndEven},
      {"follow", Topic::FollowUp},        {"secure", Topic::FollowUp},
      {"pair", Topic::FollowUp}};
  for (int topic = 0; topic < topicCount; ++topic) {
    for (const Exhibit& slide : SlidesOn(static_cast<Topic>(topic))) {
      EXPECT_LE(Words(slide.text).size(), 30) << slide.text;
      EXPECT_EQ(slide.text.find('.'), slide.text.size() - 1) << slide.text;
      for (const auto& [word, lesson] : taughtIn) {
        EXPECT_TRUE(static_cast<int>(lesson) <= topic || slide.text.find(word) == std::string::npos)
            << slide.text;
      }
    }
  }
}

TEST(EverySlide, GoesThroughTheCatalogue) {
  const test::PseudoLocale pseudo;
  for (int topic = 0; topic < topicCount; ++topic) {
    for (const Exhibit& slide : SlidesOn(static_cast<Topic>(topic))) {
      EXPECT_THAT(test::UntranslatedWords(slide.text), IsEmpty());
    }
  }
}

}  // namespace
}  // namespace qd::connect4
