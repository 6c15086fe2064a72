#include "sudoku/variant_generator/filler.h"

#include <algorithm>

#include "common/bits.h"
#include "sudoku/rules/primitives.h"

namespace qd::sudoku::variants::setting {
namespace {

constexpr int deadEndsBetweenRestarts = 60;

constexpr bool IsSingle(Digits digits) { return (digits & (digits - 1)) == 0; }

/// Guesses at the cell with the fewest digits for the number of dead ends that it has caused.
class Filler {
 public:
  Filler(const Rules& rules, Random& random, const Values& near)
      : size_(rules.size),
        cellCount_(rules.CellCount()),
        primitives_(Reduce(rules)),
        random_(random),
        near_(near),
        groupsOf_(cellCount_),
        relationsOf_(cellCount_),
        blame_(cellCount_, 1),
        stack_(cellCount_, UpTo(size_)) {
    for (const Distinct& group : primitives_.distincts) {
      for (const int cell : group.cells) groupsOf_[cell].push_back(&group);
    }
    for (const Relation& pair : primitives_.relations) {
      for (const int cell : {pair.first, pair.second}) relationsOf_[cell].push_back(&pair);
    }
  }

  std::optional<Values> Run(int patience) {
    now_ = stack_.data();
    for (const Relation& pair : primitives_.relations) changed_.push_back(pair.first);
    if (!primitives_.anyOfs.empty() || !Propagate()) return std::nullopt;
    stack_.resize(static_cast<std::size_t>(cellCount_) * (cellCount_ + 1));
    for (; patience > 0; patience -= deadEndsBetweenRestarts) {
      deadEndsLeft_ = std::min(patience, deadEndsBetweenRestarts);
      if (Search(stack_.data())) {
        Values grid(cellCount_);
        std::transform(now_, now_ + cellCount_, grid.begin(), Lowest);
        return grid;
      }
      if (deadEndsLeft_ > 0) break;
    }
    return std::nullopt;
  }

 private:
  /// Leaves the full grid in `now_`. What it rules out in `state` is proved.
  bool Search(Digits* state) {
    while (true) {
      now_ = state;
      const int cell = ChooseCell();
      if (cell < 0) return true;
      const Digits digit = ChooseDigit(cell);
      now_ = std::copy_n(state, cellCount_, state + cellCount_) - cellCount_;
      if (Keep(cell, digit) && Propagate()) {
        if (Search(now_)) return true;
        if (deadEndsLeft_ <= 0) return false;
      }
      now_ = state;
      if (!Keep(cell, ~digit) || !Propagate()) {
        // A proof at the root must not look like a search that ran out.
        deadEndsLeft_ = state == stack_.data() ? 1 : deadEndsLeft_ - 1;
        return false;
      }
    }
  }

  int ChooseCell() {
    int best = -1;
    int bestCount = 0;
    int cell = random_.Below(cellCount_);
    for (int left = cellCount_; left > 0; --left, cell = cell + 1 == cellCount_ ? 0 : cell + 1) {
      if (IsSingle(now_[cell])) continue;
      const int count = CountBits(now_[cell]);
      if (best >= 0 && count * blame_[best] >= bestCount * blame_[cell]) continue;
      best = cell;
      bestCount = count;
    }
    return best;
  }

  Digits ChooseDigit(int cell) {
    Digits digits = now_[cell];
    if (!near_.empty() && Has(digits, near_[cell])) return Only(near_[cell]);
    for (int skip = random_.Below(CountBits(digits)); skip > 0; --skip) digits &= digits - 1;
    return Only(Lowest(digits));
  }

  bool Keep(int cell, Digits digits) {
    const Digits left = now_[cell] & digits;
    if (left == now_[cell]) return true;
    if (left == 0) {
      ++blame_[cell];
      changed_.clear();
      return false;
    }
    now_[cell] = left;
    narrowed_ = true;
    if (IsSingle(left) || !relationsOf_[cell].empty()) changed_.push_back(cell);
    return true;
  }

  bool Propagate() {
    const auto all = [&](const auto& list) {
      return std::ranges::all_of(list, [&](const auto& item) { return Narrow(item); });
    };
    do {
      while (!changed_.empty()) {
        const int cell = changed_.back();
        changed_.pop_back();
        if (!Spread(cell)) return false;
      }
      narrowed_ = false;
      if (!all(primitives_.sums) || !all(primitives_.oneOfSets) || !all(primitives_.distincts)) {
        changed_.clear();
        return false;
      }
    } while (narrowed_);
    return true;
  }

  bool Spread(int cell) {
    const Digits digits = now_[cell];
    if (IsSingle(digits)) {
      for (const Distinct* group : groupsOf_[cell]) {
        for (const int other : group->cells) {
          if ((now_[other] & digits) != 0 && other != cell && !Keep(other, ~digits)) return false;
        }
      }
    }
    return std::ranges::all_of(relationsOf_[cell], [&](auto* pair) { return Narrow(*pair); });
  }

  bool Narrow(const Relation& pair) {
    Digits first = 0;
    Digits second = 0;
    for (Digits rest = now_[pair.first]; rest != 0; rest &= rest - 1) {
      const Digits partners = pair.table[Lowest(rest) - 1] & now_[pair.second];
      if (partners != 0) first |= Only(Lowest(rest));
      second |= partners;
    }
    return Keep(pair.first, first) && Keep(pair.second, second);
  }

  /// Places each digit that has one place left in a house.
  bool Narrow(const Distinct& group) {
    if (std::ssize(group.cells) < size_) return true;
    Digits once = 0;
    Digits twice = 0;
    Digits placed = 0;
    for (const int cell : group.cells) {
      twice |= once & now_[cell];
      once |= now_[cell];
      placed |= IsSingle(now_[cell]) ? now_[cell] : 0;
    }
    if (once != UpTo(size_)) {
      for (const int cell : group.cells) blame_[cell] += IsSingle(now_[cell]) ? 0 : 1;
      return false;
    }
    const Digits hidden = once & ~twice & ~placed;
    return hidden == 0 || std::ranges::all_of(group.cells, [&](int cell) {
             const Digits own = now_[cell] & hidden;
             return own == 0 || Keep(cell, IsSingle(own) ? own : 0);
           });
  }

  bool Narrow(const OneOfSets& group) {
    Digits present = 0;
    for (const int cell : group.cells) present |= now_[cell];
    Digits possible = 0;
    for (const Digits set : group.sets) {
      const auto fits = [&](int cell) { return (now_[cell] & set) != 0; };
      if ((set & ~present) == 0 && std::ranges::all_of(group.cells, fits)) possible |= set;
    }
    return std::ranges::all_of(group.cells, [&](int cell) { return Keep(cell, possible); });
  }

  std::pair<int, int> Bounds(Term term) const {
    const int low = term.weight * Lowest(now_[term.cell]);
    const int high = term.weight * static_cast<int>(std::bit_width(now_[term.cell]));
    return {std::min(low, high), std::max(low, high)};
  }

  bool Narrow(const Sum& sum) {
    int roomAbove = sum.total;
    int roomBelow = -sum.total;
    for (const Term term : sum.terms) {
      const auto [least, most] = Bounds(term);
      roomAbove -= least;
      roomBelow += most;
    }
    return std::ranges::all_of(sum.terms, [&](Term term) {
      const auto [least, most] = Bounds(term);
      if (most - least <= std::min(roomAbove, roomBelow)) return true;
      Digits fitting = 0;
      for (int digit = 1; digit <= size_; ++digit) {
        const int part = digit * term.weight;
        if (part - least <= roomAbove && most - part <= roomBelow) fitting |= Only(digit);
      }
      return Keep(term.cell, fitting);
    });
  }

  int size_;
  int cellCount_;
  Primitives primitives_;
  Random& random_;
  const Values& near_;
  std::vector<std::vector<const Distinct*>> groupsOf_;
  std::vector<std::vector<const Relation*>> relationsOf_;
  std::vector<int> blame_;
  /// The candidates of every cell, at each depth of the search.
  std::vector<Digits> stack_;
  Digits* now_ = nullptr;
  Cells changed_;
  bool narrowed_ = false;
  int deadEndsLeft_ = 0;
};

}  // namespace

std::optional<Values> Fill(const Rules& rules, Random& random, int patience, const Values& near) {
  return Filler(rules, random, near).Run(patience);
}

}  // namespace qd::sudoku::variants::setting
