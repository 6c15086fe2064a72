#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sudoku/variant_solver/propagators/clauses.h"
#include "sudoku/variant_solver/propagators/houses.h"
#include "sudoku/variant_solver/propagators/peers.h"
#include "sudoku/variant_solver/propagators/relations.h"

namespace qd::sudoku::variants::solver {

/// The variables of a puzzle and all that constrains them. It draws every conclusion that they
/// can, the cheap ones first.
class Network {
 public:
  static constexpr int peersId = 0;

  explicit Network(int size);
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  int CellCount() const { return cellCount_; }

  /// A variable that is not a cell, with the values 0 to `count` - 1.
  int AddVariable(int count);
  /// The propagator is woken by the cells. A `late` one waits until the others have nothing to do.
  void Add(std::unique_ptr<Propagator> propagator, const Cells& cells, bool late);
  /// Lets another variable wake the propagator that was added last.
  void WakeLastOn(int variable) { links_.emplace_back(variable, propagators_.size() - 1); }
  /// Call it after adding, and before Propagate. Every propagator then runs once more.
  void Connect();

  /// Returns false at a dead end, which is the last removal of the trail.
  bool Propagate();
  void OpenLevel();
  void BackTo(int level);
  const Explainer& ExplainerOf(Cause cause) const { return *explainers_[cause.propagator]; }

  Domains domains;
  Peers peers;
  Outlook outlook{peers};
  Houses houses;
  Relations relations;
  Clauses clauses;

  // What the Brancher is told of the rules.
  /// For each variable, how promising a first guess it is.
  std::vector<float> firstScores;
  /// The groups that hold every digit.
  std::vector<Cells> fullHouses;
  /// Whether the rules go by the order of digits, and add none up.
  bool ordersDigits = false;

 private:
  void Enrol(Explainer& explainer);
  bool TakeChangesToClauses();
  bool AnyWaits(const std::vector<std::uint64_t>& among) const;
  bool RunPropagators(const std::vector<std::uint64_t>& among);
  bool TakeChanges();
  void Wake();

  int cellCount_;
  std::vector<const Explainer*> explainers_;
  std::vector<std::unique_ptr<Propagator>> propagators_;
  /// Pairs of a variable and a propagator that it wakes.
  std::vector<std::pair<int, int>> links_;
  /// Sets of propagators, each `words_` long: one that waits to run, and one for each variable.
  std::size_t words_ = 0;
  std::vector<std::uint64_t> waiting_;
  std::vector<std::uint64_t> woken_;
  std::vector<std::uint64_t> early_;
  std::vector<std::uint64_t> late_;
  /// How much of the trail has woken its propagators, has been taken, and has been so by the
  /// clauses.
  std::size_t woke_ = 0;
  std::size_t taken_ = 0;
  std::size_t takenByClauses_ = 0;
  /// Scratch, with room for every variable and one more.
  std::vector<int> list_;
};

}  // namespace qd::sudoku::variants::solver
