// Intersections, subsets and fish, on any grid.

#include "sudoku/variant_coach/finders/choose.h"
#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {
namespace {

/// The most places of a digit that are tried against the relations of their cells.
constexpr int mostPlacesToRelate = 4;

bool OfferCovered(Finding& finding, const CellMask& seeing, const Search& search) {
  for (const Group& cover : search.model.Groups()) {
    if (!cover.mask.Meets(seeing) || !cover.mask.Contains(finding.cells)) continue;
    finding.cover = &cover;
    finding.removals.clear();
    finding.Remove(cover.mask & seeing, finding.digits);
    if (search.take(finding)) return true;
  }
  return false;
}

/// Removes what each of the places would rule out, with the help of a dot, a line or the like.
void RemoveByPartners(Finding& finding, const Search& search) {
  const Model& model = search.model;
  if (model.partners.empty() || finding.cells.Size() > mostPlacesToRelate) return;
  CellMask partners;
  CellMask reached = search.board.Blanks();
  for (const int place : finding.cells) {
    partners |= model.partnered[place];
    reached &= model.partnered[place] | model.peers[place] | CellMask::Of(place);
  }
  const int digit = Lowest(finding.digits);
  for (const int cell : partners& reached) {
    Digits out = search.board[cell];
    if (model.peers[cell].Contains(finding.cells)) out &= ~finding.digits;
    for (const int place : finding.cells) {
      out &= model.RuledOut(place, digit, cell);
      if (out == 0) break;
    }
    finding.Remove(search.board, cell, out);
  }
}

CellMask CellsAt(const Group& group, Digits places) {
  CellMask cells;
  for (const int place : EachDigit(places)) cells.Add(group.cells[place - 1]);
  return cells;
}

}  // namespace

bool FindLocked(TechniqueId technique, const Search& search) {
  const Board& board = search.board;
  const bool related = technique == TechniqueId::CommonPeer && !search.model.partners.empty();
  for (const Group& house : search.model.Houses()) {
    const bool region = house.source == fromRegion;
    if (technique == (region ? TechniqueId::Claiming : TechniqueId::Pointing)) continue;
    if (!house.mask.Meets(search.changed)) continue;
    for (const int digit : EachDigit(board.DigitsOf(house.mask & board.Blanks()))) {
      const CellMask places = board.Places(digit) & house.mask;
      CellMask seeing = board.Places(digit) - house.mask;
      for (const int place : places) {
        seeing &= search.model.peers[place];
        if (seeing.Empty()) break;
      }
      if ((seeing.Empty() && !related) || places.Size() < 2) continue;
      if (seeing.Empty() && places.Size() > mostPlacesToRelate) continue;
      Finding finding{technique, Reason::Locked};
      finding.group = &house;
      finding.digits = Only(digit);
      finding.cells = places;
      if (technique == TechniqueId::CommonPeer) {
        finding.Remove(seeing, Only(digit));
        RemoveByPartners(finding, search);
        if (search.Offer(finding)) return true;
      } else if (OfferCovered(finding, seeing, search)) {
        return true;
      }
    }
  }
  return false;
}

bool FindNakedSet(TechniqueId technique, int count, const Search& search) {
  const Board& board = search.board;
  for (const Group& group : search.model.Groups()) {
    if (!group.mask.Meets(search.changed)) continue;
    Chooser chooser(count, count);
    for (int place = 1; const int cell : group.cells) chooser.Add(place++, board[cell]);
    const auto offer = [&](Digits places, Digits digits) {
      Finding finding{technique, Reason::NakedSet};
      finding.group = &group;
      finding.digits = digits;
      finding.cells = CellsAt(group, places);
      for (const int cell : search.model.CommonPeers(finding.cells) & board.Blanks()) {
        finding.Remove(board, cell, digits);
      }
      return search.Offer(finding);
    };
    if (chooser.Any(offer)) return true;
  }
  return false;
}

bool FindHiddenSet(TechniqueId technique, int count, const Search& search) {
  const Board& board = search.board;
  for (const Group& house : search.model.Houses()) {
    if (!house.mask.Meets(search.changed)) continue;
    // With fewer blanks, the other cells make a smaller naked set.
    if ((house.mask & board.Blanks()).Size() <= 2 * count) continue;
    std::array<Digits, maxSize + 1> placesOf{};
    for (int place = 1; const int cell : house.cells) {
      for (const int digit : EachDigit(board[cell])) placesOf[digit] |= Only(place);
      ++place;
    }
    Chooser chooser(count, count);
    for (int digit = 1; digit <= search.model.size; ++digit) chooser.Add(digit, placesOf[digit]);
    const auto offer = [&](Digits digits, Digits places) {
      Finding finding{technique, Reason::HiddenSet};
      finding.group = &house;
      finding.digits = digits;
      finding.cells = CellsAt(house, places);
      for (const int cell : finding.cells) finding.Remove(board, cell, ~digits);
      return search.Offer(finding);
    };
    if (chooser.Any(offer)) return true;
  }
  return false;
}

bool FindFish(TechniqueId technique, int count, const Search& search) {
  const Model& model = search.model;
  for (int digit = 1; digit <= model.size; ++digit) {
    const CellMask& places = search.board.Places(digit);
    std::array<Digits, maxSize> inRow{};
    std::array<Digits, maxSize> inColumn{};
    for (const int cell : places) {
      const Place place = model.rules.PlaceOf(cell);
      inRow[place.row] |= Only(place.column + 1);
      inColumn[place.column] |= Only(place.row + 1);
    }
    for (const bool byRows : {true, false}) {
      Chooser chooser(count, count);
      for (int line = 0; line < model.size; ++line) {
        chooser.Add(line + 1, byRows ? inRow[line] : inColumn[line]);
      }
      const auto offer = [&](Digits bases, Digits covers) {
        CellMask rows;
        CellMask columns;
        for (const int row : EachDigit(byRows ? bases : covers)) rows |= model.Rows()[row - 1].mask;
        for (const int column : EachDigit(byRows ? covers : bases)) {
          columns |= model.Columns()[column - 1].mask;
        }
        Finding finding{technique, Reason::Fish};
        finding.source = byRows ? fromRow : fromColumn;
        finding.digits = Only(digit);
        finding.cells = rows & columns & places;
        finding.Remove(((byRows ? columns : rows) & places) - finding.cells, Only(digit));
        return search.Offer(finding);
      };
      if (chooser.Any(offer)) return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku::variants::coach
