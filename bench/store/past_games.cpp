#include "bench/store/past_games.h"

#include <fmt/core.h>

#include <ctime>

#include "common/random.h"
#include "store/json/codec.h"
#include "store/json/export_format.h"
#include "sudoku/game/edits.h"
#include "sudoku/game/new_game.h"

namespace qd::bench {
namespace {

constexpr int gamesADay = 14;
constexpr int unfinished = 5;

/// The same puzzle with its digits exchanged, which is far quicker than generating another.
sudoku::Grid Relabelled(sudoku::Grid givens, int number) {
  std::string digits = "123456789";
  std::string labels;
  for (; !digits.empty(); number /= static_cast<int>(digits.size()) + 1) {
    const std::size_t pick = number % digits.size();
    labels += digits[pick];
    digits.erase(pick, 1);
  }
  for (const sudoku::Cell cell : givens.Filled()) givens.Set(cell, labels[givens[cell] - 1] - '0');
  return givens;
}

connect4::GameRecord WonConnectFour() {
  return {.history = {{0, 1, 0, 1, 0, 1, 0}, 7}, .result = {{connect4::Token::First}}};
}

template <typename Record>
std::string LineOf(const Record& record, int number, std::int64_t played) {
  store::StoredGame game{.id = fmt::format("{:016x}", Random::Mix(number + 1)),
                         .player = "Ann",
                         .started = played,
                         .played = played};
  store::Encode(record, game);
  return store::GameLine({game, store::EncodeMoves(record)});
}

}  // namespace

sudoku::GameRecord PlayedSudoku(int number, int left) {
  static const sudoku::Grid first =
      sudoku::RandomGame(sudoku::Level::Easy, 1).puzzle.Givens().Classic();
  const sudoku::Grid givens = Relabelled(first, number);
  sudoku::GameRecord record{sudoku::Puzzle(givens), sudoku::BoardOf({.givens = givens}),
                            sudoku::allLevels[number % 3]};
  sudoku::BoardState board = record.start;
  const auto play = [&](sudoku::Command command) {
    command.Execute(board);
    record.history.Push(std::move(command));
  };
  play(sudoku::edits::FillCandidates(board, record.puzzle.Rules()));
  const sudoku::Grid solution = record.puzzle.SolutionFor(givens).Classic();
  int blanks = givens.CellsWith(0).Size();
  for (const sudoku::Cell cell : givens.CellsWith(0)) {
    if (blanks-- > left)
      play(sudoku::edits::Enter(board, {cell}, solution[cell], &sudoku::Rulebook::Classic()));
  }
  record.tally.elapsed = Duration(60'000 + Random::Mix(number) % 600'000);
  record.solved = left == 0;
  return record;
}

void WritePastGames(std::ostream& output, int count) {
  const std::int64_t now = std::time(nullptr);
  output << store::ExportOpening(1, {{"player", "Ann"}});
  for (int number = 0; number < count + unfinished; ++number) {
    const std::int64_t played = now - std::max(count - 1 - number, 0) / gamesADay * 86'400LL;
    output << (number == 0 ? "\n" : ",\n");
    const int ofDay = (count - 1 - number) % gamesADay;
    if (ofDay == 1 || ofDay == 2) {
      output << LineOf(WonConnectFour(), number, played);
      continue;
    }
    sudoku::GameRecord record = PlayedSudoku(number, number < count ? 0 : 20);
    if (ofDay == 0) record.daily = Date::Local(played);
    output << LineOf(record, number, played);
  }
  output << store::exportClosing;
}

}  // namespace qd::bench
