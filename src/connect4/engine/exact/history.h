#pragma once

#include <array>
#include <cstdint>

#include "connect4/engine/exact/position.h"

namespace qd::connect4 {

/// Which cells reached the goal lately, for each player and in answer to each cell. Repeating them
/// is often right, and leads into positions that the table already holds.
template <typename G>
class History {
 public:
  /// What to add to a move's promise, in the network's units.
  int Bonus(const Position<G>& position, int cell) const {
    const Player& player = players_[position.discs % 2];
    return player.anywhere[cell] + player.answers[position.lastCell][cell];
  }

  /// Notes whether a move that was on offer turned out to be the one that reached the goal.
  void Note(const Position<G>& position, int cell, bool reached) {
    Player& player = players_[position.discs % 2];
    Fade(player.anywhere[cell], reached);
    Fade(player.answers[position.lastCell][cell], reached);
  }

 private:
  static constexpr int greatestBonus = 768;
  using Bonuses = std::array<std::int16_t, G::cellBits>;

  struct Player {
    Bonuses anywhere;
    std::array<Bonuses, G::cellBits> answers;
  };

  static void Fade(std::int16_t& bonus, bool reached) {
    bonus = static_cast<std::int16_t>((3 * bonus + (reached ? greatestBonus : 0)) >> 2);
  }

  std::array<Player, 2> players_ = {};
};

}  // namespace qd::connect4
