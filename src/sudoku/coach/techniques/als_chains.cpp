#include "sudoku/coach/techniques/als_chains.h"

#include <algorithm>
#include <vector>

#include "sudoku/coach/techniques/almost_locked_set.h"
#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

using SetList = std::vector<AlmostLockedSet>;

/// The digits that two sets cannot both have.
DigitSet Contested(const AlmostLockedSet& one, const AlmostLockedSet& other) {
  DigitSet contested;
  for (const int digit : one.digits & other.digits) {
    if (one.CompetesWith(other, digit)) contested.Add(digit);
  }
  return contested;
}

/// The candidates of these digits that are false whichever of the two sets has the digit.
CandidateSet SeenByBoth(const AlmostLockedSet& one, const AlmostLockedSet& other, DigitSet digits) {
  CandidateSet seen;
  for (const int digit : digits) seen[digit] = one.seen[digit] & other.seen[digit];
  return seen;
}

/// A set in a chain, and the digit for which it competes with the one before.
struct Member {
  const AlmostLockedSet* set;
  int entry = 0;
};

char Letter(std::size_t index) { return static_cast<char>('A' + index); }

/// The arrow from one set's places for a digit to another's.
Link Between(const AlmostLockedSet& from, const AlmostLockedSet& to, int digit) {
  return {{from.places[digit].First(), digit}, {to.places[digit].First(), digit}, false};
}

/// Draws and names the sets. The argument starts with the first doing without one of `digits`.
void Introduce(Step& step, const std::vector<Member>& chain, DigitSet digits) {
  for (std::size_t index = 0; index < chain.size(); ++index) {
    const auto [set, entry] = chain[index];
    Tell(step,
         Tr("Set {letter} is {cells}, with the candidates {digits}.", Arg("letter", Letter(index)),
            Arg("cells", Names(set->cells)), Arg("digits", Names(set->digits))))
        .Show(set->places);
    if (index == 0) continue;
    Draw(step, CandidateSet(chain[index - 1].set->places[entry], entry), Role::On);
    Draw(step, CandidateSet(set->places[entry], entry), Role::Off);
  }
  for (const Member member : chain) Draw(step, member.set->places);
  Tell(step, Tr("Each set has one more digit than it has cells, so it can do without only one."))
      .Light(step.cells);
  const CellSet first = chain.front().set->cells;
  StartIn(step, *SharedHouse(first));
  step.nudge = Tr("Start from {cells}, and see what follows without {digits} there.",
                  Arg("cells", Names(first)), Arg("digits", OrNames(digits)));
}

void DescribeChain(Step& step, const std::vector<Member>& chain, DigitSet digits) {
  const auto places = [](const AlmostLockedSet& set, DigitSet some) {
    CandidateSet found;
    for (const int digit : some) found[digit] = set.places[digit];
    return found;
  };
  const AlmostLockedSet& first = *chain.front().set;
  Introduce(step, chain, digits);
  Tell(step, Tr("If A does without {digits}, it has {digit}.", Arg("digits", OrNames(digits)),
                Arg("digit", chain[1].entry)))
      .Show(places(first, digits), Role::Off)
      .Show(places(first, {chain[1].entry}), Role::On)
      .Light(first.cells);
  for (std::size_t index = 1; index < chain.size(); ++index) {
    const auto [set, entry] = chain[index];
    const DigitSet gained = index + 1 == chain.size() ? digits : DigitSet{chain[index + 1].entry};
    Tell(step, Tr("That rules out every {digit} in {letter}, which then has {digits}.",
                  Arg("digit", entry), Arg("letter", Letter(index)), Arg("digits", Names(gained))))
        .Show(places(*set, {entry}), Role::Off)
        .Show(places(*set, gained) | places(*chain[index - 1].set, {entry}), Role::On)
        .Light(set->cells)
        .Arrow(Between(*chain[index - 1].set, *set, entry));
  }
  for (const int digit : digits) {
    TellOneOfThem(step, first.places[digit] | chain.back().set->places[digit], digit);
  }
}

void DescribeDoublyLinked(Step& step, const AlmostLockedSet& one, const AlmostLockedSet& other,
                          DigitSet contested) {
  const int first = contested.First();
  const int second = (contested - DigitSet{first}).First();
  Draw(step, CandidateSet(other.places[second], second), Role::On);
  Draw(step, CandidateSet(one.places[second], second), Role::Off);
  Introduce(step, {{&one}, {&other, first}}, contested);
  for (const Link& link : {Between(other, one, second), Between(one, other, first)}) {
    const int digit = link.from.digit;
    Tell(step, Tr("They cannot both have {digit}, because each place for it in A shares a row, "
                  "column or box with each in B.",
                  Arg("digit", digit)))
        .Show(one.places[digit] | other.places[digit], digit)
        .Arrow(link);
  }
  Tell(step, Tr("So each set takes one of those two digits, and needs all its others."))
      .Show(one.places | other.places);
  for (const int digit : contested) {
    TellOneOfThem(step, one.places[digit] | other.places[digit], digit);
  }
  for (const AlmostLockedSet* set : {&one, &other}) {
    for (const int digit : set->digits - contested) TellOneOfThem(step, set->places[digit], digit);
  }
}

bool OfferDoublyLinked(const Sink& sink, const AlmostLockedSet& one, const AlmostLockedSet& other,
                       DigitSet contested) {
  Effect effect{SeenByBoth(one, other, contested)};
  for (const int digit : ~contested) {
    effect.eliminations[digit] = (one.seen[digit] | other.seen[digit]) - one.cells - other.cells;
  }
  return sink.Offer(effect, (one.cells | other.cells).Size(),
                    [&](Step& step) { DescribeDoublyLinked(step, one, other, contested); });
}

/// A breadth-first search for chains of sets, from each set and digit in turn.
class AlsChainSearch {
 public:
  AlsChainSearch(const CandidateState& state, const Sink& sink, int shortest, int longest)
      : sink_(sink),
        shortest_(shortest),
        longest_(longest),
        sets_(AlmostLockedSets(state)),
        rivals_(sets_.size()),
        visits_(sets_.size() * 9 * shortest) {
    for (std::size_t one = 0; one < sets_.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        for (const int digit : Contested(sets_[one], sets_[other])) {
          rivals_[one][digit - 1].push_back(static_cast<int>(other));
          rivals_[other][digit - 1].push_back(static_cast<int>(one));
        }
      }
    }
  }

  bool Run() {
    for (int first = 0; first < std::ssize(sets_); ++first) {
      sink_.Cancel().ThrowIfRequested();
      for (const int exit : sets_[first].digits) {
        if (RunFrom(first, exit)) return true;
      }
    }
    return false;
  }

 private:
  /// A chain, as its last set and the index of the chain before it.
  struct Trail {
    int set;
    int entry;
    int before;
    int length;
    int cells;
  };

  bool RunFrom(int first, int firstExit) {
    ++round_;
    trails_ = {{first, 0, -1, 1, sets_[first].cells.Size()}};
    for (int index = 0; index < std::ssize(trails_); ++index) {
      const Trail trail = trails_[index];
      if (trail.length >= shortest_ && OfferTrail(index, firstExit)) return true;
      if (trail.length == longest_) continue;
      const DigitSet exits =
          index == 0 ? DigitSet{firstExit} : sets_[trail.set].digits - DigitSet{trail.entry};
      for (const int exit : exits) Extend(index, exit);
    }
    return false;
  }

  void Extend(int index, int exit) {
    const Trail trail = trails_[index];
    const int stage = std::min(trail.length, shortest_ - 1);
    for (const int rival : rivals_[trail.set][exit - 1]) {
      int& visit = visits_[(rival * 9 + exit - 1) * shortest_ + stage];
      if (visit == round_) continue;
      const int cells = trail.cells + sets_[rival].cells.Size();
      if (cells > mostCells_) break;
      if (Uses(index, rival)) continue;
      visit = round_;
      trails_.push_back({rival, exit, index, trail.length + 1, cells});
    }
  }

  bool Uses(int index, int set) const {
    while (index >= 0 && trails_[index].set != set) index = trails_[index].before;
    return index >= 0;
  }

  bool OfferTrail(int index, int firstExit) {
    const Trail& trail = trails_[index];
    const AlmostLockedSet& first = sets_[trails_[0].set];
    const AlmostLockedSet& last = sets_[trail.set];
    DigitSet digits;
    for (const int digit : (first.digits & last.digits) - DigitSet{firstExit, trail.entry}) {
      if (first.seen[digit].Meets(last.seen[digit])) digits.Add(digit);
    }
    if (digits.Empty()) return false;
    if (!sink_.WantsAll()) mostCells_ = std::min(mostCells_, trail.cells);
    return sink_.Offer({SeenByBoth(first, last, digits)}, trail.cells, [&](Step& step) {
      std::vector<Member> chain;
      for (int place = index; place >= 0; place = trails_[place].before) {
        chain.insert(chain.begin(), {&sets_[trails_[place].set], trails_[place].entry});
      }
      DescribeChain(step, chain, digits);
    });
  }

  const Sink& sink_;
  int shortest_;
  int longest_;
  int mostCells_ = cellCount;
  SetList sets_;
  /// For each set and digit, the sets that compete with it, the smallest first.
  std::vector<std::array<std::vector<int>, 9>> rivals_;
  /// The round that last reached each set by each digit, kept apart for each length that is still
  /// too short, so that a short way there does not hide one that is long enough.
  std::vector<int> visits_;
  int round_ = 0;
  std::vector<Trail> trails_;
};

}  // namespace

bool FindAlsXz(const CandidateState& state, const Sink& sink) {
  const SetList sets = AlmostLockedSets(state);
  for (auto one = sets.begin(); one != sets.end(); ++one) {
    sink.Cancel().ThrowIfRequested();
    for (auto other = one + 1; other != sets.end(); ++other) {
      if (one->cells.Meets(other->cells)) continue;
      const DigitSet contested = Contested(*one, *other);
      if (contested.Size() == 2 && OfferDoublyLinked(sink, *one, *other, contested)) return true;
      if (contested.Size() != 1) continue;
      const Effect effect{SeenByBoth(*one, *other, (one->digits & other->digits) - contested)};
      const auto describe = [&](Step& step) {
        DescribeChain(step, {{&*one}, {&*other, contested.First()}}, effect.eliminations.Digits());
      };
      if (sink.Offer(effect, (one->cells | other->cells).Size(), describe)) return true;
    }
  }
  return false;
}

bool FindAlsXyWing(const CandidateState& state, const Sink& sink) {
  return AlsChainSearch(state, sink, 3, 3).Run();
}

bool FindAlsChain(const CandidateState& state, const Sink& sink) {
  return AlsChainSearch(state, sink, 4, longestAlsChain).Run();
}

}  // namespace qd::sudoku
