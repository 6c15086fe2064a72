#pragma once

#include <cstdint>
#include <optional>

#include "connect4/coach/proof.h"

namespace qd::connect4 {

/// What is to be proved of a player.
enum class Aim : std::uint8_t { Win, NotLose };

/// Fixed answers with which the player who is not to move in an unfinished game reaches the aim.
/// Asked only not to lose, it still gives a win where it finds one.
std::optional<Proof> ProveByStrategy(const Board& board, Aim aim);

/// How many of its pairs are not claims, which a player keeps in mind as one rule.
int PairsToRemember(const Strategy& strategy);

}  // namespace qd::connect4
