#include "sudoku/scene/kind_picture.h"

#include <algorithm>

#include "sudoku/board/digit_grid.h"
#include "sudoku/rules/rule.h"
#include "sudoku/scene/board_scene.h"

namespace qd::sudoku {
namespace {

constexpr int sampleSize = 4;
constexpr double pictureSide = 120;

/// One mark of a rule's picture. All are true of the grid 1234 3412 2143 4321.
struct Sample {
  std::string_view kind;
  std::string_view rule;
  variants::Cells cells;
  std::optional<int> value;
  variants::Place clue;
};

const std::vector<Sample>& Samples() {
  static const std::vector<Sample> samples = {
      {"killer", "killercage", {0, 1}, 3},
      {"killer", "killercage", {2, 3, 7}, 9},
      {"killer", "killercage", {4, 8, 12}, 9},
      {"killer", "killercage", {10, 14}, 6},
      {"diagonal", "diagonal-"},
      {"diagonal", "diagonal+"},
      {"thermo", "thermometer", {9, 13, 12}},
      {"thermo", "thermometer", {6, 2, 3}},
      {"arrow", "arrow", {5, 4, 0}},
      {"arrow", "arrow", {11, 15, 14}},
      {"kropki", "difference", {2, 3}},
      {"kropki", "difference", {12, 13}},
      {"kropki", "ratio", {1, 5}},
      {"kropki", "ratio", {6, 7}},
      {"windoku", "extraregion", {5, 6, 9, 10}},
      {"xv", "xv", {9, 10}, 5},
      {"xv", "xv", {7, 11}, 5},
      {"xv", "xv", {4, 8}, 5},
      {"sandwich", "sandwichsum", {0, 1, 2, 3}, 5, {0, -1}},
      {"sandwich", "sandwichsum", {8, 9, 10, 11}, 0, {2, -1}},
      {"sandwich", "sandwichsum", {3, 7, 11, 15}, 5, {-1, 3}},
      {"littlekiller", "littlekillersum", {1, 6, 11}, 6, {-1, 0}},
      {"littlekiller", "littlekillersum", {8, 13}, 5, {1, -1}},
      {"whispers", "whispers", {0, 5, 9, 10, 15}},
      {"renban", "renban", {6, 7, 2, 3}},
      {"renban", "renban", {8, 13, 12}},
      {"oddeven", "odd", {2}},
      {"oddeven", "odd", {9}},
      {"oddeven", "even", {5}},
      {"oddeven", "even", {14}},
  };
  return samples;
}

/// The cells that a rule without a mark ties to the 4 at r2c2.
SpotSet TiedCells(std::string_view kind) {
  if (kind == "antiknight") return {{0, 3}, {2, 3}, {3, 0}, {3, 2}};
  if (kind == "antiking") return SpotSet::Between({0, 0}, {2, 2}) - SpotSet{{1, 1}};
  if (kind == "nonconsecutive") return {{0, 1}, {1, 0}, {1, 2}, {2, 1}};
  return {};
}

/// Every third cell of a solved grid, or so.
DigitGrid ScatteredDigits(const Tiling& tiling) {
  DigitGrid digits = DigitGrid::Of(tiling.size);
  for (const Spot cell : SpotSet::All(tiling.size)) {
    const int shift = cell.Row() * tiling.boxColumns + cell.Row() / tiling.boxRows;
    if ((cell.Row() * cell.Row() + 2 * cell.Row() + 3 * cell.Column()) % 5 < 2) {
      digits.Set(cell, (shift + cell.Column()) % tiling.size + 1);
    }
  }
  return digits;
}

}  // namespace

scene::Page KindPicture(int size, const std::vector<std::string>& rules) {
  variants::Rules shown = variants::Rules::OfSize(rules.empty() ? size : sampleSize);
  SpotSet tied;
  for (const std::string& kind : rules) {
    if (kind == "jigsaw") shown.regions = {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3};
    tied |= TiedCells(kind);
    for (const Sample& sample : Samples()) {
      if (sample.kind != kind) continue;
      shown.constraints.push_back({.rule = variants::FindRule(sample.rule),
                                   .cells = sample.cells,
                                   .value = sample.value,
                                   .clue = sample.clue});
      if (kind == "arrow") shown.constraints.back().others = {sample.cells.front()};
    }
  }
  const Tiling tiling = Tiling::Of(shown);
  DigitGrid digits = rules.empty() ? ScatteredDigits(tiling) : DigitGrid::Of(sampleSize);
  if (!tied.Empty()) digits.Set({1, 1}, 4);
  scene::Page picture{pictureSide, pictureSide};
  const scene::Rect square = scene::Rect{0, 0, pictureSide, pictureSide}.Inset(4);
  DrawBoard(picture.scene, BoardGeometry::OnPaper(square, tiling, RuleScene(shown)),
            {.shadeGivens = false}, [&](Spot cell) {
              return CellLook{.value = digits[cell], .given = true, .selected = tied.Has(cell)};
            });
  return picture;
}

}  // namespace qd::sudoku
