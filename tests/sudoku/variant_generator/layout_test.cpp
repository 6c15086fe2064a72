#include "sudoku/variant_generator/layout/layout.h"

#include <gmock/gmock.h>

#include <set>

#include "sudoku/rules/rule.h"
#include "sudoku/variant_generator/filler.h"
#include "sudoku/variant_generator/layout/cages.h"
#include "sudoku/variant_generator/layout/jigsaw.h"
#include "sudoku/variant_generator/offers.h"
#include "sudoku/variant_generator/second_solution.h"
#include "tests/sudoku/variant_solver/plain_checker.h"

namespace qd::sudoku::variants::setting {
namespace {

Draft SomeDraft(int size, Mix mix, Random& random) {
  while (true) {
    if (std::optional<Draft> draft = LayOut(size, mix, Level::Hard, random)) return *draft;
  }
}

bool IsConnected(const Rules& grid, const Cells& cells) {
  Cells reached = {cells.at(0)};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    for (const int next : Neighbours(grid, reached[at])) {
      if (std::ranges::count(cells, next) > std::ranges::count(reached, next)) {
        reached.push_back(next);
      }
    }
  }
  return reached.size() == cells.size();
}

void ExpectGoodCages(const Draft& draft) {
  const Rules rules = draft.AllRules();
  std::vector<int> covers(draft.CellCount());
  std::set<std::set<int>> cages;
  for (const Constraint& cage : rules.constraints) {
    EXPECT_THAT(cage.cells.size(), testing::AllOf(testing::Ge(2), testing::Le(5)));
    EXPECT_TRUE(IsConnected(rules, cage.cells));
    for (const int cell : cage.cells) ++covers[cell];
    cages.emplace(cage.cells.begin(), cage.cells.end());
  }
  for (const Constraint& cage : rules.constraints) {
    const Cells twin = Twins(rules, cage.cells);
    EXPECT_TRUE(cages.contains({twin.begin(), twin.end()}));
  }
  EXPECT_THAT(covers, testing::Each(1));
  EXPECT_TRUE(plain::ObeysAll(rules, draft.solution));
}

TEST(Filler, FillsEverySizeAndNotAlwaysAlike) {
  Random random(1);
  for (int size = minSize; size <= maxSize; ++size) {
    const Rules rules = Rules::OfSize(size);
    const Values grid = Fill(rules, random, 5000).value();
    EXPECT_TRUE(plain::ObeysAll(rules, grid)) << size;
    EXPECT_NE(Fill(rules, random, 5000), grid) << size;
    EXPECT_EQ(Fill(rules, random, 1, grid), grid) << size;
  }
}

TEST(Filler, GivesUpOnWhatCannotBeFilled) {
  Random random(1);
  Rules rules = Rules::OfSize(4);
  rules.constraints = {Use("thermometer", {0, 1, 2, 3, 7})};
  EXPECT_EQ(Fill(rules, random, 1'000'000), std::nullopt);
  rules.constraints = {Use("antiking")};
  EXPECT_EQ(Fill(rules, random, 1'000'000), std::nullopt);
}

TEST(SecondSolution, IsFoundIfAndOnlyIfThereIsOne) {
  Random random(6);
  int several = 0;
  for (int round = 0; round < 200; ++round) {
    Draft draft = SomeDraft(6, round % 2 == 0 ? Mix{} : Mix{Variant::Jigsaw}, random);
    for (int cell = 0; cell < 36; ++cell) {
      draft.givens[cell] = random.Below(2) == 0 ? draft.solution[cell] : 0;
    }
    const bool found = HasSecondSolution(draft, Puzzle{draft.grid, draft.givens}.Candidates());
    EXPECT_EQ(found, plain::Completions(draft.grid, draft.givens).size() > 1);
    several += found ? 1 : 0;
  }
  EXPECT_THAT(several, testing::AllOf(testing::Gt(20), testing::Lt(180)));
}

TEST(Layout, EveryClueOfEveryKindIsTrue) {
  Random random(2);
  for (const Kind& kind : AllKinds()) {
    const Mix mix = Mix::Of(SplitRules(kind.name));
    for (const int size : {6, 9}) {
      const Draft draft = SomeDraft(size, mix, random);
      EXPECT_NO_THROW(Validate(draft.AllRules())) << kind.name;
      EXPECT_TRUE(plain::ObeysAll(draft.AllRules(), draft.solution)) << kind.name;
    }
  }
}

TEST(Layout, RegionsAreConnectedAndSymmetricAndNoBoxes) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const int size = round % 2 == 0 ? 6 : 9;
    const Rules rules{.size = size, .regions = JigsawRegions(size, random)};
    const Rules boxes = Rules::OfSize(size);
    for (int region = 0; region < size; ++region) {
      const Cells cells = rules.RegionCells(region);
      EXPECT_EQ(std::ssize(cells), size);
      EXPECT_TRUE(IsConnected(rules, cells));
      EXPECT_NE(cells, boxes.RegionCells(boxes.regions[cells.at(0)]));
    }
    EXPECT_TRUE(SameRegions(rules.regions, {rules.regions.rbegin(), rules.regions.rend()}));
  }
}

TEST(Layout, CagesStayGoodWhenCutAnewOrJoined) {
  Random random(4);
  for (const int size : {6, 9}) {
    Draft draft = SomeDraft(size, {Variant::Killer}, random);
    int recuts = 0;
    int joins = 0;
    for (int round = 0; round < 60; ++round) {
      const int cell = random.Below(draft.CellCount());
      if (round % 3 == 0) {
        joins += JoinCages(draft, cell, Neighbours(draft.grid, cell)[0]) ? 1 : 0;
      } else {
        recuts += RecutCages(draft, cell, Level::Medium, random) ? 1 : 0;
      }
      ExpectGoodCages(draft);
    }
    EXPECT_GT(recuts, 0);
    EXPECT_GT(joins, 0);
  }
}

TEST(Layout, LinesNeitherMeetNorCross) {
  Random random(5);
  for (int round = 0; round < 20; ++round) {
    const Mix mix = round % 2 == 0 ? Mix{Variant::Thermo, Variant::Arrow}
                                   : Mix{Variant::Whispers, Variant::Renban};
    const Rules rules = SomeDraft(round < 10 ? 6 : 9, mix, random).AllRules();
    EXPECT_GE(rules.constraints.size(), 3);
    // Cells, and the middles of steps, at twice their coordinates.
    std::set<std::pair<int, int>> points;
    for (const Constraint& line : rules.constraints) {
      for (std::size_t at = 0; at < line.cells.size(); ++at) {
        const Place here = rules.PlaceOf(line.cells[at]);
        EXPECT_TRUE(points.emplace(2 * here.row, 2 * here.column).second);
        if (at == 0) continue;
        const Place last = rules.PlaceOf(line.cells[at - 1]);
        EXPECT_EQ(std::max(std::abs(here.row - last.row), std::abs(here.column - last.column)), 1);
        EXPECT_TRUE(points.emplace(here.row + last.row, here.column + last.column).second);
      }
    }
  }
}

}  // namespace
}  // namespace qd::sudoku::variants::setting
