#include "sudoku/course/picture.h"

#include "common/lists.h"

namespace qd::sudoku::course {
namespace {

std::vector<std::string> NamesIn(const SpotSet& cells) {
  std::vector<std::string> names;
  for (const Spot cell : cells) names.push_back(cell.Name());
  return names;
}

std::vector<std::string> NamesIn(DigitMask digits) {
  std::vector<std::string> names;
  for (const int digit : digits) names.push_back(DigitName(digit));
  return names;
}

CellLook LookOfCell(const Setting& setting, const Picture& picture, Spot cell) {
  const bool entered = picture.entered.digit != 0 && picture.entered.cell == cell;
  CellLook look{.value = entered ? picture.entered.digit : setting.values[cell],
                .given = setting.givens.Has(cell),
                .clash = picture.clashes.Has(cell)};
  if (look.value == 0 && setting.noted.Has(cell)) look.centre = setting.candidates[cell];
  if (setting.digit != 0) look.centre &= {setting.digit};
  if (picture.area.Has(cell)) look.shade = HintShade::Area;
  if (picture.pattern.Has(cell)) look.shade = HintShade::Pattern;
  if (look.value == picture.highlight || look.centre.Has(picture.highlight)) {
    look.highlight = picture.highlight;
  }
  return look;
}

}  // namespace

Picture& Picture::Mark(const SpotSet& cells, int digit, HintMark mark) {
  for (const Spot cell : cells) marks.push_back({{cell, digit}, mark});
  return *this;
}

SpotSet Picture::Cells() const {
  SpotSet cells = area | pattern;
  for (const MarkedDigit& each : marks) cells.Add(each.candidate.cell);
  return cells;
}

Frame Paint(const Setting& setting, const Caption& caption) {
  Picture picture = caption.picture;
  if (picture.highlight == 0) picture.highlight = setting.digit;
  Diagram board{.look = {{setting.rules.size}, setting.candidates},
                .links = picture.links,
                .region = Region(Tiling::Of(setting.rules)),
                .rules = setting.rules};
  for (const Spot cell : board.region.Cells()) {
    board.look.cells[cell] = LookOfCell(setting, picture, cell);
  }
  for (const auto& [candidate, mark] : picture.marks) {
    CellLook& look = board.look.cells[candidate.cell];
    if (look.value != 0) continue;
    look.centre.Add(candidate.digit);
    look.marks.at(candidate.digit - 1) = mark;
  }
  return {std::move(board), caption.text};
}

std::string AllOf(const SpotSet& cells) { return AndList(NamesIn(cells)); }
std::string AllOf(DigitMask digits) { return AndList(NamesIn(digits)); }
std::string AnyOf(DigitMask digits) { return OrList(NamesIn(digits)); }

}  // namespace qd::sudoku::course
