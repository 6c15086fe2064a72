#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "sudoku/coach/coach.h"
#include "sudoku/generator/generator.h"
#include "sudoku/solver/solver.h"
#include "support/program.h"

namespace qd::test {
namespace {

using nlohmann::json;
using namespace sudoku;

const std::string solved =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
const std::string oneBlank = "." + solved.substr(1);

std::string Generated(int seed) {
  Random random(seed);
  return MakePuzzle(random, Symmetry::None, true).ToLine();
}

TEST(HintCommand, GivesAsMuchAsTheStageAsksFor) {
  EXPECT_EQ(RunQuadrille({"sudoku", "hint", oneBlank}).out,
            "Full House: Put 1 in r1c1. Box 1 has one empty cell, and the only digit that it lacks "
            "is 1.\n");
  EXPECT_EQ(RunQuadrille({"sudoku", "hint", oneBlank, "--stage", "where"}).out, "Look at box 1.\n");
  EXPECT_EQ(RunQuadrille({"sudoku", "hint", oneBlank, "--stage", "technique"}).out,
            "Full House: Find the digit that box 1 lacks.\n");
  EXPECT_EQ(RunQuadrille({"sudoku", "hint", oneBlank, "--stage", "where", "--all"}).status, 2);
}

TEST(HintCommand, GivesEachSentenceWithItsCellsInJson) {
  const json step =
      json::parse(RunQuadrille({"sudoku", "hint", "--json", oneBlank}).out)["steps"][0];
  EXPECT_EQ(step.at("parts").at(0),
            json::parse(R"({"text": "Put 1 in r1c1.", "cells": [[1, 1]]})"));
  EXPECT_EQ(step.at("parts").at(1).at("cells"), step.at("area"));
  EXPECT_EQ(step.at("nudge"), "Find the digit that box 1 lacks.");
}

TEST(HintCommand, AnswersEachLineEvenWithoutAStep) {
  const std::string input = solved + "\n" + std::string(81, '.') + "\n11" + std::string(79, '.') +
                            "\nnonsense\n" + oneBlank + "\n";
  const Outcome words = RunQuadrille({"sudoku", "hint", "--technique", "0300"}, input);
  EXPECT_EQ(words.out, "The puzzle is already solved.\nmultiple\nnone\ninvalid\nNo X-Wing here.\n");
  EXPECT_EQ(words.status, 1);
  const auto lines =
      Lines(RunQuadrille({"sudoku", "hint", "--json", "--technique", "0300"}, input).out);
  ASSERT_EQ(lines.size(), 5U);
  EXPECT_EQ(json::parse(lines[1]).at("error"), "multiple");
  EXPECT_EQ(json::parse(lines[4]).at("steps"), json::array());
}

TEST(HintCommand, ListsAllStepsAndRespectsRemovedCandidates) {
  std::string puzzle;
  for (int seed = 0; puzzle.empty(); ++seed) {
    const Position position{.givens = Grid::FromLine(Generated(seed))};
    if (AllSteps(position, *FindTechnique("pointing")).size() > 1) puzzle = Generated(seed);
  }
  const auto pointings = [&](const std::string& removed) {
    const std::string line = ":0100::" + puzzle + ":" + removed + ":::";
    return json::parse(
               RunQuadrille({"sudoku", "hint", "--all", "--json", "--technique", "pointing", line})
                   .out)
        .at("steps");
  };
  const json before = pointings("");
  ASSERT_GT(before.size(), 1U);
  std::string removed;
  for (const json& gone : before[0].at("eliminations")) {
    removed += gone[2].dump() + gone[0].dump() + gone[1].dump() + " ";
  }
  for (const json& step : pointings(removed)) {
    EXPECT_NE(step.at("eliminations"), before[0].at("eliminations"));
  }
  const Outcome words =
      RunQuadrille({"sudoku", "hint", "--all", "--technique", "pointing", puzzle});
  EXPECT_EQ(Lines(words.out).size(), before.size());
}

TEST(HintCommand, NamesAMistakeInsteadOfBuildingOnIt) {
  const Outcome entry = RunQuadrille({"sudoku", "hint", ":0000::+2" + solved.substr(1) + "::::"});
  EXPECT_EQ(entry.out, "none\n");
  EXPECT_EQ(entry.status, 1);
  EXPECT_NE(entry.err.find("the 2 entered in r1c1 is wrong"), std::string::npos) << entry.err;

  const Grid puzzle = Grid::FromLine(Generated(3));
  Cell cell(0);
  while (puzzle.Candidates()[cell].Size() < 2) cell = Cell(cell.Index() + 1);
  const int truth = Solve(puzzle).solution[cell] * 100 + cell.Row() * 10 + cell.Column() + 11;
  const Outcome note = RunQuadrille(
      {"sudoku", "explain", ":0000::" + puzzle.ToLine() + ":" + std::to_string(truth) + ":::"});
  EXPECT_EQ(note.out, "none\n");
  EXPECT_NE(note.err.find(cell.Name() + " lack its true digit"), std::string::npos) << note.err;
}

TEST(HintCommand, RefusesAnUnknownTechnique) {
  const Outcome outcome = RunQuadrille({"sudoku", "hint", oneBlank, "--technique", "z-wing"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_NE(outcome.err.find("'z-wing'"), std::string::npos);
}

TEST(ExplainCommand, LeadsToTheSolutionInWordsAndInJson) {
  const std::string puzzle = Generated(5);
  const std::string solution = Solve(Grid::FromLine(puzzle)).solution.ToLine();
  const json answer = json::parse(RunQuadrille({"sudoku", "explain", "--json", puzzle}).out);
  std::string board = answer.at("puzzle");
  EXPECT_EQ(board, puzzle);
  for (const json& step : answer.at("steps")) {
    EXPECT_NE(FindTechnique(step.at("technique").get<std::string>()), nullptr);
    for (const json& placed : step.at("placements")) {
      board.at(placed[0].get<int>() * 9 + placed[1].get<int>() - 10) = placed[2].dump()[0];
    }
  }
  EXPECT_EQ(board, solution);
  const Outcome words = RunQuadrille({"sudoku", "explain", puzzle});
  EXPECT_TRUE(words.out.starts_with("1. "));
  EXPECT_EQ(Lines(words.out).back(), "Solved: " + solution);
  EXPECT_EQ(words.status, 0);
}

TEST(TechniquesCommand, ListsEveryTechniqueOrTeachesOne) {
  EXPECT_EQ(Lines(RunQuadrille({"sudoku", "techniques"}).out).size(), AllTechniques().size());
  EXPECT_EQ(RunQuadrille({"sudoku", "techniques", "0300"}).out,
            "x-wing  3.2  0300   X-Wing\n" + std::string(FindTechnique("x-wing")->lesson) + "\n");
  const json wing = json::parse(RunQuadrille({"sudoku", "techniques", "--json", "xy-wing"}).out);
  EXPECT_EQ(wing.at("rating"), 4.2);
  EXPECT_EQ(wing.at("family"), "Wings");
}

}  // namespace
}  // namespace qd::test
