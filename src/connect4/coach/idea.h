#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace qd::connect4 {

/// What proves a result, or makes a move a mistake. A *threat* is an empty cell that would complete
/// a line.
enum class Idea : std::uint8_t {
  /// Nothing with a name: only the solver can tell.
  Search,
  WinInOne,
  /// Two threats that can both be played.
  DoubleThreat,
  /// A threat that can be played, with another on top of it.
  StackedThreats,
  /// Threats that each leave one reply, and end in one of the two above.
  ForcedSequence,
  /// A disc right under the other's threat, or no other place left for one.
  PlayingUnder,
  /// A threat that the other must play under when the rest of the board is full.
  OddThreat,
  EvenThreat,
  /// Fixed answers that stop every line of the other's.
  FollowUp,
  /// Every line holds a disc of the other's.
  NoLineLeft,
  /// Only of a move: it leaves a line of its own, or of the other's, that lacks one disc.
  MissedWin,
  MissedBlock
};

/// For programs, such as `double-threat`.
std::string_view IdeaName(Idea idea);

/// For a player, such as "Double threat".
std::string IdeaTitle(Idea idea);

}  // namespace qd::connect4
