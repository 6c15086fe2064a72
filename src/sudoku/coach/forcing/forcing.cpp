#include "sudoku/coach/forcing/forcing.h"

#include <algorithm>
#include <deque>

#include "common/bits.h"
#include "sudoku/coach/forcing/search.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku {

using namespace forcing;

namespace {

/// How many nested proofs are compared for a hint.
constexpr int nestedProofsWeighed = 12;

/// The candidates that are in no solution. The solver only spares the search the hopeless tries:
/// every step that comes of it carries its own proof.
std::vector<Option> FalseOptions(const CandidateState& state, const OpenSlots& board,
                                 CancelToken cancel) {
  const Answer answer = Solve(state.Values());
  std::vector<Option> options;
  if (answer.count == Solutions::None) return options;
  ForEachOption(board, [&](Option option) {
    const auto [cell, digit] = CandidateOf(option);
    if (answer.solution[cell] == digit) return;
    Grid trial = state.Values();
    trial.Set(cell, digit);
    if (answer.count == Solutions::One || CountSolutions(trial, 1, cancel) == 0) {
      options.push_back(option);
    }
  });
  return options;
}

/// How near a candidate's removal brings its units to a single.
int Promise(const OpenSlots& board, Option option) {
  int promise = 0;
  for (const Seat seat : seatsOfOption[option]) promise += 1024 >> 2 * CountBits(board[seat.unit]);
  return promise;
}

}  // namespace

bool FindNishio(const CandidateState& state, const Sink& sink) {
  return Search(state, sink, {.links = Links::Houses, .remembers = true}, {.contradictions = true});
}

bool FindCellForcingChain(const CandidateState& state, const Sink& sink) {
  return Search(state, sink, {}, {.cells = true});
}

bool FindHouseForcingChain(const CandidateState& state, const Sink& sink) {
  return Search(state, sink, {}, {.houses = true});
}

bool FindForcingNet(const CandidateState& state, const Sink& sink) {
  return Search(state, sink, {.remembers = true}, everyArgument);
}

bool FindForcingNetPlus(const CandidateState& state, const Sink& sink) {
  return Search(state, sink, {.remembers = true, .patterns = true}, everyArgument);
}

bool FindNestedForcingNet(const CandidateState& state, const Sink& sink) {
  const OpenSlots board = SlotsOf(state);
  std::vector<Option> options = FalseOptions(state, board, sink.Cancel());
  std::stable_sort(options.begin(), options.end(), [&](Option one, Option other) {
    return Promise(board, one) > Promise(board, other);
  });
  // What falls without nesting is left to the easier nets.
  const Logic flat{.remembers = true, .patterns = true};
  Net flatNet(board, flat, sink.Cancel());
  std::erase_if(options, [&](Option option) { return flatNet.Assume(Literal(option, true)); });

  std::deque<Logic> levels = {{.remembers = true, .seesEmptyUnits = true}};
  for (int found = 0; found == 0 && !options.empty();) {
    levels.push_back(
        {.remembers = true, .seesEmptyUnits = true, .patterns = true, .inner = &levels.back()});
    // Each further level costs some hundred times the one before.
    const int enough = levels.size() == 2 ? nestedProofsWeighed : 1;
    Net net(board, levels.back(), sink.Cancel());
    for (const Option option : options) {
      if (!net.Assume(Literal(option, true))) continue;
      if (OfferRefutation(sink, board, net, net.Weight(net.Contradiction()))) return true;
      if (++found >= enough && !sink.WantsAll()) break;
    }
  }
  return false;
}

}  // namespace qd::sudoku
