#include "sudoku/game/undone.h"

#include <algorithm>

namespace qd::sudoku {

std::vector<UndoneMove> UndoneMoves(const GameRecord& record) {
  std::vector<UndoneMove> undone;
  const std::vector<Command>& moves = record.history.Moves();
  for (int depth = 0; record.history.Done() + depth < moves.size(); ++depth) {
    const Command& move = moves[record.history.Done() + depth];
    const Stamp& stamp = move.GetStamp();
    for (const UndoneMove& earlier : stamp.undone) undone.emplace_back(earlier).depth += depth;
    undone.push_back({stamp.at, stamp.helped, depth, move.Digits()});
  }

  const auto isWrong = [&solution = record.puzzle.Facts().solution](SpotDigit written) {
    return written.digit != 0 && written.digit != solution[written.cell];
  };
  for (const bool wrongToo : {false, true}) {
    std::ptrdiff_t excess = std::ssize(undone) - static_cast<std::ptrdiff_t>(Stamp::mostUndone);
    std::erase_if(undone, [&](const UndoneMove& move) {
      return (wrongToo || std::ranges::none_of(move.digits, isWrong)) && excess-- > 0;
    });
  }
  return undone;
}

}  // namespace qd::sudoku
