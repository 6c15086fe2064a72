// The choice of a candidate to suppose.

#include <algorithm>

#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/finders/proof.h"

namespace qd::sudoku::variants::coach {
namespace {

/// Nobody would read a longer proof.
constexpr int longestProof = 1000;
constexpr int allRounds = 1000;
constexpr int fewRounds = 2;
/// A proof of no more facts than this ends the search for a better one.
constexpr int fewFacts = 8;
/// Some seconds' worth. Counting work, and not time, gives the same steps on every machine.
constexpr std::int64_t mostWork = 200'000'000;

struct Suspect {
  CellDigit candidate;
  /// The fewest alternatives that it has, in its cell or in a house: refuting it gains more with
  /// fewer.
  int rivals;
};

std::vector<Suspect> ListSuspects(const Model& model, const Board& board) {
  std::vector<Suspect> suspects;
  for (const int cell : board.Blanks()) {
    for (const int digit : EachDigit(board[cell])) {
      int options = CountBits(board[cell]);
      for (const Group& house : model.Houses()) {
        if (house.mask.Has(cell))
          options = std::min(options, (house.mask & board.Places(digit)).Size());
      }
      suspects.push_back({{cell, digit}, options - 1});
    }
  }
  std::ranges::sort(suspects, {}, [](Suspect one) { return std::pair(one.rivals, one.candidate); });
  return suspects;
}

/// The candidates that can be supposed without harm, since a harmless supposition placed them.
class Harmless {
 public:
  bool Has(CellDigit candidate) const {
    return variants::Has(digits_[candidate.cell], candidate.digit);
  }
  void AddPlacements(const Trial& trial, int start) {
    for (int fact = start; fact < trial.Length(); ++fact) {
      const auto [cell, digit] = trial[fact].finding.placement;
      if (digit != 0) digits_[cell] |= Only(digit);
    }
  }

 private:
  std::array<PackedDigits, maxCells> digits_{};
};

class Supposer {
 public:
  explicit Supposer(const Search& search)
      : search_(search),
        memory_(search.memory != nullptr ? *search.memory : ownMemory_),
        trial_(search.model, search.board, memory_.work, search.cancel),
        start_(trial_.Mark()),
        suspects_(ListSuspects(search.model, search.board)) {}

  /// The best refutation of up to so many facts, with no supposition within it.
  std::optional<Finding> Plain(int mostFacts) {
    mostFacts_ = mostFacts;
    // What failed before fails again, and often sooner.
    for (const Suspect suspect : suspects_) {
      if (std::ranges::count(memory_.refuted, suspect.candidate) != 0) Try(suspect, allRounds);
      if (IsGoodEnough(suspect)) break;
    }
    if (best_ && (CountFacts(*best_) <= fewFacts || mostFacts > Step::humanFacts)) return best_;
    Scan(fewRounds);
    if (!best_) Scan(allRounds);
    return best_;
  }

  std::optional<Finding> Nested() {
    constexpr int mostAttempts = 12;
    constexpr int enoughProofs = 2;
    std::vector<std::pair<int, CellDigit>> promising;
    for (const Suspect suspect : suspects_) {
      if (suspect.rivals > suspects_.front().rivals || IsSpent()) break;
      trial_.GoBack(start_);
      if (trial_.Suppose(suspect.candidate, allRounds) != Trial::Outcome::Settled) continue;
      promising.emplace_back(-trial_.Length(), suspect.candidate);
    }
    std::ranges::sort(promising);
    promising.resize(std::min<std::size_t>(promising.size(), mostAttempts));
    int proofs = 0;
    for (const auto& [progress, candidate] : promising) {
      trial_.GoBack(start_);
      trial_.Suppose(candidate, allRounds);
      if (!RefuteWithin()) continue;
      const int most = best_ ? CountFacts(*best_) - 1 : longestProof;
      if (auto refutation = Refutation(trial_, 0, most)) best_ = std::move(refutation->finding);
      if (best_ && ++proofs == enoughProofs) break;
    }
    return best_;
  }

 private:
  bool IsSpent() const { return memory_.work > mostWork; }
  static int CostOf(Suspect suspect, int facts) { return facts + 3 * std::min(suspect.rivals, 4); }
  bool IsGoodEnough(Suspect next) const {
    return IsSpent() || (best_ && bestCost_ <= CostOf(next, fewFacts / 2));
  }

  void Scan(int rounds) {
    for (const Suspect suspect : suspects_) {
      if (IsGoodEnough(suspect) || (best_ && suspect.rivals > bestRivals_)) return;
      if (!harmless_.Has(suspect.candidate)) Try(suspect, rounds);
    }
  }

  void Try(Suspect suspect, int rounds) {
    trial_.GoBack(start_);
    const Trial::Outcome outcome = trial_.Suppose(suspect.candidate, rounds);
    if (outcome == Trial::Outcome::Settled) harmless_.AddPlacements(trial_, 0);
    if (outcome != Trial::Outcome::Contradiction) return;
    if (std::ranges::count(memory_.refuted, suspect.candidate) == 0) {
      memory_.refuted.push_back(suspect.candidate);
    }
    const int most = best_ ? std::min(mostFacts_, bestCost_ - CostOf(suspect, 1)) : mostFacts_;
    std::optional<Trial::Entry> refutation = Refutation(trial_, 0, most);
    if (!refutation) return;
    best_ = std::move(refutation->finding);
    bestCost_ = CostOf(suspect, CountFacts(*best_));
    bestRivals_ = suspect.rivals;
  }

  /// Refutes candidates under the supposition in hand, until that fails too.
  bool RefuteWithin() {
    for (int rounds = fewRounds; !IsSpent();) {
      bool found = false;
      Harmless harmless;
      for (const auto [candidate, rivals] : ListSuspects(search_.model, trial_.Now())) {
        if (rivals > 2 || IsSpent()) break;
        const Board& now = trial_.Now();
        if (!now.IsBlank(candidate.cell) || !Has(now[candidate.cell], candidate.digit)) continue;
        if (harmless.Has(candidate)) continue;
        const Trial::Bookmark mark = trial_.Mark();
        const Trial::Outcome outcome = trial_.Suppose(candidate, rounds);
        if (outcome == Trial::Outcome::Settled) harmless.AddPlacements(trial_, mark.length);
        std::optional<Trial::Entry> refutation;
        if (outcome == Trial::Outcome::Contradiction) {
          refutation = Refutation(trial_, mark.length, longestProof);
        }
        trial_.GoBack(mark);
        if (!refutation) continue;
        found = true;
        if (trial_.Conclude(*refutation, allRounds) == Trial::Outcome::Contradiction) return true;
      }
      if (!found && rounds == allRounds) break;
      rounds = found ? fewRounds : allRounds;
    }
    return false;
  }

  const Search& search_;
  Memory ownMemory_;
  Memory& memory_;
  Trial trial_;
  const Trial::Bookmark start_;
  const std::vector<Suspect> suspects_;
  Harmless harmless_;
  int mostFacts_ = 0;
  std::optional<Finding> best_;
  int bestCost_ = 0;
  int bestRivals_ = 0;
};

}  // namespace

bool FindSupposition(TechniqueId technique, const Search& search) {
  if (search.board.Blanks().Empty()) return false;
  Supposer supposer(search);
  std::optional<Finding> best =
      technique == TechniqueId::NestedSupposition
          ? supposer.Nested()
          : supposer.Plain(technique == TechniqueId::Supposition ? Step::humanFacts : longestProof);
  if (!best) return false;
  best->technique = technique;
  return search.take(*best);
}

}  // namespace qd::sudoku::variants::coach
