#include "app/core/arguments.h"

#include <algorithm>
#include <stdexcept>

#include "app/core/action_table.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/board/digit_mask.h"

namespace qd::app {

std::size_t ReadChoice(std::string_view text, const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, Lowercase(Trim(text)), Lowercase);
  if (found != choices.end()) return found - choices.begin();
  throw std::invalid_argument(Tr("{text} cannot be chosen here. Give {choices}.",
                                 Arg("text", Quoted(text)), Arg("choices", OrList(choices))));
}

std::string_view WordAt(std::string_view argument, std::size_t place) {
  const std::vector<std::string_view> words = Words(argument);
  return place < words.size() ? words[place] : "";
}

void RequireNoArgument(const Action& action) {
  if (action.argument.empty()) return;
  throw std::invalid_argument(
      Tr("Type {word} alone, with nothing after it.", Arg("word", ActionWithId(action.id).Word())));
}

int ReadNumber(std::string_view text, int least, int most) {
  const std::optional<std::int64_t> number = ParseInteger(Trim(text));
  if (number && *number >= least && *number <= most) return static_cast<int>(*number);
  throw std::invalid_argument(Tr("{text} is not a number from {least} to {most}.",
                                 Arg("text", Quoted(text)), Arg("least", least),
                                 Arg("most", most)));
}

std::size_t ReadIndex(std::string_view text, std::size_t count) {
  if (count == 0) throw std::invalid_argument(Tr("There is nothing to choose from."));
  return ReadNumber(text, 1, static_cast<int>(count)) - 1;
}

sudoku::Spot ReadCell(std::string_view text, int size) {
  if (text.empty()) throw std::invalid_argument(Tr("Give a cell, such as r3c3."));
  if (const std::optional<sudoku::Spot> cell = sudoku::Spot::Parse(Trim(text), size)) return *cell;
  throw std::invalid_argument(Tr("{text} is not a cell: they are r1c1 to {last}.",
                                 Arg("text", Quoted(text)),
                                 Arg("last", sudoku::Spot(size - 1, size - 1).Name())));
}

sudoku::SpotDigit ReadEntry(std::string text, int size) {
  std::ranges::replace_if(text, [](char letter) { return letter == '=' || letter == ','; }, ' ');
  const std::vector<std::string_view> words = Words(text);
  if (words.size() < 2 || words.size() > 3) {
    throw std::invalid_argument(Tr("Give a cell and a digit, as in r3c3 4."));
  }
  const sudoku::Spot cell = ReadCell(
      words.size() == 2 ? std::string(words[0]) : fmt::format("r{}c{}", words[0], words[1]), size);
  const std::string_view word = words.back();
  const int symbol = word.size() == 1 ? sudoku::DigitOfSymbol(word[0], size).value_or(-1) : -1;
  const auto digit = word == "." ? 0 : ParseInteger(word).value_or(symbol);
  if (digit < 0 || digit > size) {
    throw std::invalid_argument(Tr("{text} is not a digit from 1 to {last}, or 0 to clear.",
                                   Arg("text", Quoted(word)), Arg("last", size)));
  }
  return {cell, static_cast<int>(digit)};
}

sudoku::Level ReadLevel(std::string_view text) {
  if (const auto level = sudoku::ParseLevel(Lowercase(text))) return *level;
  std::vector<std::string> names;
  for (const sudoku::Level level : sudoku::allLevels) names.emplace_back(LevelName(level));
  throw std::invalid_argument(Tr("{text} is not a level: they are {levels}.",
                                 Arg("text", Quoted(text)), Arg("levels", AndList(names))));
}

std::optional<sudoku::InputMode> ReadMode(std::string_view text) {
  if (text.empty()) return std::nullopt;
  return static_cast<sudoku::InputMode>(ReadChoice(text, {modeNames.begin(), modeNames.end()}));
}

sudoku::Pick ReadPick(std::string_view text) {
  return text.empty()
             ? sudoku::Pick::Replace
             : static_cast<sudoku::Pick>(ReadChoice(text, {pickNames.begin(), pickNames.end()}));
}

}  // namespace qd::app
