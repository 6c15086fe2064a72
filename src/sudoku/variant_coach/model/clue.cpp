#include "sudoku/variant_coach/model/clue.h"

#include <algorithm>

namespace qd::sudoku::variants::coach {
namespace {

/// Returns false when it gives up.
bool AddWays(const Clue& clue, Way digits, int most, int& tries, std::vector<Way>& ways) {
  if (--tries < 0) return false;
  if (!ClearPeers(clue, digits)) return true;
  const bool full = std::ranges::all_of(digits, IsDecided);
  if (!clue.Narrow(digits, Depth::Rough).possible) return true;
  if (full) {
    ways.push_back(std::move(digits));
    return std::ssize(ways) <= most;
  }
  const auto open = std::ranges::find_if_not(digits, IsDecided);
  if (open == digits.end()) return AddWays(clue, digits, most, tries, ways);
  for (const int digit : EachDigit(*open)) {
    *open = Only(digit);
    if (!AddWays(clue, digits, most, tries, ways)) return false;
  }
  return true;
}

}  // namespace

int Clue::PlaceOf(int cell) const {
  return static_cast<int>(std::ranges::find(cells, cell) - cells.begin());
}

int Clue::PlaceFor(int cell) {
  if (mask.Has(cell)) return PlaceOf(cell);
  mask.Add(cell);
  cells.push_back(cell);
  return Size() - 1;
}

Verdict Clue::Recall(ClueDigits digits) const {
  constexpr int slotBits = 10;
  exactLooks_ = looksBeforeCache;
  CountWork(1);
  if (Size() > maxSize) return Reckon(digits, Depth::Exact);
  const int width = 2 * Size() + 2;
  // An unused slot says, rightly, that cells without candidates cannot be filled.
  if (cache_.empty()) cache_.resize(width << slotBits);
  std::uint32_t hash = 0;
  for (const Digits own : digits) hash = (hash + own) * 0x9E3779B1U;
  PackedDigits* const before = &cache_[(hash >> (32 - slotBits)) * width];
  PackedDigits* const after = before + Size();
  PackedDigits* const verdict = after + Size();
  Digits differing = 0;
  for (int at = 0; at < Size(); ++at) differing |= before[at] ^ digits[at];
  if (differing == 0) {
    std::copy_n(after, Size(), digits.begin());
    return {verdict[0] != 0, verdict[1]};
  }
  std::ranges::copy(digits, before);
  const Verdict found = Reckon(digits, Depth::Exact);
  std::ranges::copy(digits, after);
  verdict[0] = found.possible ? 1 : 0;
  verdict[1] = found.mayBeHeld;
  return found;
}

std::vector<Way> ListWays(const Clue& clue, std::span<const PackedDigits> digits, int most) {
  constexpr int triesForEachWay = 12;
  int tries = most * triesForEachWay;
  std::vector<Way> ways;
  if (!AddWays(clue, Way(digits.begin(), digits.end()), most, tries, ways)) ways.clear();
  return ways;
}

bool ClearPeers(const Clue& clue, ClueDigits digits) {
  for (bool again = true; again;) {
    again = false;
    for (int one = 0; one < clue.Size(); ++one) {
      if (!IsDecided(digits[one])) continue;
      for (int other = 0; other < clue.Size(); ++other) {
        if ((digits[other] & digits[one]) == 0 || !clue.Sees(one, other)) continue;
        digits[other] &= ~digits[one];
        if (digits[other] == 0) return false;
        again |= other < one && IsDecided(digits[other]);
      }
    }
  }
  return true;
}

}  // namespace qd::sudoku::variants::coach
