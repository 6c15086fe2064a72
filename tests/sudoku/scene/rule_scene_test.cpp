#include "sudoku/scene/rules/rule_scene.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "common/random.h"
#include "sudoku/rules/rule.h"
#include "sudoku/scene/rules/outline.h"
#include "support/scenes.h"

namespace qd::sudoku {
namespace {

using scene::Point;
using scene::Role;
using test::ItemsOf;
using testing::ElementsAre;
using testing::IsEmpty;
using variants::Constraint;
using variants::FindRule;

/// Cells of 10 by 10, so that r1c1 has its centre at (5, 5).
const RuleLayout tens = RuleLayout::Even(9, {}, 10);

RuleScene RulesWith(std::vector<Constraint> constraints, std::string_view drawings = {}) {
  variants::Rules rules = variants::Rules::OfSize(9);
  rules.constraints = std::move(constraints);
  return RuleScene(rules, drawings);
}

scene::Scene Drawn(const RuleScene& rules, const RuleView& view = {}) {
  scene::Scene scene;
  rules.DrawUnder(scene, tens, view);
  rules.DrawOver(scene, tens, view);
  return scene;
}

/// Each text with the place that it stands in, such as `12 R1C1`.
std::vector<std::string> Labels(const scene::Scene& scene) {
  std::vector<std::string> labels;
  for (const scene::Text& text : ItemsOf<scene::Text>(scene)) {
    const variants::Place place{static_cast<int>(std::floor(text.at.y / 10)),
                                static_cast<int>(std::floor(text.at.x / 10))};
    labels.push_back(text.text + ' ' + place.Name());
  }
  return labels;
}

Constraint CageOf(variants::Cells cells, int sum) {
  return {.rule = FindRule("killercage"), .cells = std::move(cells), .value = sum};
}

TEST(RuleScene, DrawsNothingForAClassicPuzzle) {
  EXPECT_THAT(Drawn(RuleScene()).Items(), IsEmpty());
  EXPECT_EQ(RuleScene().Margins(), RuleMargins());
}

TEST(RuleScene, PutsASumInTheFirstCellAndLettersACageInPieces) {
  const RuleScene rules = RulesWith({CageOf({10, 9, 1}, 12), CageOf({40, 30}, 7), CageOf({80}, 0)});
  EXPECT_THAT(Labels(Drawn(rules)), ElementsAre("12 R1C2", "7a R4C4", "a R5C5"));
  EXPECT_EQ(rules.CellsWithSums(), CellFlags().set(1).set(30).set(40));
  EXPECT_TRUE(SumBox(tens.Box({0, 1})).Has(ItemsOf<scene::Text>(Drawn(rules))[0].at));
}

TEST(RuleScene, KeepsWhatOverlapsApart) {
  const auto sums = ItemsOf<scene::Text>(Drawn(RulesWith({CageOf({0, 1}, 12), CageOf({0, 9}, 5)})));
  EXPECT_GT(sums[1].at.x - sums[0].at.x, sums[0].size);
  const auto lines = ItemsOf<scene::Figure>(
      Drawn(RulesWith({{FindRule("renban"), {0, 1}}, {FindRule("palindrome"), {1, 0}}})));
  EXPECT_GT(std::abs(lines.front().path.Steps()[0].to.y - lines.back().path.Steps()[0].to.y), 1.5);
}

TEST(RuleScene, GivesAllCopiesOfACloneOneLetter) {
  const variants::Rule* clone = FindRule("clone");
  EXPECT_THAT(Labels(Drawn(RulesWith({{clone, {0}, {2}}, {clone, {2}, {4}}, {clone, {6}, {8}}}))),
              ElementsAre("a R1C1", "a R1C3", "a R1C5", "b R1C7", "b R1C9"));
}

TEST(RuleScene, ShowsWhichWayAThermometerRisesIntoABulb) {
  const variants::Rule* thermometer = FindRule("thermometer");
  scene::Scene over;
  RulesWith({{thermometer, {0, 1}}, {thermometer, {1, 2}}}).DrawOver(over, tens);
  ASSERT_EQ(over.Items().size(), 1U);
  const auto sign = ItemsOf<scene::Figure>(over)[0].path.Steps();
  EXPECT_LT(sign[1].to.x, sign[0].to.x);
}

TEST(RuleScene, NeedsAMarginOnlyWhereThereAreClues) {
  const variants::Rules grid = variants::Rules::OfSize(9);
  const variants::Rule* sandwich = FindRule("sandwichsum");
  const RuleScene rules =
      RulesWith({{.rule = sandwich, .cells = grid.Ray({2, 0}, 0, 1), .value = 0, .clue = {2, -1}},
                 {.rule = sandwich, .cells = grid.Ray({0, 2}, 1, 0), .clue = {-1, 2}}});
  EXPECT_GT(rules.Margins().left, 0.5);
  EXPECT_EQ(rules.Margins(), RuleMargins{.left = rules.Margins().left});
  EXPECT_THAT(Labels(Drawn(rules)), ElementsAre("0 R3C0"));
}

TEST(RuleScene, DrawsOnlyWhatAViewShows) {
  const RuleScene rules = RulesWith({CageOf({0, 1}, 3), CageOf({79, 80}, 17)});
  EXPECT_THAT(Labels(Drawn(rules, {.cells = CellFlags().set(80)})), ElementsAre("17 R9C8"));
  const scene::Rect clip{0, 0, 15, 15};
  const scene::Scene clipped = Drawn(rules, {.clip = clip});
  EXPECT_THAT(Labels(clipped), ElementsAre("3 R1C1"));
  EXPECT_THAT(ItemsOf<scene::Figure>(clipped),
              ElementsAre(testing::Field(&scene::Figure::clip, clip)));
}

TEST(RuleScene, ShowsLitAndBrokenConstraintsByShapeAndByColour) {
  const RuleScene rules = RulesWith({CageOf({0, 1}, 3), CageOf({79, 80}, 17)});
  const scene::Scene lit = Drawn(rules, {.lit = {0}});
  EXPECT_EQ(lit.Items().size(), Drawn(rules).Items().size() + 1);
  EXPECT_EQ(ItemsOf<scene::Text>(lit)[0].ink, Role::Accent);
  const scene::Scene broken = Drawn(rules, {.broken = {1}});
  EXPECT_THAT(Labels(broken), ElementsAre("3 R1C1", "17 R9C8", "! R9C8"));
  EXPECT_EQ(ItemsOf<scene::Text>(broken)[1].ink, Role::Bad);
}

TEST(RuleScene, GivesEveryMarkAShapeOfItsOwnButForTheColourOfADot) {
  const auto colourless = [](const variants::Rule& rule) {
    scene::Scene key;
    DrawRuleKey(key, {0, 0, 40, 20}, rule);
    std::vector<scene::Item> items = key.Items();
    for (scene::Item& item : items) {
      auto* const figure = std::get_if<scene::Figure>(&item);
      if (figure == nullptr) continue;
      figure->pen.ink = {};
      if (figure->brush.ink != Role::Shadow) figure->brush = {};
    }
    return items;
  };
  std::vector<std::vector<scene::Item>> seen;
  for (const variants::Rule* rule : variants::AllRules()) {
    using enum variants::Shape;
    if (rule->shape == Regions || rule->shape == Flag || rule->shape == Negative) continue;
    const std::vector<scene::Item> items = colourless(*rule);
    const auto isGrid = [](const scene::Item& item) {
      const auto* figure = std::get_if<scene::Figure>(&item);
      return figure != nullptr && figure->pen.width == 0.5;
    };
    EXPECT_FALSE(std::ranges::all_of(items, isGrid)) << rule->name;
    EXPECT_EQ(std::ranges::count(seen, items), 0) << rule->name;
    seen.push_back(items);
  }
}

TEST(RuleScene, DrawsASettersDrawingsButNoCopyOfARule) {
  const Constraint renban{FindRule("renban"), {0, 1}};
  EXPECT_EQ(Drawn(RulesWith({renban}, R"(,"line":[{"lines":[["R1C1","R1C2"]]}])")),
            Drawn(RulesWith({renban})));
  const RuleScene rules = RulesWith(
      {}, R"(,"text":[{"cells":["R10C2"],"value":"a\u001b"},{"cells":["R77C1"],"value":"b"},7],)"
          R"("circle":[{"cells":["R1C1","R1C2"],"baseC":"#000000","width":0.3,"height":0.3}])");
  EXPECT_THAT(Labels(Drawn(rules)), ElementsAre("a\\x1b R10C2"));
  EXPECT_EQ(rules.Margins(), RuleMargins{.bottom = 1});
  EXPECT_EQ(ItemsOf<scene::Figure>(Drawn(rules)).at(0).brush.ink, Role::Shadow);
  EXPECT_THAT(Drawn(RulesWith({}, ",\"line\":[{")).Items(), IsEmpty());
}

TEST(RuleOutline, EnclosesExactlyItsCells) {
  Random random(7);
  for (int round = 0; round < 50; ++round) {
    CellFlags cells;
    for (int cell = 0; cell < 81; ++cell) cells[cell] = random.Below(3) != 0;
    const std::vector<rule_art::Loop> loops = rule_art::OutlineOf(tens, cells, 0.1);
    for (int cell = 0; cell < 81; ++cell) {
      const Point centre = tens.Box({cell / 9, cell % 9}).Centre();
      int crossings = 0;
      for (const rule_art::Loop& loop : loops) {
        for (Point from = loop.back(); const Point to : loop) {
          crossings += to.x < centre.x && (from.y < centre.y) != (to.y < centre.y) ? 1 : 0;
          from = to;
        }
      }
      ASSERT_EQ(crossings % 2 == 1, cells[cell]) << round << ' ' << cell;
    }
  }
}

}  // namespace
}  // namespace qd::sudoku
