#include "sudoku/board/partial_check.h"

#include <algorithm>
#include <array>
#include <bitset>

#include "common/bits.h"
#include "sudoku/board/joint_check.h"

namespace qd::sudoku {
namespace {

using variants::Cells;
using variants::Digits;

/// A grid, and whether each kind of primitive can still hold in it.
class PartialGrid {
 public:
  PartialGrid(int size, std::span<const std::uint8_t> values)
      : size_(size), values_(values.begin(), values.end()) {}

  int operator[](int cell) const { return values_[cell]; }

  Digits Held(const Cells& cells) const {
    Digits held = 0;
    for (const int cell : cells) held |= Digits{1} << values_[cell] >> 1;
    return held;
  }

  /// The cells whose digit stands again among them.
  Cells Repeats(const Cells& cells) const {
    Digits once = 0;
    Digits twice = 0;
    for (const int cell : cells) {
      const Digits digit = Digits{1} << values_[cell] >> 1;
      twice |= once & digit;
      once |= digit;
    }
    Cells repeats;
    if (twice == 0) return repeats;
    for (const int cell : cells) {
      if (values_[cell] != 0 && variants::Has(twice, values_[cell])) repeats.push_back(cell);
    }
    return repeats;
  }

  bool Allows(const variants::AnyOf& any) const {
    return std::ranges::any_of(any.claims, [this](variants::Claim claim) {
      return (Range(claim.cell) & claim.digits) != 0;
    });
  }

  bool Allows(const variants::MustHold& must) const {
    const auto blanks =
        std::ranges::count_if(must.cells, [this](int at) { return values_[at] == 0; });
    return CountBits(must.digits & ~Held(must.cells)) <= blanks;
  }

  bool Allows(const variants::OneOfSets& choice) const {
    const Digits held = Held(choice.cells);
    return std::ranges::any_of(choice.sets, [held](Digits set) { return (held & ~set) == 0; });
  }

  bool Allows(const variants::Relation& pair) const {
    for (int digit = 1; digit <= size_; ++digit) {
      if (!variants::Has(Range(pair.first), digit)) continue;
      if ((pair.table[digit - 1] & Range(pair.second)) != 0) return true;
    }
    return false;
  }

  bool Allows(const variants::Sum& sum) const {
    std::int64_t least = 0;
    std::int64_t most = 0;
    for (const auto [cell, weight] : sum.terms) {
      const int low = weight * (values_[cell] != 0 ? values_[cell] : 1);
      const int high = weight * (values_[cell] != 0 ? values_[cell] : size_);
      least += std::min(low, high);
      most += std::max(low, high);
    }
    return least <= sum.total && sum.total <= most;
  }

  bool Allows(const variants::Machine& machine) const {
    // For each state, the scores with which it can be reached.
    using Scores =
        std::array<std::bitset<variants::Machine::maxTotal + 1>, variants::Machine::maxStates>;
    Scores now;
    now[0].set(0);
    for (int place = 0; const int cell : machine.cells) {
      Scores next;
      for (const variants::Move& move : machine.moves) {
        if (place < move.reach && (move.digits & Range(cell)) != 0) {
          next[move.to] |= now[move.from] << move.points;
        }
      }
      now = next;
      ++place;
    }
    return now[machine.last].test(machine.total);
  }

  /// Takes out of a primitive's blank cells the digits that would break it, unless it is broken.
  template <typename Primitive>
  void Narrow(const Primitive& primitive, const Cells& cells, std::vector<Digits>& digits) {
    if (!Allows(primitive)) return;
    for (const int cell : cells) {
      if (values_[cell] != 0) continue;
      for (Digits rest = digits[cell]; rest != 0; rest &= rest - 1) {
        values_[cell] = static_cast<std::uint8_t>(variants::Lowest(rest));
        if (!Allows(primitive)) digits[cell] &= ~variants::Only(values_[cell]);
      }
      values_[cell] = 0;
    }
  }

 private:
  Digits Range(int cell) const {
    return values_[cell] != 0 ? variants::Only(values_[cell]) : variants::UpTo(size_);
  }

  int size_;
  std::vector<std::uint8_t> values_;
};

template <typename Primitive>
Cells CellsIn(const Primitive& primitive) {
  return primitive.cells;
}

Cells CellsIn(const variants::Relation& pair) { return {pair.first, pair.second}; }

Cells CellsIn(const variants::AnyOf& any) {
  Cells cells;
  for (const variants::Claim claim : any.claims) cells.push_back(claim.cell);
  return cells;
}

Cells CellsIn(const variants::Sum& sum) {
  Cells cells;
  for (const variants::Term term : sum.terms) cells.push_back(term.cell);
  return cells;
}

}  // namespace

std::vector<Breach> FindBreaches(const variants::Primitives& primitives, int size,
                                 std::span<const std::uint8_t> values) {
  const PartialGrid grid(size, values);
  std::vector<Breach> breaches;
  for (const variants::Distinct& distinct : primitives.distincts) {
    Cells repeats = grid.Repeats(distinct.cells);
    if (!repeats.empty()) breaches.push_back({distinct.source, std::move(repeats)});
  }
  const auto check = [&](const auto& list) {
    for (const auto& primitive : list) {
      if (grid.Allows(primitive)) continue;
      Cells cells = CellsIn(primitive);
      std::erase_if(cells, [&](int cell) { return grid[cell] == 0; });
      breaches.push_back({primitive.source, std::move(cells)});
    }
  };
  check(primitives.anyOfs);
  check(primitives.mustHolds);
  check(primitives.oneOfSets);
  check(primitives.relations);
  check(primitives.sums);
  check(primitives.machines);
  AddJointBreaches(primitives, size, values, breaches);
  return breaches;
}

std::vector<Digits> HarmlessDigits(const variants::Primitives& primitives, int size,
                                   std::span<const std::uint8_t> values) {
  PartialGrid grid(size, values);
  std::vector<Digits> digits;
  for (const int value : values) digits.push_back(value == 0 ? variants::UpTo(size) : 0);
  for (const variants::Distinct& distinct : primitives.distincts) {
    const Digits held = grid.Held(distinct.cells);
    for (const int cell : distinct.cells) digits[cell] &= ~held;
  }
  const auto narrow = [&](const auto& list) {
    for (const auto& primitive : list) grid.Narrow(primitive, CellsIn(primitive), digits);
  };
  narrow(primitives.anyOfs);
  narrow(primitives.mustHolds);
  narrow(primitives.oneOfSets);
  narrow(primitives.relations);
  narrow(primitives.sums);
  NarrowJointly(primitives, size, values, digits);
  return digits;
}

}  // namespace qd::sudoku
