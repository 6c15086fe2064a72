#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/rules/rule.h"

// The values of an f-puzzles object, checked as they are taken.
namespace qd::sudoku::variants::fpuzzles {

using Json = nlohmann::json;
using Names = std::initializer_list<std::string_view>;

inline bool IsAmong(std::string_view name, Names names) {
  return std::ranges::find(names, name) != names.end();
}

/// The member of an object, or null.
inline const Json& Member(const Json& object, std::string_view key) {
  static const Json null;
  if (!object.is_object()) return null;
  // The objects are small, and most names differ in length, so this beats a look-up.
  for (const auto& [name, member] : object.get_ref<const Json::object_t&>()) {
    if (name == key) return member;
  }
  return null;
}

/// A JSON value for a message.
inline std::string Shown(const Json& value) {
  return Quoted(value.is_string() ? value.get_ref<const std::string&>() : value.dump());
}

/// Takes the values of one part of a puzzle, and names that part when one is wrong.
class FieldReader {
 public:
  FieldReader(std::string_view part, const Rules& rules) : part_(part), rules_(rules) {}

  [[noreturn]] void Refuse(const char* sentence, const Json& value) const {
    throw PuzzleError(
        Tr(sentence, Arg("part", part_), Arg("value", Shown(value)), Arg("size", rules_.size)));
  }

  void RequireObject(const Json& value, Names fields) const {
    if (!value.is_object()) Refuse(Msg("'{part}' has {value} where an object belongs"), value);
    for (const auto& [key, member] : value.get_ref<const Json::object_t&>()) {
      if (!IsAmong(key, fields)) Refuse(Msg("'{part}' has the unknown field {value}"), key);
    }
  }

  /// Null counts as an empty list.
  const Json::array_t& List(const Json& value) const {
    static const Json::array_t empty;
    if (value.is_null()) return empty;
    if (!value.is_array()) Refuse(Msg("'{part}' has {value} where a list belongs"), value);
    return value.get_ref<const Json::array_t&>();
  }

  bool Flag(const Json& value) const {
    if (value.is_boolean()) return value.get<bool>();
    if (!value.is_null()) Refuse(Msg("'{part}' has {value} where true or false belongs"), value);
    return false;
  }

  std::string Text(const Json& value) const {
    if (value.is_string()) return value.get_ref<const std::string&>();
    if (value.is_number()) return value.dump();
    if (!value.is_null()) Refuse(Msg("'{part}' has {value} where text belongs"), value);
    return "";
  }

  /// A whole number, written as one or as text. Nothing for null or an empty text.
  std::optional<int> Number(const Json& value) const {
    std::optional<std::int64_t> number;
    if (value.is_null()) return std::nullopt;
    if (value.is_string()) {
      const std::string_view text = Trim(value.get_ref<const std::string&>());
      if (text.empty()) return std::nullopt;
      number = ParseInteger(text);
    } else if (value.is_number()) {
      const double real = value.get<double>();
      if (real >= 0 && real <= maxValue && real == static_cast<int>(real)) number = real;
    }
    if (number && *number >= 0 && *number <= maxValue) return *number;
    Refuse(Msg("'{part}' has {value} where a whole number from 0 to 9999 belongs"), value);
  }

  std::vector<int> DigitList(const Json& value) const {
    std::vector<int> digits;
    for (const Json& item : List(value)) {
      digits.push_back(Number(item).value_or(0));
      if (digits.back() < 1 || digits.back() > rules_.size) RefuseDigit(item);
    }
    return digits;
  }

  [[noreturn]] void RefuseDigit(const Json& value) const {
    Refuse(Msg("'{part}' has {value} where a digit from 1 to {size} belongs"), value);
  }

  /// Reads a name such as `R1C1`, of a cell or of a place beside the grid.
  Place PlaceNamed(const Json& value) const {
    if (const auto* const name = value.get_ptr<const std::string*>()) {
      if (const std::optional<Place> place = ParsePlace(*name, rules_.size)) return *place;
    }
    RefuseCell(value);
  }

  int Cell(const Json& value) const {
    const Place place = PlaceNamed(value);
    if (!rules_.Contains(place)) RefuseCell(value);
    return rules_.CellAt(place);
  }

  Cells CellList(const Json& value) const {
    Cells cells;
    cells.reserve(List(value).size());
    for (const Json& item : List(value)) cells.push_back(Cell(item));
    return cells;
  }

 private:
  [[noreturn]] void RefuseCell(const Json& value) const {
    Refuse(Msg("'{part}' has {value} where a cell from R1C1 to R{size}C{size} belongs"), value);
  }

  std::string_view part_;
  const Rules& rules_;
};

}  // namespace qd::sudoku::variants::fpuzzles
