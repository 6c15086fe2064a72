// Suppositions within suppositions: a search with look-ahead, which keeps its proof.

#include <algorithm>

#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/finders/memory.h"
#include "sudoku/variant_coach/finders/proof.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr int longestNestedProof = 3000;
/// So many candidates are tried alone, before one is supposed and others within it.
constexpr int lookAhead = 6;
/// The work that a step's first attempt may take. Each further one may take as much more.
constexpr std::int64_t allowance = 1'500'000;

class Nester {
 public:
  explicit Nester(const Search& search)
      : search_(search),
        memory_(*search.memory),
        trial_(search.model, search.board, search.cancel) {}

  std::optional<Finding> Find() {
    std::vector<Suspect> suspects = ListSuspects(search_.model, search_.board);
    std::erase_if(suspects, [&](Suspect suspect) { return memory_.IsTrue(suspect.candidate); });
    const Trial::Bookmark start = trial_.Mark();
    // What removes most is soonest refuted.
    const auto promise = [&](Suspect suspect) {
      const Memory::Record& record = memory_[suspect.candidate];
      return std::pair(-record.failures, record.reach);
    };
    for (int attempt = 0; !suspects.empty() && !memory_.IsSpent(); ++attempt) {
      const CellDigit candidate = std::ranges::max_element(suspects, {}, promise)->candidate;
      lastWork_ = memory_.Work() + allowance * (1 + attempt);
      trial_.GoBack(start);
      if (trial_.Suppose(candidate, Trial::Pace::Thrifty) == Trial::Outcome::Contradiction ||
          Refute()) {
        if (auto proof = Refutation(trial_, 0, longestNestedProof))
          return std::move(proof->finding);
      }
      ++memory_[candidate].failures;
    }
    return std::nullopt;
  }

 private:
  /// The candidates that recent contradictions make most suspect, and that have few rivals.
  std::vector<Suspect> Likeliest() {
    std::vector<Suspect> suspects = ListSuspects(search_.model, trial_.Now());
    const auto last = suspects.begin() + std::min<int>(lookAhead, std::ssize(suspects));

    const auto rank = [&](Suspect one) {
      const int weight = (memory_[one.candidate].activity + 16) * 64;
      return std::pair(-weight / std::max(1, one.rivals * one.rivals), one.candidate);
    };
    std::ranges::partial_sort(suspects, last, {}, rank);
    suspects.erase(last, suspects.end());
    return suspects;
  }

  void NoteActivity(const Finding& refutation) {
    constexpr int bump = 64;
    constexpr int halfLife = 64;
    for (const auto& [fact] : refutation.proof) {
      if (fact.placement.digit != 0) memory_[fact.placement].activity += bump;
    }
    if (++memory_.refutations % halfLife != 0) return;
    for (Memory::Record& record : memory_.records) record.activity /= 2;
  }

  enum class Progress : std::uint8_t { GivenUp, Narrowed, Refuted };

  /// Takes back the supposition that has just failed, and goes on without its candidate.
  Progress Retract(const Trial::Bookmark& mark) {
    std::optional<Trial::Entry> proof = Refutation(trial_, mark.length, longestNestedProof);
    if (!proof) return Progress::GivenUp;
    NoteActivity(proof->finding);
    trial_.GoBack(mark);
    const Trial::Outcome outcome = trial_.Conclude(std::move(*proof), Trial::Pace::Thrifty);
    return outcome == Trial::Outcome::Contradiction ? Progress::Refuted : Progress::Narrowed;
  }

  Progress Narrow() {
    const Trial::Bookmark mark = trial_.Mark();
    CellDigit strongest;
    int most = 0;
    for (const auto [candidate, rivals] : Likeliest()) {
      if (trial_.Suppose(candidate, Trial::Pace::Thrifty) == Trial::Outcome::Contradiction) {
        return Retract(mark);
      }
      const int removed = mark.board.CountCandidates() - trial_.Now().CountCandidates();
      const int reach = removed * 60 / std::max(1, rivals);
      if (reach > most) strongest = candidate;
      most = std::max(most, reach);
      trial_.GoBack(mark);
    }
    if (most == 0) return Progress::GivenUp;
    trial_.Suppose(strongest, Trial::Pace::Thrifty);
    return Refute() ? Retract(mark) : Progress::GivenUp;
  }

  /// Leads the suppositions in hand to a contradiction, unless that takes too long.
  bool Refute() {
    Progress progress = Progress::Narrowed;
    while (progress == Progress::Narrowed && memory_.Work() < lastWork_) progress = Narrow();
    return progress == Progress::Refuted;
  }

  const Search& search_;
  Memory& memory_;
  Trial trial_;
  std::int64_t lastWork_ = 0;
};

}  // namespace

bool FindNestedSupposition(const Search& search) {
  search.memory->LearnSolution(search);
  if (search.memory->solution.empty()) return false;
  std::optional<Finding> proof = Nester(search).Find();
  if (!proof) return false;
  const auto nests = [](const Fact& fact) { return !fact.finding.proof.empty(); };
  if (std::ranges::any_of(proof->proof, nests)) {
    proof->technique = TechniqueId::NestedSupposition;
  } else if (proof->facts > Step::humanFacts) {
    proof->technique = TechniqueId::LongSupposition;
  }
  search.memory->beyondHumans = true;
  return search.take(*proof);
}

}  // namespace qd::sudoku::variants::coach
