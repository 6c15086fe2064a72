#include <algorithm>
#include <bitset>

#include "sudoku/coach/forcing/narration.h"
#include "sudoku/coach/rating/explainer_steps.h"
#include "sudoku/coach/rating/implications.h"
#include "sudoku/coach/rating/scale.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {

using namespace forcing;

namespace {

constexpr int pureCycleTenths = 65;
constexpr int oneDigitChainTenths = 66;
constexpr int mixedTenths = 70;

/// A ring: the way from a net's assumption to the true fact `last`, which makes `closer` false,
/// which makes the assumption true.
struct Ring {
  const Net& net;
  int last;
  CandidateId closer;
};

void DescribeRing(Step& step, const OpenSlots& board, const Ring& ring) {
  const Literal first = ring.net.Trail().front().literal;
  const Candidate closer = CandidateOf(ring.closer);
  DrawProof(step, ring.net, {&ring.last, 1});
  Draw(step, CandidateSet(closer), Role::Off);
  step.links.push_back({CandidateOf(ring.net.Trail()[ring.last].literal.Subject()), closer, false});
  step.links.push_back({closer, CandidateOf(first.Subject()), true});
  LookAround(step, step.cells);
  Say(step, {TellProof(board, ring.net, ring.last),
             Tr("Then {claim}, which leads back to the start. So either every second "
                "candidate of this ring is true, or all the others are. A candidate that is ruled "
                "out in both cases must be false.",
                Arg("claim", Claim(Literal(ring.closer, false))))});
}

bool OfferRing(const CandidateState& state, const Sink& sink, const OpenSlots& board,
               const Ring& ring, int baseTenths) {
  std::array<CandidateSet, 2> seen;
  CellSet cells;
  int length = 0;
  const auto add = [&](Literal literal) {
    const auto [cell, digit] = CandidateOf(literal.Subject());
    seen[literal.IsOn()][digit] |= Peers(cell);
    cells.Add(cell);
    ++length;
  };
  for (const int fact : ring.net.Proof({&ring.last, 1})) {
    const Literal literal = ring.net.Trail()[fact].literal;
    if (literal.Subject() == ring.closer) return false;
    add(literal);
  }
  add(Literal(ring.closer, false));
  const auto describe = [&](Step& step) { DescribeRing(step, board, ring); };
  return sink.Offer({seen[0] & seen[1] & state.Within(~cells)},
                    baseTenths + TenthsForLength(length), describe);
}

/// The true facts other than the assumption that make a candidate false.
std::vector<int> TrueRivals(const OpenSlots& board, const Net& net, Links links, CandidateId id) {
  std::vector<int> facts;
  for (const Seat seat : seatsOfCandidate[id]) {
    if (links == Links::Houses && IsCell(seat.unit)) continue;
    const unsigned rivals = board[seat.unit] & ~seat.bit;
    for (const CandidateId rival : Members{seat.unit, rivals}) {
      const int fact = net.Find(Literal(rival, true));
      if (fact > 0 && std::find(facts.begin(), facts.end(), fact) == facts.end()) {
        facts.push_back(fact);
      }
    }
  }
  return facts;
}

/// The candidates whose removal makes this one true.
std::vector<CandidateId> Partners(const OpenSlots& board, Links links, CandidateId id) {
  std::vector<CandidateId> partners;
  for (const auto [unit, bit] : seatsOfCandidate[id]) {
    if (!IsTwo(board[unit]) || links == (IsCell(unit) ? Links::Houses : Links::Cells)) continue;
    partners.push_back(*Members{unit, static_cast<unsigned>(board[unit] & ~bit)});
  }
  return partners;
}

/// The candidates that may be true in a ring which removes something.
std::bitset<candidateCount> RingStarts(const CandidateState& state, const OpenSlots& board,
                                       Links links) {
  std::bitset<candidateCount> starts;
  const Implications implications(board, links);
  for (const std::vector<CandidateId>& group : implications.Rings()) {
    // One half of every ring is true, so an assumption that fails need not be looked at.
    if (implications.RefutationLength(Literal(group.front(), true)) > 0) continue;
    std::array<CandidateSet, 2> seen;
    const auto look = [&](CandidateId id, bool on) {
      const auto [cell, digit] = CandidateOf(id);
      seen[on][digit] |= Peers(cell);
    };
    for (const CandidateId id : group) {
      look(id, true);
      for (const CandidateId partner : Partners(board, links, id)) look(partner, false);
    }
    if ((seen[0] & seen[1] & state.ByDigit()).Empty()) continue;
    for (const CandidateId id : group) starts[id] = true;
  }
  return starts;
}

}  // namespace

bool FindBidirectionalCycle(const CandidateState& state, const Sink& sink) {
  const OpenSlots board = SlotsOf(state);
  bool stopped = false;
  for (const Links links : {Links::Houses, Links::Cells, Links::Any}) {
    const Logic logic{links};
    const int baseTenths = links == Links::Any ? mixedTenths : pureCycleTenths;
    const std::bitset<candidateCount> starts = RingStarts(state, board, links);
    if (starts.none()) continue;
    Net net(board, logic, sink.Cancel());
    ForEachCandidate(board, [&](CandidateId id) {
      if (stopped || !starts[id]) return;
      net.Assume(Literal(id, true));
      for (const CandidateId closer : Partners(board, links, id)) {
        for (const int last : TrueRivals(board, net, links, closer)) {
          stopped = stopped || OfferRing(state, sink, board, {net, last, closer}, baseTenths);
        }
      }
    });
  }
  return stopped;
}

bool FindForcingChain(const CandidateState& state, const Sink& sink) {
  const OpenSlots board = SlotsOf(state);
  bool stopped = false;
  for (const Links links : {Links::Houses, Links::Any}) {
    const Logic logic{links};
    const int baseTenths = links == Links::Any ? mixedTenths : oneDigitChainTenths;
    sink.Cancel().ThrowIfRequested();
    const Implications implications(board, links);
    ForEachCandidate(board, [&](CandidateId id) {
      for (const Literal assumption : {Literal(id, true), Literal(id, false)}) {
        const int length = implications.RefutationLength(assumption);
        if (stopped || length == 0) continue;
        const auto describe = [&](Step& step) {
          Net net(board, logic, sink.Cancel());
          net.Assume(assumption);
          DescribeContradiction(step, board, net);
        };
        stopped = sink.Offer(EffectOf(assumption.Opposite()), baseTenths + TenthsForLength(length),
                             describe);
      }
    });
  }
  return stopped;
}

}  // namespace qd::sudoku
