#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace qd::store {

using Json = nlohmann::ordered_json;

/// Stored data that is not as it should be. The message names the place and the cause.
class BadData : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Compact JSON. Bytes that are not UTF-8 become the replacement character.
std::string Dump(const Json& value);

/// A part of a JSON document that is not trusted. It knows its own place, such as
/// `games[2].state.level`, and every reading of it that fails throws BadData with that place.
class Field {
 public:
  /// Parses a document, which is called `place` in messages.
  Field(std::string_view text, std::string place);

  /// A member of an object; it may be absent.
  Field operator[](const std::string& key) const;
  /// Whether it is there and not null.
  bool Present() const;
  /// The items of an array, or the keys of an object; none if it is absent.
  std::vector<Field> Items() const;
  std::vector<std::string> Keys() const;
  /// A string, which is empty if it is absent.
  std::string Text() const;
  /// A truth value, which is false if it is absent.
  bool Flag() const;
  /// A whole number within limits, which is 0 if it is absent.
  std::int64_t Number(std::int64_t least, std::int64_t most) const;
  /// A whole number from 0 up.
  int Count(int most = 1'000'000'000) const { return static_cast<int>(Number(0, most)); }

  /// The result of `read`, whose std::invalid_argument becomes a fault at this place.
  template <typename Read>
  auto Checked(Read read) const {
    try {
      return read();
    } catch (const std::invalid_argument& error) {
      Fail(error.what());
    }
  }
  /// What `parse` makes of the string, where it gives an optional; `what` is such as "a level".
  template <typename Parse>
  auto Parsed(Parse parse, std::string_view what) const {
    const auto value = parse(Text());
    if (!value) Expect(false, what);
    return *value;
  }
  /// Throws BadData.
  [[noreturn]] void Fail(std::string_view cause) const;

 private:
  Field(std::shared_ptr<const Json> value, std::string place);
  void Expect(bool holds, std::string_view what) const;

  std::shared_ptr<const Json> value_;
  std::string place_;
};

}  // namespace qd::store
