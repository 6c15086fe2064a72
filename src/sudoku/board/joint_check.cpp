#include "sudoku/board/joint_check.h"

#include <algorithm>
#include <bit>

#include "common/bits.h"

namespace qd::sudoku {
namespace {

using variants::Digits;
using Filling = std::span<const std::uint8_t>;
using Chain = std::span<const variants::Relation>;

/// Whether that many different ones of the digits add up to the total.
bool CanAddUp(Digits digits, int count, int total) {
  if (count == 0) return total == 0;
  if (CountBits(digits) < count) return false;
  int least = 0;
  int most = 0;
  Digits low = digits;
  Digits high = digits;
  for (int taken = 0; taken < count; ++taken) {
    const auto highest = static_cast<int>(std::bit_width(high));
    least += variants::Lowest(low);
    most += highest;
    low &= low - 1;
    high &= ~variants::Only(highest);
  }
  if (total < least || total > most) return false;
  const Digits rest = digits & (digits - 1);
  return total == least || total == most ||
         CanAddUp(rest, count - 1, total - variants::Lowest(digits)) ||
         CanAddUp(rest, count, total);
}

/// What is left to do in a cage.
struct OpenCage {
  Digits unused = 0;
  int blanks = 0;
  int total = 0;

  bool Possible() const { return CanAddUp(unused, blanks, total); }
};

/// Calls back with each sum whose cells its constraint also keeps apart.
template <typename Visit>
void ForEachOpenCage(const variants::Primitives& primitives, int size, Filling values,
                     Visit visit) {
  auto apart = primitives.distincts.begin();
  for (const variants::Sum& sum : primitives.sums) {
    // Both lists are in the order of the constraints.
    while (apart != primitives.distincts.end() && apart->source < sum.source) ++apart;
    if (apart == primitives.distincts.end() || apart->source != sum.source) continue;
    const auto same = [](variants::Term term, int cell) {
      return term.cell == cell && term.weight == 1;
    };
    if (!std::ranges::equal(sum.terms, apart->cells, same)) continue;
    OpenCage cage{variants::UpTo(size), 0, sum.total};
    for (const int cell : apart->cells) {
      cage.total -= values[cell];
      cage.blanks += values[cell] == 0 ? 1 : 0;
      if (values[cell] != 0) cage.unused &= ~variants::Only(values[cell]);
    }
    visit(*apart, cage);
  }
}

/// Calls back with each run of relations in which one starts where the last has ended.
template <typename Visit>
void ForEachChain(const variants::Primitives& primitives, Visit visit) {
  for (Chain rest = primitives.relations; !rest.empty();) {
    std::size_t length = 1;
    while (length < rest.size() && rest[length].source == rest[0].source &&
           rest[length].first == rest[length - 1].second) {
      ++length;
    }
    if (length > 1) visit(rest.first(length));
    rest = rest.subspan(length);
  }
}

/// For each cell of a chain, the digits that those before it allow.
std::vector<Digits> ReachAlong(Chain chain, int size, Filling values) {
  const auto range = [&](int cell) {
    return values[cell] != 0 ? variants::Only(values[cell]) : variants::UpTo(size);
  };
  std::vector<Digits> reach = {range(chain.front().first)};
  for (const variants::Relation& step : chain) {
    Digits next = 0;
    for (Digits rest = reach.back(); rest != 0; rest &= rest - 1) {
      next |= step.table[variants::Lowest(rest) - 1];
    }
    reach.push_back(next & range(step.second));
  }
  return reach;
}

}  // namespace

void AddJointBreaches(const variants::Primitives& primitives, int size, Filling values,
                      std::vector<Breach>& breaches) {
  const auto add = [&](int source, variants::Cells cells) {
    std::erase_if(cells, [&](int cell) { return values[cell] == 0; });
    if (std::ranges::count(breaches, source, &Breach::source) > 0) return;
    breaches.push_back({source, std::move(cells)});
  };
  ForEachOpenCage(primitives, size, values, [&](const variants::Distinct& apart, OpenCage cage) {
    if (!cage.Possible()) add(apart.source, apart.cells);
  });
  ForEachChain(primitives, [&](Chain chain) {
    const std::vector<Digits> reach = ReachAlong(chain, size, values);
    if (reach.back() != 0) return;
    // The cells from the last filled one to that at which nothing fits.
    variants::Cells cells = {chain.front().first};
    for (std::size_t step = 0; reach[step] != 0; ++step) {
      if (values[chain[step].first] != 0) cells = {chain[step].first};
      cells.push_back(chain[step].second);
    }
    add(chain.front().source, std::move(cells));
  });
}

void NarrowJointly(const variants::Primitives& primitives, int size, Filling values,
                   std::vector<Digits>& digits) {
  ForEachOpenCage(primitives, size, values, [&](const variants::Distinct& apart, OpenCage cage) {
    if (cage.blanks == 0 || !cage.Possible()) return;
    Digits fitting = 0;
    for (Digits rest = cage.unused; rest != 0; rest &= rest - 1) {
      const int digit = variants::Lowest(rest);
      const Digits only = variants::Only(digit);
      if (CanAddUp(cage.unused & ~only, cage.blanks - 1, cage.total - digit)) fitting |= only;
    }
    for (const int cell : apart.cells) digits[cell] &= fitting;
  });
  ForEachChain(primitives, [&](Chain chain) {
    std::vector<Digits> reach = ReachAlong(chain, size, values);
    if (reach.back() == 0) return;
    digits[chain.back().second] &= reach.back();
    for (std::size_t step = chain.size(); step-- > 0;) {
      for (int digit = 1; digit <= size; ++digit) {
        if ((chain[step].table[digit - 1] & reach[step + 1]) == 0)
          reach[step] &= ~variants::Only(digit);
      }
      digits[chain[step].first] &= reach[step];
    }
  });
}

}  // namespace qd::sudoku
