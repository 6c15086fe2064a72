#include "terminal/connect4/dropper.h"

#include <algorithm>
#include <cmath>

namespace qd::terminal {
namespace {

/// The milliseconds that a disc takes to fall the whole height of any board.
constexpr double wholeFall = 320;

}  // namespace

void Dropper::Follow(const connect4::Board& board, Duration now, bool animate) {
  const std::vector<int>& moves = board.Moves();
  const int ahead = board.DiscCount() - landed_.DiscCount();
  if (!animate || ahead < 1 || ahead > 2 || board.GetShape() != landed_.GetShape() ||
      !std::equal(landed_.Moves().begin(), landed_.Moves().end(), moves.begin())) {
    if (landed_ != board) landed_ = board;
    falling_.reset();
    return;
  }
  if (!falling_) since_ = now;
  const int height = board.GetShape().height;
  while (landed_.DiscCount() < board.DiscCount()) {
    const int column = moves[landed_.DiscCount()];
    const double fallen = std::pow(static_cast<double>((now - since_).count()) / wholeFall, 2);
    falling_ = {column, height * (1 - fallen)};
    if (falling_->row > landed_.Height(column)) return;
    landed_.Play(column);
    since_ = now;
  }
  falling_.reset();
}

}  // namespace qd::terminal
