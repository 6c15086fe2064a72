#include <algorithm>

#include "store/store_fixture.h"
#include "sudoku/game/new_variant.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_formats/formats.h"
#include "support/small_killer.h"

namespace qd::store {
namespace {

class StoredVariants : public StoreTest {
 public:
  static sudoku::variants::Puzzle Tiny(const std::string& more = "", bool given = true) {
    return sudoku::variants::ReadFpuzzlesText(test::SmallKiller(more, given));
  }
  Rank Solve(Store& store, sudoku::GameRecord record) {
    sudoku::Game game(stopped);
    store.Games().Begin(game, std::move(record));
    test::PlayRight(game);
    return store.GetScores().RankOf(game.Id());
  }
};

TEST_F(StoredVariants, ComeBackWholeFromTheDatabaseAndFromAnExport) {
  const std::string extras =
      std::string(test::statedSolution) + R"(,"author":"Zoë","ruleset":"a\nb",)" +
      R"("sandwichsum":[{"cell":"R1C0","value":"5"}],"arrow":[{"cells":["R2C2"],"lines":[["R2C2","R2C1","R1C1"]]}],)" +
      R"("quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[1,4]}],"text":[{"cells":["R1C1"],"value":"x"}])";
  int number = 0;
  for (const sudoku::GameRecord& record :
       {sudoku::GameFromVariant(Tiny(extras, false)), sudoku::GameFromVariant(Tiny("", false)),
        sudoku::VariantGame({6, {"jigsaw", "killer"}}, 1),
        sudoku::VariantGame({16, {}, sudoku::Level::Beginner}, 1)}) {
    sudoku::Game game(stopped);
    Open().Games().Begin(game, record);
    test::PlayRight(game, 5);
    const int last = game.Rules().Size();
    game.Execute(sudoku::edits::ToggleNote(game.GetBoard(), game.Values().CellsWith(0),
                                           sudoku::NoteKind::Corner, last));
    game.AddBookmark();
    game.SetViews(game.Rules().ViewsHolding({0, 0}));
    if (last < 16) game.ToggleStruck({1, {1, 2}});
    EXPECT_EQ(Reloaded(), game.Record());
    const std::string copy = "copy" + std::to_string(++number);
    const std::string file = Open().GetExchange().ExportOne(game);
    EXPECT_THAT(file, testing::HasSubstr("\"version\": 3"));
    Import(Open(copy), file);
    EXPECT_EQ(Reloaded(copy), game.Record());
  }
}

TEST_F(StoredVariants, AnImportRefusesDamagedRulesByTheirPlace) {
  Store store = Open();
  Solve(store, sudoku::GameFromVariant(Tiny()));
  const std::string good = ExportOf(store);
  const std::array<std::array<std::string, 3>, 6> faults = {{
      {R"("rule":"thermometer")", R"("rule":"snake")", "rules.constraints[5].rule"},
      {R"("cells":"r1c1 r1c2")", R"("cells":"r1c1 r1c5")", "rules.constraints[0].cells"},
      {R"("rule":"thermometer")", R"("rule":"sandwichsum")", "state.rules"},
      {R"("size":4)", R"("size":17)", "rules.size"},
      {R"("solution":"12)", R"("solution":"21)", "state.solution"},
      {R"("after":{"value":1)", R"("after":{"value":5)", "moves[0]"},
  }};
  for (const auto& [right, wrong, place] : faults) {
    std::string file = good;
    file.replace(file.find(right), right.size(), wrong);
    EXPECT_THAT([&] { Import(Open("other"), file); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(place)));
  }
}

TEST_F(StoredVariants, EachKindHasItsOwnScoresAndAPuzzleIsKnownByItsRules) {
  Store store = Open();
  Solve(store, test::RecordOf());
  EXPECT_EQ(Solve(store, sudoku::GameFromVariant(Tiny())).place, 1);
  sudoku::variants::Puzzle same = Tiny();
  std::ranges::reverse(same.rules.constraints);
  EXPECT_EQ(Solve(store, sudoku::GameFromVariant(same)).kind, Rank::Kind::Repeated);
  sudoku::variants::Puzzle other = Tiny();
  other.rules.constraints.push_back(
      {.rule = sudoku::variants::FindRule("killercage"), .cells = {15}, .value = 1});
  EXPECT_EQ(Solve(store, sudoku::GameFromVariant(other)).kind, Rank::Kind::Ranked);
  Solve(store, sudoku::VariantGame({4}, 1));

  EXPECT_THAT(store.GetScores().Kinds({}), testing::ElementsAre("4x4", "4x4,killer,thermo"));
  EXPECT_EQ(store.GetScores().Of({}).sudoku.started, 1);
  EXPECT_EQ(store.GetScores().Of({}, Date::Today(), "4x4,killer,thermo").sudoku.solved, 3);
}

}  // namespace
}  // namespace qd::store
