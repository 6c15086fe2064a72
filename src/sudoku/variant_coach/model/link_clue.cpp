#include "sudoku/variant_coach/model/link_clue.h"

#include <algorithm>
#include <array>

namespace qd::sudoku::variants::coach {
namespace {

/// A candidate that takes more tries than these to refute is left to a supposition.
constexpr int triesForCandidate = 24;
/// No more cells than these are filled in every way.
constexpr int mostCellsToFill = 24;

}  // namespace

bool LinkClue::Tie::Narrow(ClueDigits digits) const {
  Digits firsts = 0;
  Digits seconds = 0;
  for (const int digit : EachDigit(digits[first])) {
    const Digits partners = table[digit - 1] & digits[second];
    firsts |= partners != 0 ? Only(digit) : 0;
    seconds |= partners;
  }
  const bool changed = firsts != digits[first] || seconds != digits[second];
  digits[first] = firsts;
  digits[second] = seconds;
  return changed;
}

void LinkClue::Add(const Relation& relation) {
  Tie tie{PlaceFor(relation.first), PlaceFor(relation.second), relation.table};
  if (Sees(tie.first, tie.second)) {
    for (int digit = 1; digit <= maxSize; ++digit) tie.table[digit - 1] &= ~Only(digit);
  }
  ties.push_back(tie);
}

void LinkClue::Add(const AnyOf& anyOf) {
  choices.push_back(anyOf.claims);
  for (Claim& claim : choices.back()) claim.cell = PlaceFor(claim.cell);
}

void LinkClue::Add(const MustHold& mustHold) {
  for (const int cell : mustHold.cells) PlaceFor(cell);
  listed |= mustHold.digits;
}

void LinkClue::Add(const OneOfSets& oneOfSets) {
  for (const int cell : oneOfSets.cells) PlaceFor(cell);
  sets = oneOfSets.sets;
}

bool LinkClue::NarrowByChoices(ClueDigits digits, bool& changed) const {
  for (const std::vector<Claim>& claims : choices) {
    Claim only{-1, 0};
    bool several = false;
    for (const Claim claim : claims) {
      if ((digits[claim.cell] & claim.digits) == 0) continue;
      several |= only.cell >= 0 && only.cell != claim.cell;
      only = {claim.cell, only.digits | claim.digits};
    }
    if (only.cell < 0) return false;
    if (several || (digits[only.cell] & ~only.digits) == 0) continue;
    digits[only.cell] &= only.digits;
    changed = true;
  }
  return true;
}

bool LinkClue::NarrowByList(ClueDigits digits) const {
  Digits missing = listed;
  for (const Digits own : digits) missing &= IsDecided(own) ? ~own : ~Digits{0};
  int room = 0;
  for (const Digits own : digits) room += !IsDecided(own) && (own & missing) != 0 ? 1 : 0;
  if ((missing & ~UnionOf(digits)) != 0 || room < CountBits(missing)) return false;
  if (room > CountBits(missing)) return true;
  for (PackedDigits& own : digits) {
    if (!IsDecided(own) && (own & missing) != 0) own &= missing;
  }
  return true;
}

Verdict LinkClue::NarrowBySets(ClueDigits digits, Depth depth) const {
  std::array<PackedDigits, maxSize> used{};
  Digits some = 0;
  Digits every = UpTo(maxSize);
  for (const Digits set : sets) {
    if (!MayHoldSet(digits, set)) continue;
    if (depth == Depth::Exact && !Arrange(digits, set, used.data())) continue;
    some |= set;
    every &= set;
  }
  for (int at = 0; at < Size(); ++at) digits[at] &= depth == Depth::Exact ? used[at] : some;
  return {some != 0, every};
}

Verdict LinkClue::Glance(ClueDigits digits, Depth depth) const {
  CountWork(Size() + static_cast<int>(sets.size() + choices.size() / 4));
  if (!sets.empty()) return NarrowBySets(digits, depth);
  for (bool changed = true; changed;) {
    changed = false;
    for (const Tie& tie : ties) {
      changed |= tie.Narrow(digits);
      if (digits[tie.first] == 0) return {false};
    }
    if (!NarrowByChoices(digits, changed)) return {false};
  }
  return {listed == 0 || NarrowByList(digits)};
}

bool LinkClue::FindWay(ClueDigits digits, int& tries) const {
  if (!ClearPeers(*this, digits)) return false;
  const bool full = std::ranges::all_of(digits, IsDecided);
  if (!Glance(digits, Depth::Rough).possible) return false;
  if (full || --tries < 0) return true;
  const auto open = std::ranges::find_if_not(digits, IsDecided);
  if (open == digits.end()) return FindWay(digits, tries);
  std::array<PackedDigits, mostCellsToFill> before;
  std::ranges::copy(digits, before.begin());
  for (const int digit : EachDigit(*open)) {
    *open = Only(digit);
    if (FindWay(digits, tries)) return true;
    std::copy_n(before.begin(), Size(), digits.begin());
  }
  return false;
}

Verdict LinkClue::Reckon(ClueDigits digits, Depth depth) const {
  const Verdict glance = Glance(digits, depth);
  if (depth == Depth::Rough || !glance.possible || !sets.empty() || Size() > mostCellsToFill) {
    return glance;
  }
  // Between two cells, and along a thermometer or an indexer's pointers, a glance sees all.
  if (Size() <= 2 || technique == TechniqueId::Thermometer || technique == TechniqueId::Indexer) {
    return glance;
  }
  std::array<PackedDigits, mostCellsToFill> used{};
  std::array<PackedDigits, mostCellsToFill> trial;
  const ClueDigits way = std::span(trial).first(Size());
  Digits every = UpTo(maxSize);
  for (int at = 0; at < Size(); ++at) {
    for (const int digit : EachDigit(digits[at] & ~used[at])) {
      std::ranges::copy(digits, trial.begin());
      trial[at] = Only(digit);
      int tries = triesForCandidate + Size();
      if (!FindWay(way, tries)) continue;
      for (int other = 0; other < Size(); ++other) used[other] |= way[other];
      every &= UnionOf(way);
    }
    digits[at] &= used[at];
    if (digits[at] == 0) return {false};
  }
  return {true, every};
}

}  // namespace qd::sudoku::variants::coach
