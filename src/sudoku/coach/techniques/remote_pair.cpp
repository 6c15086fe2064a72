#include "sudoku/coach/techniques/remote_pair.h"

#include <vector>

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

/// A depth-first search through the cells that have one pair.
class RemotePairSearch {
 public:
  RemotePairSearch(const CandidateState& state, const Sink& sink, DigitSet pair)
      : state_(state), sink_(sink), pair_(pair) {}

  /// Adds `cell` to the chain, and then each of the `open` cells that it sees.
  bool Extend(Cell cell, CellSet open) {
    open.Remove(cell);
    chain_.push_back(cell);
    if (chain_.size() >= 4 && chain_.size() % 2 == 0 && Offer()) return true;
    for (const Cell next : (open & Peers(cell))) {
      if (Extend(next, open)) return true;
    }
    chain_.pop_back();
    return false;
  }

 private:
  bool Offer() const {
    sink_.Cancel().ThrowIfRequested();
    std::array<CellSet, 2> sides;
    CellSet targets;
    for (std::size_t one = 0; one < chain_.size(); ++one) {
      sides[one % 2].Add(chain_[one]);
      for (std::size_t other = one + 3; other < chain_.size(); other += 2) {
        targets |= Peers(chain_[one]) & Peers(chain_[other]);
      }
    }
    const Effect effect{state_.Within(targets, pair_)};
    return sink_.Offer(effect, static_cast<int>(chain_.size()),
                       [&](Step& step) { Describe(step, sides[0], sides[1]); });
  }

  void Describe(Step& step, CellSet odd, CellSet even) const {
    const int low = pair_.First();
    const int high = (pair_ - DigitSet{low}).First();
    const CandidateSet turns = CandidateSet(odd, low) | CandidateSet(even, high);
    Draw(step, turns, Role::On);
    Draw(step, state_.Within(odd | even), Role::Off);
    StartIn(step, House::Box(chain_.front().Box()));
    step.nudge = Tr("Start from {cell}, and follow the cells that have just {digits}.",
                    Arg("cell", chain_.front().Name()), Arg("digits", Names(pair_)));
    Tell(step, Tr("Each of {cells} is {digits}.", Arg("cells", Names(odd | even)),
                  Arg("digits", OrNames(pair_))))
        .Show(state_.Within(odd | even));
    for (std::size_t index = 1; index < chain_.size(); ++index) {
      const CellSet both{chain_[index - 1], chain_[index]};
      const int digit = index % 2 == 1 ? low : high;
      Tell(step, Tr("{one} and {other} are both in {house}, so they differ.",
                    Arg("one", chain_[index - 1].Name()), Arg("other", chain_[index].Name()),
                    Arg("house", SharedHouse(both)->InWords())))
          .Show(turns & state_.Within(both), Role::On)
          .Arrow({{chain_[index - 1], digit}, {chain_[index], digit}, false});
    }
    Tell(step, Tr("So they take turns: {odd} have one digit, and {even} the other.",
                  Arg("odd", Names(odd)), Arg("even", Names(even))))
        .Show(turns, Role::On);
    const CellSet victims = Victims(step);
    Tell(step, TrPlural("{cells} shares a row, column or box with one of each, so it can have "
                        "neither digit.",
                        "{cells} share a row, column or box with one of each, so they can have "
                        "neither digit.",
                        victims.Size(), Arg("cells", Names(victims))))
        .Show(turns & state_.Within(AnyPeers(victims)), Role::On);
  }

  const CandidateState& state_;
  const Sink& sink_;
  DigitSet pair_;
  std::vector<Cell> chain_;
};

/// Three cells of one pair in a house leave no solution, and would make the search explode.
bool IsCrowded(CellSet alike) {
  for (const House house : House::All()) {
    if ((alike & house.Cells()).Size() > 2) return true;
  }
  return false;
}

}  // namespace

bool FindRemotePair(const CandidateState& state, const Sink& sink) {
  const CellSet pairs = state.CellsWithCount(2);
  for (const Cell start : pairs) {
    CellSet alike = pairs;
    for (const int digit : state.Digits(start)) alike &= state.Cells(digit);
    if (alike.Size() < 4 || IsCrowded(alike)) continue;
    if (RemotePairSearch(state, sink, state.Digits(start)).Extend(start, alike)) return true;
  }
  return false;
}

}  // namespace qd::sudoku
