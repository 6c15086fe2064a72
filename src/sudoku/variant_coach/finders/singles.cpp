#include <algorithm>

#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/model/sum_clue.h"

namespace qd::sudoku::variants::coach {
namespace {

bool OfferOnlyPlace(Finding& finding, const Group& house, int digit, const Search& search) {
  const CellMask places = search.board.Places(digit) & house.mask;
  finding.group = &house;
  finding.digits = Only(digit);
  finding.contradiction = places.Empty();
  finding.placement = places.Empty() ? CellDigit{} : CellDigit{places.First(), digit};
  return search.take(finding);
}

}  // namespace

bool FindFullHouse(const Search& search) {
  Finding finding{TechniqueId::FullHouse, Reason::OnlyPlace};
  for (const Group& house : search.model.Houses()) {
    const CellMask blanks = house.mask & search.board.Blanks();
    if (blanks.Size() != 1 || search.board[blanks.First()] == 0) continue;
    if (OfferOnlyPlace(finding, house, Lowest(search.board[blanks.First()]), search)) return true;
  }
  return false;
}

bool FindHiddenSingle(const Search& search) {
  const Board& board = search.board;
  Finding finding{TechniqueId::HiddenSingle, Reason::OnlyPlace};
  for (const Group& house : search.model.Houses()) {
    if (!house.mask.Meets(search.changed)) continue;
    Digits once = 0;
    Digits twice = 0;
    for (const int cell : house.mask & board.Blanks()) {
      twice |= once & board[cell];
      once |= board[cell];
    }
    if (CountBits(once) < (house.mask & board.Blanks()).Size()) {
      const Digits lost = search.model.all & ~board.DigitsOf(house.mask);
      if (lost != 0) return OfferOnlyPlace(finding, house, Lowest(lost), search);
    }
    for (const int digit : EachDigit(once & ~twice)) {
      if (OfferOnlyPlace(finding, house, digit, search)) return true;
    }
  }
  return false;
}

bool FindNakedSingle(const Search& search) {
  Finding finding{TechniqueId::NakedSingle, Reason::OnlyDigit};
  for (const int cell : search.changed & search.board.Blanks()) {
    const Digits digits = search.board[cell];
    if (!IsDecided(digits)) continue;
    finding.cells = CellMask::Of(cell);
    finding.contradiction = digits == 0;
    finding.placement = {cell, digits == 0 ? 0 : Lowest(digits)};
    if (search.take(finding)) return true;
  }
  return false;
}

bool FindLastCell(const Search& search) {
  for (const SumClue* sum : search.model.sums) {
    if ((sum->mask & search.board.Blanks()).Size() != 1) continue;
    if (OfferNarrowed(TechniqueId::LastCell, *sum, Depth::Rough, search)) return true;
  }
  return false;
}

bool FindFilledNeighbour(const Search& search) {
  const Board& board = search.board;
  if (search.model.partners.empty()) return false;
  for (const int cell : search.changed - board.Blanks()) {
    const std::vector<Partner>& partners = search.model.partners[cell];
    const int digit = Lowest(board[cell]);
    for (std::size_t next = 0; next < partners.size();) {
      Finding finding{TechniqueId::FilledNeighbour, Reason::Partner};
      finding.source = partners[next].source;
      for (; next < partners.size() && partners[next].source == finding.source; ++next) {
        const Partner& partner = partners[next];
        const auto again = [&](Claim removal) { return removal.cell == partner.cell; };
        if (!board.IsBlank(partner.cell) || std::ranges::any_of(finding.removals, again)) continue;
        finding.Remove(board, partner.cell, ~partner.table[digit - 1]);
      }
      if (finding.removals.empty()) continue;
      finding.cells = CellMask::Of(cell);
      if (search.take(finding)) return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku::variants::coach
