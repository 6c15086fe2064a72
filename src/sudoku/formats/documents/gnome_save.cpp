#include <nlohmann/json.hpp>

#include "sudoku/formats/cells.h"
#include "sudoku/formats/encoding.h"
#include "sudoku/formats/format_error.h"
#include "sudoku/formats/table.h"

namespace qd::sudoku::formats {
namespace {

using Json = nlohmann::json;

int NumberIn(int least, int most, const Json& value, std::string_view what) {
  if (!value.is_number_integer() || value < least || value > most) {
    throw FormatError("the saved game has {} that is not {} to {}", what, least, most);
  }
  return value.get<int>();
}

const Json& Member(const Json& cell, const char* name, bool (Json::*hasType)() const noexcept) {
  const auto member = cell.find(name);
  if (member == cell.end() || !((*member).*hasType)()) {
    throw FormatError("the saved game has a cell without a proper '{}'", name);
  }
  return *member;
}

}  // namespace

std::optional<Position> ReadGnomeSave(const Json& object) {
  const auto cells = object.find("cells");
  if (cells == object.end() || !cells->is_array()) return std::nullopt;

  Position position;
  CandidateGrid notes;
  CellSet seen;
  for (const Json& item : *cells) {
    const Json& place = Member(item, "position", &Json::is_array);
    if (place.size() != 2) throw FormatError("the saved game has a position that is no pair");
    const Cell cell(NumberIn(0, 8, place[0], "a row"), NumberIn(0, 8, place[1], "a column"));
    if (seen.Has(cell)) throw FormatError("the saved game has {} twice", cell.Name());
    seen.Add(cell);
    const bool fixed = Member(item, "fixed", &Json::is_boolean).get<bool>();
    const int value = NumberIn(0, 9, Member(item, "value", &Json::is_number), "a value");
    (fixed ? position.givens : position.entries).Set(cell, value);
    if (!item.contains("earmarks")) continue;
    for (const Json& mark : Member(item, "earmarks", &Json::is_array)) {
      notes[cell].Add(NumberIn(1, 9, mark, "an earmark"));
    }
  }
  SetNotes(position, notes);
  if (const auto level = object.find("difficulty_category");
      level != object.end() && level->is_string()) {
    position.title = CleanTitle(level->get_ref<const std::string&>());
  }
  return position;
}

}  // namespace qd::sudoku::formats
