#include "sudoku/coach/techniques/chain_wording.h"

#include <optional>

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

std::string IsTrue(const Node& node) { return OneIs(node.cells, {node.digit}); }

std::string IsFalse(const Node& node) { return NoneIs(node.cells, node.digit); }

Reason Suppose(Step& step, const Node& node, bool on) {
  return Tell(step, Tr("Suppose that {claim}.", Arg("claim", on ? IsTrue(node) : IsFalse(node))))
      .Show(node.cells, node.digit, on ? Role::On : Role::Off);
}

Link Between(const Node& from, const Node& to, bool strong) {
  // Groups that overlap are joined by cells that they don't share.
  const CellSet shared = from.digit == to.digit ? from.cells & to.cells : CellSet();
  return {
      {(from.cells - shared).First(), from.digit}, {(to.cells - shared).First(), to.digit}, strong};
}

/// The house in which a digit has no places but those of the two nodes.
House StrongHouse(const CandidateState& state, const Node& one, const Node& other) {
  const CellSet places = one.cells | other.cells;
  for (const House house : House::Of(places.First())) {
    if (state.Cells(one.digit, house) == places) return house;
  }
  return {};
}

/// Shows a link with its two ends.
void ShowLink(Reason reason, const Node& from, const Node& to, bool strong) {
  reason.Show(from.cells, from.digit, strong ? Role::Off : Role::On)
      .Show(to.cells, to.digit, strong ? Role::On : Role::Off)
      .Arrow(Between(from, to, strong));
}

/// What an almost locked set makes true, once `from` is false.
void TellSetLink(Step& step, const CandidateState& state, const Node& from, const Node& to,
                 const AlmostLockedSet& set) {
  CandidateSet left = set.places;
  if (!set.cells.IsSingle()) TellCandidates(step, set.places);
  if (set.cells.Contains(from.cells)) {
    left[from.digit] = {};
    TellLocked(step, left);
  } else {
    const DigitSet others = state.Digits(from.cells) - DigitSet{from.digit};
    Tell(step,
         Tr("Since {claim}, that digit is taken from {cells}, and all their others are needed.",
            Arg("claim", OneIs(from.cells, others)), Arg("cells", Names(set.cells))))
        .Show(state.Within(from.cells, others), Role::On);
  }
  ShowLink(Tell(step, Tr(set.cells.Contains(to.cells)
                             ? Msg("So {claim}.")
                             : Msg("So {claim}, because they take its other candidates."),
                         Arg("claim", IsTrue(to)))),
           from, to, true);
}

/// What a strong link makes true, and why.
void TellStrong(Step& step, const CandidateState& state, const Node& from, const Node& to,
                const AlmostLockedSet* set) {
  if (set != nullptr) return TellSetLink(step, state, from, to, *set);
  const Node rest{to.digit, to.cells - from.cells};
  ShowLink(Tell(step, from.digit != to.digit
                          ? Tr("Then {claim}, its only other candidate.", Arg("claim", IsTrue(to)))
                          : Tr("Then {claim}, because {house} has no other place for {digit}.",
                               Arg("claim", IsTrue(rest)),
                               Arg("house", StrongHouse(state, from, to).InWords()),
                               Arg("digit", to.digit))),
           from, to, true);
}

/// What a weak link makes false, and why.
void TellWeak(Step& step, const Node& from, const Node& to) {
  const std::optional<House> house = SharedHouse(from.cells | to.cells);
  const char* sentence = house ? Msg("{house} now has its {digit}, so {claim}.")
                               : Msg("That {digit} shares a row, column or box with the next, so "
                                     "{claim}.");
  ShowLink(
      Tell(step, Tr(from.digit != to.digit ? Msg("That fills the cell, so {claim}.") : sentence,
                    Arg("house", house ? house->InWords() : ""), Arg("digit", to.digit),
                    Arg("claim", IsFalse(to)))),
      from, to, false);
}

/// A weak link into a cell with two candidates, and the strong one within it, in one sentence.
bool TellThroughCell(Step& step, const Node& from, const Node& lost, const Node& kept) {
  const std::optional<House> house = SharedHouse(from.cells | lost.cells);
  if (!house || from.digit != lost.digit || lost.digit == kept.digit) return false;
  Reason reason = Tell(step, Tr("{house} now has its {digit}, so {cell} must be {other}, its only "
                                "other candidate.",
                                Arg("house", house->InWords()), Arg("digit", lost.digit),
                                Arg("cell", Names(lost.cells)), Arg("other", kept.digit)));
  ShowLink(reason, from, lost, false);
  ShowLink(reason, lost, kept, true);
  return true;
}

/// Draws a chain and tells its links, from the true node `before` if there is one.
void Follow(Step& step, const LinkGraph& graph, const Chain& chain, const Node* before = nullptr) {
  for (std::size_t index = 0; index < chain.size(); index += 2) {
    const Node& off = graph[chain[index].node];
    const Node& on = graph[chain[index + 1].node];
    const AlmostLockedSet* set = chain[index + 1].set;
    Draw(step, CandidateSet(off.cells, off.digit), Role::Off);
    Draw(step, CandidateSet(on.cells, on.digit), Role::On);
    if (before == nullptr || set != nullptr || !TellThroughCell(step, *before, off, on)) {
      if (before != nullptr) TellWeak(step, *before, off);
      TellStrong(step, graph.State(), off, on, set);
    }
    before = &on;
  }
  for (const Hop hop : chain) {
    if (hop.set != nullptr) Draw(step, hop.set->places);
  }
}

/// The early stages and the first sentence of a chain. A loop through a set may remove its own
/// start.
void Begin(Step& step, const Node& first) {
  StartIn(step, House::Box(first.cells.First().Box()));
  step.nudge =
      Tr("Suppose that {claim}, and follow what that forces.", Arg("claim", IsFalse(first)));
  if (Victims(step, first.digit).Meets(first.cells)) {
    AskForTrial(step, {first.cells.First(), first.digit});
  }
  Suppose(step, first, false);
}

/// What `cause` rules out, with the digits that go from the same cells together.
void TellRemoved(Step& step, const CandidateSet& removed, CellSet cause) {
  for (DigitSet left = removed.Digits(); !left.Empty();) {
    const CellSet cells = removed[left.First()];
    CandidateSet alike;
    for (const int digit : left) {
      if (removed[digit] == cells) alike[digit] = cells;
    }
    left -= alike.Digits();
    Tell(step, Tr("That rules out {digits} in {cells}.", Arg("digits", Names(alike.Digits())),
                  Arg("cells", Names(cells))))
        .Show(alike, Role::Off)
        .Light(cause);
  }
}

/// What is certain, once a chain is a loop, at each link that removes something.
void TellCertainties(Step& step, const LinkGraph& graph, const Chain& chain) {
  for (std::size_t index = 0; index < chain.size(); ++index) {
    const Hop next = chain[(index + 1) % chain.size()];
    const Node& from = graph[chain[index].node];
    const Node& to = graph[next.node];
    const CandidateSet removed = graph.RemovedByLoopLink(chain, index);
    if (removed.Empty()) continue;
    const CellSet ends = from.cells | to.cells;
    const std::string claim = index % 2 == 0 ? Tr(MsgIn("claim", "{cells} use {digits}"),
                                                  Arg("cells", Names(next.set->cells | ends)),
                                                  Arg("digits", Names(removed.Digits())))
                                             : OneIs(ends, {from.digit, to.digit});
    Tell(step, Tr("In both cases {claim}.", Arg("claim", claim)))
        .Show(from.cells, from.digit)
        .Show(to.cells, to.digit);
    TellRemoved(step, removed, ends);
  }
}

}  // namespace

void DescribeOpenChain(Step& step, const LinkGraph& graph, const Chain& chain) {
  const Node& first = graph[chain.front().node];
  const Node& last = graph[chain.back().node];
  Begin(step, first);
  Follow(step, graph, chain);
  const CandidateSet ends =
      CandidateSet(first.cells, first.digit) | CandidateSet(last.cells, last.digit);
  Tell(step, Tr("So if {start}, then {end}: one of the two ends is true.",
                Arg("start", IsFalse(first)), Arg("end", IsTrue(last))))
      .Show(ends, Role::On);
  if (first.digit == last.digit) return TellSeenByAll(step, ends.Cells(), first.digit);
  for (const Candidate victim : step.eliminations) {
    Tell(step, Tr("Either end rules out {digit} in {cell}.", Arg("digit", victim.digit),
                  Arg("cell", victim.cell.Name())))
        .Show(ends, Role::On)
        .Show(CandidateSet(victim), Role::Off);
  }
}

void DescribeLoop(Step& step, const LinkGraph& graph, const Chain& chain) {
  const Node& first = graph[chain.front().node];
  Begin(step, first);
  Follow(step, graph, chain);
  TellWeak(step, graph[chain.back().node], first);
  Reason reversed = Tell(step, Tr("That closes a loop: if instead {claim}, it runs backwards, and "
                                  "each of these statements is reversed.",
                                  Arg("claim", IsTrue(first))));
  for (std::size_t index = 0; index < chain.size(); ++index) {
    const Node& node = graph[chain[index].node];
    reversed.Show(node.cells, node.digit, index % 2 == 0 ? Role::On : Role::Off);
  }
  TellCertainties(step, graph, chain);
}

void DescribeForcedStart(Step& step, const LinkGraph& graph, const Chain& chain) {
  const Node& first = graph[chain.front().node];
  AskForTrial(step, {first.cells.First(), first.digit});
  Suppose(step, first, false);
  Follow(step, graph, chain);
  Tell(step, Tr("That is a contradiction, so {claim}.", Arg("claim", IsTrue(first))))
      .Show(first.cells, first.digit, Role::On);
}

void DescribeRefutation(Step& step, const LinkGraph& graph, const Chain& chain, Candidate victim) {
  const Node start{victim.digit, {victim.cell}};
  AskForTrial(step, victim);
  Suppose(step, start, true);
  Follow(step, graph, chain, &start);
  TellWeak(step, graph[chain.back().node], start);
  Tell(step, Tr("That is a contradiction, so {claim}.", Arg("claim", IsFalse(start))))
      .Show(start.cells, start.digit, Role::Off);
}

}  // namespace qd::sudoku
