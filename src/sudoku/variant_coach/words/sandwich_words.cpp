// The words of a sandwich: where its two ends can be, and then what can lie between them.

#include <algorithm>

#include "common/lists.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr std::size_t mostSandwichesSaid = 6;
constexpr std::size_t mostFillingsSaid = 14;

/// One pair of places for the lowest and the highest digit.
struct Sandwich {
  CellMask ends;
  CellMask inside;
  /// What the blank cells inside must make.
  int rest = 0;
  /// The sets of digits that they may take; none if there are too many to list.
  std::vector<Digits> fillings;
};

class SandwichTeller {
 public:
  SandwichTeller(Teller& to, const Clue& clue, Depth depth)
      : to_(to),
        clue_(clue),
        highest_(DigitSymbol(to.model.size)),
        crusts_(Only(1) | Only(to.model.size)),
        total_(*to.model.rules.constraints[clue.source].value) {
    for (int first = 0; first < clue.Size(); ++first) {
      for (int last = first + 1; last < clue.Size(); ++last) {
        ClueCopy digits(clue, to.board);
        for (int at = 0; at < clue.Size(); ++at) {
          digits[at] &= at == first || at == last ? crusts_ : ~crusts_;
        }
        if (clue.Narrow(digits.Span(), depth).possible) ways_.push_back(Between(first, last));
      }
    }
  }

  void Tell(std::vector<Claim> removals) {
    const bool settled = ways_.size() == 1 && !ways_.front().ends.Meets(to_.board.Blanks());
    to_.step.nudge = Tr(settled ? Msg("List the sets of digits that can fill {thing}.")
                                : Msg("Work out how many cells {thing} needs, and where that lets "
                                      "1 and {highest} go."),
                        Arg("thing", to_.names.Of(clue_)), Arg("highest", highest_));
    if (settled) {
      to_.Say(Tr("1 and {highest} are in {cells}.", Arg("highest", highest_),
                 Arg("cells", to_.names.AndCells(ways_.front().ends))),
              ways_.front().ends);
    } else {
      SayEnds();
      SayWhatEndsRuleOut(removals);
    }
    if (InBatches(removals).empty()) return;
    if (ways_.size() == 1) SayRest(removals);
    if (ways_.size() <= mostSandwichesSaid && !InBatches(removals).empty()) SayFillings(removals);
    if (ways_.size() == 1) SayShortfalls(removals);
    SayNoWay(to_, clue_, removals);
  }

 private:
  Sandwich Between(int first, int last) const {
    const auto cells = clue_.cells.begin();
    Sandwich way{CellMask(Cells{cells[first], cells[last]}),
                 CellMask(Cells(cells + first + 1, cells + last)), total_};
    Way blanks;
    for (const int cell : way.inside) {
      if (to_.board.IsBlank(cell)) blanks.push_back(to_.board[cell] & ~crusts_);
      if (!to_.board.IsBlank(cell)) way.rest -= Lowest(to_.board[cell]);
    }
    if (blanks.empty()) return way;
    for (const Digits set : SetsWithSum(std::ssize(blanks), way.rest, to_.model.size)) {
      if (set != 0 && MayHoldSet(blanks, set)) way.fillings.push_back(set);
    }
    if (way.fillings.size() > mostFillingsSaid) way.fillings.clear();
    return way;
  }

  /// Where the two digits can go, how far apart they must be, and the pairs of places that are
  /// left.
  void SayEnds() {
    for (const int digit : EachDigit(crusts_)) {
      CellMask places;
      for (const int cell : clue_.mask) {
        if (Has(to_.board[cell], digit)) places.Add(cell);
      }
      if (places.Size() > clue_.Size() / 2) continue;
      to_.Draw(places, Only(digit));
      to_.Say(Tr(places.Meets(to_.board.Blanks()) ? Msg("The {digit} can only go in {cells}.")
                                                  : Msg("The {digit} is in {cells}."),
                 Arg("digit", DigitSymbol(digit)), Arg("cells", to_.names.OrCells(places))),
              places);
    }
    CellMask ends;
    Digits spans = 0;
    std::vector<std::string> pairs;
    for (const Sandwich& way : ways_) {
      ends |= way.ends;
      spans |= Only(way.inside.Size() + 1);
      pairs.push_back(to_.names.AndCells(way.ends));
    }
    std::vector<std::string> counts;
    for (const int span : EachDigit(spans)) counts.push_back(std::to_string(span - 1));
    to_.Say(total_ == 0
                ? Tr("A sum of 0 means that they stand side by side.")
                : TrPlural("With the candidates left, making {total} takes {counts} cell "
                           "between them.",
                           "With the candidates left, making {total} takes {counts} cells "
                           "between them.",
                           Highest(spans) - 1, Arg("total", total_), Arg("counts", OrList(counts))),
            clue_.mask);
    if (pairs.size() > mostSandwichesSaid) return;
    to_.Draw(ends, crusts_);
    to_.Say(TrPlural("That leaves one pair of places for them: {pairs}.",
                     "That leaves {count} pairs of places for them: {pairs}.", std::ssize(pairs),
                     Arg("pairs", SemicolonList(pairs))),
            ends);
  }

  /// Takes from the removals those that follow from the places of the ends alone.
  void SayWhatEndsRuleOut(std::vector<Claim>& removals) {
    CellMask always = clue_.mask;
    CellMask never = clue_.mask;
    for (const Sandwich& way : ways_) {
      always &= way.ends;
      never -= way.ends;
    }
    const CellMask noEnds = CellsOf(Take(removals, never, crusts_));
    if (!noEnds.Empty()) {
      to_.Say(Tr("So neither 1 nor {highest} can go in {cells}.", Arg("highest", highest_),
                 Arg("cells", to_.names.OrCells(noEnds))),
              noEnds);
    }
    for (const int cell : CellsOf(Take(removals, always, ~crusts_))) {
      to_.Say(Tr("So {cell} must be {digits}.", Arg("cell", to_.names.Cell(cell)),
                 Arg("digits", OrDigits(to_.board[cell] & crusts_))),
              {});
    }
  }

  /// Lists each sandwich's fillings, and takes the removals that those account for.
  void SayFillings(std::vector<Claim>& removals) {
    Digits some = crusts_;
    Digits every = to_.model.all;
    CellMask within = clue_.mask;
    CellMask outside = clue_.mask;
    for (const Sandwich& way : ways_) {
      within &= way.ends | way.inside;
      outside -= way.inside;
      const CellMask blanks = way.inside & to_.board.Blanks();
      if (way.fillings.empty()) every = 0;
      if (blanks.Empty()) continue;
      if (way.fillings.empty()) some = to_.model.all;
      for (const Digits set : way.fillings) {
        some |= set;
        every &= set;
      }
      SayFillingsOf(way);
    }
    for (const Batch& batch : InBatches(Take(removals, within, ~some))) {
      to_.Say(
          Tr("No such sum has {digits}, which rules that out in {cells}.",
             Arg("digits", OrDigits(batch.digits)), Arg("cells", to_.names.AndCells(batch.cells))),
          batch.cells);
    }
    for (const Batch& batch : InBatches(Take(removals, outside, every))) {
      to_.Say(
          Tr("Every such sum uses up {digits}, which rules that out in {cells}.",
             Arg("digits", AndDigits(batch.digits)), Arg("cells", to_.names.AndCells(batch.cells))),
          batch.cells);
    }
  }

  /// With the ends known, what is left for the blanks inside. That decides a single one.
  void SayRest(std::vector<Claim>& removals) {
    const Sandwich& way = ways_.front();
    const CellMask blanks = way.inside & to_.board.Blanks();
    if (way.rest != total_ && !blanks.Empty()) {
      to_.Say(Tr("The filled cells make {filled}, which leaves {rest} for {cells}.",
                 Arg("filled", total_ - way.rest), Arg("rest", way.rest),
                 Arg("cells", to_.names.AndCells(blanks))),
              way.inside);
    }
    if (blanks.Size() != 1 || Take(removals, blanks, to_.model.all).empty()) return;
    to_.Say(Tr("So {cell} must be {digits}.", Arg("cell", to_.names.AndCells(blanks)),
               Arg("digits", DigitSymbol(way.rest))),
            {});
  }

  void SayFillingsOf(const Sandwich& way) {
    std::vector<std::string> sets;
    for (const Digits set : way.fillings) sets.push_back(Spelt(set, '+'));
    if (sets.empty()) return;
    std::ranges::sort(sets);
    to_.Say(Tr("Between {ends}, the empty cells can only make {rest} as {sets}.",
               Arg("ends", to_.names.AndCells(way.ends)), Arg("rest", way.rest),
               Arg("sets", OrList(sets))),
            way.inside);
  }

  /// With the ends known, takes the removals inside, each of which leaves a sum that cannot be
  /// made.
  void SayShortfalls(std::vector<Claim>& removals) {
    const Sandwich& way = ways_.front();
    const CellMask blanks = way.inside & to_.board.Blanks();
    if (blanks.Size() < 2) return;
    for (const auto [cell, digits] :
         Take(removals, blanks, UpTo(std::min(way.rest - 1, maxSize)))) {
      std::vector<std::string> rests;
      for (const int digit : EachDigit(digits)) rests.push_back(std::to_string(way.rest - digit));
      to_.Say(Tr("With {digits} in {cell}, that leaves {rests} for {cells}, which the candidates "
                 "there cannot make.",
                 Arg("digits", OrDigits(digits)), Arg("cell", to_.names.Cell(cell)),
                 Arg("cells", to_.names.AndCells(blanks - CellMask::Of(cell))),
                 Arg("rests", OrList(rests))),
              blanks);
    }
  }

  /// Moves the removals of these digits in these cells to the result.
  static std::vector<Claim> Take(std::vector<Claim>& removals, const CellMask& cells,
                                 Digits digits) {
    std::vector<Claim> taken;
    for (Claim& removal : removals) {
      if (!cells.Has(removal.cell) || (removal.digits & digits) == 0) continue;
      taken.push_back({removal.cell, removal.digits & digits});
      removal.digits &= ~digits;
    }
    return taken;
  }

  Teller& to_;
  const Clue& clue_;
  const char highest_;
  const Digits crusts_;
  const int total_;
  std::vector<Sandwich> ways_;
};

}  // namespace

void TellSandwich(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  const Depth depth = finding.technique == clue.technique ? Depth::Rough : Depth::Exact;
  SandwichTeller(to, clue, depth).Tell(finding.removals);
}

}  // namespace qd::sudoku::variants::coach
