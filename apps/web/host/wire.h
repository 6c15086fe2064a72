#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "web/host/members.h"

namespace qd::web {

/// Plain values to bytes, or back. One function serves both ways, and none uses a stream, since the
/// code is fetched before the first game. cereal, with its streams, does not fit in that.
class Wire {
 public:
  /// Writes.
  Wire() = default;
  /// Reads what another has written.
  explicit Wire(std::string bytes) : bytes_(std::move(bytes)), reading_(true) {}

  std::string TakeBytes() { return std::move(bytes_); }

  /// Any other type needs a function `PassWhole(Wire&, Type&)` in this namespace.
  template <typename Value>
  void Pass(Value& value) {
    if constexpr (requires { PassWhole(*this, value); }) {
      PassWhole(*this, value);
    } else if constexpr (std::is_aggregate_v<Value>) {
      WithMembers(value, [this](auto&... members) { (this->Pass(members), ...); });
    } else {
      // A number, or a class of numbers such as a grid. An address means nothing at the other end.
      static_assert(std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value> &&
                    !std::is_same_v<Value, std::string_view>);
      PassBytes(&value, sizeof value);
    }
  }

  void Pass(std::string& text) {
    text.resize(PassCount(text.size()));
    PassBytes(text.data(), text.size());
  }

  template <typename Item>
  void Pass(std::vector<Item>& items) {
    items.resize(PassCount(items.size()));
    for (Item& item : items) Pass(item);
  }

  template <typename Item, std::size_t count>
  void Pass(std::array<Item, count>& items) {
    for (Item& item : items) Pass(item);
  }

  template <typename First, typename Second>
  void Pass(std::pair<First, Second>& pair) {
    Pass(pair.first);
    Pass(pair.second);
  }

  template <typename Item>
  void Pass(std::map<std::string, Item>& items) {
    const std::size_t count = PassCount(items.size());
    auto next = items.begin();
    for (std::size_t done = 0; done < count; ++done) {
      std::string key = reading_ ? "" : (next++)->first;
      Pass(key);
      Pass(items[key]);
    }
  }

  template <typename Item>
  void Pass(std::optional<Item>& item) {
    if (PassCount(item ? 1 : 0) == 0) return item.reset();
    if (reading_) item = Item();
    Pass(*item);
  }

  template <typename... Kinds>
  void Pass(std::variant<Kinds...>& value) {
    const std::size_t index = PassCount(value.index());
    std::size_t place = 0;
    ((place++ == index ? Pass(reading_ ? value.template emplace<Kinds>() : std::get<Kinds>(value))
                       : void()),
     ...);
  }

  /// Passes a value as its parts: those that `take` gives, from which `make` gets it back.
  template <typename Value, typename Take, typename Make>
  void PassAs(Value& value, Take take, Make make) {
    auto parts = reading_ ? decltype(take(value))() : take(value);
    Pass(parts);
    if (reading_) value = make(std::move(parts));
  }

 private:
  void PassBytes(void* data, std::size_t size) {
    if (reading_) {
      read_ += bytes_.copy(static_cast<char*>(data), size, read_);
    } else {
      bytes_.append(static_cast<const char*>(data), size);
    }
  }

  std::size_t PassCount(std::size_t count) {
    PassBytes(&count, sizeof count);
    return count;
  }

  std::string bytes_;
  std::size_t read_ = 0;
  bool reading_ = false;
};

}  // namespace qd::web
