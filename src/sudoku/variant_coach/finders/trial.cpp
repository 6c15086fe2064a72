#include "sudoku/variant_coach/finders/trial.h"

#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {
namespace {

/// The techniques whose steps can be said in one sentence.
constexpr std::array factTechniques = {
    TechniqueId::NakedSingle, TechniqueId::HiddenSingle, TechniqueId::CageFillings,
    TechniqueId::Fillings,    TechniqueId::RuleOf45,     TechniqueId::SmallLeftovers,
    TechniqueId::Leftovers,   TechniqueId::CommonPeer,   TechniqueId::MustHold,
    TechniqueId::NakedPair,   TechniqueId::HiddenPair,   TechniqueId::DigitInCage,
};

constexpr std::size_t cheapTechniques = 4;

/// All the sums of the rule of 45 at once, whatever their size.
bool FindAnyHouseSum(const Search& search) {
  for (const std::unique_ptr<Clue>& clue : search.model.HouseSums()) {
    if (clue->mask.Meets(search.changed) &&
        OfferNarrowed(TechniqueId::RuleOf45, *clue, Depth::Exact, search)) {
      return true;
    }
  }
  return false;
}

}  // namespace

Trial::Trial(const Model& model, const Board& base, CancelToken cancel)
    : model_(model),
      base_(base),

      cancel_(cancel),
      board_(base),
      removedBy_(model.rules.CellCount() * maxSize) {
  board_.TakeChanged();
}

Trial::Outcome Trial::Suppose(CellDigit candidate, Pace pace) {
  return Conclude({{TechniqueId::Supposition, Reason::Supposed, false, candidate}}, pace);
}

Trial::Outcome Trial::Conclude(Entry entry, Pace pace) {
  changed_ = {};
  return Add(std::move(entry)) ? Outcome::Contradiction : Follow(pace);
}

void Trial::GoBack(const Bookmark& bookmark) {
  board_ = bookmark.board;
  trail_.resize(bookmark.length);
}

Trial::Outcome Trial::Follow(Pace pace) {
  cancel_.ThrowIfRequested();
  std::array<CellMask, factTechniques.size()> unseen{};
  const auto take = [&](Finding& finding) { return Take(finding); };
  for (int round = 0; round < 2 || pace != Pace::Brief; ++round) {
    bool looked = false;
    for (std::size_t next = 0; next < factTechniques.size(); ++next) {
      if (pace == Pace::Thrifty && looked && !changed_.Empty() && next >= cheapTechniques) break;
      if (!changed_.Empty()) {
        for (CellMask& cells : unseen) cells |= changed_;
        changed_ = {};
      }
      if (unseen[next].Empty()) continue;
      looked = true;
      model_.work += (unseen[next].Size() + model_.size) * model_.size / 4;
      const Search search{model_, board_, std::exchange(unseen[next], {}), take, cancel_};
      const TechniqueId technique = factTechniques[next];
      if (technique == TechniqueId::RuleOf45 ? FindAnyHouseSum(search) : Find(technique, search)) {
        return Outcome::Contradiction;
      }
    }
    if (!looked) return Outcome::Settled;
  }
  return Outcome::Unfinished;
}

bool Trial::Take(Finding& finding) {
  if (finding.reason != Reason::Narrowed) return Add({finding});
  // A cell that a clue decides is one fact, and not a removal and then a single.
  std::vector<Claim> removals = std::exchange(finding.removals, {});
  if (removals.empty()) return Add({finding});
  for (const Claim removal : removals) {
    const Digits left = board_[removal.cell] & ~removal.digits;
    if (left == 0 || !IsDecided(left) || left == board_[removal.cell]) continue;
    finding.placement = {removal.cell, Lowest(left)};
    if (Add({finding})) return true;
  }
  for (Claim& removal : removals) removal.digits &= board_[removal.cell];
  std::erase_if(removals, [](Claim removal) { return removal.digits == 0; });
  finding.placement = {};
  finding.removals = std::move(removals);
  return !finding.removals.empty() && Add({std::move(finding)});
}

bool Trial::Add(Entry entry) {
  const auto blame = [&](int cell, Digits gone) {
    for (const int digit : EachDigit(gone & board_[cell])) {
      removedBy_[cell * maxSize + digit - 1] = Length();
    }
  };
  const Finding& finding = entry.finding;
  for (const Claim removal : finding.removals) blame(removal.cell, removal.digits);
  if (const auto [cell, digit] = finding.placement; digit != 0) {
    blame(cell, ~Only(digit));
    for (const int peer : model_.peers[cell] & board_.Places(digit)) blame(peer, Only(digit));
  }
  finding.ApplyTo(board_);
  trail_.push_back(std::move(entry));
  if (trail_.back().finding.contradiction) return true;
  const CellMask changed = board_.TakeChanged();
  changed_ |= changed;
  for (const int cell : changed) {
    if (board_[cell] != 0) continue;
    trail_.push_back({{TechniqueId::NakedSingle, Reason::OnlyDigit, true}});
    trail_.back().finding.cells.Add(cell);
    return true;
  }
  return false;
}

}  // namespace qd::sudoku::variants::coach
