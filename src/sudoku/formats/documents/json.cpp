#include "sudoku/formats/documents/json.h"

#include <algorithm>

#include "common/encoding.h"
#include "common/text.h"
#include "sudoku/formats/cells.h"
#include "sudoku/formats/documents/document.h"
#include "sudoku/formats/format_error.h"
#include "sudoku/formats/table.h"
#include "sudoku/formats/variant_record.h"
#include "sudoku/variant_formats/formats.h"

namespace qd::sudoku::formats {
namespace {

/// Spells out a grid that is a string, a list of cells or a list of rows.
void AppendCells(const Json& value, std::string& cells) {
  if (value.is_array()) {
    for (const Json& item : value) {
      const std::size_t before = cells.size();
      AppendCells(item, cells);
      const std::size_t added = cells.size() - before;
      if (added == 1 || added == 9) continue;
      const std::string_view text = std::string_view(cells).substr(before);
      if (item.is_string() && std::ranges::none_of(text, IsCell))
        throw FormatError(NoCellFault(text));
      throw FormatError(TrPlural("the grid has a row of {count} cell",
                                 "the grid has a row of {count} cells", added));
    }
  } else if (value.is_string()) {
    const std::string_view text = Trim(value.get_ref<const std::string&>());
    cells += text.empty() ? "." : text;
  } else if (value.is_null()) {
    cells += '.';
  } else if (value.is_number()) {
    const std::int64_t digit = WholeNumber(value).value_or(-1);
    if (digit < 0 || digit > 9) throw FormatError(NoCellFault(value.dump()));
    cells += decimalDigits[digit];
  } else {
    throw FormatError(Tr("the grid has a cell that is not 0 to 9"));
  }
}

Position ReadPuzzle(const Json& value) {
  if (!value.is_object()) return ReadJsonGrid(value);
  for (const JsonFormat read : JsonFormats()) {
    if (std::optional<Position> position = read(value)) return *position;
  }
  // A grid that no format took is damaged, and reading it names the fault.
  if (const Json* grid = PuzzleMember(value)) return ReadJsonGrid(*grid);
  throw FormatError(Tr("the JSON object has neither a 'puzzle' nor the 'cells' of a saved game"));
}

Record RecordOf(const std::function<Position()>& read, std::int64_t line) {
  try {
    return {.line = line, .position = read()};
  } catch (const FormatError& error) {
    return {.line = line, .error = error.what()};
  }
}

Record RecordOfValue(const Json& value, std::int64_t line) {
  if (!variants::IsFpuzzles(value)) return RecordOf([&] { return ReadPuzzle(value); }, line);
  return *VariantRecord(line, [&] { return variants::ReadFpuzzles(value); });
}

/// Hands a value's one puzzle to `single`, or each of the list that it wraps to `listed`.
void HandOutValue(const Json& value, std::int64_t line, const RecordSink& single,
                  const RecordSink& listed) {
  if (variants::IsFpuzzles(value)) return single(RecordOfValue(value, line));
  const Json* content = nullptr;
  try {
    content = &Unwrapped(value);
  } catch (const FormatError& error) {
    return single({.line = line, .error = error.what()});
  }
  if (!value.is_object() || !IsPuzzleList(*content)) return single(RecordOfValue(*content, line));
  for (const Json& item : *content) HandOutValue(item, line, listed, listed);
}

void HandOutPuzzles(const Json& root, std::int64_t line, const RecordSink& sink) {
  int count = 0;
  const auto handOutItem = [&](Record record) {
    ++count;
    if (!record.error.empty()) {
      record.error = Tr("item {number}: {cause}", Arg("number", count), Arg("cause", record.error));
    }
    sink(record);
  };
  const JsonOutput output = [&](const auto& read) { handOutItem(RecordOf(read, line)); };
  const auto owns = [&](JsonCollection read) { return read(root, output); };
  // A list of puzzles stands bare, or as the member `puzzles`.
  const Json& list = root.contains("puzzles") ? root["puzzles"] : root;
  if (std::ranges::any_of(JsonCollections(), owns)) {
    if (count == 0) sink({.line = line, .error = Tr("the JSON holds no puzzle")});
  } else if (IsPuzzleList(list)) {
    for (const Json& item : list) HandOutValue(item, line, handOutItem, handOutItem);
  } else {
    HandOutValue(list.is_object() ? list : root, line, sink, handOutItem);
  }
}

/// What is wrong with the word, or else the one character, at which the parser stopped.
std::string SyntaxFault(std::string_view text, std::size_t stop) {
  std::string_view found = FirstCharacter(text.substr(stop)).bytes;
  if (IsLetter(text[stop])) {
    const std::string_view before = text.substr(0, stop);
    const auto letters =
        std::find_if_not(before.rbegin(), before.rend(), IsLetter) - before.rbegin();
    const std::string_view rest = text.substr(stop - letters);
    found = {rest.begin(), std::ranges::find_if_not(rest, IsLetter)};
  }
  return found != "null" && IsWordForNothing(found)
             ? Tr("{text} is not JSON: write null or 0 for a blank", Arg("text", Quoted(found)))
             : Tr("the JSON is damaged at {text}", Arg("text", Quoted(found)));
}

}  // namespace

bool IsPuzzleList(const Json& value) {
  if (!value.is_array() || value.empty()) return false;
  const Json& first = value.front();
  if (first.is_string()) return first.get_ref<const std::string&>().size() > 9;
  if (first.is_array()) return first.size() >= cellCount || first.empty() || first[0].is_array();
  return first.is_object();
}

Position ReadJsonGrid(const Json& value, GridRole role) {
  std::string cells;
  AppendCells(value, cells);
  return ReadCells(cells, role);
}

std::optional<std::int64_t> WholeNumber(const Json& value) {
  if (value.is_number_integer()) return value.get<std::int64_t>();
  if (value.is_string()) return ParseInteger(value.get_ref<const std::string&>());
  if (!value.is_number()) return std::nullopt;
  const std::string text = value.dump();
  return text.ends_with(".0") ? ParseInteger(text.substr(0, text.size() - 2)) : std::nullopt;
}

std::string_view TextAt(const Json& object, const char* name) {
  const auto member = object.find(name);
  if (member == object.end() || !member->is_string()) return {};
  return member->get_ref<const std::string&>();
}

void ReadJson(std::string_view text, std::int64_t line, const RecordSink& sink) {
  Json root;
  try {
    root = Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::string_view good = text.substr(0, error.byte - 1);
    const bool cutShort = Trim(text.substr(good.size())).empty();
    const std::string_view before = cutShort ? Trim(good) : good;
    sink({.line = line + std::count(before.begin(), before.end(), '\n'),
          .error = cutShort ? Tr("the JSON ends too soon") : SyntaxFault(text, good.size())});
    return;
  } catch (const Json::out_of_range&) {
    sink({.line = line, .error = Tr("the JSON has a number that is too large")});
    return;
  }
  HandOutPuzzles(root, line, sink);
}

}  // namespace qd::sudoku::formats
