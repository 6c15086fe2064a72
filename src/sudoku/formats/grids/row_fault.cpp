#include "sudoku/formats/grids/row_fault.h"

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/formats/cells.h"

namespace qd::sudoku::formats {
namespace {

/// What is wrong with a list of numbers that has one below 0, as programs write a blank.
std::string FaultOfNegatives(std::string_view line) {
  const TokenList tokens = Tokens(line, " \t,;|[]{}()");
  const auto isNumber = [](std::string_view token) {
    return token.size() <= 2 && ParseInteger(token);
  };
  if (tokens.size() < 9 || !std::ranges::all_of(tokens, isNumber)) return {};
  const auto negative =
      std::ranges::find_if(tokens, [](std::string_view token) { return token[0] == '-'; });
  return negative == tokens.end() ? "" : NoCellFault(*negative);
}

/// What is wrong with a line that is plainly a table's row of cells; empty for any other line.
std::string FaultOfFields(std::string_view line) {
  for (const char delimiter : {',', ';', '\t'}) {
    TokenList fields = Split(line, delimiter);
    for (std::string_view& field : fields) field = Strip(field, " []{}()");
    const auto isCell = [](std::string_view field) {
      return Trim(field).empty() || (Trim(field).size() == 1 && IsCell(Trim(field)[0]));
    };
    const auto cells = std::count_if(fields.begin(), fields.end(), isCell);
    const bool hasDigit = std::any_of(fields.begin(), fields.end(), [&](std::string_view field) {
      return isCell(field) && HasAnyOf(field, decimalDigits);
    });
    if (fields.size() < 9 || !hasDigit || cells * 4 < std::ssize(fields) * 3) continue;
    const auto odd = std::find_if_not(fields.begin(), fields.end(), isCell);
    if (odd == fields.end()) {
      return TrPlural("this line has {count} field, but a row has 9 and a puzzle 81",
                      "this line has {count} fields, but a row has 9 and a puzzle 81",
                      std::ssize(fields));
    }
    return Tr("field {number} is {text}, which is neither a digit nor a blank",
              Arg("number", odd - fields.begin() + 1), Arg("text", Quoted(Trim(*odd))));
  }
  return {};
}

/// What is wrong with a list in brackets that has one word, such as `nan`, for its blanks.
std::string FaultOfWords(std::string_view line) {
  TokenList tokens = Tokens(line, " \t,;[]{}()");
  if (!HasAnyOf(line, "[{(") || (tokens.size() != 9 && tokens.size() != cellCount)) return {};
  std::erase_if(tokens, [](std::string_view token) { return ReadCell(token).has_value(); });
  const auto isFirst = [&](std::string_view token) { return token == tokens[0]; };
  if (tokens.empty() || !IsLetter(tokens[0][0]) || !std::ranges::all_of(tokens, isFirst)) return {};
  return NoCellFault(tokens[0]);
}

/// What is wrong with a line that would be a row if one sign in it, such as `?`, were a blank.
std::string FaultOfBlanks(std::string_view line) {
  const std::string letters = Joined(Tokens(line, cellSeparators));
  const std::string_view strange = OnlyStrangeCharacter(letters);
  const auto cells = static_cast<std::size_t>(std::ranges::count_if(letters, IsCell));
  if (strange.empty() || cells > 9 || letters.size() != cells + (9 - cells) * strange.size()) {
    return {};
  }
  return Tr("{text} in this row is neither a digit nor a blank", Arg("text", Quoted(strange)));
}

std::string FaultOfTokens(const TokenList& tokens) {
  const std::string letters = Joined(tokens);
  const bool inGroups = letters.size() > 3 * tokens.size() && HasAnyOf(letters, ".0");
  const bool spaced = tokens.size() > 4 && !inGroups;
  for (const std::string_view token : tokens) {
    if (spaced ? !ReadCell(token) : !std::all_of(token.begin(), token.end(), IsCell)) {
      return Tr("{text} in this row is not made of digits and blanks", Arg("text", Quoted(token)));
    }
  }
  const std::int64_t count = spaced ? std::ssize(tokens) : std::ssize(letters);
  const bool likeANumber =
      tokens.size() == 1 && count < 9 && HasOnly(letters, decimalDigits) && letters[0] != '0';
  if (!likeANumber) {
    return TrPlural("this line has {count} cell, but a row has 9 and a puzzle 81",
                    "this line has {count} cells, but a row has 9 and a puzzle 81", count);
  }
  return TrPlural(
      "this line has {count} cell, but a row has 9 and a puzzle 81; a spreadsheet may have dropped "
      "its leading zeros",
      "this line has {count} cells, but a row has 9 and a puzzle 81; a spreadsheet may have "
      "dropped its leading zeros",
      count);
}

}  // namespace

std::string RowFault(std::string_view line, const TokenList& tokens) {
  for (const auto faultOf : {FaultOfNegatives, FaultOfFields, FaultOfWords, FaultOfBlanks}) {
    if (std::string fault = faultOf(line); !fault.empty()) return fault;
  }
  const auto cells = std::ranges::count_if(line, IsCell);
  const auto others = std::ranges::count_if(line, [](char letter) {
    return !IsCell(letter) && !IsOneOf(letter, cellSeparators) && !IsOneOf(letter, cellMarks);
  });
  if (tokens.empty() || !HasAnyOf(line, "0123456789.") || others * 3 > cells) return {};
  return FaultOfTokens(tokens);
}

}  // namespace qd::sudoku::formats
