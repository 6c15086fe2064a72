#include "sudoku/variant_coach/model/leftovers.h"

#include <algorithm>

#include "sudoku/variant_coach/model/model.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr int mostLeftovers = 6;

/// Gives `to` each digit as often as it is decided in `from`, where that takes all its places.
bool Mirror(ClueDigits from, ClueDigits to) {
  Digits decided = 0;
  for (const Digits digits : from) decided |= IsDecided(digits) ? digits : 0;
  for (const int digit : EachDigit(decided)) {
    const auto has = [&](Digits digits) { return Has(digits, digit); };
    const auto spare = std::ranges::count_if(to, has) - std::ranges::count(from, Only(digit));
    if (spare < 0) return false;
    if (spare == 0) std::ranges::replace_if(to, has, Only(digit));
  }
  return true;
}

void AddLeftovers(const Model& model, std::span<const Group> lines, const CellMask& area,
                  std::vector<std::unique_ptr<Clue>>& clues) {
  std::vector<const Group*> regions;
  for (const Group& house : model.Houses()) {
    if (house.source == fromRegion) regions.push_back(&house);
  }
  if (regions.size() < lines.size()) return;
  const auto inside = [&](const Group* region) { return (region->mask & area).Size(); };
  CellMask covered;
  for (auto next = regions.begin(); next != regions.begin() + std::ssize(lines); ++next) {
    std::iter_swap(next, std::ranges::max_element(next, regions.end(), {}, inside));
    covered |= (*next)->mask;
  }
  regions.resize(lines.size());
  const CellMask differing = (area - covered) | (covered - area);
  const auto same = [&](const std::unique_ptr<Clue>& clue) { return clue->mask == differing; };
  const int count = differing.Size() / 2;
  if (count == 0 || count > mostLeftovers || std::ranges::any_of(clues, same)) return;
  auto clue = std::make_unique<LeftoverClue>(area - covered, covered - area, model);
  for (const Group& line : lines) clue->lines.push_back(&line);
  for (const Group& house : model.Houses()) {
    if (std::ranges::count(regions, &house) != 0) clue->regions.push_back(&house);
  }
  clues.push_back(std::move(clue));
}

}  // namespace

LeftoverClue::LeftoverClue(const CellMask& onlyInLines, const CellMask& onlyInRegions,
                           const Setting& setting)
    : Clue(Kind::Leftovers, fromRegion, setting), inLines(onlyInLines) {
  technique = TechniqueId::Leftovers;
  for (const int cell : onlyInLines) PlaceFor(cell);
  for (const int cell : onlyInRegions) PlaceFor(cell);
}

Verdict LeftoverClue::Reckon(ClueDigits digits, Depth /*depth*/) const {
  const ClueDigits one = digits.first(digits.size() / 2);
  const ClueDigits other = digits.last(digits.size() / 2);
  const Digits shared = UnionOf(one) & UnionOf(other);
  for (PackedDigits& own : digits) {
    own &= shared;
    if (own == 0) return {false};
  }
  return {Mirror(one, other) && Mirror(other, one), 0};
}

std::vector<std::unique_ptr<Clue>> ListLeftovers(const Model& model) {
  std::vector<std::unique_ptr<Clue>> clues;
  if (model.HasUsualBoxes()) return clues;
  for (int count = 1; count < model.size; ++count) {
    for (const std::span<const Group> all : {model.Rows(), model.Columns()}) {
      for (int first = 0; first + count <= model.size; ++first) {
        CellMask area;
        for (const Group& line : all.subspan(first, count)) area |= line.mask;
        AddLeftovers(model, all.subspan(first, count), area, clues);
      }
    }
  }
  return clues;
}

}  // namespace qd::sudoku::variants::coach
