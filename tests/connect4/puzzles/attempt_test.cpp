#include "connect4/puzzles/attempt.h"

#include <gmock/gmock.h>

#include "connect4/board/notation.h"
#include "connect4/engine/analysis.h"
#include "connect4/engine/moves.h"
#include "connect4/puzzles/generator.h"
#include "connect4_coach/referee.h"
#include "support/pseudo_locale.h"

namespace qd::connect4 {
namespace {

using Kind = Response::Kind;
using testing::HasSubstr;

Response Play(Engine& engine, const Exercise& exercise, int column, int played = 0) {
  return Respond(engine, {exercise, played, Attempt::Kind::Move, column});
}

std::optional<Exercise> LastMoveAgain(Engine& engine, const char* moves, Shape shape = {}) {
  Board board = ParseMoves(moves, shape);
  const int column = board.Moves().back();
  board.TakeBack();
  return ExerciseOfMistake(board, ReviewMove(engine.SolverIfAny(shape), board, column, Budget()),
                           RedAndYellow());
}

TEST(Respond, AcceptsAPuzzlesSolutionAndRefutesEveryOtherColumn) {
  const test::PseudoLocale pseudo;
  Engine engine;
  Referee referee;
  for (const PuzzleTheme theme : allPuzzleThemes) {
    const Puzzle puzzle = GeneratePuzzle({5, LevelsOf(theme).front(), theme});
    const Exercise exercise = ExerciseOf(puzzle);
    std::string text = exercise.task + PuzzleThemeTitle(theme) + PuzzleLevelTitle(puzzle.level);
    for (int played = 0; played < std::ssize(puzzle.solution); played += 2) {
      const Board board = puzzle.BoardAfter(played);
      const bool last = played + 1 == std::ssize(puzzle.solution);
      for (const int column : OpenColumns(board)) {
        const Response response = Play(engine, exercise, column, played);
        for (const Exhibit& exhibit : response.exhibits) text += exhibit.text;
        EXPECT_EQ(referee.Fault(After(board, column), response.proof), "");
        if (column == puzzle.solution[played] || board.WouldWin(column, board.ToMove())) {
          EXPECT_EQ(response.kind, last ? Kind::Solved : Kind::Right);
          EXPECT_EQ(response.exhibits.at(0).board,
                    last ? After(board, column) : puzzle.BoardAfter(played + 2));
        } else if (!last || !WinningColumn(board, board.ToMove())) {
          EXPECT_EQ(response.kind, Kind::Wrong);
          EXPECT_NE(response.exhibits.at(0).marks, Marks());
        }
      }
    }
    EXPECT_THAT(test::UntranslatedWords(text), testing::IsEmpty()) << text;
  }
}

TEST(Respond, ForgivesASlowerWinAndRefusesWhatIsNoMove) {
  Engine engine;
  const Exercise three = ExerciseOf({.moves = ParseMoves("4455").Moves(), .solution = {2, 1, 5}});
  const Exercise twoWays = ExerciseOf({.moves = ParseMoves("445531").Moves(), .solution = {1}});
  EXPECT_EQ(Play(engine, twoWays, 5).kind, Kind::Solved);
  EXPECT_EQ(Play(engine, twoWays, 6).kind, Kind::Slower);
  EXPECT_THAT(Play(engine, twoWays, 6).exhibits.at(0).text, HasSubstr("completes no line"));
  EXPECT_THROW(Play(engine, three, 0, 1), std::invalid_argument);
  EXPECT_THROW(Play(engine, three, 7), IllegalMove);
}

TEST(Respond, AHintNeverProposesTheMistake) {
  Engine engine;
  Exercise exercise = ExerciseOf(GeneratePuzzle({.seed = 2, .theme = PuzzleTheme::Defence}));
  for (int column = 0; column < 7; ++column) {
    if (column == exercise.solution.front()) continue;
    exercise.ruledOut = column;
    EXPECT_THAT(Respond(engine, {exercise, 0, Attempt::Kind::Hint}).exhibits.at(0).text,
                testing::Not(HasSubstr(std::to_string(column + 1))));
  }
}

TEST(Respond, HintsWithoutPlayingAndShowsTheAnswer) {
  Engine engine;
  for (const PuzzleTheme theme : allPuzzleThemes) {
    const Exercise exercise = ExerciseOf(GeneratePuzzle({.seed = 2, .theme = theme}));
    const Exhibit hint = Respond(engine, {exercise, 0, Attempt::Kind::Hint}).exhibits.at(0);
    EXPECT_EQ(hint.board, exercise.board);
    EXPECT_THAT(hint.marks.ghosts, testing::IsEmpty());
    EXPECT_GE(hint.marks.lit.size(), 2);
    if (theme != PuzzleTheme::WinInOne && theme <= PuzzleTheme::ForcedSequence) {
      EXPECT_THAT(hint.text, HasSubstr(PuzzleThemeTitle(theme)));
    }
    const Response answer = Respond(engine, {exercise, 0, Attempt::Kind::GiveUp});
    EXPECT_EQ(answer.kind, Kind::Shown);
    EXPECT_EQ(answer.exhibits.at(0).board, exercise.BoardAfter(1));
  }
}

TEST(ExerciseOfMistake, TakesAnyColumnThatKeepsTheOutcome) {
  Engine engine;
  EXPECT_FALSE(LastMoveAgain(engine, "413")) << "a slower win is no mistake";
  const Exercise exercise = LastMoveAgain(engine, "412").value();
  EXPECT_EQ(exercise.task, "Red to move: keep the win, though it is still far off.");
  for (int column = 0; column < 7; ++column) {
    EXPECT_EQ(Play(engine, exercise, column).kind, column < 2 ? Kind::Wrong : Kind::Solved);
  }
}

TEST(ExerciseOfMistake, AsksOnlyToHoldOutInAGameThatWasLost) {
  Engine engine;
  EXPECT_FALSE(LastMoveAgain(engine, "533333645744")) << "a block is no mistake";
  const Exercise lost = LastMoveAgain(engine, "5333336454").value();
  EXPECT_EQ(lost.task, "Yellow to move: avoid a quick loss.");
  EXPECT_THAT(Play(engine, lost, 3).exhibits.at(0).text, HasSubstr("Red completes a line"));
  EXPECT_EQ(Play(engine, lost, lost.solution[0]).kind, Kind::Solved);
}

TEST(ExerciseOfMistake, ComesOnOtherBoardsToo) {
  Engine engine;
  const Exercise exercise = LastMoveAgain(engine, "121213", {.width = 5, .height = 4}).value();
  EXPECT_EQ(Play(engine, exercise, 0).kind, Kind::Solved);
  EXPECT_EQ(Play(engine, exercise, 4).kind, Kind::Wrong);
}

}  // namespace
}  // namespace qd::connect4
