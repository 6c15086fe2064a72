#include "store/field.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "common/text.h"

namespace qd::store {
namespace {

constexpr int deepestNesting = 32;

bool NestsTooDeeply(std::string_view text) {
  int depth = 0;
  bool inString = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '\\') ++i;
    if (letter == '"') inString = !inString;
    if (inString) continue;
    if (letter == ']' || letter == '}') --depth;
    if ((letter == '[' || letter == '{') && ++depth > deepestNesting) return true;
  }
  return false;
}

}  // namespace

std::string Dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Field::Field(std::string_view text, std::string place) : place_(std::move(place)) {
  if (NestsTooDeeply(text)) Fail(fmt::format("it is nested more than {} deep", deepestNesting));
  try {
    value_ = std::make_shared<const Json>(Json::parse(text));
  } catch (const Json::exception& error) {
    // The library's message opens with its own code in brackets.
    const std::string_view message = error.what();
    Fail(Printable(message.substr(message.find("] ") + 2, 200)));
  }
}

Field::Field(std::shared_ptr<const Json> value, std::string place)
    : value_(std::move(value)), place_(std::move(place)) {}

Field Field::operator[](const std::string& key) const {
  Expect(!Present() || value_->is_object(), "an object");
  const Json* member = Present() && value_->contains(key) ? &value_->at(key) : nullptr;
  return {std::shared_ptr<const Json>(value_, member),
          place_ + (place_.empty() ? "" : ".") + Printable(key)};
}

bool Field::Present() const { return value_ != nullptr && !value_->is_null(); }

std::vector<Field> Field::Items() const {
  if (!Present()) return {};
  Expect(value_->is_array(), "a list");
  std::vector<Field> items;
  for (const Json& item : *value_) {
    items.push_back(
        {std::shared_ptr<const Json>(value_, &item), fmt::format("{}[{}]", place_, items.size())});
  }
  return items;
}

std::vector<std::string> Field::Keys() const {
  if (!Present()) return {};
  Expect(value_->is_object(), "an object");
  std::vector<std::string> keys;
  for (const auto& member : value_->items()) keys.push_back(member.key());
  return keys;
}

std::string Field::Text() const {
  Expect(!Present() || value_->is_string(), "a text");
  return Present() ? value_->get<std::string>() : "";
}

bool Field::Flag() const {
  Expect(!Present() || value_->is_boolean(), "true or false");
  return Present() && value_->get<bool>();
}

std::int64_t Field::Number(std::int64_t least, std::int64_t most) const {
  const bool whole = !Present() || value_->is_number_integer();
  const std::int64_t number = Present() && whole ? value_->get<std::int64_t>() : 0;
  if (!whole || number < least || number > most) {
    Expect(false, fmt::format("a whole number from {} to {}", least, most));
  }
  return number;
}

void Field::Fail(std::string_view cause) const {
  throw BadData(fmt::format("{}{}{}", place_, place_.empty() ? "" : ": ", cause));
}

void Field::Expect(bool holds, std::string_view what) const {
  if (holds) return;
  Fail(fmt::format("expected {}, found {}", what, Present() ? Quoted(Dump(*value_)) : "nothing"));
}

}  // namespace qd::store
