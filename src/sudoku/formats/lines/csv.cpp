#include "sudoku/formats/lines/csv.h"

#include <algorithm>
#include <vector>

#include "common/text.h"
#include "sudoku/formats/cells.h"
#include "sudoku/formats/encoding.h"
#include "sudoku/formats/format_error.h"
#include "sudoku/formats/table.h"

namespace qd::sudoku::formats {
namespace {

/// A spreadsheet runs a field that starts so, unless an apostrophe comes first.
constexpr std::string_view formulaStarts = "=+-@'";

std::vector<std::string> Fields(std::string_view line, char delimiter) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (quoted && line.substr(at).starts_with("\"\"")) {
      fields.back() += line[at++];
    } else if (line[at] == '"') {
      quoted = !quoted;
    } else if (line[at] == delimiter && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += line[at];
    }
  }
  return fields;
}

std::optional<std::size_t> ColumnNamed(const std::vector<std::string>& fields,
                                       std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (std::size_t column = 0; column < fields.size(); ++column) {
      if (Trim(fields[column]) == name) return column;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<CsvHeader> CsvHeader::Parse(std::string_view line) {
  const std::size_t first = line.find_first_of(",;\t");
  if (first == std::string_view::npos) return std::nullopt;
  CsvHeader header;
  header.delimiter_ = line[first];
  const std::vector<std::string> fields = Fields(Lowercase(line), header.delimiter_);
  header.puzzleColumn_ = ColumnNamed(
      fields, {"puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "grid", "givens"});
  header.titleColumn_ = ColumnNamed(fields, {"title", "name", "label"});
  const bool solutions = ColumnNamed(fields, {"solution", "solutions"}).has_value();
  if (!header.puzzleColumn_ && !solutions) return std::nullopt;
  // Such as `Sudoku, hard`, which is a title.
  if (line.substr(first).starts_with(", ") && !solutions && !header.titleColumn_)
    return std::nullopt;
  return header;
}

void CsvHeader::Complete(Position& position, std::string_view row) const {
  position.title.clear();
  const bool onlyFull = !position.solution && IsFull(position.givens);
  if (!titleColumn_ && !onlyFull) return;
  const std::vector<std::string> fields = Fields(row, delimiter_);
  const auto field = [&](std::optional<std::size_t> column) {
    return column && *column < fields.size() ? std::string_view(fields[*column]) : "";
  };
  if (onlyFull && puzzleColumn_ && field(puzzleColumn_).size() < cellCount) {
    throw FormatError("the puzzle's column has {}, not 81 cells", Quoted(field(puzzleColumn_)));
  }
  const std::string_view title = field(titleColumn_);
  const bool guarded = title.size() > 1 && title[0] == '\'' && IsOneOf(title[1], formulaStarts);
  position.title = CleanTitle(title.substr(guarded ? 1 : 0));
}

std::string WriteCsv(const Position& position) {
  // Dots keep a spreadsheet from taking the puzzle for a number.
  std::string row = position.givens.ToLine() + ',';
  if (position.solution) row += position.solution->ToLine();
  row += ',';
  if (const std::string title = CleanTitle(position.title); !title.empty()) {
    row += IsOneOf(title[0], formulaStarts) ? "\"'" : "\"";
    for (const char letter : title) row.append(letter == '"' ? 2 : 1, letter);
    row += '"';
  }
  return row += '\n';
}

}  // namespace qd::sudoku::formats
