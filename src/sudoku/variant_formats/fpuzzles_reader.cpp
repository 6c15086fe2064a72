#include <nlohmann/json.hpp>

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_formats/formats.h"

namespace qd::sudoku::variants {
namespace {

using Json = nlohmann::json;
using Names = std::initializer_list<std::string_view>;

constexpr int maxJsonDepth = 64;

bool IsAmong(std::string_view name, Names names) {
  return std::ranges::find(names, name) != names.end();
}

/// The member of an object, or null.
const Json& Member(const Json& object, std::string_view key) {
  static const Json null;
  if (!object.is_object()) return null;
  // The objects are small, and most names differ in length, so this beats a look-up.
  for (const auto& [name, member] : object.get_ref<const Json::object_t&>()) {
    if (name == key) return member;
  }
  return null;
}

/// A JSON value for a message.
std::string Shown(const Json& value) {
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

/// Reads the items under one rule's key.
class ConstraintReader : FieldReader {
 public:
  ConstraintReader(const Rule& rule, Rules& rules)
      : FieldReader(rule.name, rules), rule_(rule), rules_(rules) {}

  void ReadAll(const Json& value) {
    if (rule_.shape == Shape::Flag) {
      if (Flag(value)) Add({});
      return;
    }
    for (const Json& item : List(value)) Read(item);
  }

 private:
  void Add(Constraint constraint) {
    constraint.rule = &rule_;
    rules_.constraints.push_back(std::move(constraint));
    if (rules_.constraints.size() > maxConstraints) Validate(rules_);
  }

  std::optional<int> Value(const Json& item) const {
    const Json& value = Member(item, "value");
    if (rule_.value == ValueKind::Number) return Number(value);
    const std::string text = Lowercase(Trim(Text(value)));
    if (text.empty()) return std::nullopt;
    if (rule_.value == ValueKind::Roman && (text == "x" || text == "v"))
      return text == "x" ? 10 : 5;
    Refuse(Msg("'{part}' cannot have the value {value}"), value);
  }

  void Read(const Json& item) {
    const Json& cells = Member(item, "cells");
    switch (rule_.shape) {
      case Shape::Cell:
        RequireObject(item, {"cell", "value"});
        return Add({.cells = {Cell(Member(item, "cell"))}, .value = Value(item)});
      case Shape::Corner:
        RequireObject(item, {"cells", "values"});
        return Add({.cells = CellList(cells), .digits = DigitList(Member(item, "values"))});
      case Shape::Clone:
        RequireObject(item, {"cells", "cloneCells"});
        return Add({.cells = CellList(cells), .others = CellList(Member(item, "cloneCells"))});
      case Shape::Line:
        return ReadLines(item);
      case Shape::Arrow:
        return ReadArrow(item);
      case Shape::Outside:
        return ReadOutsideClue(item);
      case Shape::Diagonal:
        return ReadDiagonalClue(item);
      default:
        RequireObject(item, {"cells", "value"});
        return Add({.cells = CellList(cells), .value = Value(item)});
    }
  }

  void ReadLines(const Json& item) {
    RequireObject(item, {"lines", "value"});
    if (!item.contains("lines")) Refuse(Msg("'{part}' lacks the field {value}"), "lines");
    for (const Json& line : List(item["lines"]))
      Add({.cells = CellList(line), .value = Value(item)});
  }

  void ReadArrow(const Json& item) {
    RequireObject(item, {"cells", "lines"});
    const Cells bulb = CellList(Member(item, "cells"));
    const Json::array_t& lines = List(Member(item, "lines"));
    if (lines.empty()) Add({.others = bulb});
    for (const Json& line : lines) {
      Cells cells = CellList(line);
      if (!cells.empty() && !bulb.empty() && std::ranges::count(bulb, cells[0]) == 0) {
        Refuse(Msg("'{part}' has a line that starts at {value}, outside its bulb"), line[0]);
      }
      Add({.cells = std::move(cells), .others = bulb});
    }
  }

  void AddClue(const Json& item, Place clue, int down, int across) {
    Cells cells = rules_.Ray({clue.row + down, clue.column + across}, down, across);
    if (rules_.Contains(clue) || cells.empty()) RefuseClue(item);
    Add({.cells = std::move(cells), .value = Value(item), .clue = clue});
  }

  [[noreturn]] void RefuseClue(const Json& item) const {
    Refuse(Msg("'{part}' at {value} does not point into the grid from outside"), item["cell"]);
  }

  void ReadOutsideClue(const Json& item) {
    RequireObject(item, {"cell", "value"});
    const Place clue = PlaceNamed(Member(item, "cell"));
    const auto inwards = [&](int index) { return index < 0 ? 1 : index == rules_.size ? -1 : 0; };
    if ((inwards(clue.row) == 0) == (inwards(clue.column) == 0)) RefuseClue(item);
    AddClue(item, clue, inwards(clue.row), inwards(clue.column));
  }

  void ReadDiagonalClue(const Json& item) {
    RequireObject(item, {"cell", "direction", "cells", "value"});
    const std::string way = Text(Member(item, "direction"));
    if (!IsAmong(way, {"UL", "UR", "DL", "DR"})) {
      Refuse(Msg("'{part}' has the direction {value}, which is not UL, UR, DL or DR"), way);
    }
    AddClue(item, PlaceNamed(Member(item, "cell")), way[0] == 'U' ? -1 : 1, way[1] == 'L' ? -1 : 1);
    const Cells listed = CellList(Member(item, "cells"));
    if (!listed.empty() && !std::ranges::is_permutation(listed, rules_.constraints.back().cells)) {
      Refuse(Msg("'{part}' at {value} lists other cells than its diagonal's"), item["cell"]);
    }
  }

  const Rule& rule_;
  Rules& rules_;
};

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
    ConstraintReader(*rule, puzzle.rules).ReadAll(value);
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
