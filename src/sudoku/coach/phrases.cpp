#include "sudoku/coach/phrases.h"

#include <algorithm>
#include <array>

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/coach/techniques/houses.h"

namespace qd::sudoku {
namespace {

std::vector<std::string> EachName(CellSet cells) {
  std::vector<std::string> names;
  names.reserve(cells.Size());
  for (const Cell cell : cells) names.push_back(cell.Name());
  return names;
}

std::vector<std::string> EachName(DigitSet digits) {
  std::vector<std::string> names;
  names.reserve(digits.Size());
  for (const int digit : digits) names.push_back(std::to_string(digit));
  return names;
}

std::string HouseNames(const std::vector<House>& houses,
                       std::string (*list)(const std::vector<std::string>&)) {
  const bool alike =
      houses.size() > 1 && std::all_of(houses.begin(), houses.end(), [&](House house) {
        return house.Kind() == houses.front().Kind();
      });
  std::vector<std::string> names;
  for (const House house : houses) {
    names.push_back(alike ? std::to_string(house.Number() + 1) : house.InWords());
  }
  if (!alike) return list(names);
  constexpr std::array kinds = {Msg("rows {numbers}"), Msg("columns {numbers}"),
                                Msg("boxes {numbers}")};
  return Tr(kinds[static_cast<int>(houses.front().Kind())], Arg("numbers", list(names)));
}

}  // namespace

std::string Names(CellSet cells) {
  return cells.IsSingle() ? cells.First().Name() : AndList(EachName(cells));
}
std::string Names(DigitSet digits) { return AndList(EachName(digits)); }
std::string Names(const std::vector<House>& houses) { return HouseNames(houses, AndList); }
std::string OrNames(CellSet cells) { return OrList(EachName(cells)); }
std::string OrNames(DigitSet digits) { return OrList(EachName(digits)); }
std::string OrNames(const std::vector<House>& houses) { return HouseNames(houses, OrList); }

std::string DigitAsObject(int digit) {
  // Translators: these fill {aDigit}, as in "Row 3 needs a 5".
  constexpr std::array digits = {Msg("a 1"), Msg("a 2"), Msg("a 3"),  Msg("a 4"), Msg("a 5"),
                                 Msg("a 6"), Msg("a 7"), Msg("an 8"), Msg("a 9")};
  return Tr(digits.at(digit - 1));
}

CellSet CellsNamedIn(std::string_view text) {
  const auto isNumber = [](char letter) { return letter >= '1' && letter <= '9'; };
  CellSet cells;
  for (std::size_t at = 0; at + 3 < text.size(); ++at) {
    if (text[at] == 'r' && isNumber(text[at + 1]) && text[at + 2] == 'c' &&
        isNumber(text[at + 3])) {
      cells.Add(Cell(text[at + 1] - '1', text[at + 3] - '1'));
    }
  }
  return cells;
}

std::string OneIs(CellSet cells, DigitSet digits) {
  // Translators: a claim, which fills {claim} after words such as "Suppose", "then" and "so". If
  // those change your word order, write it without a verb: "{cells} = {digits}".
  return Tr(MsgIn("claim", "{cells} is {digits}"), Arg("cells", OrNames(cells)),
            Arg("digits", OrNames(digits)));
}

std::string IsNot(Candidate candidate) {
  return Tr(MsgIn("claim", "{cell} is not {digit}"), Arg("cell", candidate.cell.Name()),
            Arg("digit", candidate.digit));
}

std::string NoneIs(CellSet cells, int digit) {
  if (cells.IsSingle()) return IsNot({cells.First(), digit});
  if (IsPair(cells)) {
    return Tr(MsgIn("claim", "neither {one} nor {other} is {digit}"),
              Arg("one", cells.First().Name()), Arg("other", Names(Rest(cells))),
              Arg("digit", digit));
  }
  return Tr(MsgIn("claim", "none of {cells} is {digit}"), Arg("cells", Names(cells)),
            Arg("digit", digit));
}

}  // namespace qd::sudoku
