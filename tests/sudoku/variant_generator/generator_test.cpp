#include "sudoku/variant_generator/generator.h"

#include <gmock/gmock.h>

#include <set>

#include "sudoku/rules/rule.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_solver/solver.h"

namespace qd::sudoku::variants {
namespace {

using testing::HasSubstr;
using testing::Optional;

std::int64_t SolutionsOf(const Puzzle& puzzle) {
  return Solve(puzzle.rules, puzzle.Candidates()).count;
}

Puzzle WithoutKind(Puzzle puzzle, std::string_view kind) {
  std::erase_if(puzzle.rules.constraints,
                [&](const Constraint& one) { return GeneratedAs(one.rule->name) == kind; });
  if (kind == "jigsaw") std::ranges::fill(puzzle.rules.regions, noRegion);
  return puzzle;
}

void ExpectMeets(const Wish& wish, std::uint64_t seed) {
  const Puzzle puzzle = Generate(wish, seed);
  SCOPED_TRACE(std::string(LevelName(*wish.level)) + ' ' + WriteFpuzzles(puzzle));
  EXPECT_EQ(ReadFpuzzlesText(WriteFpuzzles(puzzle)).givens, puzzle.givens);
  EXPECT_EQ(puzzle.rules.size, wish.size);
  EXPECT_EQ(SolutionsOf(puzzle), 1);

  const Grading grading = Grade(puzzle.rules, puzzle.givens);
  EXPECT_TRUE(grading.solved);
  EXPECT_EQ(grading.level, wish.level);

  std::set<std::string> kinds;
  for (const Rule* rule : puzzle.rules.InUse()) kinds.emplace(GeneratedAs(rule->name));
  EXPECT_THAT(kinds, testing::UnorderedElementsAreArray(wish.rules));
  kinds.erase("classic");
  for (const std::string& kind : kinds)
    EXPECT_EQ(SolutionsOf(WithoutKind(puzzle, kind)), 2) << kind;
  if (kinds.contains("killer") && wish.level >= Level::Medium) {
    EXPECT_THAT(puzzle.givens, testing::Each(0));
  }
}

TEST(VariantGenerator, EveryKindIsMetAtEachOfItsSizes) {
  // The levels take turns, so that the test stays quick.
  std::size_t turn = 0;
  for (const Kind& kind : AllKinds()) {
    const std::vector<std::string> rules = SplitRules(kind.name);
    for (const int size : SizesOf(rules)) {
      if (size == 9 && kind.name == "classic") continue;
      const std::vector<Level> levels = LevelsOf(size, rules);
      ExpectMeets({size, rules, size == 16 ? Level::Easy : levels[turn % levels.size()]}, turn);
      ++turn;
    }
    ++turn;
  }
}

TEST(VariantGenerator, AKillerIsMetAtEveryLevel) {
  for (const Level level : LevelsOf(9, {"killer"})) ExpectMeets({9, {"killer"}, level}, 1);
}

TEST(VariantGenerator, ASeedNamesAPuzzleHoweverTheRulesAreListed) {
  const Puzzle puzzle = Generate({6, {"killer", "thermo"}, Level::Medium}, 7);
  EXPECT_EQ(Generate({6, {"thermometer", "classic", "killer", "killer"}}, 7), puzzle);
  EXPECT_NE(Generate({6, {"killer", "thermo"}, Level::Medium}, 8), puzzle);
}

TEST(VariantGenerator, CanBeCancelled) {
  CancelSource source;
  source.Cancel();
  EXPECT_THROW(Generate({16, {}, Level::Expert}, 1, CancelToken(source)), Cancelled);
}

TEST(VariantOffers, EachRuleComesAtSixAndNine) {
  EXPECT_THAT(SizesOf({}), testing::ElementsAre(4, 6, 8, 9, 12, 16));
  for (const Kind& kind : AllKinds()) {
    EXPECT_EQ(FindKind(kind.name), &kind);
    EXPECT_THAT(SizesOf(SplitRules(kind.name)), testing::IsSupersetOf({6, 9})) << kind.name;
  }
  EXPECT_EQ(FindKind("fog"), nullptr);
}

TEST(VariantOffers, RulesAreReadAsPeopleTypeThem) {
  EXPECT_THAT(SplitRules(" Killer, THERMO,"), testing::ElementsAre("killer", "thermo"));
  EXPECT_THAT(SplitRules(""), testing::IsEmpty());
}

TEST(VariantOffers, ARefusalSaysWhatToTry) {
  EXPECT_THAT(WhyImpossible({9, {"palindrome"}}),
              Optional(HasSubstr("'palindrome' cannot be generated; choose from killer, jigsaw")));
  EXPECT_THAT(WhyImpossible({16, {"killer"}}), Optional(HasSubstr("size 16; try 6 or 9")));
  EXPECT_THAT(WhyImpossible({4, {}, Level::Hard}), Optional(HasSubstr("try beginner or easy")));
  EXPECT_THAT(WhyImpossible({9, {"sandwich", "littlekiller"}}), Optional(HasSubstr("together")));
  EXPECT_THROW(Generate({5}, 1), std::invalid_argument);
  EXPECT_EQ(LevelOf({4}), Level::Easy);
}

}  // namespace
}  // namespace qd::sudoku::variants
