// What a clue and its surroundings say of each other.

#include <algorithm>

#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {
namespace {

/// A person lists no more ways than these of one clue, to try them against another.
constexpr int mostWaysToTry = 24;
constexpr int mostBlanksToWeigh = 6;
/// Of a longer clue, a person sees only what it says of its own cells.
constexpr int mostBlanksToFill = 12;

/// Calls `visit` for each clue, given or implied, with a few empty cells, until it returns true.
bool AnyOpenClue(const Search& search, bool implied, Callback<bool(const Clue&)> visit) {
  const auto any = [&](const Clues& clues, int mostBlanks) {
    for (const std::unique_ptr<Clue>& clue : clues) {
      const int blanks = (clue->mask & search.board.Blanks()).Size();
      if (blanks >= 2 && blanks <= mostBlanks && visit(*clue)) return true;
    }
    return false;
  };
  return any(search.model.clues, mostBlanksToFill) || (implied && any(search.model.HouseSums(), 4));
}

/// Takes from a clue's candidates what a digit in some cell rules out.
void RuleOut(const Model& model, const Clue& clue, ClueDigits digits, CellDigit placed) {
  for (int at = 0; at < clue.Size(); ++at) {
    digits[at] &= ~model.RuledOut(placed.cell, placed.digit, clue.cells[at]);
  }
}

bool CanBeFilled(const Clue& clue, ClueDigits digits) {
  return std::ranges::count(digits, 0) == 0 && clue.Narrow(digits, Depth::Exact).possible;
}

/// Adds to `used` what a clue's candidates narrow down to, if it can be filled.
void AddIfFillable(const Clue& clue, ClueDigits digits, ClueDigits used) {
  if (!CanBeFilled(clue, digits)) return;
  for (int at = 0; at < clue.Size(); ++at) used[at] |= digits[at];
}

/// Makes the finding keep only these candidates in its clue.
void KeepOnly(Finding& finding, const Board& board, ClueDigits kept) {
  finding.contradiction = kept[0] == 0;
  for (int at = 0; at < finding.clue->Size() && !finding.contradiction; ++at) {
    finding.Remove(board, finding.clue->cells[at], ~kept[at]);
  }
}

/// The blank cells outside a clue that bear on at least two of its blank cells.
CellMask Onlookers(const Model& model, const Board& board, const Clue& clue) {
  CellMask once;
  CellMask twice;
  for (const int cell : clue.mask & board.Blanks()) {
    twice |= once & model.peers[cell];
    once |= model.peers[cell];
  }
  return (twice & board.Blanks()) - clue.mask;
}

bool OfferBlocked(const Clue& clue, int cell, const Search& search) {
  const Board& board = search.board;
  const CellMask seen = search.model.peers[cell] & clue.mask & board.Blanks();
  const int count = CountBits(board[cell]);
  if (count > std::min(3, seen.Size()) || (board[cell] & ~board.DigitsOf(seen)) != 0) return false;
  Way used(clue.Size());
  for (const int digit : EachDigit(board[cell])) {
    ClueCopy digits(clue, board);
    for (int at = 0; at < clue.Size(); ++at) {
      if (seen.Has(clue.cells[at])) digits[at] &= ~Only(digit);
    }
    AddIfFillable(clue, digits.Span(), used);
  }
  Finding finding{TechniqueId::BlockedWay, Reason::Blocked};
  finding.clue = &clue;
  finding.cells = CellMask::Of(cell);
  KeepOnly(finding, board, used);
  return search.Offer(finding);
}

/// Whether two clues share a blank cell, or two blank cells of each see the other's.
bool Interact(const Search& search, const Clue& one, const Clue& other) {
  const CellMask blanks = other.mask & search.board.Blanks();
  if (one.mask.Meets(blanks)) return true;
  int sights = 0;
  for (const int cell : one.mask & search.board.Blanks()) {
    sights += (search.model.peers[cell] & blanks).Size();
  }
  return sights >= 4;
}

bool OfferTogether(const Clue& clue, const std::vector<Way>& ways, const Clue& second,
                   const Search& search) {
  const Board& board = search.board;
  Way used(clue.Size());
  for (const Way& way : ways) {
    Digits news = 0;
    for (int at = 0; at < clue.Size(); ++at) news |= way[at] & ~used[at];
    if (news == 0) continue;
    ClueCopy digits(second, board);
    for (int at = 0; at < clue.Size(); ++at) {
      RuleOut(search.model, second, digits.Span(), {clue.cells[at], Lowest(way[at])});
    }
    if (!CanBeFilled(second, digits.Span())) continue;
    for (int at = 0; at < clue.Size(); ++at) used[at] |= way[at];
  }
  Finding finding{TechniqueId::TwoClues, Reason::Together};
  finding.clue = &clue;
  finding.second = &second;
  KeepOnly(finding, board, used);
  return search.Offer(finding);
}

}  // namespace

bool NarrowWithDigit(const Clue& clue, ClueDigits digits, int digit, const CellMask& places) {
  Way used(clue.Size());
  Way trial;
  for (int at = 0; at < clue.Size(); ++at) {
    if (!places.Has(clue.cells[at]) || !Has(digits[at], digit)) continue;
    trial.assign(digits.begin(), digits.end());
    trial[at] = Only(digit);
    if (ClearPeers(clue, trial)) AddIfFillable(clue, trial, used);
  }
  std::ranges::copy(used, digits.begin());
  return used[0] != 0;
}

bool OfferHeld(TechniqueId technique, const Clue& clue, const Search& search) {
  const Board& board = search.board;
  if (clue.kind == Clue::Kind::Machine || clue.technique == TechniqueId::Indexer) return false;
  const Digits open =
      board.DigitsOf(clue.mask & board.Blanks()) & ~board.DigitsOf(clue.mask - board.Blanks());
  const Verdict verdict = clue.Narrow(ClueCopy(clue, board).Span(), Depth::Exact);
  if (!verdict.possible) return false;
  for (const int digit : EachDigit(open & verdict.mayBeHeld)) {
    const CellMask places = clue.mask & board.Places(digit);
    if (places.Empty() || Has(board.DigitsOf(clue.mask - board.Blanks()), digit)) continue;
    const CellMask seeing = search.model.CommonPeers(places) & board.Places(digit);
    const bool single = places.Size() == 1;
    if (seeing.Empty() && !single) continue;
    ClueCopy without(clue, board);
    for (PackedDigits& digits : without.Span()) digits &= ~Only(digit);
    if (CanBeFilled(clue, without.Span())) continue;
    Finding finding{technique, Reason::Held};
    finding.clue = &clue;
    finding.digits = Only(digit);
    finding.cells = places;
    if (single) finding.placement = {places.First(), digit};
    if (!single) finding.Remove(seeing, Only(digit));
    if (search.take(finding)) return true;
  }
  return false;
}

bool FindMustHold(const Search& search) {
  return AnyOpenClue(search, false, [&](const Clue& clue) {
    return clue.mask.Meets(search.changed) && OfferHeld(TechniqueId::MustHold, clue, search);
  });
}

bool FindDigitInCage(const Search& search) {
  const Board& board = search.board;
  for (const auto [clue, house] : search.model.Overlaps()) {
    if (!(house->mask | clue->mask).Meets(search.changed)) continue;
    if ((clue->mask & board.Blanks()).Size() > mostBlanksToFill) continue;
    const CellMask shared = house->mask & clue->mask & board.Blanks();
    const CellMask rest = house->mask - clue->mask;
    for (const int digit : EachDigit(board.DigitsOf(shared))) {
      if (board.Places(digit).Meets(rest) || (shared & board.Places(digit)).Size() < 2) continue;
      Finding finding{TechniqueId::DigitInCage, Reason::Confined};
      finding.clue = clue;
      finding.group = house;
      finding.digits = Only(digit);
      finding.cells = shared & board.Places(digit);
      ClueCopy digits(*clue, board);
      NarrowWithDigit(*clue, digits.Span(), digit, finding.cells);
      KeepOnly(finding, board, digits.Span());
      if (search.Offer(finding)) return true;
    }
  }
  return false;
}

bool FindBlockedWay(const Search& search) {
  return AnyOpenClue(search, false, [&](const Clue& clue) {
    if (clue.kind == Clue::Kind::Machine) return false;
    CellMask cells = Onlookers(search.model, search.board, clue);
    if (!clue.mask.Meets(search.changed)) cells &= search.changed;
    for (const int cell : cells) {
      if (OfferBlocked(clue, cell, search)) return true;
    }
    return false;
  });
}

bool FindEveryWay(const Search& search) {
  const Board& board = search.board;
  return AnyOpenClue(search, true, [&](const Clue& clue) {
    if (!clue.mask.Meets(search.changed)) return false;
    if (clue.source < 0 && OfferHeld(TechniqueId::EveryWay, clue, search)) return true;
    if ((clue.mask & board.Blanks()).Size() > mostBlanksToWeigh) return false;
    const std::vector<Way> ways = ListWays(clue, ClueCopy(clue, board).Span(), mostWaysToTry);
    if (ways.empty()) return false;
    Finding finding{TechniqueId::EveryWay, Reason::Starved};
    finding.clue = &clue;
    for (const int cell : Onlookers(search.model, board, clue)) {
      Digits out = board[cell];
      for (auto way = ways.begin(); way != ways.end() && out != 0; ++way) {
        Digits now = 0;
        for (int at = 0; at < clue.Size(); ++at) {
          if (!board.IsBlank(clue.cells[at])) continue;
          now |= search.model.RuledOut(clue.cells[at], Lowest((*way)[at]), cell);
        }
        out &= now;
      }
      finding.Remove(board, cell, out);
    }
    return search.Offer(finding);
  });
}

bool FindTwoClues(const Search& search) {
  std::vector<const Clue*> open;
  AnyOpenClue(search, true, [&](const Clue& clue) {
    open.push_back(&clue);
    return false;
  });
  for (const Clue* clue : open) {
    search.cancel.ThrowIfRequested();
    if ((clue->mask & search.board.Blanks()).Size() > mostBlanksToWeigh) continue;
    std::optional<std::vector<Way>> ways;
    for (const Clue* second : open) {
      if (second == clue || (clue->source < 0 && second->source < 0)) continue;
      if (!(clue->mask | second->mask).Meets(search.changed)) continue;
      if (!Interact(search, *clue, *second)) continue;
      if (!ways) ways = ListWays(*clue, ClueCopy(*clue, search.board).Span(), mostWaysToTry);
      if (ways->empty()) break;
      if (OfferTogether(*clue, *ways, *second, search)) return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku::variants::coach
