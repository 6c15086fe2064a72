#include "sudoku/variant_generator/layout/cages.h"

#include <algorithm>

namespace qd::sudoku::variants::setting {
namespace {

constexpr int cutsToTry = 30;

int LargestCage(const Draft& draft) { return draft.Size() > 6 ? 5 : 4; }

/// Whether the cells and their twins can be two cages. A long straight one says little.
bool CanBeCages(const Draft& draft, const Cells& cells) {
  Digits own = 0;
  Digits twins = 0;
  Digits rows = 0;
  Digits columns = 0;
  for (const int cell : cells) {
    const int twin = Twin(draft.grid, cell);
    if (std::ranges::find(cells, twin) != cells.end()) return false;
    own |= Only(draft.solution[cell]);
    twins |= Only(draft.solution[twin]);
    rows |= Only(cell / draft.Size() + 1);
    columns |= Only(cell % draft.Size() + 1);
  }
  const int count = static_cast<int>(cells.size());
  if (count > 3 && (CountBits(rows) == 1 || CountBits(columns) == 1)) return false;
  return count <= LargestCage(draft) && CountBits(own) == count && CountBits(twins) == count;
}

Constraint CageOf(const Draft& draft, Cells cells) {
  std::ranges::sort(cells);
  const int sum = draft.SumOf(cells);
  return Use("killercage", std::move(cells), sum);
}

Clue TwinCages(const Draft& draft, const Cells& cells) {
  return {Variant::Killer, {CageOf(draft, cells), CageOf(draft, Twins(draft.grid, cells))}};
}

/// The cage that holds a cell, and the index of its clue.
std::pair<const Cells*, int> FindCage(const Draft& draft, int cell) {
  for (int index = 0; index < std::ssize(draft.clues); ++index) {
    if (draft.clues[index].variant != Variant::Killer) continue;
    for (const Constraint& cage : draft.clues[index].constraints) {
      if (std::ranges::binary_search(cage.cells, cell)) return {&cage.cells, index};
    }
  }
  return {nullptr, -1};
}

bool HasTwin(const Draft& draft, int clue) {
  return clue >= 0 && draft.clues[clue].constraints.size() == 2;
}

void EraseClues(Draft& draft, std::vector<int> indices) {
  std::ranges::sort(indices, std::greater());
  for (const int index : indices) draft.clues.erase(draft.clues.begin() + index);
}

/// Cuts cells, among which each has its twin, into cages.
class CageCutter {
 public:
  CageCutter(const Draft& draft, const Cells& cells, Level level, Random& random)
      : draft_(draft), cells_(cells), level_(level), random_(random) {}

  /// One of each pair of cages, or none.
  std::vector<Cells> Run() {
    for (int tries = 0; tries < cutsToTry; ++tries) {
      if (Cut()) return cages_;
    }
    return {};
  }

 private:
  bool Cut() {
    cages_.clear();
    free_.assign(draft_.CellCount(), 0);
    for (const int cell : cells_) free_[cell] = 1;
    while (true) {
      // The most hemmed-in cell goes first, or it would be left over.
      Best<int> start;
      for (const int cell : cells_) {
        if (free_[cell] != 0) start.Offer(cell, random_.Below(16) - 16 * FreeNeighbours(cell));
      }
      if (!start.item) return true;
      const Cells cage = BestCage(*start.item);
      for (const int cell : cage) free_[cell] = free_[Twin(draft_.grid, cell)] = 0;
      if (cage.size() > 1) {
        cages_.push_back(cage);
      } else if (!Adopt(cage[0])) {
        return false;
      }
    }
  }

  int FreeNeighbours(int cell) const {
    int count = 0;
    for (const int next : Neighbours(draft_.grid, cell)) count += free_[next];
    return count;
  }

  Cells BestCage(int start) {
    // Of ten cages, how many have two cells, and how many at most three.
    const auto [pairs, small] = level_ <= Level::Medium ? std::pair(5, 9) : std::pair(4, 8);
    const int lot = random_.Below(10);
    const std::size_t size = lot < pairs ? 2 : lot < small ? 3 : 4;
    Best<Cells> best;
    for (int choices = level_ <= Level::Medium ? 3 : 1; choices > 0; --choices) {
      Cells cage = Grow(start, size);
      const int score = Extremity(cage) + Extremity(Twins(draft_.grid, cage));
      best.Offer(std::move(cage), score);
    }
    return *best.item;
  }

  /// How far a cage's sum is from the middle, where it would allow the most sets of digits.
  int Extremity(const Cells& cage) const {
    if (cage.size() < 2) return -1;
    return std::abs(2 * draft_.SumOf(cage) - static_cast<int>(cage.size()) * (draft_.Size() + 1));
  }

  Cells Grow(int start, std::size_t size) {
    Cells cage = {start};
    while (cage.size() < size) {
      Best<int> best;
      for (std::size_t at = 0; at < cage.size(); ++at) {
        for (const int next : Neighbours(draft_.grid, cage[at])) {
          if (free_[next] == 0) continue;
          cage.push_back(next);
          if (CanBeCages(draft_, cage)) {
            best.Offer(next, random_.Below(40) - 16 * FreeNeighbours(next));
          }
          cage.pop_back();
        }
      }
      if (!best.item) break;
      cage.push_back(*best.item);
    }
    return cage;
  }

  /// Adds a cell that is left over, or its twin, to the smallest cage beside it that can take it.
  bool Adopt(int orphan) {
    Best<std::pair<Cells*, int>> best;
    for (Cells& cage : cages_) {
      for (const int cell : {orphan, Twin(draft_.grid, orphan)}) {
        const Neighbours around(draft_.grid, cell);
        if (std::ranges::find_first_of(cage, around) == cage.end()) continue;
        cage.push_back(cell);
        if (CanBeCages(draft_, cage)) best.Offer({&cage, cell}, -static_cast<int>(cage.size()));
        cage.pop_back();
      }
    }
    if (best.item) best.item->first->push_back(best.item->second);
    return best.item.has_value();
  }

  const Draft& draft_;
  const Cells& cells_;
  Level level_;
  Random& random_;
  std::vector<std::uint8_t> free_;
  std::vector<Cells> cages_;
};

}  // namespace

bool AddCages(Draft& draft, Level level, Random& random) {
  Cells cells = Shuffled(draft.CellCount(), random);
  if (draft.Size() % 2 == 1) {
    // The centre's cage is its own twin.
    const int centre = draft.CellCount() / 2;
    const int step = random.Below(2) == 0 ? 1 : draft.Size();
    const Cells cage = {centre - step, centre, centre + step};
    for (const int cell : cage) std::erase(cells, cell);
    draft.clues.push_back({Variant::Killer, {CageOf(draft, cage)}});
  }
  const std::vector<Cells> cages = CageCutter(draft, cells, level, random).Run();
  for (const Cells& cage : cages) draft.clues.push_back(TwinCages(draft, cage));
  return !cages.empty();
}

bool RecutCages(Draft& draft, int cell, Level level, Random& random) {
  std::vector<int> clues;
  Cells area;
  const auto take = [&](int member) {
    const auto [cage, clue] = FindCage(draft, member);
    if (!HasTwin(draft, clue) || std::ranges::count(clues, clue) > 0) return;
    clues.push_back(clue);
    area.insert(area.end(), cage->begin(), cage->end());
  };
  take(cell);
  if (clues.empty()) return false;
  for (int tries = 0; tries < 8 && clues.size() < 3; ++tries) {
    const Neighbours around(draft.grid, area[random.Below(static_cast<int>(area.size()))]);
    take(around[random.Below(around.Count())]);
  }
  for (const int twin : Twins(draft.grid, area)) area.push_back(twin);
  const std::vector<Cells> cages = CageCutter(draft, area, level, random).Run();
  if (cages.empty()) return false;
  EraseClues(draft, clues);
  for (const Cells& cage : cages) draft.clues.push_back(TwinCages(draft, cage));
  return true;
}

bool JoinCages(Draft& draft, int cell, int neighbour) {
  const auto [one, oneClue] = FindCage(draft, cell);
  const auto [other, otherClue] = FindCage(draft, neighbour);
  if (oneClue == otherClue || !HasTwin(draft, oneClue) || !HasTwin(draft, otherClue)) return false;
  Cells joined = *one;
  joined.insert(joined.end(), other->begin(), other->end());
  if (!CanBeCages(draft, joined)) return false;
  EraseClues(draft, {oneClue, otherClue});
  draft.clues.push_back(TwinCages(draft, joined));
  return true;
}

}  // namespace qd::sudoku::variants::setting
