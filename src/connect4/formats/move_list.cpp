#include <algorithm>
#include <string>
#include <vector>

#include "common/ascii.h"
#include "common/text.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "connect4/formats/table.h"

namespace qd::connect4::formats {
namespace {

constexpr std::string_view moveSeparators = " \t,;\"'";

bool IsColumnLetter(char letter, const Shape& shape) {
  return letter >= 'a' && letter < 'a' + shape.width;
}

/// The word without a move's number before it, as in `12.d4` or `12...`.
std::string_view WithoutMoveNumber(std::string_view word) {
  const std::size_t end = word.find_first_not_of(decimalDigits);
  if (end == 0 || end == std::string_view::npos || !IsOneOf(word[end], ".)")) return word;
  return Strip(word.substr(end), ".)");
}

/// Whether the word starts as cells or column letters do, and is not just a word such as `error`.
bool StartsWithLetterMove(std::string_view word, const Shape& shape) {
  if (word.empty() || !IsLetter(word[0]) || word == "start") return false;
  if (word.size() == 1 || IsDigit(word[1])) return true;
  return std::ranges::all_of(word, [&](char letter) { return IsColumnLetter(letter, shape); });
}

/// Plays `d`, or `d2` if the disc lands in that row.
void PlayLetter(std::string_view move, Board& board) {
  const Shape& shape = board.GetShape();
  if (!IsColumnLetter(move[0], shape) || !HasOnly(move.substr(1), decimalDigits)) {
    throw IllegalMove(Tr("{text} is not a column or a cell: the columns are a to {last}",
                         Arg("text", Quoted(move)),
                         Arg("last", static_cast<char>('a' + shape.width - 1))));
  }
  Board next = board;
  const int row = next.Play(move[0] - 'a') + 1;
  if (move.size() > 1 && ParseInteger(move.substr(1)) != row) {
    throw IllegalMove(Tr("a disc in that column lands on {cell}, not on {text}",
                         Arg("cell", move[0] + std::to_string(row)), Arg("text", Quoted(move))));
  }
  board = std::move(next);
}

/// Plays words such as `d1`, `d1d2` or `ddec`, with any signs of praise or doubt after them.
Board PlayLetters(const std::vector<std::string_view>& words, const Shape& shape) {
  Board board(shape);
  try {
    for (std::string_view word : words) {
      for (word = Strip(word, "!?#+-."); !word.empty(); word = Strip(word, "-")) {
        const std::string_view move(word.begin(),
                                    std::find_if(word.begin() + 1, word.end(), IsLetter));
        PlayLetter(Strip(move, "-"), board);
        word.remove_prefix(move.size());
      }
    }
  } catch (const IllegalMove& error) {
    throw IllegalMove(
        Tr("move {move}: {cause}", Arg("move", board.DiscCount() + 1), Arg("cause", error.what())));
  }
  return board;
}

/// Whether the word is a game's result, such as `1-0`, or a solver's score.
bool IsOutcome(std::string_view word) {
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*" || ParseInteger(word);
}

/// What the brackets at the start of the line hold, if it starts with one.
std::optional<std::string_view> InsideBrackets(std::string_view line) {
  const std::size_t kind =
      line.empty() ? std::string_view::npos : std::string_view("[({").find(line[0]);
  if (kind == std::string_view::npos) return std::nullopt;
  const std::size_t end = line.find("])}"[kind]);
  if (end == std::string_view::npos)
    throw IllegalMove(Tr("the list of moves has no closing bracket"));
  if (HasAnyOf(line.substr(1), line.substr(0, 1))) {
    throw IllegalMove(
        Tr("the line holds several lists: give one list of moves, or a row of the board on each "
           "line"));
  }
  return line.substr(1, end - 1);
}

}  // namespace

std::optional<Board> ReadMoveList(std::string_view line, const Shape& shape) {
  const std::string lower = Lowercase(line);
  const std::optional<std::string_view> list = InsideBrackets(lower);
  std::vector<std::string_view> words = Tokens(list.value_or(lower), moveSeparators);
  // `4.5` is no numbered move, but a slip.
  const bool numbered = !words.empty() &&
                        (words[0].starts_with("1.") || words[0].starts_with("1)")) &&
                        (words[0].size() == 2 || IsLetter(words[0][2]));
  if (numbered) {
    // A full stop may follow the last move, which then looks like a number that is not due.
    const bool numberDue =
        words.size() % 3 == 1 && words.back() == std::to_string(words.size() / 3 + 1) + '.';
    if (!numberDue && words.back().ends_with('.')) words.back().remove_suffix(1);
    std::ranges::transform(words, words.begin(), WithoutMoveNumber);
    std::erase(words, "");
  }
  if (!words.empty() && StartsWithLetterMove(words[0], shape)) {
    if (IsOutcome(words.back())) words.pop_back();
    return PlayLetters(words, shape);
  }
  if (!list && !numbered) return std::nullopt;

  if (numbered && !words.empty() && !ParseInteger(words.back()) && IsOutcome(words.back()))
    words.pop_back();
  std::string moves;
  for (const std::string_view word : words) (moves += word) += words.size() > 1 ? "," : "";
  return ParseMoves(moves, shape);
}

}  // namespace qd::connect4::formats
