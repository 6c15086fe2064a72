#include "sudoku/variant_solver/brancher.h"

#include <algorithm>
#include <bit>

#include "common/bits.h"

namespace qd::sudoku::variants::solver {
namespace {

/// Weighing values costs more than a short search would gain.
constexpr std::int64_t deadEndsBeforeValues = 500;

/// Most searches end within so many dead ends. They do best to guess the sets of cages and to
/// follow the latest dead ends, both of which would make a long proof far longer.
constexpr std::int64_t shortSearch = 300;
constexpr float worthOfSetAtFirst = 5;

/// What a variable's score counts for, by its number of values. A fixed one is never chosen.
constexpr auto worthOfSize = [] {
  std::array<float, 33> table{};
  for (int size = 2; size <= 32; ++size) table[size] = 1 / (static_cast<float>(size) - 0.5F);
  return table;
}();

constexpr int tableBits = 11;
constexpr auto bitCounts = [] {
  std::array<std::uint8_t, 1 << tableBits> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) table[bits] = CountBits(bits);
  return table;
}();

int CountValues(Mask values) {
  return values < bitCounts.size() ? bitCounts[values] : CountBits(values);
}

using DigitScores = std::array<float, maxSize>;

}  // namespace

Brancher::Brancher(const Network& network)
    : network_(network), domains_(network.domains), scores_(network.firstScores) {
  if (network.ordersDigits) valueScores_.resize(domains_.Count());
}

std::optional<Literal> Brancher::Choose() const {
  return valueScores_.empty() || deadEnds_ < deadEndsBeforeValues ? ChooseVariable()
                                                                  : ChooseValue();
}

std::optional<Literal> Brancher::ChooseVariable() const {
  // Positive floats are in the order of their bits, so a score and its variable make one number
  // whose maximum needs no branch.
  const auto bestOf = [&](int begin, int end, float worth) {
    std::uint64_t best = 0;
    for (int variable = begin; variable < end; ++variable) {
      const float score =
          (scores_[variable] + 1e-20F) * worthOfSize[CountValues(domains_[variable])] * worth;
      best = std::max(best, std::uint64_t{std::bit_cast<std::uint32_t>(score)} << 32 |
                                ~static_cast<std::uint32_t>(variable));
    }
    return best;
  };
  const int cells = network_.CellCount();
  const std::uint64_t best =
      std::max(bestOf(0, cells, 1),
               bestOf(cells, domains_.Count(), deadEnds_ < shortSearch ? worthOfSetAtFirst : 1));
  if (best >> 32 == 0) return std::nullopt;
  const auto variable = static_cast<int>(~static_cast<std::uint32_t>(best));
  return Literal{variable, LowestBit(domains_[variable])};
}

/// A variable's values and a digit's places in a house are both sets of options, of which one is
/// true. The best set has the highest mean score for its size.
std::optional<Literal> Brancher::ChooseValue() const {
  std::array<DigitScores, maxSize * maxSize> scores;
  std::array<DigitScores, maxSize * maxSize> present;
  std::optional<Literal> best;
  float bestScore = -1;
  for (int variable = 0; variable < domains_.Count(); ++variable) {
    if (AtMostOne(domains_[variable])) continue;
    const bool isCell = variable < network_.CellCount();
    if (isCell) scores[variable] = present[variable] = {};
    float sum = 0;
    float count = 0;
    for (Mask rest = domains_[variable]; rest != 0; rest &= rest - 1, ++count) {
      const int value = std::countr_zero(rest);
      sum += valueScores_[variable][value];
      if (!isCell) continue;
      scores[variable][value] = valueScores_[variable][value];
      present[variable][value] = 1;
    }
    if (sum <= bestScore * count * count) continue;
    bestScore = sum / (count * count);
    best = BestValue(variable);
  }
  if (!best) return best;
  for (const Cells& house : network_.fullHouses) {
    DigitScores sums{};
    DigitScores counts{};
    for (const int cell : house) {
      if (AtMostOne(domains_[cell])) continue;
      for (int value = 0; value < maxSize; ++value) sums[value] += scores[cell][value];
      for (int value = 0; value < maxSize; ++value) counts[value] += present[cell][value];
    }
    for (int value = 0; value < std::ssize(house); ++value) {
      if (sums[value] <= bestScore * counts[value] * counts[value]) continue;
      bestScore = sums[value] / (counts[value] * counts[value]);
      best = BestPlace(house, value);
    }
  }
  return best;
}

Literal Brancher::BestValue(int variable) const {
  int best = std::countr_zero(domains_[variable]);
  for (Mask rest = domains_[variable]; rest != 0; rest &= rest - 1) {
    const int value = std::countr_zero(rest);
    if (valueScores_[variable][value] > valueScores_[variable][best]) best = value;
  }
  return {variable, Mask{1} << best};
}

Literal Brancher::BestPlace(const Cells& house, int value) const {
  int best = -1;
  for (const int cell : house) {
    if ((domains_[cell] >> value & 1) == 0) continue;
    if (best < 0 || valueScores_[cell][value] > valueScores_[best][value]) best = cell;
  }
  return {best, Mask{1} << value};
}

void Brancher::Note(const Learner& deadEnd) {
  // A short clause says more about each of its variables, and so does one that nearly fixes it.
  const float share = bump_ / static_cast<float>(deadEnd.Clause().size());
  const float least = deadEnds_ < shortSearch ? 0.6F : 0;
  const Mask* const root = domains_.Before(1);
  for (const int variable : deadEnd.Involved()) scores_[variable] += share * 0.22F;
  for (const auto [variable, values] : deadEnd.Clause()) {
    const auto most = static_cast<float>(CountValues(root[variable]) - 1);
    scores_[variable] += share * (least + static_cast<float>(CountValues(values)) / most);
    if (valueScores_.empty()) continue;
    for (Mask rest = values; rest != 0; rest &= rest - 1) {
      valueScores_[variable][std::countr_zero(rest)] += share;
    }
  }
  Fade();
}

/// The longer the search, the longer its memory: a proof is shorter if it keeps to one order.
void Brancher::Fade() {
  const float memory = ++deadEnds_ < shortSearch ? 50 : 100 + static_cast<float>(deadEnds_) * 0.02F;
  bump_ *= 1 + 1 / memory;
  if (bump_ < 1e20F) return;
  for (float& score : scores_) score /= bump_;
  for (ValueScores& scores : valueScores_) {
    for (float& score : scores) score /= bump_;
  }
  bump_ = 1;
}

}  // namespace qd::sudoku::variants::solver
