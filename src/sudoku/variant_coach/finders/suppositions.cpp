// The choice of a candidate to suppose.

#include <algorithm>

#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/finders/memory.h"
#include "sudoku/variant_coach/finders/proof.h"

namespace qd::sudoku::variants::coach {
namespace {

using Outcome = Trial::Outcome;
using Pace = Trial::Pace;

/// A proof of no more facts than this is not worth shortening.
constexpr int fewFacts = 6;
constexpr int longestPlainProof = 300;
/// Up to this much work, a step is the best of several; after it, the first that is found.
constexpr std::int64_t leisurelyWork = 15'000'000;

/// Short proofs are better, and so are those that leave fewer rivals.
int CostOf(Suspect suspect, int facts) { return facts + 3 * std::min(suspect.rivals, 4); }

class Supposer {
 public:
  Supposer(const Search& search, int mostFacts)
      : search_(search),
        memory_(*search.memory),
        mostFacts_(mostFacts),
        trial_(search.model, search.board, search.cancel),
        start_(trial_.Mark()),
        suspects_(ListSuspects(search.model, search.board)),
        candidates_(static_cast<int>(suspects_.size())) {}

  std::optional<Finding> Find() {
    if (memory_.Work() < leisurelyWork && mostFacts_ <= Step::humanFacts) {
      Sort([](Suspect suspect) { return suspect.rivals; });
      TakeBest(Pace::Brief);
      if (!best_) TakeBest(Pace::Thrifty);
      return std::move(best_);
    }
    memory_.LearnSolution(search_);
    std::erase_if(suspects_, [&](Suspect suspect) { return memory_.IsTrue(suspect.candidate); });
    if (mostFacts_ > Step::humanFacts) TakeKnown();
    if (!best_) TakeFirst();
    return std::move(best_);
  }

 private:
  void Sort(Callback<int(Suspect)> key) {
    std::ranges::sort(suspects_, {},
                      [&](Suspect one) { return std::pair(key(one), one.candidate); });
  }

  void TakeBest(Pace pace) {
    for (const Suspect suspect : suspects_) {
      if (best_ && (suspect.rivals > bestRivals_ || bestCost_ <= CostOf(suspect, 3))) return;
      if (memory_.IsSpent()) return;
      if (!IsFresh(suspect, 0)) Try(suspect, pace);
    }
  }

  /// Starts with those that have waited longest, as a board changes little from step to step.
  void TakeFirst() {
    Sort([&](Suspect suspect) {
      const Memory::Record& record = memory_[suspect.candidate];
      const bool near = record.facts != 0 && record.facts <= Step::humanFacts;
      return (near ? -1'000'000 : -record.candidatesThen * maxSize) + suspect.rivals;
    });
    // Once a path is beyond a person anyway, a candidate is not tried after every small change.
    constexpr int part = 16;
    const int change = memory_.beyondHumans ? candidates_ / part : 0;
    for (const Suspect suspect : suspects_) {
      if (best_ || memory_.IsSpent()) return;
      if (!IsFresh(suspect, change)) Try(suspect, Pace::Thrifty);
    }
  }

  /// Tries the most promising of the refutations that were too long before.
  void TakeKnown() {
    Sort([&](Suspect suspect) { return CostOf(suspect, memory_[suspect.candidate].facts); });
    for (const Suspect suspect : suspects_) {
      if (best_ || memory_.IsSpent()) return;
      if (memory_[suspect.candidate].facts != 0) Try(suspect, Pace::Thrifty);
    }
  }

  /// Whether it was tried in vain, and the board has since lost no more than so many candidates.
  bool IsFresh(Suspect suspect, int change) {
    const Memory::Record& record = memory_[suspect.candidate];
    const bool usable = record.facts != 0 && record.facts <= mostFacts_;
    return !usable && record.candidatesThen - candidates_ <= change;
  }

  std::optional<Trial::Entry> Refute(CellDigit candidate, Pace pace, int mostFacts) {
    trial_.GoBack(start_);
    const Outcome outcome = trial_.Suppose(candidate, pace);
    if (outcome == Outcome::Contradiction) return Refutation(trial_, 0, mostFacts);
    if (outcome != Outcome::Settled) return std::nullopt;
    // What a harmless supposition places is harmless too.
    for (int fact = 0; fact < trial_.Length(); ++fact) {
      const CellDigit placed = trial_[fact].finding.placement;
      if (placed.digit == 0) continue;
      memory_[placed].candidatesThen = candidates_;
      memory_[placed].facts = 0;
    }
    memory_[candidate].reach = candidates_ - trial_.Now().CountCandidates();
    return std::nullopt;
  }

  void Try(Suspect suspect, Pace pace) {
    std::optional<Trial::Entry> proof = Refute(suspect.candidate, pace, longestPlainProof);
    const int facts = proof ? proof->finding.facts : 0;
    const bool worthShortening = !memory_.beyondHumans || facts <= 2 * Step::humanFacts;
    if (pace == Pace::Thrifty && facts > fewFacts && worthShortening) {
      if (auto shorter = Refute(suspect.candidate, Pace::Broad, facts - 1))
        proof = std::move(shorter);
    }
    if (pace == Pace::Thrifty) {
      memory_[suspect.candidate].candidatesThen = candidates_;
      memory_[suspect.candidate].facts = proof ? proof->finding.facts : 0;
    }
    if (!proof || proof->finding.facts > mostFacts_) return;
    const int cost = CostOf(suspect, proof->finding.facts);
    if (best_ && cost >= bestCost_) return;
    best_ = std::move(proof->finding);
    bestCost_ = cost;
    bestRivals_ = suspect.rivals;
  }

  const Search& search_;
  Memory& memory_;
  const int mostFacts_;
  Trial trial_;
  const Trial::Bookmark start_;
  std::vector<Suspect> suspects_;
  const int candidates_;
  std::optional<Finding> best_;
  int bestCost_ = 0;
  int bestRivals_ = 0;
};

}  // namespace

bool FindSupposition(TechniqueId technique, const Search& search) {
  const bool humanSized = technique == TechniqueId::Supposition;
  std::optional<Finding> best =
      Supposer(search, humanSized ? Step::humanFacts : longestPlainProof).Find();
  if (!best) return false;
  if (best->facts > Step::humanFacts) {
    best->technique = TechniqueId::LongSupposition;
    search.memory->beyondHumans = true;
  }
  return search.take(*best);
}

}  // namespace qd::sudoku::variants::coach
