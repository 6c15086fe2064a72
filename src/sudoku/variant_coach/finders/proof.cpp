#include "sudoku/variant_coach/finders/proof.h"

#include <algorithm>

#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {
namespace {

/// Whether a clue's finding comes of these candidates of its cells.
bool FollowsFrom(const Finding& finding, Way digits) {
  const Clue& clue = *finding.clue;
  if (finding.reason == Reason::Held) {
    for (int at = 0; at < clue.Size(); ++at) {
      if (finding.cells.Has(clue.cells[at])) digits[at] &= ~finding.digits;
      if (digits[at] == 0) return true;
    }
    return !clue.Narrow(digits, Depth::Exact).possible;
  }
  const bool possible = finding.reason == Reason::Confined
                            ? NarrowWithDigit(clue, digits, Lowest(finding.digits), finding.cells)
                            : clue.Narrow(digits, Depth::Exact).possible;
  if (!possible || finding.contradiction) return !possible;
  const auto left = [&](int cell) { return digits[clue.PlaceOf(cell)]; };
  if (const auto [cell, digit] = finding.placement; digit != 0) return left(cell) == Only(digit);
  return std::ranges::none_of(
      finding.removals, [&](Claim removal) { return (left(removal.cell) & removal.digits) != 0; });
}

/// Walks back from a contradiction, and marks what each marked fact rests on.
class Trimmer {
 public:
  Trimmer(const Trial& trial, int start)
      : trial_(trial), start_(start), needed_(trial.Length()), used_(trial.Length()) {}

  std::optional<Trial::Entry> Trim(int mostFacts) {
    Trial::Entry result{{TechniqueId::Supposition, Reason::Refuted}};
    std::vector<Fact>& proof = result.finding.proof;
    if (start_ == 0) Mark(0);
    Mark(trial_.Length() - 1);
    for (now_ = trial_.Length() - 1; now_ >= start_; --now_) {
      if (needed_[now_] == 0) continue;
      proof.push_back({trial_[now_].finding});
      Finding& finding = proof.back().finding;
      finding.removals = used_[now_];
      std::ranges::sort(finding.removals, {}, &Claim::cell);
      MarkPremises(finding);
      if (facts_ > mostFacts) return std::nullopt;
    }
    std::ranges::reverse(proof);
    const CellDigit supposed = trial_[start_].finding.placement;
    result.finding.contradiction = needed_[start_] == 0;
    if (needed_[start_] != 0) result.finding.removals = {{supposed.cell, Only(supposed.digit)}};
    result.finding.facts = facts_;
    for (int fact = 0; fact < start_; ++fact) {
      if (needed_[fact] != 0 && used_[fact].empty()) result.needs.push_back({fact, {}});
      for (const Claim gone : used_[fact]) result.needs.push_back({fact, gone});
    }
    return result;
  }

 private:
  void Mark(int fact) {
    if (std::exchange(needed_[fact], 1) != 0) return;
    const Finding& finding = trial_[fact].finding;
    if (fact > start_) facts_ += finding.facts;
    if (finding.placement.digit != 0) placements_.push_back(fact);
  }

  void Mark(Trial::Need need) {
    Mark(need.fact);
    if (trial_[need.fact].finding.placement.digit != 0) return;
    std::vector<Claim>& used = used_[need.fact];
    const auto same = std::ranges::find(used, need.gone.cell, &Claim::cell);
    if (same == used.end()) return used.push_back(need.gone);
    same->digits |= need.gone.digits;
  }

  /// Adds the removals of these digits before the fact in hand. A placement that the proof has
  /// anyway is blamed if it can be, and then costs nothing.
  void ListGone(int cell, Digits digits, std::vector<Trial::Need>& needs) const {
    for (const int digit : EachDigit(digits & trial_.Base()[cell] & ~trial_.Now()[cell])) {
      int blamed = trial_.RemovedBy(cell, digit);
      if (blamed >= now_) continue;
      for (const int fact : placements_) {
        const CellDigit placed = trial_[fact].finding.placement;
        const bool clears = placed.digit == digit ? trial_.Rules().peers[cell].Has(placed.cell)
                                                  : placed.cell == cell;
        if (fact < now_ && clears) blamed = fact;
      }
      needs.push_back({blamed, {cell, Only(digit)}});
    }
  }

  void MarkGone(const CellMask& cells, Digits digits) {
    for (const int cell : cells) {
      gone_.clear();
      ListGone(cell, digits, gone_);
      for (const Trial::Need need : gone_) Mark(need);
    }
  }

  void MarkPremises(const Finding& finding) {
    for (const Trial::Need need : trial_[now_].needs) Mark(need);
    if (finding.reason == Reason::OnlyDigit) MarkGone(finding.cells, trial_.Rules().all);
    if (finding.reason == Reason::NakedSet) {
      MarkGone(finding.cells, ~finding.digits);
    } else if (finding.group != nullptr) {
      MarkGone(finding.group->mask - finding.cells, finding.digits);
    }
    if (finding.clue != nullptr) MarkCluePremises(finding);
  }

  /// Puts the removals in a clue's cells back, the latest first, as long as the finding stands.
  void MarkCluePremises(const Finding& finding) {
    const Clue& clue = *finding.clue;
    std::vector<Trial::Need> needs;
    Way digits;
    for (const int cell : clue.cells) {
      ListGone(cell, trial_.Rules().all, needs);
      digits.push_back(trial_.Base()[cell]);
    }
    for (const auto [fact, gone] : needs) digits[clue.PlaceOf(gone.cell)] &= ~gone.digits;
    const auto rank = [&](Trial::Need need) {
      return std::tuple(needed_[need.fact], -need.fact, need.gone.cell, need.gone.digits);
    };
    std::ranges::sort(needs, {}, rank);
    const auto spare = [&](std::span<const Trial::Need> some) {
      Way more = digits;
      for (const auto [fact, gone] : some) more[clue.PlaceOf(gone.cell)] |= gone.digits;
      if (!FollowsFrom(finding, more)) return false;
      digits = std::move(more);
      return true;
    };
    for (auto first = needs.begin(); first != needs.end();) {
      const int fact = first->fact;
      const auto last =
          std::find_if(first, needs.end(), [&](auto need) { return need.fact != fact; });
      const std::span<const Trial::Need> ofFact(first, last);
      first = last;
      const bool placed = trial_[fact].finding.placement.digit != 0;
      if ((placed && needed_[fact] != 0) || spare(ofFact)) continue;
      for (const Trial::Need& need : ofFact) {
        if (placed || ofFact.size() == 1 || !spare({&need, 1})) Mark(need);
      }
    }
  }

  const Trial& trial_;
  int start_;
  int now_ = 0;
  int facts_ = 0;
  std::vector<char> needed_;
  /// For each fact, those of its removals that the proof uses.
  std::vector<std::vector<Claim>> used_;
  /// The marked facts that place a digit.
  std::vector<int> placements_;
  std::vector<Trial::Need> gone_;
};

}  // namespace

std::optional<Trial::Entry> Refutation(const Trial& trial, int start, int mostFacts) {
  return Trimmer(trial, start).Trim(mostFacts);
}

}  // namespace qd::sudoku::variants::coach
