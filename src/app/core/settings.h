#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/dialog.h"
#include "app/front_end.h"
#include "store/store.h"

namespace qd::app {

/// A row of the table of settings. Its words are given to Tr when they are shown.
struct SettingRow {
  struct Choice {
    std::string_view value;
    const char* title;
  };

  /// One that starts with a front end's name and a dot is offered only there.
  std::string_view key;
  /// Null for one that the program keeps by itself, and does not offer.
  const char* section = nullptr;
  const char* label = nullptr;
  const char* detail = nullptr;
  std::string_view initial = "on";
  /// None for a switch, whose values are `on` and `off`.
  std::vector<Choice> choices;
  /// Where a front end kept it for itself before it was shared.
  std::vector<std::string_view> olderKeys;
  /// A front end that offers it besides the one that its key names.
  std::optional<std::string_view> alsoFor;
};

/// That row's further choices are the front end's languages.
constexpr std::string_view languageKey = "language";

std::span<const SettingRow> AllSettings();

/// One player's settings, as one front end sees them.
class Settings {
 public:
  /// The front end must outlive it. It is told whenever another language is chosen.
  Settings(store::Store& store, const FrontEnd& frontEnd) : store_(store), frontEnd_(frontEnd) {}

  /// Reads them. Until the next call they are this player's.
  void Load(const std::string& player);
  /// Throws std::logic_error for a key that is not in the table.
  const std::string& Get(std::string_view key) const;
  bool IsOn(std::string_view key) const { return Get(key) == "on"; }
  void Set(std::string_view key, std::string_view value);
  /// Those that are offered, for a form.
  std::vector<Field> Fields() const;

 private:
  bool Offers(const SettingRow& row) const;
  std::vector<FieldChoice> ChoicesOf(const SettingRow& row) const;
  bool IsValueOf(const SettingRow& row, std::string_view value) const;
  std::string Stored(const SettingRow& row) const;
  void PassOnLanguage();

  store::Store& store_;
  const FrontEnd& frontEnd_;
  std::string player_;
  std::map<std::string, std::string, std::less<>> values_;
  /// The code that the front end was last given. It starts in the system's language.
  std::string language_;
};

}  // namespace qd::app
