#include "sudoku/variant_solver/network.h"

#include <algorithm>
#include <utility>

namespace qd::sudoku::variants::solver {
namespace {

// A dead end adds about 1 to the scores in all, so these soon count for little.
constexpr float firstScoreOfCell = 0.015F;
constexpr float firstScoreOfOther = 0.04F;

}  // namespace

Network::Network(int size)
    : domains(size * size, UpTo(size)),
      peers(size * size),
      houses(size),
      relations(size * size),
      firstScores(size * size, firstScoreOfCell),
      cellCount_(size * size) {
  clauses.SetVariableCount(cellCount_);
  Enrol(peers);
  Enrol(houses);
  Enrol(relations);
  Enrol(clauses);
}

void Network::Enrol(Explainer& explainer) {
  explainer.SetId(static_cast<int>(explainers_.size()));
  explainers_.push_back(&explainer);
}

int Network::AddVariable(int count) {
  firstScores.push_back(firstScoreOfOther);
  return domains.AddVariable(~Mask{0} >> (32 - count));
}

void Network::Add(std::unique_ptr<Propagator> propagator, const Cells& cells, bool late) {
  words_ = propagators_.size() / 64 + 1;
  early_.resize(words_);
  late_.resize(words_);
  (late ? late_ : early_).back() |= std::uint64_t{1} << propagators_.size() % 64;
  Enrol(*propagator);
  propagators_.push_back(std::move(propagator));
  for (const int cell : cells) WakeLastOn(cell);
}

void Network::Connect() {
  waiting_.assign(words_, 0);
  woken_.assign(words_ * domains.Count(), 0);
  for (const auto& [variable, propagator] : links_) {
    const std::uint64_t bit = std::uint64_t{1} << propagator % 64;
    woken_[propagator / 64 * domains.Count() + variable] |= bit;
    waiting_[propagator / 64] |= bit;
  }
  clauses.SetVariableCount(domains.Count());
  relations.SetVariableCount(domains.Count());
  list_.resize(domains.Count() + 1);
}

void Network::Wake() {
  const std::span<const Removal> removals = domains.TrailFrom(woke_);
  for (std::size_t word = 0; word < words_; ++word) {
    const std::uint64_t* const woken = &woken_[word * domains.Count()];
    std::uint64_t bits = 0;
    for (const Removal& removal : removals) bits |= woken[removal.variable];
    waiting_[word] |= bits;
  }
  woke_ = domains.TrailSize();
}

/// What each change calls for cannot be predicted, so they are sorted into lists without a branch.
bool Network::TakeChanges() {
  const std::size_t first = taken_;
  const int cellCount = cellCount_;
  int* const list = list_.data();
  while (taken_ < domains.TrailSize()) {
    const std::span<const Removal> removals = domains.TrailFrom(taken_);
    taken_ = domains.TrailSize();
    std::size_t count = 0;
    for (const Removal& removal : removals) {
      list[count] = removal.variable;
      count += AtMostOne(removal.left) & (removal.variable < cellCount);
    }
    for (const int cell : std::span(list, count)) {
      if (!peers.OnFixed(cell, domains)) return false;
    }
    if (relations.Empty()) continue;
    count = 0;
    for (const Removal& removal : removals) {
      list[count] = removal.variable;
      count +=
          int{relations.Binds(removal.variable)} & int{removal.left == domains[removal.variable]};
    }
    for (const int cell : std::span(list, count)) {
      if (!relations.OnChange(cell, domains)) return false;
    }
  }
  if (taken_ == first) return true;
  houses.OnChanges(domains.TrailFrom(first));
  Wake();
  return true;
}

bool Network::TakeChangesToClauses() {
  std::size_t count = 0;
  for (const Removal& removal : domains.TrailFrom(std::exchange(takenByClauses_, taken_))) {
    list_[count] = removal.variable;
    count += removal.left == domains[removal.variable];
  }
  for (const int variable : std::span(list_).first(count)) {
    if (!clauses.OnChange(variable, domains)) return false;
  }
  return true;
}

bool Network::AnyWaits(const std::vector<std::uint64_t>& among) const {
  std::uint64_t bits = 0;
  for (std::size_t word = 0; word < words_; ++word) bits |= waiting_[word] & among[word];
  return bits != 0;
}

/// Gives the waiting propagators their turns, once round.
bool Network::RunPropagators(const std::vector<std::uint64_t>& among) {
  for (std::size_t word = 0; word < words_; ++word) {
    for (std::uint64_t ahead = among[word]; (waiting_[word] & ahead) != 0;) {
      const int bit = std::countr_zero(waiting_[word] & ahead);
      waiting_[word] ^= std::uint64_t{1} << bit;
      ahead &= ~std::uint64_t{1} << bit;
      const Propagator::Result result = propagators_[word * 64 + bit]->Propagate(domains);
      if (result == Propagator::Result::DeadEnd) return false;
      if (woke_ == domains.TrailSize()) continue;
      Wake();
      waiting_[word] &= ~(std::uint64_t{result == Propagator::Result::Done} << bit);
    }
  }
  return true;
}

bool Network::Propagate() {
  for (bool alive = true; alive && TakeChanges();) {
    if (houses.SinglesDue()) {
      alive = houses.PlaceSingles(domains);
    } else if (AnyWaits(early_)) {
      alive = RunPropagators(early_);
    } else if (AnyWaits(late_)) {
      alive = RunPropagators(late_);
    } else if (takenByClauses_ < taken_) {
      alive = TakeChangesToClauses();
    } else if (houses.PointingDue()) {
      alive = houses.Point(domains);
    } else if (houses.SubsetsDue()) {
      alive = houses.FindSubsets(domains);
    } else {
      return true;
    }
  }
  return false;
}

void Network::OpenLevel() {
  domains.OpenLevel();
  houses.OpenLevel();
}

void Network::BackTo(int level) {
  domains.BackTo(level);
  houses.BackTo(level);
  woke_ = taken_ = takenByClauses_ = domains.TrailSize();
  std::ranges::fill(waiting_, 0);
}

}  // namespace qd::sudoku::variants::solver
