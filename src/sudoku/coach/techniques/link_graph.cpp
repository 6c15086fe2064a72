#include "sudoku/coach/techniques/link_graph.h"

#include <algorithm>

#include "sudoku/coach/techniques/houses.h"

namespace qd::sudoku {

LinkGraph::LinkGraph(const CandidateState& state, ChainParts parts) : state_(state) {
  if (parts != ChainParts::OneDigit) JoinWithinCells();
  if (parts != ChainParts::PairCells) {
    for (int digit = 1; digit <= 9; ++digit) {
      for (const House house : House::All()) {
        JoinWithinHouse(digit, house, parts >= ChainParts::Groups);
      }
    }
  }
  if (parts == ChainParts::Sets) JoinWithinSets();
  AddWeakLinks(parts >= ChainParts::Plain);
}

bool LinkGraph::Clash(int one, int other) const {
  const Node& first = nodes_[one];
  const Node& second = nodes_[other];
  if (first.digit == second.digit) return first.seen.Contains(second.cells);
  return first.cells == second.cells && !first.IsGroup();
}

bool LinkGraph::HasVictims(int one, int other) const {
  const Node& first = nodes_[one];
  const Node& second = nodes_[other];
  if (first.digit == second.digit) return first.seen.Meets(second.seen);
  if (first.cells == second.cells) return !first.IsGroup() && state_.Digits(first.cells).Size() > 2;
  return (second.seen.Meets(first.cells) && !first.IsGroup()) ||
         (first.seen.Meets(second.cells) && !second.IsGroup());
}

CandidateSet LinkGraph::Victims(int one, int other) const {
  const auto excludedBy = [&](const Node& node) {
    CandidateSet excluded = node.IsGroup() ? CandidateSet() : state_.Within(node.cells);
    excluded[node.digit] = node.seen;
    return excluded;
  };
  return excludedBy(nodes_[one]) & excludedBy(nodes_[other]);
}

CandidateSet LinkGraph::RemovedByLoopLink(const Chain& chain, std::size_t index) const {
  const Hop next = chain[(index + 1) % chain.size()];
  const Node& from = nodes_[chain[index].node];
  const Node& to = nodes_[next.node];
  if (index % 2 == 0) {
    if (next.set == nullptr) return {};
    // A set lacks the digit by which the loop enters or leaves it, so it has all the others, unless
    // the cell that it would force takes one.
    CandidateSet locked = next.set->seen;
    for (const Cell forced : (from.cells | to.cells) - next.set->cells) {
      for (const int digit : state_.Digits(forced)) locked[digit] &= Peers(forced);
    }
    locked[from.digit] = {};
    locked[to.digit] = {};
    return locked;
  }
  if (from.digit != to.digit) return Victims(chain[index].node, next.node);
  // By the usual rules of nice loops, a link between cells acts only outside the loop.
  CellSet victims = from.seen & to.seen;
  for (const Hop hop : chain) victims -= nodes_[hop.node].cells;
  return {victims, from.digit};
}

int LinkGraph::NodeOf(int digit, CellSet cells) {
  for (const int node : nodesOfDigit_[digit - 1]) {
    if (nodes_[node].cells == cells) return node;
  }
  nodesOfDigit_[digit - 1].push_back(Size());
  nodes_.push_back({digit, cells, state_.Seeing(cells, digit)});
  strong_.emplace_back();
  return Size() - 1;
}

void LinkGraph::Join(int one, int other, const AlmostLockedSet* set) {
  const auto same = [&](Hop hop) { return hop.node == other; };
  if (set == nullptr && std::any_of(strong_[one].begin(), strong_[one].end(), same)) return;
  strong_[one].push_back({other, set});
  strong_[other].push_back({one, set});
}

void LinkGraph::JoinWithinCells() {
  for (const Cell cell : state_.CellsWithCount(2)) {
    const int low = state_.Digits(cell).First();
    const int one = NodeOf(low, {cell});
    Join(one, NodeOf((state_.Digits(cell) - DigitSet{low}).First(), {cell}));
  }
}

void LinkGraph::JoinWithinHouse(int digit, House house, bool withGroups) {
  const CellSet places = state_.Cells(digit, house);
  if (IsPair(places)) {
    const int one = NodeOf(digit, {places.First()});
    Join(one, NodeOf(digit, Rest(places)));
    return;
  }
  if (!withGroups) return;
  std::vector<CellSet> parts;
  for (const Cell cell : places) {
    parts.push_back({cell});
    for (const House crossing : House::Of(cell)) {
      const CellSet part = places & crossing.Cells();
      if (part != places && !part.IsSingle() && part.First() == cell) parts.push_back(part);
    }
  }
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    for (auto other = parts.begin(); other != part; ++other) {
      if ((*part | *other) != places) continue;
      const int one = NodeOf(digit, *other);
      Join(one, NodeOf(digit, *part));
    }
  }
}

void LinkGraph::JoinWithinSets() {
  sets_ = AlmostLockedSets(state_);
  std::vector<int> members;
  for (const AlmostLockedSet& set : sets_) {
    if (set.cells.IsSingle()) continue;
    members.clear();
    for (const int digit : set.digits) {
      const int node = NodeOf(digit, set.places[digit]);
      for (const int member : members) Join(member, node, &set);
      members.push_back(node);
    }
    JoinToForcedCells(set);
  }
}

void LinkGraph::JoinToForcedCells(const AlmostLockedSet& set) {
  for (const Cell cell : set.seen.Cells()) {
    DigitSet lost;
    for (const int digit : set.digits) {
      if (set.seen.Has({cell, digit})) lost.Add(digit);
    }
    const DigitSet left = state_.Digits(cell) - lost;
    // Otherwise a pair cell or a larger set makes the same link.
    if (left.Size() != 1 || lost.Size() < 2 || SharedHouse(set.cells | CellSet{cell})) continue;
    const int forced = NodeOf(left.First(), {cell});
    for (const int digit : set.digits - lost - left)
      Join(NodeOf(digit, set.places[digit]), forced, &set);
  }
}

void LinkGraph::AddWeakLinks(bool withinCells) {
  weak_.resize(nodes_.size());
  PerCell<std::vector<int>> singles;
  for (int node = 0; node < Size(); ++node) {
    for (const int other : nodesOfDigit_[nodes_[node].digit - 1]) {
      if (nodes_[node].seen.Contains(nodes_[other].cells)) weak_[node].push_back({other});
    }
    if (!withinCells || nodes_[node].IsGroup()) continue;
    std::vector<int>& cellmates = singles[nodes_[node].cells.First()];
    for (const int other : cellmates) {
      weak_[node].push_back({other});
      weak_[other].push_back({node});
    }
    cellmates.push_back(node);
  }
}

}  // namespace qd::sudoku
