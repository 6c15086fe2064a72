#include <gmock/gmock.h>

#include "sudoku/print/booklet.h"
#include "sudoku/print/new_puzzles.h"
#include "sudoku/print/rule_card.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_generator/generator.h"
#include "sudoku/variant_solver/solver.h"
#include "support/pdf.h"
#include "support/scenes.h"

namespace qd::sudoku {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

BookletPuzzle WithRule(std::string_view rule, std::string prose = {}) {
  variants::Puzzle puzzle = variants::Puzzle::OfSize(6);
  puzzle.rules.constraints = {{variants::FindRule(rule), {0, 1, 2}}};
  puzzle.prose = std::move(prose);
  return {.variant = puzzle};
}

std::string WordsOn(const std::vector<BookletPuzzle>& puzzles, const BookletOptions& options,
                    int page) {
  return test::TextOfPdf(BookletPdf(puzzles, options), page);
}

std::string ManyWords(int count) {
  std::string words;
  for (int word = 1; word <= count; ++word) words += "word" + std::to_string(word) + ' ';
  return words;
}

TEST(VariantBooklet, StatesEachRuleAndWhichPuzzlesHaveIt) {
  EXPECT_THAT(WordsOn({WithRule("renban"), WithRule("thermometer"), WithRule("renban")}, {}, 0),
              AllOf(HasSubstr("from 1 to 6"), HasSubstr("Renban: puzzles 1, 3"),
                    HasSubstr("Thermometer: puzzle 2"), HasSubstr("A renban line holds")));
  EXPECT_THAT(WordsOn({WithRule("renban"), WithRule("renban")}, {.worksheet = true}, 0),
              AllOf(HasSubstr("Renban"), Not(HasSubstr("Renban:")), HasSubstr("Name")));
}

TEST(VariantBooklet, ExplainsLettersOnlyWhereThereAreAny) {
  EXPECT_THAT(WordsOn({{.variant = variants::Puzzle::OfSize(12)}}, {}, 0), HasSubstr("Letters"));
  EXPECT_THAT(WordsOn({WithRule("renban")}, {}, 0), Not(HasSubstr("Letters")));
}

TEST(VariantBooklet, PrintsFewerToAPageSoThatNoWordIsLost) {
  const std::vector puzzles(2, WithRule("renban", ManyWords(400) + "\r\nlast\tline"));
  const BookletOptions options{.solutions = true, .worksheet = true};
  EXPECT_EQ(BookletPageCount(puzzles, options), 3);
  EXPECT_THAT(WordsOn(puzzles, options, 1), AllOf(HasSubstr("word400"), HasSubstr("last line")));
  EXPECT_THAT(WordsOn(puzzles, options, 2), HasSubstr("Sheet 2, puzzle 1"));
}

TEST(VariantBooklet, CutsOffWordsThatNoPageCouldHold) {
  const std::vector puzzles = {WithRule("renban", ManyWords(5000))};
  scene::Scene scene;
  EXPECT_EQ(print::RuleCard(puzzles, 1, 500).Draw(scene, {0, 0, 500, 700}, 200).y, 212);
  EXPECT_THAT(WordsOn(puzzles, {}, 0), HasSubstr("…"));
}

TEST(VariantBooklet, PrintsTheGeneratorsPuzzleAndItsSolution) {
  const PuzzleOrder order{.count = 1, .levels = {Level::Easy}, .seed = 5, .rules = {"diagonal"}};
  const std::vector<BookletPuzzle> puzzles = NewPuzzles(order);
  const variants::Puzzle puzzle = variants::Generate({9, {"diagonal"}, Level::Easy}, 5);
  EXPECT_EQ(puzzles.at(0).variant, puzzle);
  const BookletOptions options{.solutions = true};
  const auto digitsOn = [&](int page) {
    return test::DigitsIn(test::WordsOfPdf(BookletPdf(puzzles, options), page),
                          test::BoardsOf(BookletPages(puzzles, options).at(page).scene).at(0));
  };
  EXPECT_EQ(digitsOn(0), variants::ToLine(puzzle.givens));
  EXPECT_EQ(digitsOn(1),
            variants::ToLine(variants::Solve(puzzle.rules, puzzle.Candidates()).solution));
}

TEST(VariantBooklet, OrdersOnlyLevelsThatCanBeMet) {
  PuzzleOrder order{.levels = {Level::Extreme}, .size = 4};
  EXPECT_TRUE(order.WhyImpossible());
  for (const bool worksheet : {false, true}) {
    order.levels = order.UsualLevels(worksheet);
    EXPECT_FALSE(order.levels.empty());
    EXPECT_FALSE(order.WhyImpossible());
  }
}

}  // namespace
}  // namespace qd::sudoku
