#include "sudoku/board/region.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "common/text.h"
#include "common/translate.h"

namespace qd::sudoku {
namespace {

struct KindWords {
  const char* title;
  const char* numbered;
  const char* refusal = nullptr;
};

/// In the order of RegionKind.
constexpr std::array<KindWords, 8> kindWords = {{
    {Msg("Row"), Msg("Row {number}"), Msg("there is no row {number}: choose 1 to {last}")},
    {Msg("Column"), Msg("Column {number}"), Msg("there is no column {number}: choose 1 to {last}")},
    {Msg("Box"), Msg("Box {number}"), Msg("there is no box {number}: choose 1 to {last}")},
    // Translators: a band is three boxes side by side.
    {Msg("Band"), Msg("Band {number}"), Msg("there is no band {number}: choose 1 to {last}")},
    // Translators: a stack is three boxes, one above another.
    {Msg("Stack"), Msg("Stack {number}"), Msg("there is no stack {number}: choose 1 to {last}")},
    {Msg("Digit"), Msg("Digit {number}"), Msg("there is no digit {number}: choose 1 to {last}")},
    {Msg("Cage"), Msg("Cage no. {number}")},
    {Msg("Line"), Msg("Line {number}")},
}};
constexpr KindWords jigsawWords = {Msg("Region"), Msg("Region {number}"),
                                   Msg("there is no region {number}: choose 1 to {last}")};

const KindWords& WordsFor(RegionKind kind, const Tiling& tiling) {
  return kind == RegionKind::Box && tiling.jigsaw ? jigsawWords
                                                  : kindWords.at(static_cast<int>(kind));
}

int Wrapped(int value, int first, int count) {
  return first + ((value - first) % count + count) % count;
}

}  // namespace

int NumberedKind::Count(const Tiling& tiling) const {
  if (kind == RegionKind::Box) return tiling.HasBoxes() || tiling.jigsaw ? tiling.size : 0;
  if (kind == RegionKind::Band) return tiling.HasBoxes() ? tiling.size / tiling.boxRows : 0;
  if (kind == RegionKind::Stack) return tiling.HasBoxes() ? tiling.size / tiling.boxColumns : 0;
  return tiling.size;
}

std::string RegionKindTitle(RegionKind kind, const Tiling& tiling) {
  return kind == RegionKind::Rectangle ? Tr("Cells") : Tr(WordsFor(kind, tiling).title);
}

Region::Region(const Tiling& tiling) : tiling_(tiling) { Cover(SpotSet::All(tiling.size)); }

Region::Region(RegionKind kind, std::int64_t number, const Tiling& tiling)
    : kind_(kind), tiling_(tiling) {
  const int count = numberedKinds.at(static_cast<int>(kind)).Count(tiling);
  if (count > 0 && (number < 1 || number > count)) {
    throw std::invalid_argument(
        Tr(WordsFor(kind, tiling).refusal, Arg("number", number), Arg("last", count)));
  }
  number_ = static_cast<int>(number);
  SpotSet cells;
  for (const Spot cell : count > 0 ? SpotSet::All(tiling.size) : SpotSet()) {
    if (kind == RegionKind::Digit || NumberHolding(kind, cell, tiling) == number_) cells.Add(cell);
  }
  if (cells.Empty()) throw std::invalid_argument(Tr("this puzzle has no such part"));
  Cover(cells);
}

Region::Region(RegionKind kind, int number, const SpotSet& cells, const Tiling& tiling)
    : kind_(kind), number_(number), tiling_(tiling) {
  Cover(cells);
}

Region::Region(Spot corner, Spot opposite, const Tiling& tiling) : tiling_(tiling) {
  Cover({corner, opposite});
  cells_ = Bounds();
}

void Region::Cover(const SpotSet& cells) {
  int bottom = 0;
  int left = largestSize;
  int right = 0;
  for (const Spot cell : cells) {
    bottom = cell.Row();
    left = std::min(left, cell.Column());
    right = std::max(right, cell.Column());
  }
  cells_ = cells;
  topLeft_ = {cells.First().Row(), left};
  bottomRight_ = {bottom, right};
}

int Region::NumberHolding(RegionKind kind, Spot cell, const Tiling& tiling) {
  if (kind == RegionKind::Row) return cell.Row() + 1;
  if (kind == RegionKind::Column) return cell.Column() + 1;
  if (kind == RegionKind::Box) return tiling.RegionOf(cell) + 1;
  if (kind == RegionKind::Digit || !tiling.HasBoxes()) return 0;
  return 1 + (kind == RegionKind::Band ? cell.Row() / tiling.boxRows
                                       : cell.Column() / tiling.boxColumns);
}

Region Region::Around(const SpotSet& cells, const Tiling& tiling) {
  const Region exact(RegionKind::Rectangle, 0, cells, tiling);
  return {exact.topLeft_, exact.bottomRight_, tiling};
}

Region Region::Parse(std::string_view text, const Tiling& tiling) {
  std::string lower = Lowercase(Trim(text));
  if (constexpr std::string_view alias = "region"; lower.starts_with(alias)) {
    lower.replace(0, alias.size(), "box");
  }
  for (const NumberedKind& kind : numberedKinds) {
    if (!lower.starts_with(kind.name)) continue;
    const auto number = ParseInteger(Trim(std::string_view(lower).substr(kind.name.size())));
    if (number) return {kind.kind, *number, tiling};
  }
  const auto corners = Split(lower, '-');
  const auto first = Spot::Parse(Trim(corners.front()), tiling.size);
  const auto last = Spot::Parse(Trim(corners.back()), tiling.size);
  if (corners.size() <= 2 && first && last) return {*first, *last, tiling};
  // Translators: the examples are typed in English.
  throw std::invalid_argument(
      Tr("{text} is not a view: try row 3, column 2, box 5, band 1, stack 3, digit 7 or r1c1-r4c6",
         Arg("text", Quoted(Trim(text)))));
}

std::string Region::Name() const {
  if (kind_ == RegionKind::Rectangle) return topLeft_.Name() + "-" + bottomRight_.Name();
  const std::string_view name = kind_ == RegionKind::Cage ? "cage"
                                : kind_ == RegionKind::Line
                                    ? "line"
                                    : numberedKinds.at(static_cast<int>(kind_)).name;
  return fmt::format("{} {}", name, number_);
}

std::string Region::Title() const {
  if (kind_ != RegionKind::Rectangle) {
    return Tr(WordsFor(kind_, tiling_).numbered, Arg("number", number_));
  }
  return Tr("Cells {first}-{last}", Arg("first", topLeft_.Name()),
            Arg("last", bottomRight_.Name()));
}

Spot Region::Nearest(Spot cell) const {
  if (Has(cell)) return cell;
  const auto distance = [cell](Spot other) {
    return std::abs(other.Row() - cell.Row()) + std::abs(other.Column() - cell.Column());
  };
  Spot nearest = cells_.First();
  for (const Spot other : cells_) {
    if (distance(other) < distance(nearest)) nearest = other;
  }
  return nearest;
}

Spot Region::Moved(Spot from, int rows, int columns) const {
  from = Nearest(from);
  // Where it is no rectangle, go on to the next row or column that has a cell at all.
  for (Spot to = from;;) {
    to = {Wrapped(to.Row() + rows, topLeft_.Row(), Rows()),
          Wrapped(to.Column() + columns, topLeft_.Column(), Columns())};
    if (Has(to) || to == from) return to;
    const SpotSet line =
        cells_ & (rows != 0 ? SpotSet::Between({to.Row(), 0}, {to.Row(), largestSize - 1})
                            : SpotSet::Between({0, to.Column()}, {largestSize - 1, to.Column()}));
    if (!line.Empty()) return Region(kind_, number_, line, tiling_).Nearest(to);
  }
}

}  // namespace qd::sudoku
