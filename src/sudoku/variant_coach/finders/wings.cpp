// Turbot fish and wings, in which cells may see each other by any rule.

#include "sudoku/variant_coach/finders/choose.h"
#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {
namespace {

/// A house's only two places for a digit.
struct TwoPlaces {
  const Group* house;
  int near;
  int far;
};

CellMask CellsWithTwo(const Board& board) {
  CellMask cells;
  for (const int cell : board.Blanks()) {
    if (CountBits(board[cell]) == 2) cells.Add(cell);
  }
  return cells;
}

/// The places of a digit that see both cells.
CellMask SeeingBoth(const Search& search, int one, int other, int digit) {
  return search.model.peers[one] & search.model.peers[other] & search.board.Places(digit);
}

bool OfferWWing(int one, int other, int digit, const Search& search) {
  const Board& board = search.board;
  const CellMask seeing = SeeingBoth(search, one, other, digit);
  if (seeing.Empty() || board[one] != board[other] || CountBits(board[one]) != 2) return false;
  const CellMask& places = board.Places(Lowest(board[one] & ~Only(digit)));
  const CellMask unseen = places - search.model.peers[one] - search.model.peers[other];
  for (const Group& house : search.model.Houses()) {
    if (!house.mask.Meets(places) || house.mask.Meets(unseen)) continue;
    Finding finding{TechniqueId::WWing, Reason::WWing};
    finding.group = &house;
    finding.digits = Only(digit);
    finding.cells = house.mask & places;
    finding.ends = {one, other};
    finding.Remove(seeing, Only(digit));
    return search.take(finding);
  }
  return false;
}

/// Tries each cell with two candidates against cells that have one digit to spare.
bool OfferSetWings(Finding& finding, Digits digits, const CellMask& pairs, const Search& search) {
  const Board& board = search.board;
  for (const int taken : EachDigit(digits)) {
    const CellMask takers = search.model.CommonPeers(finding.cells & board.Places(taken));
    for (const int cell : (takers & pairs & board.Places(taken)) - finding.cells) {
      finding.digits = board[cell] & ~Only(taken);
      if (finding.digits == 0 || (finding.digits & ~digits) != 0) continue;
      const CellMask& places = board.Places(Lowest(finding.digits));
      finding.ends = {cell};
      finding.removals.clear();
      finding.Remove(
          search.model.CommonPeers(finding.cells & places) & search.model.peers[cell] & places,
          finding.digits);
      if (search.Offer(finding)) return true;
    }
  }
  return false;
}

}  // namespace

bool FindTurbotFish(const Search& search) {
  std::vector<TwoPlaces> links;
  for (int digit = 1; digit <= search.model.size; ++digit) {
    links.clear();
    for (const Group& house : search.model.Houses()) {
      CellMask places = house.mask & search.board.Places(digit);
      if (places.Size() != 2) continue;
      const int first = places.First();
      places.Remove(first);
      links.push_back({&house, first, places.First()});
      links.push_back({&house, places.First(), first});
    }
    for (const TwoPlaces& one : links) {
      for (const TwoPlaces& other : links) {
        if (other.house <= one.house || !search.model.peers[one.near].Has(other.near)) continue;
        if (one.far == other.far || one.far == other.near || one.near == other.far) continue;
        const CellMask seeing = SeeingBoth(search, one.far, other.far, digit);
        if (seeing.Empty()) continue;
        Finding finding{TechniqueId::TurbotFish, Reason::Turbot};
        finding.group = one.house;
        finding.cover = other.house;
        finding.digits = Only(digit);
        finding.ends = {one.far, one.near, other.near, other.far};
        finding.Remove(seeing, Only(digit));
        if (search.take(finding)) return true;
      }
    }
  }
  return false;
}

bool FindXyWing(const Search& search) {
  const Board& board = search.board;
  const CellMask pairs = CellsWithTwo(board);
  for (const int pivot : pairs) {
    const CellMask pincers = pairs & search.model.peers[pivot];
    for (const int one : pincers) {
      const Digits shared = board[one] & ~board[pivot];
      if (CountBits(shared) != 1 || CountBits(board[one] | board[pivot]) != 3) continue;
      for (const int other : pincers) {
        if (other <= one || board[other] != (board[one] ^ board[pivot])) continue;
        Finding finding{TechniqueId::XyWing, Reason::XyWing};
        finding.digits = shared;
        finding.ends = {pivot, one, other};
        finding.Remove(SeeingBoth(search, one, other, Lowest(shared)), shared);
        if (search.Offer(finding)) return true;
      }
    }
  }
  return false;
}

bool FindWWing(const Search& search) {
  const Board& board = search.board;
  const CellMask pairs = CellsWithTwo(board);
  for (const int one : pairs) {
    for (const int other : pairs - search.model.peers[one]) {
      if (other <= one || board[other] != board[one]) continue;
      for (const int digit : EachDigit(board[one])) {
        if (OfferWWing(one, other, digit, search)) return true;
      }
    }
  }
  return false;
}

bool FindSetWing(TechniqueId technique, int count, const Search& search) {
  const CellMask pairs = CellsWithTwo(search.board);
  if (pairs.Empty()) return false;
  Finding finding{technique, Reason::SetWing};
  for (const Group& group : search.model.Groups()) {
    Chooser chooser(count, count + 1);
    for (int place = 1; const int cell : group.cells) chooser.Add(place++, search.board[cell]);
    const auto offer = [&](Digits places, Digits digits) {
      finding.group = &group;
      finding.cells = {};
      for (const int place : EachDigit(places)) finding.cells.Add(group.cells[place - 1]);
      return OfferSetWings(finding, digits, pairs, search);
    };
    if (chooser.Any(offer)) return true;
  }
  return false;
}

}  // namespace qd::sudoku::variants::coach
