#include "sudoku/coach/wording.h"

#include <algorithm>
#include <array>

#include "common/text.h"

namespace qd::sudoku {
namespace {

/// Of the words of a simple step.
constexpr std::size_t usualLength = 256;

CandidateSet ToSet(const std::vector<Candidate>& candidates) {
  CandidateSet set;
  for (const Candidate candidate : candidates) set.Add(candidate);
  return set;
}

/// `4 and 7 from r1c2; 5 from r3c3`: digits with the same cells go together.
std::string Grouped(const CandidateSet& candidates, Phrase group) {
  std::vector<std::string> groups;
  DigitSet left = candidates.Digits();
  while (!left.Empty()) {
    const CellSet cells = candidates[left.First()];
    DigitSet alike;
    for (const int digit : left) {
      if (candidates[digit] == cells) alike.Add(digit);
    }
    left -= alike;
    groups.push_back(Tr(group, Arg("digits", Names(alike)), Arg("cells", Names(cells))));
  }
  return SemicolonList(groups);
}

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

CellSet CellsOfThree(HouseKind kind, int third) {
  return House(kind, third * 3).Cells() | House(kind, third * 3 + 1).Cells() |
         House(kind, third * 3 + 2).Cells();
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

std::string NumberWord(int number) {
  // Translators: these fill {number} in hints. Such a hint may use the figure {count} instead.
  constexpr std::array words = {MsgIn("how many", "no"),    MsgIn("how many", "one"),
                                MsgIn("how many", "two"),   MsgIn("how many", "three"),
                                MsgIn("how many", "four"),  MsgIn("how many", "five"),
                                MsgIn("how many", "six"),   MsgIn("how many", "seven"),
                                MsgIn("how many", "eight"), MsgIn("how many", "nine")};
  return number < std::ssize(words) ? Tr(words.at(number)) : std::to_string(number);
}

std::string DigitAsObject(int digit) {
  // Translators: these fill {aDigit}, as in "Row 3 needs a 5".
  constexpr std::array digits = {Msg("a 1"), Msg("a 2"), Msg("a 3"),  Msg("a 4"), Msg("a 5"),
                                 Msg("a 6"), Msg("a 7"), Msg("an 8"), Msg("a 9")};
  return Tr(digits.at(digit - 1));
}

std::string Capitalised(std::string_view text) {
  return Cell::Parse(text.substr(0, 4)) ? std::string(text) : qd::Capitalised(text);
}

std::string Prose(const std::vector<std::string>& sentences) {
  std::string text;
  text.reserve(usualLength);
  for (const std::string& sentence : sentences) AppendSentence(text, Capitalised(sentence));
  return text;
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

std::string OnlyPlaces(House house, int digit, CellSet places) {
  return Tr("In {house}, the digit {digit} can only go in {cells}.", Arg("house", house.InWords()),
            Arg("digit", digit), Arg("cells", OrNames(places)));
}

std::string CellIs(Cell cell, DigitSet digits) {
  return Tr("{cell} is {digits}.", Arg("cell", cell.Name()), Arg("digits", OrNames(digits)));
}

std::string OneOfThem(CellSet cells, int digit) {
  return Tr(cells.Size() == 2 ? Msg("So {cells} is {digit}, and a cell that shares a row, column "
                                    "or box with both of them cannot be {digit}.")
                              : Msg("So {cells} is {digit}, and a cell that shares a row, column "
                                    "or box with each of them cannot be {digit}."),
            Arg("cells", OrNames(cells)), Arg("digit", digit));
}

std::string Result(const Step& step) {
  constexpr Phrase placed = MsgIn("placements", "{digits} in {cells}");
  constexpr Phrase removed = MsgIn("removals", "{digits} from {cells}");
  std::string text;
  if (!step.placements.empty()) {
    text = Tr("Put {placements}.", Arg("placements", Grouped(ToSet(step.placements), placed)));
  }
  if (step.eliminations.empty()) return text;
  AppendSentence(
      text, Tr("Remove {removals}.", Arg("removals", Grouped(ToSet(step.eliminations), removed))));
  return text;
}

void Say(Step& step, const std::vector<std::string>& reasons) {
  step.text = Prose(reasons);
  AppendSentence(step.text, Result(step));
}

void LookAt(Step& step, House house) {
  step.where = Tr("Look at {house}.", Arg("house", house.InWords()));
  step.area = house.Cells();
}

void LookAtDigit(Step& step, int digit) {
  step.where = Tr("Look at where {digit} can go, across the whole board.", Arg("digit", digit));
  step.area = {};
}

void LookAround(Step& step, CellSet cells) {
  constexpr std::array bands = {Msg("Look at the candidates in the top three rows."),
                                Msg("Look at the candidates in the middle three rows."),
                                Msg("Look at the candidates in the bottom three rows.")};
  constexpr std::array stacks = {Msg("Look at the candidates in the left three columns."),
                                 Msg("Look at the candidates in the middle three columns."),
                                 Msg("Look at the candidates in the right three columns.")};
  std::vector<House> touched;
  step.area = {};
  for (int number = 0; number < 9; ++number) {
    if (!House::Box(number).Cells().Meets(cells)) continue;
    touched.push_back(House::Box(number));
    step.area |= touched.back().Cells();
  }
  step.where = Tr("Look at the candidates in {boxes}.", Arg("boxes", Names(touched)));
  if (touched.size() != 3) return;
  for (int third = 0; third < 3; ++third) {
    if (step.area == CellsOfThree(HouseKind::Row, third)) {
      step.where = Tr(bands[third]);
    } else if (step.area == CellsOfThree(HouseKind::Column, third)) {
      step.where = Tr(stacks[third]);
    }
  }
}

void Draw(Step& step, const CandidateSet& candidates, Role role) {
  const CellSet cells = candidates.Cells();
  const DigitSet digits = candidates.Digits();
  step.cells |= cells;
  for (const Cell cell : cells) {
    for (const int digit : digits) {
      const Candidate candidate{cell, digit};
      const auto same = [&](const Mark& mark) { return mark.candidate == candidate; };
      if (candidates.Has(candidate) && std::ranges::none_of(step.marks, same)) {
        step.marks.push_back({candidate, role});
      }
    }
  }
}

}  // namespace qd::sudoku
