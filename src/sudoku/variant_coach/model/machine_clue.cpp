#include "sudoku/variant_coach/model/machine_clue.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace qd::sudoku::variants::coach {

/// One look at a line.
class MachineClue::Reading {
 public:
  Reading(const MachineClue& clue, ClueDigits digits)
      : clue_(clue), digits_(digits), states_(static_cast<int>(clue.moves_.size())) {
    ending_.resize((clue.Size() + 1) * states_);
    Ending(clue.Size(), clue.last_).set(clue.total_);
    for (int at = clue.Size() - 1; at >= 0; --at) {
      for (int state = 0; state < states_; ++state) {
        for (const Move& move : clue.moves_[state]) {
          if (Reads(move, at)) Ending(at, state) |= Ending(at + 1, move.to) >> move.points;
        }
      }
    }
  }

  bool NarrowRoughly() {
    if (!Ending(0, 0).test(0)) return false;
    std::array<Scores, Machine::maxStates> reached{Scores(1)};
    for (int at = 0; at < clue_.Size(); ++at) {
      std::array<Scores, Machine::maxStates> next{};
      Digits used = 0;
      for (int state = 0; state < states_; ++state) {
        if (reached[state].none()) continue;
        for (const Move& move : clue_.moves_[state]) {
          if (!Reads(move, at)) continue;
          const Scores scores = reached[state] << move.points & Ending(at + 1, move.to);
          next[move.to] |= scores;
          used |= scores.any() ? move.digits : 0;
        }
      }
      digits_[at] &= used;
      reached = next;
    }
    return true;
  }

  /// Reads the line with no repeat, unless there are too many ways to try.
  bool NarrowExactly() {
    std::size_t ways = 1;
    for (const Digits digits : digits_) ways = std::min(ways * CountBits(digits), mostSlots / 2);
    slots_.resize(std::min(mostSlots, std::bit_ceil(ways * 8)));
    room_ = static_cast<int>(slots_.size()) * 3 / 4;
    const bool possible = Finishes(0, 0, 0, 0);
    if (room_ < 0) return true;
    std::copy_n(used_.begin(), digits_.size(), digits_.begin());
    return possible;
  }

 private:
  using Scores = std::bitset<Machine::maxTotal + 1>;
  static constexpr std::size_t mostSlots = 4096;

  /// The scores with which the machine, in this state before that cell, can still end well.
  Scores& Ending(int at, int state) { return ending_[at * states_ + state]; }
  bool Reads(const Move& move, int at) const {
    return (move.digits & digits_[at]) != 0 && at < move.reach;
  }

  bool Finishes(int at, Digits taken, int state, int score) {
    if (at == clue_.Size()) return true;
    // A slot has this key, which is never 0, and the answer in its lowest bit.
    const std::uint32_t key = 1U << 31 | taken << 13 | state << 8 | score << 1;
    std::size_t slot = (key * 0x9E3779B1U >> 18) & (slots_.size() - 1);
    for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      if ((slots_[slot] & ~1U) == key) return (slots_[slot] & 1) != 0;
    }
    if (--room_ < 0) return false;
    clue_.CountWork(2);
    slots_[slot] = key;
    for (const Move& move : clue_.moves_[state]) {
      const Digits options = move.digits & digits_[at] & ~taken;
      const int scored = score + move.points;
      if (options == 0 || at >= move.reach || scored > clue_.total_) continue;
      if (!Ending(at + 1, move.to)[scored]) continue;
      for (const int digit : EachDigit(options)) {
        if (!Finishes(at + 1, taken | Only(digit), move.to, scored)) continue;
        used_[at] |= Only(digit);
        slots_[slot] |= 1;
      }
    }
    return (slots_[slot] & 1) != 0;
  }

  const MachineClue& clue_;
  ClueDigits digits_;
  int states_;
  std::vector<Scores> ending_;
  std::vector<std::uint32_t> slots_;
  int room_ = 0;
  std::array<PackedDigits, maxSize> used_{};
};

MachineClue::MachineClue(const Machine& machine, const Setting& setting)
    : Clue(Kind::Machine, machine.source, setting), last_(machine.last), total_(machine.total) {
  for (const int cell : machine.cells) {
    allDiffer_ &= setting.peers[cell].Contains(mask);
    PlaceFor(cell);
  }
  int highest = last_;
  for (const Move& move : machine.moves) highest = std::max({highest, move.from, move.to});
  moves_.resize(highest + 1);
  for (const Move& move : machine.moves) moves_[move.from].push_back(move);
}

Verdict MachineClue::Reckon(ClueDigits digits, Depth depth) const {
  CountWork(2 * Size() * Size());
  Reading reading(*this, digits);
  const bool exactly = depth == Depth::Exact && allDiffer_;
  // A row holds every digit, which is no news.
  return {reading.NarrowRoughly() && (!exactly || reading.NarrowExactly()), 0};
}

}  // namespace qd::sudoku::variants::coach
