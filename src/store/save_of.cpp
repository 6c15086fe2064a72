#include "store/save_of.h"

#include "store/json/codec.h"
#include "sudoku/game/kind.h"

namespace qd::store {
namespace {

SudokuFacts FactsOf(const sudoku::GameRecord& record) {
  const int blanks = record.puzzle.Givens().CellsWith(0).Size();
  return {.level = record.level,
          .filled = blanks - ValuesOf(record.Replay()).CellsWith(0).Size(),
          .blanks = blanks,
          .elapsed = record.tally.elapsed,
          .hints = record.tally.hints,
          .mistakes = record.tally.mistakes,
          .cheated = record.tally.cheated,
          .daily = record.daily,
          .kind = sudoku::KindOf(record.puzzle.Facts().rules)};
}

ConnectFourFacts FactsOf(const connect4::GameRecord& record) {
  return {record.setup, static_cast<int>(record.history.Done()), record.result};
}

}  // namespace

Save SaveOf(const WholeGame& whole) {
  const StoredGame& game = whole.game;
  Save save{game.id, game.kind, game.name, game.player, Date::Local(game.played)};
  try {
    if (game.kind == GameKind::Sudoku) {
      const auto record = Decode<sudoku::GameRecord>(whole);
      save.facts = FactsOf(record);
      if (save.name.empty()) save.name = record.title;
    } else {
      save.facts = FactsOf(Decode<connect4::GameRecord>(whole));
    }
  } catch (const BadData&) {
    save.facts = std::monostate();
  }
  return save;
}

}  // namespace qd::store
