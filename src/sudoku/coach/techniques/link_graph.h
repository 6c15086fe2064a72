#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/coach/techniques/almost_locked_set.h"

namespace qd::sudoku {

/// What a chain may be made of.
enum class ChainParts : std::uint8_t {
  OneDigit,   ///< Candidates of one digit.
  PairCells,  ///< Cells with two candidates.
  Plain,      ///< Any single candidates.
  Groups,     ///< Also a digit's places where a box meets a line.
  Sets,       ///< Also a digit's places in an almost locked set.
};

/// The claim that one of some cells holds a digit.
struct Node {
  int digit;
  CellSet cells;
  /// The other cells that cannot hold the digit if the claim is true.
  CellSet seen;

  bool IsGroup() const { return !cells.IsSingle(); }
};

/// A node of a chain, and how the chain got there.
struct Hop {
  int node = 0;
  /// The almost locked set that makes the link, if one does. One of the two nodes may lie outside
  /// it, in a cell that the set, once locked, leaves a single candidate.
  const AlmostLockedSet* set = nullptr;
};

/// Nodes that are false and true in turn, starting with a false one.
using Chain = std::vector<Hop>;

/// The claims that can be made about a board, and how each bears on the others.
class LinkGraph {
 public:
  LinkGraph(const CandidateState& state, ChainParts parts);
  LinkGraph(const LinkGraph&) = delete;
  LinkGraph& operator=(const LinkGraph&) = delete;

  const CandidateState& State() const { return state_; }
  int Size() const { return static_cast<int>(nodes_.size()); }
  const Node& operator[](int node) const { return nodes_[node]; }
  /// With `on`, the nodes that are false if this one is true: its weak links. Without, those that
  /// are true if it is false: its strong links. Every node has a strong link.
  const std::vector<Hop>& Links(int node, bool on) const {
    return on ? weak_[node] : strong_[node];
  }

  /// Whether the two cannot both be true.
  bool Clash(int one, int other) const;
  /// Whether Victims has any.
  bool HasVictims(int one, int other) const;
  /// The candidates that are false if either of the two is true.
  CandidateSet Victims(int one, int other) const;
  /// What the link after a chain's node number `index` removes once the chain is closed to a loop.
  CandidateSet RemovedByLoopLink(const Chain& chain, std::size_t index) const;

 private:
  int NodeOf(int digit, CellSet cells);
  void Join(int one, int other, const AlmostLockedSet* set = nullptr);
  void JoinWithinCells();
  void JoinWithinHouse(int digit, House house, bool withGroups);
  void JoinWithinSets();
  void JoinToForcedCells(const AlmostLockedSet& set);
  void AddWeakLinks(bool withinCells);

  const CandidateState& state_;
  std::vector<AlmostLockedSet> sets_;
  std::vector<Node> nodes_;
  std::array<std::vector<int>, 9> nodesOfDigit_;
  std::vector<std::vector<Hop>> strong_;
  std::vector<std::vector<Hop>> weak_;
};

}  // namespace qd::sudoku
