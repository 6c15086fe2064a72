#include "sudoku/game/hint.h"

#include <gmock/gmock.h>

#include <set>

#include "common/random.h"
#include "sudoku/coach/coach.h"
#include "sudoku/game/controller.h"
#include "sudoku/game/kind.h"
#include "sudoku/game/new_variant.h"
#include "sudoku/game/noting.h"
#include "support/sudoku_moves.h"

namespace qd::sudoku {
namespace {

using testing::HasSubstr;

class HintsInPlay : public testing::Test {
 public:
  /// Asks for a hint, and goes to its last stage.
  Hint Ask() {
    controller.DismissHint();
    controller.AskHint();
    controller.TakeHint(FindHint(tutor.Wanted().value()));
    while (tutor.HasMore()) controller.AskHint();
    return *tutor.Shown();
  }
  SpotDigit Placed() { return Ask().step.placements.at(0); }
  DigitMask Legal(Spot cell) const { return game.Rules().Candidates(game.Values())[cell]; }
  int Truth(Spot cell) const { return test::Truth(game, cell); }
  void Note(Spot cell, DigitMask digits) {
    for (const int digit : digits) controller.ToggleNote(cell, NoteKind::Centre, digit);
  }
  std::vector<Hint> StepsOf(std::string_view technique) const {
    std::vector<Hint> hints;
    for (const Step& step : AllSteps(game.GetPosition(), *FindTechnique(technique)))
      hints.push_back(HintOf(step));
    return hints;
  }
  /// Follows hints for as long as they place digits.
  Hint FirstElimination() {
    while (Ask().step.eliminations.empty()) controller.ApplyHint();
    return *tutor.Shown();
  }
  /// Notes some legal digits, true or not, in about half the blank cells.
  void Scribble(Random& random) {
    for (const Spot cell : game.Values().CellsWith(0)) {
      if (random.Below(2) == 0) Note(cell, Legal(cell) & DigitMask::FromBits(random.Below(512)));
    }
  }
  /// Every hint must be a true step that removes nothing twice.
  void ExpectHintsToSolve() {
    std::set<SpotDigit> gone;
    for (int hints = 0; hints < 1000 && game.Active(); ++hints) {
      const Hint hint = Ask();
      ASSERT_EQ(hint.kind, Hint::Kind::Step) << hint.stages.back();
      for (const SpotDigit each : hint.step.eliminations) {
        ASSERT_NE(each.digit, Truth(each.cell));
        ASSERT_TRUE(gone.insert(each).second) << hint.stages.back();
      }
      controller.ApplyHint();
    }
    EXPECT_TRUE(game.Record().solved);
    EXPECT_EQ(game.Record().tally.mistakes, 0);
  }

  Game game;
  Controller controller{game};
  const Tutor& tutor = controller.GetTutor();
};

TEST_F(HintsInPlay, ALoneNoteComesFirstAndWithoutNotesScanningDoes) {
  game.Start(test::RecordOf());
  ASSERT_FALSE(StepsOf("hidden-single").empty());
  const SpotDigit lone = StepsOf("naked-single").back().step.placements.at(0);
  controller.Select({lone.cell});
  EXPECT_EQ(Ask().step.technique, "hidden-single");
  controller.Select({});
  Note(lone.cell, {lone.digit});
  EXPECT_EQ(Placed(), lone);
  EXPECT_EQ(Ask().step.technique, "naked-single");
}

TEST_F(HintsInPlay, TheSelectionAndTheDigitThatStandsOutDecideAmongSingles) {
  game.Start(test::RecordOf());
  const std::vector<Hint> singles = StepsOf("hidden-single");
  ASSERT_GT(singles.size(), 3);
  for (const Hint& single : singles) {
    const SpotDigit wanted = single.step.placements.at(0);
    controller.Select({wanted.cell});
    EXPECT_EQ(Placed(), wanted);
    controller.Select({});
    controller.ToggleHighlight(wanted.digit);
    EXPECT_EQ(Placed().digit, wanted.digit);
    controller.ToggleHighlight(0);
  }
}

TEST_F(HintsInPlay, AHintGoesOnFromTheLastEntry) {
  int moved = 0;
  game.Start(test::RecordOf());
  for (const Spot cell : game.Values().CellsWith(0)) {
    controller.Enter(cell, Truth(cell));
    const SpotDigit placed = Placed();
    HintRequest blind = tutor.Request();
    blind.attention = {};
    if (FindHint(blind).step.placements.at(0) != placed) {
      ++moved;
      EXPECT_TRUE(placed.digit == Truth(cell) || game.Rules().Peers(cell).Has(placed.cell));
    }
    controller.Undo();
  }
  EXPECT_GT(moved, 5);
}

TEST_F(HintsInPlay, InAVariantALoneNoteComesFirstToo) {
  game.Start(VariantGame(WishFor("6x6"), 1));
  controller.FillCandidates();
  int lone = 0;
  while (game.Active()) {
    const bool shown = std::ranges::any_of(game.GetBoard().values, [](const CellState& state) {
      return state.value == 0 && state.centre.Size() == 1;
    });
    const Hint hint = Ask();
    if (shown) {
      EXPECT_EQ(game.GetBoard()[hint.step.placements.at(0).cell].centre.Size(), 1);
      ++lone;
    }
    controller.ApplyHint();
  }
  EXPECT_GT(lone, 5);
}

TEST_F(HintsInPlay, AFewNotesAreRemindersAndChangeNoHint) {
  game.Start(test::RecordOf(test::hardPuzzle));
  const std::string without = Ask().stages.back();
  for (const Spot cell : game.Values().CellsWith(0)) {
    if (Legal(cell).Size() > 1) Note(cell, Legal(cell) & DigitMask{2});
  }
  EXPECT_EQ(Ask().stages.back(), without);
}

TEST_F(HintsInPlay, ADigitThatWasTakenOutIsBuiltOnUntilThatIsUndone) {
  game.Start(test::RecordOf(test::hardPuzzle));
  controller.FillCandidates();
  const Spot cell = game.Values().CellsWith(0).First();
  ASSERT_GT(Legal(cell).Size(), 1);
  Note(cell, Legal(cell) - DigitMask{Truth(cell)});
  controller.Select({cell});
  EXPECT_EQ(Placed(), (SpotDigit{cell, Truth(cell)}));
  while (game.Undo()) {
  }
  Note(cell, {Truth(cell)});
  EXPECT_EQ(WithNotesCompleted(tutor.Request())[cell].centre, Legal(cell));
}

TEST_F(HintsInPlay, AllTrueDigitsThatWereTakenOutAreReportedAndPutBackAtOnce) {
  game.Start(test::RecordOf(test::hardPuzzle));
  controller.FillCandidates();
  SpotSet spoilt;
  for (const Spot cell : game.Values().CellsWith(0)) {
    if (spoilt.Size() == 3 || Legal(cell).Size() < 2) continue;
    Note(cell, {Truth(cell)});
    spoilt.Add(cell);
  }
  EXPECT_EQ(Ask().mistakes, spoilt);
  controller.ApplyHint();
  EXPECT_EQ(Ask().kind, Hint::Kind::Step);
}

TEST_F(HintsInPlay, AStepThatHandWrittenNotesShowIsNotOffered) {
  game.Start(test::RecordOf(test::hardPuzzle));
  const HintStep step = FirstElimination().step;
  std::map<Spot, DigitMask> left;
  for (const auto [cell, digit] : step.eliminations)
    left.try_emplace(cell, Legal(cell)).first->second.Remove(digit);
  for (const auto& [cell, digits] : left) Note(cell, digits);
  const HintStep next = Ask().step;
  for (const SpotDigit gone : step.eliminations) {
    EXPECT_THAT(next.eliminations, testing::Not(testing::Contains(gone)));
    EXPECT_FALSE(next.look.candidates[gone.cell].Has(gone.digit));
  }
}

TEST_F(HintsInPlay, NotesThatCameWithThePuzzleAreListsUnlessTheyLackATrueDigit) {
  GameRecord record = test::RecordOf(test::hardPuzzle);
  game.Start(record);
  const Spot cell = game.Values().CellsWith(0).First();
  const DigitMask truth{Truth(cell)};
  for (const DigitMask notes : {truth, Legal(cell) - truth}) {
    record.start[cell].centre = notes;
    game.Start(record);
    EXPECT_EQ(WithNotesCompleted(tutor.Request())[cell].centre,
              notes == truth ? truth : Legal(cell));
  }
}

TEST_F(HintsInPlay, HintsSolveAPuzzleFromAnyPartialNotes) {
  Random random(17);
  for (const GameRecord& record :
       {test::RecordOf(test::hardPuzzle), PracticeGame("xy-wing", 1),
        VariantGame(WishFor("6x6,killer"), 1), VariantGame(WishFor("6x6,thermo"), 1)}) {
    for (int round = 0; round < 4; ++round) {
      game.Start(record);
      controller.SetPreferences({.cleanNotes = round % 2 == 0});
      controller.ClearNotes();
      Scribble(random);
      if (round == 3) controller.FillCandidates();
      ExpectHintsToSolve();
    }
  }
}

TEST_F(HintsInPlay, EachReasonLightsItsOwnCellsAndArrowsUnderTheSameConclusion) {
  game.Start(PracticeGame("xy-chain", 1));
  const Hint hint = Ask();
  const SpotDigit gone = hint.step.eliminations.at(0);
  ASSERT_GT(tutor.Reasons(), 1);
  EXPECT_THAT(tutor.Text(), HasSubstr(gone.cell.Name()));
  for (const HintReason& reason : hint.step.reasons) {
    controller.AskHint();
    EXPECT_EQ(tutor.Text(), hint.stages.back());
    EXPECT_THAT(tutor.Links(), testing::ElementsAreArray(reason.links));
    EXPECT_EQ(game.Look(gone.cell).marks[gone.digit - 1], HintMark::Eliminate);
    for (const Spot cell : SpotSet::All(9))
      EXPECT_EQ(game.Look(cell).shade != HintShade::None, reason.look.area.Has(cell));
  }
  controller.AskHint();
  EXPECT_EQ(tutor.Reason(), tutor.Reasons());
  controller.PointAt({gone.cell});
  EXPECT_TRUE(game.Look(gone.cell).lit);
  controller.GoToReason(1);
  EXPECT_FALSE(game.Look(gone.cell).lit);
  controller.ApplyHint();
  EXPECT_FALSE(game.GetBoard()[gone.cell].centre.Has(gone.digit));
  EXPECT_EQ(game.Record().tally.hints, 1);
}

TEST_F(HintsInPlay, TheListHoldsTrueStepsOnceEachAndEverySingle) {
  for (const GameRecord& record :
       {test::RecordOf(test::hardPuzzle), VariantGame(WishFor("6x6,killer"), 1)}) {
    game.Start(record);
    std::set<SpotDigit> placed;
    std::set<std::pair<std::vector<SpotDigit>, std::vector<SpotDigit>>> results;
    std::set<std::string> techniques;
    for (const Hint& hint : ListHints(tutor.Request())) {
      const HintStep& step = hint.step;
      EXPECT_TRUE(results.emplace(step.placements, step.eliminations).second);
      for (const auto [cell, digit] : step.placements) EXPECT_EQ(digit, Truth(cell));
      for (const auto [cell, digit] : step.eliminations) EXPECT_NE(digit, Truth(cell));
      placed.insert(step.placements.begin(), step.placements.end());
      techniques.insert(step.technique);
    }
    EXPECT_GT(techniques.size(), 2);
    if (!game.Rules().IsClassic()) continue;
    for (const Hint& single : StepsOf("hidden-single"))
      EXPECT_TRUE(placed.contains(single.step.placements.at(0)));
  }
}

TEST_F(HintsInPlay, AShortListIsTheStartOfTheWholeOne) {
  game.Start(VariantGame(WishFor("6x6,killer"), 1));
  const std::vector<Hint> all = ListHints(tutor.Request());
  const std::vector<Hint> few = ListHints(tutor.Request(), 2);
  ASSERT_LT(few.size(), all.size());
  std::set<std::string> techniques;
  for (std::size_t index = 0; index < few.size(); ++index) {
    EXPECT_EQ(few[index].step.conclusion, all[index].step.conclusion);
    techniques.insert(few[index].step.technique);
  }
  EXPECT_EQ(techniques.size(), 2);
  EXPECT_FALSE(techniques.contains(all[few.size()].step.technique));
}

TEST_F(HintsInPlay, WithAWrongDigitTheListIsThatMistake) {
  game.Start(test::RecordOf());
  const Spot wrong = test::PlayWrong(game);
  const std::vector<Hint> hints = ListHints(tutor.Request());
  ASSERT_EQ(hints.size(), 1);
  EXPECT_EQ(hints[0].mistakes, SpotSet{wrong});
}

}  // namespace
}  // namespace qd::sudoku
