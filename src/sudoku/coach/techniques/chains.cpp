#include "sudoku/coach/techniques/chains.h"

#include <algorithm>
#include <set>

#include "sudoku/coach/techniques/chain_wording.h"

namespace qd::sudoku {
namespace {

/// How many unfinished loops are followed from each node when all results are wanted. On a board
/// with many links the number of distinct results grows exponentially with the length.
constexpr int mostLoopTrails = 20000;

/// Breadth-first searches from each node in turn, supposed false.
class ChainSearch {
 public:
  ChainSearch(const LinkGraph& graph, const Sink& sink, ChainKind kind)
      : graph_(graph), sink_(sink), kind_(kind), visits_(graph.Size() * 4) {}

  bool Run() {
    for (int start = 0; start < graph_.Size(); ++start) {
      sink_.Cancel().ThrowIfRequested();
      if (FollowShortest(start)) return true;
      if (kind_.end == ChainEnd::Loop && sink_.WantsAll() && FollowEveryLoop(start)) return true;
    }
    return false;
  }

  bool FoundAny() const { return foundAny_; }

 private:
  /// A chain, as its last hop and the index of the chain before it.
  struct Trail {
    Hop hop;
    int before;
    int length;
    /// Whether it has the group or set that its kind calls for, if any.
    bool qualifies;

    bool On() const { return length % 2 == 0; }
    int Key() const { return hop.node * 4 + (On() ? 2 : 0) + (qualifies ? 1 : 0); }
  };

  /// How often the search from `start` has reached a node, and from which node last.
  struct Visit {
    int start = -1;
    int count = 0;
    int from = -1;
  };

  bool Qualifies(Hop hop) const {
    if (kind_.parts < ChainParts::Groups || hop.set != nullptr) return true;
    return kind_.parts == ChainParts::Groups && graph_[hop.node].IsGroup();
  }

  Trail Start(int node) const { return {{node}, -1, 1, Qualifies({node})}; }

  Trail Extended(int index, Hop hop) const {
    const Trail& trail = trails_[index];
    return {hop, index, trail.length + 1, trail.qualifies || Qualifies(hop)};
  }

  /// Whether a trail comes back to one of its nodes, other than to prove its start true.
  bool Repeats(const Trail& trail) const {
    for (int index = trail.before; index >= 0; index = trails_[index].before) {
      if (trails_[index].hop.node != trail.hop.node) continue;
      return index != 0 || !trail.On() || kind_.end != ChainEnd::Clash;
    }
    return false;
  }

  /// Follows the shortest chain to every node that the start bears on.
  bool FollowShortest(int start) {
    // A chain cannot go on to a node that it has passed, so another way may lead further.
    const int mostVisits = sink_.WantsAll() ? 3 : 1;
    trails_ = {Start(start)};
    for (int index = 0; index < std::ssize(trails_); ++index) {
      const Trail trail = trails_[index];
      if (trail.On() && OfferTrail(index)) return true;
      if (trail.length >= longest_ || (index > 0 && trail.hop.node == start)) continue;
      for (const Hop hop : graph_.Links(trail.hop.node, trail.On())) {
        const Trail next = Extended(index, hop);
        Visit& visit = visits_[next.Key()];
        if (visit.start != start) visit = {start};
        if (visit.count == mostVisits || visit.from == trail.hop.node || Repeats(next)) continue;
        visit = {start, visit.count + 1, trail.hop.node};
        trails_.push_back(next);
      }
    }
    return false;
  }

  /// For each node, false and true, the length of the shortest chain from there back to `start`
  /// being false, through later nodes only; 0 if there is none.
  std::vector<int> WaysHome(int start) const {
    // A chain read backwards, with each node reversed, is a chain too.
    std::vector<int> lengths(graph_.Size() * 2);
    std::vector<int> queue = {start * 2};
    for (std::size_t index = 0; index < queue.size(); ++index) {
      const int key = queue[index];
      for (const Hop hop : graph_.Links(key / 2, key % 2 == 0)) {
        const int next = hop.node * 2 + 1 - key % 2;
        if (hop.node <= start || lengths[next] != 0) continue;
        lengths[next] = lengths[key] + 1;
        queue.push_back(next);
      }
    }
    return lengths;
  }

  /// A loop's result depends on all its links, so this follows each chain that has removed
  /// something else on its way to a node.
  bool FollowEveryLoop(int start) {
    const std::vector<int> waysHome = WaysHome(start);
    std::set<std::pair<int, CandidateSet>> known;

    trails_ = {Start(start)};
    for (int index = 0; index < std::ssize(trails_); ++index) {
      const Trail trail = trails_[index];
      if (trail.On() && OfferTrail(index)) return true;
      if (std::ssize(trails_) >= mostLoopTrails) continue;
      for (const Hop hop : graph_.Links(trail.hop.node, trail.On())) {
        const Trail next = Extended(index, hop);
        const int wayHome = waysHome[next.Key() / 2];
        if (wayHome == 0 || trail.length + wayHome > longest_ || Repeats(next)) continue;
        trails_.push_back(next);
        const Chain chain = ChainTo(static_cast<int>(trails_.size()) - 1);
        if (!known.emplace(next.Key(), RemovedByLoop(chain, trail.length)).second)
          trails_.pop_back();
      }
    }
    return false;
  }

  /// What the first `links` links of a chain remove once it is closed to a loop.
  CandidateSet RemovedByLoop(const Chain& chain, std::size_t links) const {
    CandidateSet removed;
    for (std::size_t link = 0; link < links; ++link)
      removed |= graph_.RemovedByLoopLink(chain, link);
    return removed;
  }

  bool OfferTrail(int index) {
    const Trail& trail = trails_[index];
    const int first = trails_[0].hop.node;
    const int last = trail.hop.node;
    const bool ofPairs = kind_.parts == ChainParts::PairCells;
    if (!trail.qualifies || trail.length < (ofPairs ? 6 : 4)) return false;
    if (ofPairs && graph_[first].digit != graph_[last].digit) return false;
    if (kind_.end == ChainEnd::Loop) return graph_.Clash(first, last) && OfferLoop(ChainTo(index));
    if (first == last) return !graph_[first].IsGroup() && OfferForcedStart(ChainTo(index));
    if (!graph_.HasVictims(first, last)) return false;
    const Chain chain = ChainTo(index);
    const CandidateSet victims = graph_.Victims(first, last);
    if (kind_.end == ChainEnd::Clash) return OfferRefutations(chain, victims);
    return Offer({victims}, chain, [&](Step& step) { DescribeOpenChain(step, graph_, chain); });
  }

  bool OfferLoop(const Chain& chain) {
    const Effect effect{RemovedByLoop(chain, chain.size())};
    return Offer(effect, chain, [&](Step& step) { DescribeLoop(step, graph_, chain); });
  }

  bool OfferForcedStart(const Chain& chain) {
    const Node& start = graph_[chain.front().node];
    return Offer({.placements = CandidateSet(start.cells, start.digit)}, chain,
                 [&](Step& step) { DescribeForcedStart(step, graph_, chain); });
  }

  bool OfferRefutations(const Chain& chain, const CandidateSet& victims) {
    for (const Candidate victim : victims.List()) {
      const auto isVictim = [&](Hop hop) {
        return graph_[hop.node].digit == victim.digit &&
               graph_[hop.node].cells == CellSet{victim.cell};
      };
      if (std::any_of(chain.begin(), chain.end(), isVictim)) continue;
      const auto describe = [&](Step& step) { DescribeRefutation(step, graph_, chain, victim); };
      if (Offer({CandidateSet(victim)}, chain, describe)) return true;
    }
    return false;
  }

  bool Offer(const Effect& effect, const Chain& chain, Callback<void(Step&)> describe) {
    if (effect.Empty()) return false;
    int size = static_cast<int>(chain.size());
    for (const Hop hop : chain) size += hop.set == nullptr ? 0 : hop.set->cells.Size();
    foundAny_ = true;
    if (!sink_.WantsAll()) longest_ = std::min(longest_, size);
    return sink_.Offer(effect, size, describe);
  }

  Chain ChainTo(int index) const {
    Chain chain(trails_[index].length);
    for (; index >= 0; index = trails_[index].before) {
      chain[trails_[index].length - 1] = trails_[index].hop;
    }
    return chain;
  }

  const LinkGraph& graph_;
  const Sink& sink_;
  ChainKind kind_;
  int longest_ = longestChain;
  bool foundAny_ = false;
  /// By a trail's key.
  std::vector<Visit> visits_;
  std::vector<Trail> trails_;
};

}  // namespace

bool FindChain(const CandidateState& state, const Sink& sink, ChainKind kind) {
  const LinkGraph graph(state, kind.parts);
  ChainSearch search(graph, sink, kind);
  if (search.Run()) return true;
  // An almost locked set also counts as a group, though as the last resort.
  if (kind.parts != ChainParts::Groups || !sink.WantsHardForms()) return false;
  if (search.FoundAny() && !sink.WantsAll()) return false;
  const LinkGraph withSets(state, ChainParts::Sets);
  return ChainSearch(withSets, sink, kind).Run();
}

}  // namespace qd::sudoku
