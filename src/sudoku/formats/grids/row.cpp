#include "sudoku/formats/grids/row.h"

#include <algorithm>
#include <span>

#include "common/text.h"
#include "sudoku/formats/cells.h"
#include "sudoku/formats/grids/row_fault.h"
#include "sudoku/formats/grids/row_tokens.h"

namespace qd::sudoku::formats {
namespace {

bool IsWordLetter(char letter) { return IsLetter(letter) && !IsBlank(letter); }

/// The row of nine tokens, in which an empty one or a space is a blank.
std::optional<Row> RowOfNine(std::span<const std::string_view> tokens) {
  if (tokens.size() != 9) return std::nullopt;
  Row row{.kind = RowKind::Hollow, .spaced = true};
  for (std::size_t column = 0; column < 9; ++column) {
    const std::string_view token = tokens[column];
    const auto cell = Trim(token).empty() ? DrawnCell{} : ReadCell(token);
    if (!cell) return std::nullopt;
    row.cells[column] = *cell;
    if (cell->digits.Empty()) row.blank = token.empty() ? Row::emptyField : token[0];
    if (!HasOnly(token, " -_*")) row.kind = RowKind::Cells;
  }
  return row;
}

/// The row of nine characters.
std::optional<Row> RowOfLetters(std::string_view letters) {
  // With both these blanks it is a date.
  if (letters.size() != 9 || (HasAnyOf(letters, "-") && HasAnyOf(letters, "0")))
    return std::nullopt;
  std::array<std::string_view, 9> tokens;
  for (std::size_t column = 0; column < 9; ++column) tokens[column] = letters.substr(column, 1);
  std::optional<Row> row = RowOfNine(tokens);
  if (row) row->spaced = false;
  return row;
}

std::optional<Row> RowOfTokens(std::span<const std::string_view> tokens) {
  return tokens.size() == 9 ? RowOfNine(tokens) : RowOfLetters(Joined(tokens));
}

std::string_view InsideBars(std::string_view line) {
  const std::string_view trimmed = Trim(line);
  const bool framed = trimmed.size() > 1 && trimmed.front() == '|' && trimmed.back() == '|';
  return framed ? trimmed.substr(1, trimmed.size() - 2) : line;
}

/// A row of a table, where an empty field is a blank.
std::optional<Row> RowOfFields(std::string_view line) {
  for (const char delimiter : {',', ';', '\t', '|'}) {
    if (std::count(line.begin(), line.end(), delimiter) < 8) continue;
    TokenList fields = Split(InsideBars(line), delimiter);
    for (std::string_view& field : fields) field = Trim(field);
    const auto filled = std::ranges::find_if_not(fields, &std::string_view::empty);
    const auto most = std::min(filled - fields.begin(), std::ssize(fields) - 9);
    while (fields.size() > 9 && fields.back().empty()) fields.pop_back();
    const auto least = std::ssize(fields) - 9;
    if (least < 0 || least > most) continue;
    if (auto row = RowOfNine(std::span(fields).last(9))) {
      row->leastMargin = static_cast<int>(least);
      row->mostMargin = static_cast<int>(most);
      return row;
    }
  }
  return std::nullopt;
}

/// A row in which a space is a blank: nine characters, or three boxes between bars.
std::optional<Row> RowWithSpaces(std::string_view line) {
  if (!HasOnly(line, " |123456789")) return std::nullopt;
  if (!HasAnyOf(line, "|")) {
    const bool padded = line.size() > 9 && Trim(line.substr(9)).empty();
    return RowOfLetters(padded ? line.substr(0, 9) : line);
  }
  std::string letters;
  for (const std::string_view box : Split(InsideBars(line), '|')) {
    if (box.size() == 3) {
      letters += box;
    } else if (box.size() == 7 && std::string{box[0], box[2], box[4], box[6]} == "    ") {
      letters += {box[1], box[3], box[5]};
    } else {
      return std::nullopt;
    }
  }
  return HasAnyOf(letters, " ") ? RowOfLetters(letters) : std::nullopt;
}

/// The tokens that may be cells, without the row's name, loose marks, and words that follow.
TokenList CellTokens(std::string_view line) {
  line = Strip(line, " \t>");
  if (line.starts_with('|') && std::count(line.begin(), line.end(), '|') == 4) {
    line = line.substr(0, line.rfind('|'));
  }
  if (line.starts_with('(') && HasAnyOf(line, ",")) line = Strip(line, "(), ");
  TokenList tokens = Tokens(line.substr(0, line.find("//")), cellSeparators);
  if (!tokens.empty() && Lowercase(tokens[0]) == "row") tokens.erase(tokens.begin());
  const auto word = std::find_if(tokens.begin(), tokens.end(), [](std::string_view token) {
    return std::count_if(token.begin(), token.end(), IsWordLetter) > 1 && !ReadCell(token);
  });
  tokens.erase(word, tokens.end());

  const auto isName = [](std::string_view token) {
    if (token.size() == 2) return IsOneOf(token[0], "rR") && IsDigit(token[1]);
    return token.size() == 1 && IsOneOf(token[0], "ABCDEFGHIJabcdefghij");
  };
  if (!tokens.empty() && isName(tokens.front())) tokens.erase(tokens.begin());
  if (!tokens.empty() && isName(tokens.back())) tokens.pop_back();
  const bool dashOrStarIsBlank =
      tokens.size() <= 9 || std::all_of(tokens.begin(), tokens.end(),
                                        [](std::string_view token) { return token.size() == 1; });
  std::erase_if(tokens, [&](std::string_view token) {
    return HasOnly(token, cellMarks) && !(dashOrStarIsBlank && HasOnly(token, "-*"));
  });
  return tokens;
}

/// A row with its number before it, and perhaps after it too.
std::optional<Row> NumberedRow(std::span<const std::string_view> tokens) {
  if (tokens.size() < 2 || tokens[0].size() != 1 || !IsDigit(tokens[0][0])) return std::nullopt;
  std::optional<Row> row = RowOfTokens(tokens.subspan(1));
  if (!row && tokens.back() == tokens[0]) row = RowOfTokens(tokens.subspan(1, tokens.size() - 2));
  if (row) row->label = DigitOf(tokens[0][0]);
  return row;
}

bool IsRule(std::string_view line) {
  // Words may follow a rule with joints. After plain dashes they are a heading.
  const auto word = std::find_if(line.begin(), line.end(), IsLetter);
  const std::string_view drawn(line.begin(), word);
  if (HasAnyOf(drawn, decimalDigits) || (word != line.end() && !HasAnyOf(drawn, "+"))) return false;
  const auto strokes = std::count_if(drawn.begin(), drawn.end(),
                                     [](char letter) { return IsOneOf(letter, "-=_~*+"); });
  return strokes >= 3;
}

}  // namespace

bool Row::CountsColumns() const {
  const int first = cells[0].digits.Empty() ? 0 : 1;
  for (int column = 1 - first; column < 9; ++column) {
    if (cells[column].digits != DigitSet{first + column}) return false;
  }
  return true;
}

Row ReadRow(std::string_view line) {
  std::string bare = WithZerosForNothing(WithoutAssignment(line));
  std::erase_if(bare, [](char letter) { return IsOneOf(letter, "\"'`"); });
  if (auto row = RowOfFields(bare)) return *row;
  if (auto row = RowWithSpaces(bare)) return *row;
  if (HasOnly(Strip(bare, " >"), cellSeparators)) return {.kind = RowKind::Empty};

  const TokenList tokens = CellTokens(bare);
  const bool rule = IsRule(bare);
  // A rule with dots at its joints may happen to have nine characters.
  if (auto row = RowOfTokens(tokens); row && (!rule || row->kind == RowKind::Hollow)) return *row;
  if (rule) return {.kind = RowKind::Rule};
  if (auto row = NumberedRow(tokens)) return *row;
  std::string fault = RowFault(bare, tokens);
  return {.kind = fault.empty() ? RowKind::Words : RowKind::Damaged, .fault = std::move(fault)};
}

}  // namespace qd::sudoku::formats
