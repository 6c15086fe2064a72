#include "store/players.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <stdexcept>

#include "common/text.h"
#include "common/translate.h"
#include "store/setting_keys.h"
#include "store/settings.h"
#include "store/unsaved_games.h"

namespace qd::store {
namespace {

/// A value of their own keeps a player who has no game yet on the list.
constexpr const char* listedKey = "listed";

std::string NameOrLogin(std::string name) {
  if (!name.empty()) return name;
  const char* login = std::getenv("USER");
  return login != nullptr && *login != '\0' ? login : unnamedPlayer;
}

void MoveSettings(Transaction& transaction, const std::string& from, const std::string& to) {
  for (const auto& [key, value] : transaction.AllSettings()) {
    if (OwnerOf(key) != from) continue;
    transaction.DropSetting(key);
    transaction.PutSetting(key.substr(0, key.size() - from.size()) + to, value);
  }
  if (StoredPlayer(transaction) == from) transaction.PutSetting(playerKey, to);
}

}  // namespace

std::string StoredPlayer(Transaction& transaction) {
  return NameOrLogin(transaction.Setting(playerKey).value_or(""));
}

std::string Players::Current() {
  return held_.empty() ? NameOrLogin(settings_.Get(playerKey)) : held_;
}

std::string Players::Hold() { return held_ = Current(); }

void Players::Choose(const std::string& name) {
  const std::string chosen(Trim(name));
  CheckNameLength(chosen);
  const std::string before = settings_.Get(playerKey);
  if (!before.empty() && before != chosen) settings_.SetFor(before, listedKey, "on");
  settings_.Set(playerKey, chosen);
  held_ = NameOrLogin(chosen);
}

std::vector<std::string> Players::All() {
  std::set<std::string> names = {Current()};
  storage_.Read([&](Transaction& transaction) {
    for (const std::string& name : transaction.PlayerNames()) names.insert(name);
    for (const auto& [key, value] : transaction.AllSettings()) {
      names.insert(key == playerKey ? value : OwnerOf(key).value_or(""));
    }
  });
  names.erase("");
  return {names.begin(), names.end()};
}

bool Players::Rename(const std::string& from, const std::string& to) {
  const std::string name(Trim(to));
  if (name == from) return true;
  CheckNameLength(name);
  if (name.empty()) throw std::invalid_argument(Tr("a player needs a name"));
  if (std::ranges::binary_search(All(), name)) {
    throw std::invalid_argument(
        Tr("there is already a player called {name}", Arg("name", Quoted(name))));
  }
  settings_.CatchUp();
  const bool renamed = unsaved_.CatchUp() && storage_.TryWrite([&](Transaction& transaction) {
    transaction.RenamePlayer(from, name);
    MoveSettings(transaction, from, name);
  });
  if (renamed && held_ == from) held_ = name;
  return renamed;
}

}  // namespace qd::store
