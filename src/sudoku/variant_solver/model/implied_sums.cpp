#include "sudoku/variant_solver/model/implied_sums.h"

#include <algorithm>

#include "sudoku/variant_solver/cell_bits.h"

namespace qd::sudoku::variants::solver {
namespace {

constexpr int largestCluster = 3;
/// A longer sum is kept only if it is the rest of one house, or its total is far from the mean.
constexpr int shortSum = 6;
constexpr int longestSum = 20;

/// Cells with a known total.
struct Area {
  CellBits cells;
  int total = 0;
  int size = 0;

  Area operator+(const Area& other) const {
    return {cells | other.cells, total + other.total, size + other.size};
  }
};

/// The cells `in`, less the cells `out`, add up to the total.
struct Balance {
  CellBits in;
  CellBits out;
  int total;
};

/// The plain sums of the puzzle, as many as do not overlap.
std::vector<Area> PlainSums(const std::vector<Sum>& sums) {
  std::vector<Area> areas;
  CellBits covered;
  for (const Sum& sum : sums) {
    if (!std::ranges::all_of(sum.terms, [](Term term) { return term.weight == 1; })) continue;
    Area area{.total = sum.total, .size = static_cast<int>(sum.terms.size())};
    for (const Term term : sum.terms) area.cells.Add(term.cell);
    if (!(area.cells & covered).Empty()) continue;
    covered = covered | area.cells;
    areas.push_back(area);
  }
  return areas;
}

bool Touch(const Cells& one, const CellBits& other, int size) {
  return std::ranges::any_of(one, [&](int cell) {
    const int column = cell % size;
    return (column > 0 && other.Has(cell - 1)) || (column < size - 1 && other.Has(cell + 1)) ||
           (cell >= size && other.Has(cell - size)) ||
           (cell < size * (size - 1) && other.Has(cell + size));
  });
}

void AddRuns(const std::vector<Area>& lines, std::vector<Area>& unions) {
  for (std::size_t first = 0; first < lines.size(); ++first) {
    Area run = lines[first];
    for (std::size_t last = first + 1; last < lines.size(); ++last) {
      unions.push_back(run = run + lines[last]);
    }
  }
}

/// Adds the unions of a few regions that hang together.
void AddClusters(const std::vector<Area>& regions, int size, std::vector<Area>& unions) {
  std::vector<unsigned> neighbours(regions.size());
  for (std::size_t one = 0; one < regions.size(); ++one) {
    const Cells cells = regions[one].cells.List();
    for (std::size_t other = 0; other < one; ++other) {
      if (!Touch(cells, regions[other].cells, size)) continue;
      neighbours[one] |= 1U << other;
      neighbours[other] |= 1U << one;
    }
  }
  std::vector<unsigned> clusters;
  for (std::size_t one = 0; one < regions.size(); ++one) clusters.push_back(1U << one);
  for (std::size_t at = 0; at < clusters.size(); ++at) {
    const unsigned cluster = clusters[at];
    Area area;
    unsigned beside = 0;
    for (unsigned rest = cluster; rest != 0; rest &= rest - 1) {
      area = area + regions[std::countr_zero(rest)];
      beside |= neighbours[std::countr_zero(rest)];
    }
    if (at >= regions.size()) unions.push_back(area);
    if (CountBits(cluster) == largestCluster) continue;
    for (beside &= ~cluster; beside != 0; beside &= beside - 1) {
      const unsigned larger = cluster | (beside & -beside);
      if (std::ranges::find(clusters, larger) == clusters.end()) clusters.push_back(larger);
    }
  }
}

class SumFinder {
 public:
  SumFinder(int size, const Primitives& primitives)
      : size_(size), cages_(PlainSums(primitives.sums)) {}

  std::vector<Sum> Find(const std::vector<Distinct>& distincts) {
    if (cages_.empty()) return {};
    std::vector<Area> rows;
    std::vector<Area> columns;
    std::vector<Area> regions;
    for (const Distinct& distinct : distincts) {
      if (std::ssize(distinct.cells) != size_) continue;
      const Area house{CellBits(distinct.cells), SumUpTo(size_), size_};
      if (distinct.source == fromRow) rows.push_back(house);
      if (distinct.source == fromColumn) columns.push_back(house);
      if (distinct.source == fromRegion) regions.push_back(house);
      houses_.push_back(house);
    }
    for (const Area& house : houses_) {
      Consider(Less(house, true), size_);
      Consider(Less(house, false), shortSum);
    }
    std::vector<Area> unions;
    unions.reserve(2 * size_ * size_);
    AddRuns(rows, unions);
    AddRuns(columns, unions);
    AddClusters(regions, size_, unions);
    for (const Area& area : unions) Consider(Less(area, false), shortSum);
    return Sums();
  }

 private:
  /// What is left of the area without the cages that are in it: wholly, or else mostly.
  Balance Less(const Area& area, bool wholly) const {
    Balance balance{.in = area.cells, .total = area.total};
    for (const Area& cage : cages_) {
      const CellBits inside = cage.cells & area.cells;
      if (inside.Empty()) continue;
      if (inside != cage.cells && (wholly || 2 * inside.Size() <= cage.size)) continue;
      balance.in = balance.in - inside;
      balance.out = balance.out | (cage.cells - inside);
      balance.total -= cage.total;
    }
    return balance;
  }

  void Consider(Balance balance, int mostCells) {
    if (balance.in.Empty()) balance = {balance.out, {}, -balance.total};
    const int in = balance.in.Size();
    const int out = balance.out.Size();
    // Twice the distance from the mean; more than about two standard deviations is far.
    const int skew = 2 * balance.total - (in - out) * (size_ + 1);
    const bool lopsided = 2 * skew * skew >= 3 * (in + out) * (size_ * size_ - 1);
    if (in == 0 || in + out > (lopsided ? longestSum : mostCells)) return;
    const auto same = [&](const Balance& other) {
      return (other.in == balance.in && other.out == balance.out) ||
             (other.in == balance.out && other.out == balance.in);
    };
    const auto known = [&](const Area& area) { return same({area.cells, {}, 0}); };
    if (std::ranges::any_of(found_, same) || std::ranges::any_of(cages_, known) ||
        std::ranges::any_of(houses_, known))
      return;
    found_.push_back(balance);
  }

  std::vector<Sum> Sums() const {
    std::vector<Sum> sums;
    for (const Balance& balance : found_) {
      Sum sum{.source = fromRegion, .total = balance.total};
      sum.terms.reserve(longestSum);
      for (const int cell : balance.in.List()) sum.terms.push_back({cell, 1});
      for (const int cell : balance.out.List()) sum.terms.push_back({cell, -1});
      sums.push_back(std::move(sum));
    }
    return sums;
  }

  int size_;
  std::vector<Area> cages_;
  std::vector<Area> houses_;
  std::vector<Balance> found_;
};

}  // namespace

std::vector<Sum> ImpliedSums(int size, const Primitives& primitives) {
  return SumFinder(size, primitives).Find(primitives.distincts);
}

}  // namespace qd::sudoku::variants::solver
