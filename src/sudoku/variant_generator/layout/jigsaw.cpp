#include "sudoku/variant_generator/layout/jigsaw.h"

#include <algorithm>

#include "sudoku/variant_generator/draft.h"

namespace qd::sudoku::variants::setting {
namespace {

/// Starts from the boxes, and lets neighbouring regions trade cells.
class RegionTrader {
 public:
  RegionTrader(int size, Random& random) : grid_(Rules::OfSize(size)), random_(random) {
    for (int cell = 0; cell < grid_.CellCount(); ++cell) neighbours_.emplace_back(grid_, cell);
  }

  std::vector<int> Run() {
    for (int trades = 0; trades < 8 * grid_.size || HasRectangle();) trades += Trade() ? 1 : 0;
    return grid_.regions;
  }

 private:
  bool Trade() {
    const int given = random_.Below(grid_.CellCount());
    const int one = grid_.regions[given];
    const int other = grid_.regions[neighbours_[given][random_.Below(neighbours_[given].Count())]];
    if (one == other) return false;
    Best<int> taken;
    for (int cell = 0; cell < grid_.CellCount(); ++cell) {
      if (grid_.regions[cell] == other && Contacts(cell, one) > 0) {
        taken.Offer(cell, random_.Below(1000));
      }
    }
    before_ = grid_.regions;
    Move(given, other);
    Move(*taken.item, one);
    if (IsShapely(one) && IsShapely(other)) return true;
    grid_.regions = before_;
    return false;
  }

  /// The boxes are numbered so that a half turn reverses their order.
  void Move(int cell, int region) {
    grid_.regions[cell] = region;
    grid_.regions[Twin(grid_, cell)] = grid_.size - 1 - region;
  }

  int Contacts(int cell, int region) const {
    int contacts = 0;
    for (const int next : neighbours_[cell]) contacts += grid_.regions[next] == region ? 1 : 0;
    return contacts;
  }

  /// Whether a region has its size, is in one piece, and is more than a string of cells.
  bool IsShapely(int region) {
    if (std::ranges::count(grid_.regions, region) != grid_.size) return false;
    const int centre = grid_.CellCount() / 2;
    if (grid_.size % 2 == 1 && grid_.regions[centre] != grid_.size / 2) return false;
    reached_.assign(
        1, static_cast<int>(std::ranges::find(grid_.regions, region) - grid_.regions.begin()));
    int contacts = 0;
    for (std::size_t at = 0; at < reached_.size(); ++at) {
      for (const int next : neighbours_[reached_[at]]) {
        if (grid_.regions[next] != region) continue;
        ++contacts;
        if (std::ranges::find(reached_, next) == reached_.end()) reached_.push_back(next);
      }
    }
    const int leastJoins = grid_.size > 6 ? grid_.size : grid_.size - 1;
    return std::ssize(reached_) == grid_.size && contacts >= 2 * leastJoins;
  }

  bool HasRectangle() const {
    for (int region = 0; region < grid_.size; ++region) {
      Digits rows = 0;
      Digits columns = 0;
      for (const int cell : grid_.RegionCells(region)) {
        rows |= Only(cell / grid_.size + 1);
        columns |= Only(cell % grid_.size + 1);
      }
      if (CountBits(rows) * CountBits(columns) == grid_.size) return true;
    }
    return false;
  }

  Rules grid_;
  Random& random_;
  std::vector<Neighbours> neighbours_;
  // Scratch.
  std::vector<int> before_;
  Cells reached_;
};

}  // namespace

std::vector<int> JigsawRegions(int size, Random& random) {
  return RegionTrader(size, random).Run();
}

}  // namespace qd::sudoku::variants::setting
