#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/coach/forcing/net.h"

namespace qd::sudoku {

/// Follows the chains from all candidates of a board at once, with a bit for each assumption. That
/// is many times as quick as a net for each, but keeps no proofs.
class Implications {
 public:
  Implications(const forcing::OpenSlots& board, forcing::Links links);

  /// The number of facts in the shortest chain from an open candidate's literal to its opposite, or
  /// 0 if there is none.
  int RefutationLength(forcing::Literal literal) const {
    return lengths_[nodes_[literal.Subject()]][literal.IsOn()];
  }

  /// The largest groups of two or more candidates that all make each other true. The true
  /// candidates of a ring are in one of them.
  std::vector<std::vector<forcing::CandidateId>> Rings() const;

 private:
  /// An open candidate's place among the open ones.
  using Node = std::uint16_t;

  /// A bit for each of 128 consecutive nodes, which are assumed true.
  using Sources [[gnu::vector_size(16)]] = std::uint64_t;
  static constexpr int sourcesAtOnce = 128;

  struct Link {
    Node one;
    Node other;
  };

  void AddLinks(const forcing::OpenSlots& board, forcing::Links links);
  void Spread(int firstSource);
  bool Implies(int source, int node) const;

  std::vector<forcing::CandidateId> ids_;
  std::array<Node, forcing::candidateCount> nodes_;
  /// A true node makes another false by a weak link, and a false one makes another true by a
  /// strong link.
  std::vector<Link> weak_;
  std::vector<Link> strong_;
  /// For each batch of sources and each node, the sources that make it true.
  std::vector<Sources> on_;
  std::vector<std::array<int, 2>> lengths_;
};

}  // namespace qd::sudoku
