#pragma once

#include <string>
#include <vector>

#include "common/translate.h"
#include "store/name.h"

namespace qd::store {

class Settings;
class Storage;
class Transaction;
class UnsavedGames;

/// The name of a player who has chosen none and has no login name. It is stored in English.
inline constexpr const char* unnamedPlayer = Msg("Player");

/// The player who was chosen last in any program, and at first the login name.
std::string StoredPlayer(Transaction& transaction);

/// The people who play here. A player is a name, which their games and settings carry.
class Players {
 public:
  Players(Storage& storage, UnsavedGames& unsaved, Settings& settings)
      : storage_(storage), unsaved_(unsaved), settings_(settings) {}

  /// Who is playing: the one chosen last, and at first the login name.
  std::string Current();
  /// The same, and from now on a choice made in another program does not change it here.
  std::string Hold();
  /// Lets that player, new or not, play from now on; an empty name is the login name. Throws
  /// std::invalid_argument past longestName.
  void Choose(const std::string& name);
  /// Everyone who has a game or was ever chosen, and the current player, sorted.
  std::vector<std::string> All();
  /// Gives a player, with their games, scores and settings, another name. False if that could not
  /// be saved. Throws std::invalid_argument if the name is empty, too long or someone else's.
  bool Rename(const std::string& from, const std::string& to);

 private:
  Storage& storage_;
  UnsavedGames& unsaved_;
  Settings& settings_;
  std::string held_;
};

}  // namespace qd::store
