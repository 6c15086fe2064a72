// Why a candidate would make a sum too high or too low.

#include <algorithm>
#include <limits>
#include <numeric>

#include "sudoku/variant_coach/model/sum_clue.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

/// Finds the lowest or the highest filling of a few cells of a sum, with no repeat among peers.
struct Extreme {
  const SumClue& sum;
  ClueDigits digits;
  Cells places;
  int sign;
  std::vector<int> chosen;
  std::vector<int> best;
  int bestTotal = std::numeric_limits<int>::max();

  void Fill(int total) {
    if (total >= bestTotal) return;
    if (chosen.size() == places.size()) {
      best = chosen;
      bestTotal = total;
      return;
    }
    const int place = places[chosen.size()];
    Digits options = digits[place];
    for (std::size_t at = 0; at < chosen.size(); ++at) {
      if (sum.Sees(place, places[at])) options &= ~Only(chosen[at]);
    }
    for (int step = 1; step <= maxSize; ++step) {
      const int digit = sign > 0 ? step : maxSize + 1 - step;
      if (!Has(options, digit)) continue;
      chosen.push_back(digit);
      Fill(total + step);
      chosen.pop_back();
    }
  }
};

/// A bound on some cells, with its digits if they are few: `1+2+6=9`.
std::string Witnessed(const SumClue& sum, ClueDigits digits, const CellMask& side, bool least,
                      int bound) {
  constexpr int mostCellsShown = 5;
  Extreme extreme{sum, digits, {}, least ? 1 : -1};
  for (const int cell : side) extreme.places.push_back(sum.PlaceOf(cell));
  const auto plain = [&](int place) { return std::abs(sum.weights[place]) == 1; };
  if (side.Size() > 1 && side.Size() <= mostCellsShown &&
      std::ranges::all_of(extreme.places, plain)) {
    extreme.Fill(0);
  }
  if (extreme.best.empty()) return std::to_string(bound);
  std::ranges::sort(extreme.best);
  std::string text;
  for (const int digit : extreme.best) text += fmt::format("{}{}", text.empty() ? "" : "+", digit);
  return fmt::format("{}={}", text, std::accumulate(extreme.best.begin(), extreme.best.end(), 0));
}

/// Candidates of one side that make it too high or too low, and by how much.
struct Excess {
  CellMask cells;
  Digits digits = 0;
  int sign = 0;
  bool high = false;
  /// The nearest that their side comes, and that the other side does.
  std::string own;
  std::string other;
};

void SayExcess(Teller& to, const SumClue& sum, const Excess& excess) {
  const CellMask side = excess.sign > 0 ? sum.Added() : sum.subtracted;
  const auto name = [&](const CellMask& cells) {
    if (cells == sum.mask) return Tr("the sum");
    if (!sum.IsArrow()) return to.names.Terms(sum, cells);
    return cells == sum.subtracted ? Tr("the bulb") : Tr("the arrow");
  };
  const char* sentence =
      excess.high
          ? Msg("With {digits} in {cells}, {side} would be at least {own}, but {rest} is at "
                "most {other}.")
          : Msg("With {digits} in {cells}, {side} would be at most {own}, but {rest} is at "
                "least {other}.");
  if (side == sum.mask) {
    sentence = excess.high ? Msg("With {digits} in {cells}, {side} would be at least {own}.")
                           : Msg("With {digits} in {cells}, {side} would be at most {own}.");
  } else if (side.Size() == 1 && sum.total == 0 &&
             std::abs(sum.weights[sum.PlaceOf(side.First())]) == 1) {
    sentence = excess.high ? Msg("{rest} is at most {other}, so {cells} cannot be more.")
                           : Msg("{rest} is at least {other}, so {cells} cannot be less.");
  }
  to.Say(Tr(sentence, Arg("digits", OrDigits(excess.digits)), Arg("side", name(side)),
            Arg("cells", to.names.OrCells(excess.cells)), Arg("own", excess.own),
            Arg("rest", name(sum.mask - side)), Arg("other", excess.other)),
         excess.cells | (sum.mask - side));
}

/// The removed digits of a cell with which its side must be too high, or too low.
Excess ExcessOf(const Teller& to, const SumClue& sum, Claim removal, bool high) {
  const int at = sum.PlaceOf(removal.cell);
  Excess excess{CellMask::Of(removal.cell), 0, sum.weights[at] > 0 ? 1 : -1, high};
  ClueCopy digits(sum, to.board);
  const Range other = sum.SideRange(digits.Span(), -excess.sign);
  const CellMask side = excess.sign > 0 ? sum.Added() : sum.subtracted;
  const int bound = high ? other.most : other.least;
  const int limit = bound + excess.sign * sum.total;
  // By how much the nearest of the digits misses, and that digit.
  std::pair nearest(std::numeric_limits<int>::max(), 0);
  for (const int digit : EachDigit(removal.digits)) {
    digits[at] = Only(digit);
    const Range own = sum.SideRange(digits.Span(), excess.sign);
    const int miss = high ? own.least - limit : limit - own.most;
    if (own.most < own.least || miss <= 0) continue;
    nearest = std::min(nearest, {miss, digit});
    excess.digits |= Only(digit);
  }
  if (excess.digits == 0) return excess;
  digits[at] = Only(nearest.second);
  excess.own = Witnessed(sum, digits.Span(), side, high, limit + (high ? 1 : -1) * nearest.first);
  excess.other = Witnessed(sum, digits.Span(), sum.mask - side, !high, bound);
  return excess;
}

}  // namespace

std::vector<Claim> SayBounds(Teller& to, const SumClue& sum, std::vector<Claim> removals) {
  constexpr int mostCellsAlike = 4;
  std::vector<Excess> excesses;
  for (Claim& removal : removals) {
    for (const bool high : {false, true}) {
      const Excess excess = ExcessOf(to, sum, removal, high);
      if (excess.digits == 0) continue;
      removal.digits &= ~excess.digits;
      const auto alike = std::ranges::find_if(excesses, [&](const Excess& one) {
        return one.digits == excess.digits && one.sign == excess.sign && one.high == high &&
               one.own == excess.own && one.cells.Size() < mostCellsAlike;
      });
      alike == excesses.end() ? excesses.push_back(excess) : alike->cells.Add(removal.cell);
    }
  }
  // The bulb comes first, since it is the easiest to see.
  std::ranges::stable_sort(excesses, {}, &Excess::sign);
  for (const Excess& excess : excesses) SayExcess(to, sum, excess);
  return removals;
}

}  // namespace qd::sudoku::variants::coach
