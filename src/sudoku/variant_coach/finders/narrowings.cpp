// What one clue says of its own cells.

#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/model/leftovers.h"
#include "sudoku/variant_coach/model/sum_clue.h"

namespace qd::sudoku::variants::coach {
namespace {

/// The easiest technique that covers a sum from the rule of 45, by its empty cells.
TechniqueId TechniqueOfHouseSum(const SumClue& sum, const CellMask& blanks) {
  using enum TechniqueId;
  if (sum.usesArrows) return SumDifference;
  const int count = blanks.Size();
  if (count == 1) return sum.houses.size() == 1 ? RuleOf45 : InniesAndOuties;
  if (blanks.Meets(sum.subtracted) && !sum.subtracted.Contains(blanks)) return SumDifference;
  if (count == 2) return InniesAndOuties;
  return count <= 4 ? HiddenCage : SumDifference;
}

/// Offers what follows from a digit that is filled in on one side, and lacking on the other.
bool OfferMirrored(TechniqueId technique, const LeftoverClue& clue, const Search& search) {
  const Board& board = search.board;
  for (const CellMask& side : {clue.inLines, clue.mask - clue.inLines}) {
    const CellMask other = clue.mask - side;
    const Digits lacking =
        board.DigitsOf(side - board.Blanks()) & ~board.DigitsOf(other - board.Blanks());
    for (const int digit : EachDigit(lacking)) {
      Finding finding{technique, Reason::Held};
      finding.clue = &clue;
      finding.digits = Only(digit);
      finding.cells = other & board.Places(digit);
      if (finding.cells.Empty()) continue;
      finding.Remove(search.model.CommonPeers(finding.cells) & board.Places(digit), Only(digit));
      if (search.Offer(finding)) return true;
    }
  }
  return false;
}

}  // namespace

bool OfferNarrowed(TechniqueId technique, const Clue& clue, Depth depth, const Search& search) {
  const Board& board = search.board;
  ClueCopy digits(clue, board);
  const bool possible = clue.Narrow(digits.Span(), depth).possible;
  int first = 0;
  while (possible && first < clue.Size() && digits[first] == board[clue.cells[first]]) ++first;
  if (first == clue.Size()) return false;
  Finding finding{technique, Reason::Narrowed, !possible};
  finding.clue = &clue;
  const int cell = clue.cells[first];
  if (possible && IsDecided(digits[first]) && (clue.mask & board.Blanks()).Size() == 1) {
    finding.placement = {cell, Lowest(digits[first])};
  } else if (possible) {
    finding.removals.reserve(clue.Size() - first);
    for (int at = first; at < clue.Size(); ++at) finding.Remove(board, clue.cells[at], ~digits[at]);
  }
  return search.take(finding);
}

bool FindGlance(TechniqueId technique, const Search& search) {
  for (const std::unique_ptr<Clue>& clue : search.model.clues) {
    if (clue->technique != technique || !clue->mask.Meets(search.changed)) continue;
    if (!clue->mask.Meets(search.board.Blanks())) continue;
    if (OfferNarrowed(technique, *clue, Depth::Rough, search)) return true;
  }
  return false;
}

bool FindFillings(TechniqueId technique, const Search& search) {
  for (const std::unique_ptr<Clue>& clue : search.model.clues) {
    if (!clue->mask.Meets(search.changed) || !clue->mask.Meets(search.board.Blanks())) continue;
    const bool cage = clue->technique == TechniqueId::CageCombinations;
    if (cage != (technique == TechniqueId::CageFillings)) continue;
    if (OfferNarrowed(technique, *clue, Depth::Exact, search)) return true;
  }
  return false;
}

bool FindHouseSum(TechniqueId technique, const Search& search) {
  for (const std::unique_ptr<Clue>& clue : search.model.HouseSums()) {
    const CellMask blanks = clue->mask & search.board.Blanks();
    if (blanks.Empty() || !clue->mask.Meets(search.changed)) continue;
    if (TechniqueOfHouseSum(static_cast<const SumClue&>(*clue), blanks) != technique) continue;
    if (OfferNarrowed(technique, *clue, Depth::Exact, search)) return true;
  }
  return false;
}

bool FindLeftovers(TechniqueId technique, const Search& search) {
  constexpr int smallLeftovers = 4;
  for (const std::unique_ptr<Clue>& clue : search.model.Leftovers()) {
    if (!clue->mask.Meets(search.changed) || !clue->mask.Meets(search.board.Blanks())) continue;
    if ((clue->Size() <= smallLeftovers) != (technique == TechniqueId::SmallLeftovers)) continue;
    if (OfferNarrowed(technique, *clue, Depth::Exact, search) ||
        OfferMirrored(technique, static_cast<const LeftoverClue&>(*clue), search)) {
      return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku::variants::coach
