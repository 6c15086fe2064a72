#include "app/core/settings.h"

#include <algorithm>
#include <stdexcept>

#include "app/core/fields.h"
#include "common/translate.h"

namespace qd::app {
namespace {

/// The name of the front end that a key belongs to, or nothing if it is everyone's.
std::string_view OwnerOf(std::string_view key) {
  const std::string_view prefix = key.substr(0, key.find('.'));
  return prefix == "desktop" || prefix == "terminal" || prefix == "web" ? prefix : "";
}

}  // namespace

void Settings::Load(const std::string& player) {
  player_ = player;
  for (const SettingRow& row : AllSettings()) values_[std::string(row.key)] = Stored(row);
  PassOnLanguage();
}

const std::string& Settings::Get(std::string_view key) const {
  const auto found = values_.find(key);
  if (found == values_.end()) throw std::logic_error("no such setting: " + std::string(key));
  return found->second;
}

void Settings::Set(std::string_view key, std::string_view value) {
  if (Get(key) == value) return;
  values_.find(key)->second = value;
  store_.GetSettings().SetFor(player_, std::string(key), std::string(value));
  PassOnLanguage();
}

std::vector<Field> Settings::Fields() const {
  std::vector<Field> fields;
  for (const SettingRow& row : AllSettings()) {
    if (!Offers(row)) continue;
    Field field = SwitchField(std::string(row.key), Tr(row.label), false);
    if (!row.choices.empty()) field.kind = Field::Kind::Choice;
    field.choices = ChoicesOf(row);
    field.value = Get(row.key);
    field.section = Tr(row.section);
    if (row.detail != nullptr) field.detail = Tr(row.detail);
    fields.push_back(std::move(field));
  }
  return fields;
}

bool Settings::Offers(const SettingRow& row) const {
  if (row.key == languageKey) return !frontEnd_.languages.offered.empty();
  const std::string_view owner = OwnerOf(row.key);
  const bool ours = owner.empty() || owner == frontEnd_.name || row.alsoFor == frontEnd_.name;
  return row.section != nullptr && ours;
}

std::vector<FieldChoice> Settings::ChoicesOf(const SettingRow& row) const {
  std::vector<FieldChoice> choices;
  for (const auto& [value, title] : row.choices) choices.push_back({std::string(value), Tr(title)});
  if (row.key != languageKey) return choices;
  for (const auto& [code, title] : frontEnd_.languages.offered) choices.push_back({code, title});
  return choices;
}

bool Settings::IsValueOf(const SettingRow& row, std::string_view value) const {
  if (row.section == nullptr) return !value.empty();
  if (row.choices.empty()) return value == "on" || value == "off";
  return std::ranges::count(ChoicesOf(row), value, &FieldChoice::value) > 0;
}

std::string Settings::Stored(const SettingRow& row) const {
  // Where two front ends kept different values, this one's own counts.
  std::vector<std::string_view> keys = row.olderKeys;
  std::ranges::stable_partition(keys, [this](auto key) { return OwnerOf(key) == frontEnd_.name; });
  keys.insert(keys.begin(), row.key);
  for (const std::string_view key : keys) {
    std::string value = store_.GetSettings().GetFor(player_, std::string(key));
    if (IsValueOf(row, value)) return value;
  }
  return std::string(row.initial);
}

void Settings::PassOnLanguage() {
  const std::string code = Get(languageKey) == "system" ? "" : Get(languageKey);
  if (std::exchange(language_, code) != code) frontEnd_.languages.use(code);
}

}  // namespace qd::app
