#include "sudoku/coach/rating/implications.h"

#include <algorithm>
#include <bit>

namespace qd::sudoku {

using namespace forcing;

Implications::Implications(const OpenSlots& board, Links links) {
  ids_.reserve(candidateCount);
  ForEachCandidate(board, [&](CandidateId id) {
    nodes_[id] = static_cast<Node>(ids_.size());
    ids_.push_back(id);
  });
  AddLinks(board, links);
  const int count = static_cast<int>(ids_.size());
  lengths_.resize(count);
  on_.resize(static_cast<std::size_t>((count + sourcesAtOnce - 1) / sourcesAtOnce) * count);
  for (int first = 0; first < count; first += sourcesAtOnce) Spread(first);
}

void Implications::AddLinks(const OpenSlots& board, Links links) {
  weak_.reserve(16 * ids_.size());
  strong_.reserve(2 * unitCount);
  for (Unit unit = links == Links::Houses ? cellCount : 0; unit < unitCount; ++unit) {
    std::array<Node, 9> members;
    int size = 0;
    for (const CandidateId id : Members{unit, board[unit]}) members[size++] = nodes_[id];
    for (int one = 1; one < size; ++one) {
      for (int other = 0; other < one; ++other) weak_.push_back({members[one], members[other]});
    }
    if (size == 2 && (links != Links::Cells || IsCell(unit))) strong_.push_back(weak_.back());
  }
}

void Implications::Spread(int firstSource) {
  const int count = static_cast<int>(ids_.size());
  const int sources = std::min(count - firstSource, sourcesAtOnce);
  Sources* const on = &on_[static_cast<std::size_t>(firstSource / sourcesAtOnce) * count];
  std::vector<Sources> off(count);
  const auto has = [](const Sources& set, unsigned source) {
    return (set[source / 64] >> source % 64 & 1) != 0;
  };
  const auto note = [](int& length, bool refuted, int facts) {
    if (refuted && (length == 0 || length > facts)) length = facts;
  };
  // Supposing a node false makes its partners true, so their bits speak for it.
  std::vector<Link> stand;
  for (const auto [one, other] : strong_) {
    for (const Link link : {Link{one, other}, Link{other, one}}) {
      if (link.other >= firstSource && link.other < firstSource + sources) stand.push_back(link);
    }
  }
  for (int source = 0; source < sources; ++source) {
    on[firstSource + source][source / 64] = std::uint64_t{1} << source % 64;
  }
  for (int facts = 2;; facts += 2) {
    for (const auto [one, other] : weak_) {
      const Sources fromOne = on[one];
      off[one] |= on[other];
      off[other] |= fromOne;
    }
    for (int source = 0; source < sources; ++source) {
      note(lengths_[firstSource + source][1], has(off[firstSource + source], source), facts);
    }
    Sources news = {};
    for (const auto [one, other] : strong_) {
      news |= (off[one] & ~on[other]) | (off[other] & ~on[one]);
      on[other] |= off[one];
      on[one] |= off[other];
    }
    if ((news[0] | news[1]) == 0) return;
    for (const auto [node, partner] : stand) {
      note(lengths_[node][0], has(on[node], partner - firstSource), facts + 2);
    }
  }
}

bool Implications::Implies(int source, int node) const {
  const Sources& set = on_[source / sourcesAtOnce * ids_.size() + node];
  return (set[source % sourcesAtOnce / 64] >> source % 64 & 1) != 0;
}

std::vector<std::vector<CandidateId>> Implications::Rings() const {
  const int count = static_cast<int>(ids_.size());
  std::vector<std::vector<CandidateId>> rings;
  std::vector<bool> taken(count);
  std::vector<CandidateId> ring;
  for (int node = 0; node < count; ++node) {
    if (taken[node]) continue;
    ring.clear();
    for (int word = node / 64; word * 64 < count; ++word) {
      std::uint64_t sources = on_[static_cast<std::size_t>(word / 2) * count + node][word % 2];
      for (; sources != 0; sources &= sources - 1) {
        const int source = word * 64 + std::countr_zero(sources);
        if (!Implies(node, source)) continue;
        taken[source] = true;
        ring.push_back(ids_[source]);
      }
    }
    if (ring.size() > 1) rings.push_back(ring);
  }
  return rings;
}

}  // namespace qd::sudoku
