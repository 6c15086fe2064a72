#include <nlohmann/json.hpp>

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_formats/fpuzzles_constraints.h"
#include "sudoku/variant_formats/fpuzzles_fields.h"

namespace qd::sudoku::variants {
namespace {

using fpuzzles::FieldReader;
using fpuzzles::IsAmong;
using fpuzzles::Json;
using fpuzzles::Member;

constexpr int maxJsonDepth = 64;

void ReadGridCell(const Json& item, int cell, Puzzle& puzzle) {
  if (item.is_object() && item.empty()) return;
  Rules& rules = puzzle.rules;
  const std::string name = rules.PlaceOf(cell).Name();
  const FieldReader reader(name, rules);
  reader.RequireObject(
      item, {"value", "given", "region", "givenPencilMarks", "centerPencilMarks",
             "cornerPencilMarks", "candidates", "c", "cArray", "highlight", "highlightArray"});
  const int digit = reader.Number(Member(item, "value")).value_or(0);
  if (digit > rules.size) reader.RefuseDigit(item["value"]);
  (reader.Flag(Member(item, "given")) ? puzzle.givens : puzzle.entries)[cell] = digit;
  if (item.contains("region")) {
    rules.regions[cell] = reader.Number(item["region"]).value_or(noRegion);
    if (rules.regions[cell] >= rules.size) {
      reader.Refuse(Msg("'{part}' has the region {value}, which is not below {size}"),
                    item["region"]);
    }
  }
  for (const int note : reader.DigitList(Member(item, "centerPencilMarks"))) {
    puzzle.notes[cell] |= Only(note);
  }
  if (std::vector<int> marks = reader.DigitList(Member(item, "givenPencilMarks")); !marks.empty()) {
    rules.constraints.push_back(
        {.rule = FindRule("pencilmarks"), .cells = {cell}, .digits = std::move(marks)});
  }
}

/// At a prime size, the site leaves out the region of a cell whose row has the same number. That
/// is taken to be so where it makes every region whole.
void CompletePrimeRegions(const Json& grid, Rules& rules) {
  std::vector<int> regions = rules.regions;
  const auto missing = std::ranges::count(regions, noRegion);
  if (missing == 0 || missing == rules.CellCount()) return;
  for (int cell = 0; cell < rules.CellCount(); ++cell) {
    const auto [row, column] = rules.PlaceOf(cell);
    if (regions[cell] == noRegion && !grid[row][column].contains("region")) regions[cell] = row;
  }
  for (int region = 0; region < rules.size; ++region) {
    if (std::ranges::count(regions, region) != rules.size) return;
  }
  rules.regions = regions;
}

Puzzle ReadSizeAndGrid(const Json& object) {
  const Rules none;
  const std::optional<int> size = FieldReader("size", none).Number(Member(object, "size"));
  if (!size) throw PuzzleError(Tr("the f-puzzles object has no 'size'"));
  Puzzle puzzle = Puzzle::OfSize(*size);
  const Json& grid = Member(object, "grid");
  const auto isWhole = [&](const Json& list) {
    return list.is_array() && std::ssize(list) == *size;
  };
  if (!isWhole(grid) || !std::all_of(grid.begin(), grid.end(), isWhole)) {
    throw PuzzleError(Tr("'grid' must be {size} rows of {size} cells", Arg("size", *size)));
  }
  for (int cell = 0; const Json& row : grid.get_ref<const Json::array_t&>()) {
    for (const Json& item : row.get_ref<const Json::array_t&>()) ReadGridCell(item, cell++, puzzle);
  }
  CompletePrimeRegions(grid, puzzle.rules);
  return puzzle;
}

/// The rule that has this key in an f-puzzles object, or null.
const Rule* RuleOfKey(std::string_view key) {
  const Rule* const rule = FindRule(key);
  if (rule == nullptr) return nullptr;
  const Shape shape = rule->shape;
  return shape == Shape::Regions || shape == Shape::Marks || shape == Shape::Negative ? nullptr
                                                                                      : rule;
}

/// Setters also leave a part of a solution, or none, in that member. It then says nothing.
Values ReadSolution(const Json& list, const Rules& rules) {
  if (!list.is_array() || std::ssize(list) != rules.CellCount()) return {};
  Values solution;
  for (const Json& item : list) {
    const std::int64_t digit = item.is_string() ? ParseInteger(item.get<std::string>()).value_or(0)
                               : item.is_number_integer() ? item.get<std::int64_t>()
                                                          : 0;
    if (digit < 1 || digit > rules.size) return {};
    solution.push_back(static_cast<std::uint8_t>(digit));
  }
  return solution;
}

void ReadMember(const std::string& key, const Json& value, Puzzle& puzzle) {
  const FieldReader reader(key, puzzle.rules);
  if (const Rule* const rule = RuleOfKey(key)) {
    fpuzzles::ReadConstraints(*rule, value, puzzle.rules);
  } else if (key == "negative") {
    for (const Json& name : reader.List(value)) {
      const Rule* const negative = FindRule("negative-" + reader.Text(name));
      if (negative == nullptr) reader.Refuse(Msg("'{part}' has the unknown rule {value}"), name);
      puzzle.rules.constraints.push_back({negative});
    }
  } else if (IsAmong(key, {"title", "author", "ruleset"})) {
    (key == "title"    ? puzzle.title
     : key == "author" ? puzzle.author
                       : puzzle.prose) = reader.Text(value);
  } else if (IsAmong(key, {"line", "circle", "rectangle", "text", "cage"})) {
    puzzle.drawings += fmt::format(",\"{}\":{}", key, value.dump(-1, ' ', true));
  } else if (key == "solution") {
    puzzle.solution = ReadSolution(value, puzzle.rules);
  } else if (!IsAmong(key, {"size", "grid", "disabledlogic", "truecandidatesoptions",
                            "highlightConflicts"})) {
    throw PuzzleError(
        Tr("the puzzle has the unknown rule or field {name}", Arg("name", Quoted(key))));
  }
}

/// How deep the brackets of a JSON text go.
int JsonDepth(std::string_view json) {
  int deepest = 0;
  int depth = 0;
  bool inString = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (json[at] == '\\') {
      ++at;
    } else if (json[at] == '"') {
      inString = !inString;
    } else if (!inString) {
      depth += (json[at] == '[' || json[at] == '{') - (json[at] == ']' || json[at] == '}');
      deepest = std::max(deepest, depth);
    }
  }
  return deepest;
}

}  // namespace

bool IsFpuzzles(const Json& object) {
  const Json& grid = Member(object, "grid");
  if (!grid.is_array() || !object.contains("size")) return false;
  if (!grid.empty() && grid[0].is_array() && !grid[0].empty() && grid[0][0].is_object())
    return true;
  return std::ranges::any_of(object.get_ref<const Json::object_t&>(),
                             [](const auto& member) { return RuleOfKey(member.first) != nullptr; });
}

Puzzle ReadFpuzzles(const Json& object) {
  if (!object.is_object()) throw PuzzleError(Tr("the JSON is not an f-puzzles object"));
  Puzzle puzzle = ReadSizeAndGrid(object);
  for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
    ReadMember(key, value, puzzle);
  }
  Validate(puzzle.rules);
  return puzzle;
}

Puzzle ReadFpuzzlesText(std::string_view json) {
  if (JsonDepth(json) > maxJsonDepth) {
    throw PuzzleError(
        Tr("the JSON is nested deeper than the limit of {limit}", Arg("limit", maxJsonDepth)));
  }
  const Json object = Json::parse(json, nullptr, false);
  if (object.is_discarded()) throw PuzzleError(Tr("the puzzle's JSON is damaged"));
  return ReadFpuzzles(object);
}

}  // namespace qd::sudoku::variants
