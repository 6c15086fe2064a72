#include "sudoku/variant_solver/propagators/line_machine.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace qd::sudoku::variants::solver {
namespace {

Mask Reads(const Move& move, std::size_t at) {
  return static_cast<int>(at) < move.reach ? move.digits : 0;
}

/// Bit k of `Scores` stands for a score of k.
template <typename Scores>
class LineMachine final : public Propagator {
 public:
  explicit LineMachine(Machine machine);

  Result Propagate(Domains& domains) override;
  void Explain(const Removal& removal, const Mask* domains, Explanation& why) const override;

 private:
  using States = std::array<Scores, Machine::maxStates>;

  void LookBack(const Mask* domains, int cell, Mask digits) const;
  Mask Useful(std::size_t at, const States& states) const;
  void Read(std::size_t at, Mask digits, States& states) const;

  Machine machine_;
  int stateCount_ = 1;
  /// The moves are in the order of the states that they leave.
  std::array<int, Machine::maxStates + 1> firstMove_{};
  /// Scratch: for each place and state, the scores with which the end can be reached from there.
  mutable std::vector<Scores> ahead_;
  /// Scratch: the scores with which each can be reached, and the moves made at each place.
  std::vector<Scores> behind_;
  std::vector<const Move*> made_;
  std::vector<std::size_t> firstMade_;
};

template <typename Scores>
LineMachine<Scores>::LineMachine(Machine machine) : machine_(std::move(machine)) {
  stateCount_ = machine_.last + 1;
  for (const Move& move : machine_.moves) {
    stateCount_ = std::max(stateCount_, std::max(move.from, move.to) + 1);
  }
  ahead_.resize((machine_.cells.size() + 1) * stateCount_);
  behind_.resize(ahead_.size());
  std::ranges::sort(machine_.moves, {}, &Move::from);
  for (const Move& move : machine_.moves) ++firstMove_[move.from + 1];
  std::partial_sum(firstMove_.begin(), firstMove_.end(), firstMove_.begin());
  made_.resize(machine_.cells.size() * machine_.moves.size() + 1);
  firstMade_.resize(machine_.cells.size());
}

/// Fills `ahead_`, as if `cell` had just these digits.
template <typename Scores>
void LineMachine<Scores>::LookBack(const Mask* domains, int cell, Mask digits) const {
  std::ranges::fill(ahead_, 0);
  ahead_[machine_.cells.size() * stateCount_ + machine_.last] = Scores{1} << machine_.total;
  for (std::size_t at = machine_.cells.size(); at-- > 0;) {
    const Mask readable = machine_.cells[at] == cell ? digits : domains[machine_.cells[at]];
    Scores* const here = &ahead_[at * stateCount_];
    const Scores* const next = here + stateCount_;
    for (const Move& move : machine_.moves) {
      if ((Reads(move, at) & readable) != 0) here[move.from] |= next[move.to] >> move.points;
    }
  }
}

/// Returns all digits with which the end can be reached from `states` through the cell at `at`,
/// whether the cell has them or not.
template <typename Scores>
Mask LineMachine<Scores>::Useful(std::size_t at, const States& states) const {
  const Scores* const next = &ahead_[(at + 1) * stateCount_];
  Mask useful = 0;
  for (const Move& move : machine_.moves) {
    useful |= (states[move.from] << move.points & next[move.to]) != 0 ? Reads(move, at) : 0;
  }
  return useful;
}

template <typename Scores>
void LineMachine<Scores>::Read(std::size_t at, Mask digits, States& states) const {
  States next;
  std::fill_n(next.begin(), stateCount_, 0);
  for (const Move& move : machine_.moves) {
    if ((Reads(move, at) & digits) != 0) next[move.to] |= states[move.from] << move.points;
  }
  std::copy_n(next.begin(), stateCount_, states.begin());
}

template <typename Scores>
Propagator::Result LineMachine<Scores>::Propagate(Domains& domains) {
  // Forwards, it notes the moves that can be made. Backwards, it need try only those.
  std::ranges::fill(behind_, 0);
  std::ranges::fill(ahead_, 0);
  behind_[0] = 1;
  const std::size_t length = machine_.cells.size();
  const Scores inRange = (Scores{2} << machine_.total) - 1;
  const int stateCount = stateCount_;
  const Move* const moves = machine_.moves.data();
  const Move** const madeMoves = made_.data();
  std::size_t made = 0;
  for (std::size_t at = 0; at < length; ++at) {
    const Mask digits = domains[machine_.cells[at]];
    const Scores* const here = &behind_[at * stateCount_];
    Scores* const next = &behind_[(at + 1) * stateCount_];
    firstMade_[at] = made;
    for (int state = 0; state < stateCount; ++state) {
      const Scores scores = here[state] & inRange;
      if (scores == 0) continue;
      for (const Move& move : std::span(moves + firstMove_[state], moves + firstMove_[state + 1])) {
        const bool reads = (Reads(move, at) & digits) != 0;
        next[move.to] |= scores << move.points & -Scores{reads};
        madeMoves[made] = &move;
        made += reads;
      }
    }
  }
  ahead_[length * stateCount_ + machine_.last] = Scores{1} << machine_.total;
  for (std::size_t at = length; at-- > 0;) {
    Scores* const here = &ahead_[at * stateCount_];
    Mask useful = 0;
    for (const std::size_t first = firstMade_[at]; made > first; --made) {
      const Move& move = *made_[made - 1];
      const Scores scores =
          here[stateCount_ + move.to] >> move.points & behind_[at * stateCount_ + move.from];
      here[move.from] |= scores;
      useful |= scores != 0 ? move.digits : 0;
    }
    if (!domains.Keep(machine_.cells[at], useful, Because())) return Result::DeadEnd;
  }
  return Result::Done;
}

/// Walks the line, and gives each cell back all digits but those that would open a way to the end.
template <typename Scores>
void LineMachine<Scores>::Explain(const Removal& removal, const Mask* domains,
                                  Explanation& why) const {
  LookBack(domains, removal.variable, removal.values);
  States states{1};
  for (std::size_t at = 0; at < machine_.cells.size(); ++at) {
    const int cell = machine_.cells[at];
    Mask readable = removal.values;
    if (cell != removal.variable) {
      const Mask useful = Useful(at, states);
      why.Lacks(cell, useful);
      readable = why.Root(cell) & ~useful;
    }
    Read(at, readable, states);
  }
}

}  // namespace

std::unique_ptr<Propagator> MakeLineMachine(Machine machine) {
  if (machine.total < 64) return std::make_unique<LineMachine<std::uint64_t>>(std::move(machine));
  __extension__ using Wide = unsigned __int128;
  return std::make_unique<LineMachine<Wide>>(std::move(machine));
}

}  // namespace qd::sudoku::variants::solver
