#include "sudoku/coach/wording.h"

#include <algorithm>
#include <array>

#include "common/text.h"

namespace qd::sudoku {
namespace {

CandidateSet ToSet(const std::vector<Candidate>& candidates) {
  CandidateSet set;
  for (const Candidate candidate : candidates) set.Add(candidate);
  return set;
}

/// `4 and 7 from r1c2; 5 from r3c3`: digits with the same cells go together.
std::string Grouped(const CandidateSet& candidates, std::string_view preposition) {
  std::string text;
  DigitSet left = candidates.Digits();
  while (!left.Empty()) {
    const CellSet cells = candidates[left.First()];
    DigitSet alike;
    for (const int digit : left) {
      if (candidates[digit] == cells) alike.Add(digit);
    }
    left -= alike;
    if (!text.empty()) text += "; ";
    text += fmt::format("{} {} {}", Names(alike), preposition, Names(cells));
  }
  return text;
}

CellSet CellsOfThree(HouseKind kind, int third) {
  return House(kind, third * 3).Cells() | House(kind, third * 3 + 1).Cells() |
         House(kind, third * 3 + 2).Cells();
}

}  // namespace

std::string Names(CellSet cells, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(cell.Name());
  return Listed(names, conjunction);
}

std::string Names(DigitSet digits, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const int digit : digits) names.push_back(std::to_string(digit));
  return Listed(names, conjunction);
}

std::string Names(const std::vector<House>& houses, std::string_view conjunction) {
  const bool alike =
      houses.size() > 1 && std::all_of(houses.begin(), houses.end(), [&](House house) {
        return house.Kind() == houses.front().Kind();
      });
  std::vector<std::string> names;
  for (const House house : houses) {
    names.push_back(alike ? std::to_string(house.Number() + 1) : house.Name());
  }
  if (!alike) return Listed(names, conjunction);
  constexpr std::array plurals = {"rows ", "columns ", "boxes "};
  return plurals[static_cast<int>(houses.front().Kind())] + Listed(names, conjunction);
}

std::string_view NumberWord(int number) {
  constexpr std::array words = {"no",   "one", "two",   "three", "four",
                                "five", "six", "seven", "eight", "nine"};
  return words.at(number);
}

std::string Capitalised(std::string_view text) {
  return Cell::Parse(text.substr(0, 4)) ? std::string(text) : qd::Capitalised(text);
}

std::string WithArticle(int digit) { return fmt::format("{} {}", digit == 8 ? "an" : "a", digit); }

std::string OneOfThem(CellSet cells, int digit) {
  return fmt::format(
      "So {} is {}, and a cell that shares a row, column or box with {} of them cannot be {}.",
      Names(cells, "or"), digit, cells.Size() == 2 ? "both" : "each", digit);
}

std::string Result(const Step& step) {
  std::string text;
  if (!step.placements.empty()) text = "Put " + Grouped(ToSet(step.placements), "in") + ".";
  if (step.eliminations.empty()) return text;
  if (!text.empty()) text += ' ';
  return text + "Remove " + Grouped(ToSet(step.eliminations), "from") + ".";
}

void Say(Step& step, const std::string& reasons) {
  step.text = reasons + (reasons.ends_with('\n') ? "" : " ") + Result(step);
}

void LookAt(Step& step, House house) {
  step.where = fmt::format("Look at {}.", house.Name());
  step.area = house.Cells();
}

void LookAtDigit(Step& step, int digit) {
  step.where = fmt::format("Look at where {} can go, across the whole board.", digit);
  step.area = {};
}

void LookAround(Step& step, CellSet cells) {
  constexpr std::array bands = {"top", "middle", "bottom"};
  constexpr std::array stacks = {"left", "middle", "right"};
  std::vector<House> boxes;
  step.area = {};
  for (int number = 0; number < 9; ++number) {
    if (!House::Box(number).Cells().Meets(cells)) continue;
    boxes.push_back(House::Box(number));
    step.area |= boxes.back().Cells();
  }
  step.where = fmt::format("Look at the candidates in {}.", Names(boxes));
  if (boxes.size() != 3) return;
  for (int third = 0; third < 3; ++third) {
    if (step.area == CellsOfThree(HouseKind::Row, third)) {
      step.where = fmt::format("Look at the candidates in the {} three rows.", bands[third]);
    } else if (step.area == CellsOfThree(HouseKind::Column, third)) {
      step.where = fmt::format("Look at the candidates in the {} three columns.", stacks[third]);
    }
  }
}

void Draw(Step& step, const CandidateSet& candidates, Role role) {
  step.cells |= candidates.Cells();
  for (const Candidate candidate : candidates.List()) {
    const auto same = [&](const Mark& mark) { return mark.candidate == candidate; };
    if (std::none_of(step.marks.begin(), step.marks.end(), same)) {
      step.marks.push_back({candidate, role});
    }
  }
}

}  // namespace qd::sudoku
