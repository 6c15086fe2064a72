// The words of sandwiches, and of the other clues that are read along a row or column.

#include <algorithm>

#include "common/lists.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr std::size_t mostSandwichesSaid = 8;
constexpr std::size_t mostFillingsSaid = 14;

/// The places, along the clue, of the lowest and the highest digit.
struct Crusts {
  int first;
  int last;
};

class SandwichTeller {
 public:
  SandwichTeller(Teller& to, const Clue& clue, Depth depth)
      : to_(to),
        clue_(clue),
        crusts_(Only(1) | Only(to.model.size)),
        total_(*to.model.rules.constraints[clue.source].value) {
    for (int first = 0; first < clue.Size(); ++first) {
      for (int last = first + 1; last < clue.Size(); ++last) {
        ClueCopy digits(clue, to.board);
        for (int at = 0; at < clue.Size(); ++at) {
          digits[at] &= at == first || at == last ? crusts_ : ~crusts_;
        }
        if (clue.Narrow(digits.Span(), depth).possible) ways_.push_back({first, last});
      }
    }
  }

  void Tell(const Finding& finding) {
    CellMask noCrust;
    std::vector<Claim> fillings;
    std::vector<Claim> others;
    for (const auto [cell, digits] : finding.removals) {
      const auto endsHere = [&, at = clue_.PlaceOf(cell)](Crusts way) {
        return way.first == at || way.last == at;
      };
      const bool never = std::ranges::none_of(ways_, endsHere);
      if (never && (digits & crusts_) != 0) noCrust.Add(cell);
      if (!never && (digits & crusts_) != 0) others.push_back({cell, digits & crusts_});
      if (!std::ranges::all_of(ways_, endsHere)) fillings.push_back({cell, digits & ~crusts_});
    }
    SayCrusts(noCrust);
    if (!InBatches(fillings).empty()) SayNoWay(to_, clue_, SayFillings(fillings));
    SayNoWay(to_, clue_, others);
  }

 private:
  CellMask Ends(Crusts way) const {
    return CellMask::Of(clue_.cells[way.first]) | CellMask::Of(clue_.cells[way.last]);
  }
  CellMask Between(Crusts way) const {
    return CellMask(Cells(clue_.cells.begin() + way.first + 1, clue_.cells.begin() + way.last));
  }

  void SayCrusts(const CellMask& noCrust) {
    const char highest = DigitSymbol(to_.model.size);
    CellMask ends;
    Digits spans = 0;
    std::vector<std::string> pairs;
    for (const Crusts way : ways_) {
      ends |= Ends(way);
      spans |= Only(way.last - way.first);
      pairs.push_back(fmt::format("{}/{}", to_.names.Cell(clue_.cells[way.first]),
                                  to_.names.Cell(clue_.cells[way.last])));
    }
    if (!ends.Meets(to_.board.Blanks())) {
      return to_.Say(Tr("1 and {highest} are in {cells}.", Arg("highest", highest),
                        Arg("cells", to_.names.AndCells(ends))),
                     ends);
    }
    std::vector<std::string> counts;
    for (const int span : EachDigit(spans)) counts.push_back(std::to_string(span - 1));
    to_.Say(total_ == 0 ? Tr("So they stand side by side.")
                        : TrPlural("With the candidates left, that sum takes {counts} cell.",
                                   "With the candidates left, that sum takes {counts} cells.",
                                   Highest(spans) - 1, Arg("counts", OrList(counts))),
            clue_.mask);
    if (pairs.size() <= mostSandwichesSaid) {
      to_.Draw(ends, crusts_);
      to_.Say(Tr("So 1 and {highest}, in either order, can only be in {pairs}.",
                 Arg("highest", highest), Arg("pairs", OrList(pairs))),
              ends);
    } else if (!noCrust.Empty()) {
      to_.Say(Tr("No such sandwich fits with an end in {cells}.",
                 Arg("cells", to_.names.OrCells(noCrust))),
              noCrust);
    }
  }

  /// Lists what can lie inside, if that is little, and returns the removals that this leaves open.
  std::vector<Claim> SayFillings(std::vector<Claim> removals) {
    CellMask inside = ways_.size() == 1 ? Between(ways_.front()) : CellMask();
    int rest = total_;
    for (const int cell : inside - to_.board.Blanks()) rest -= Lowest(to_.board[cell]);
    inside &= to_.board.Blanks();
    if (rest != total_ && !inside.Empty()) {
      to_.Say(Tr("The filled cells make {filled}, which leaves {rest} for {cells}.",
                 Arg("filled", total_ - rest), Arg("rest", rest),
                 Arg("cells", to_.names.AndCells(inside))),
              Between(ways_.front()));
    }
    std::vector<std::string> sets;
    Digits some = 0;
    for (const Crusts way : ways_) {
      Way cells;
      for (const int cell : ways_.size() == 1 ? inside : Between(way)) {
        cells.push_back(to_.board[cell] & ~crusts_);
      }
      for (const Digits set : SetsWithSum(std::ssize(cells), rest, to_.model.size)) {
        if (set == 0 || !MayHoldSet(cells, set) || sets.size() > mostFillingsSaid) continue;
        some |= set;
        if (std::ranges::count(sets, Spelt(set, '+')) == 0) sets.push_back(Spelt(set, '+'));
      }
    }
    if (sets.empty() || sets.size() > mostFillingsSaid) return removals;
    std::ranges::sort(sets);
    to_.Say(Tr("With the candidates left, the sum can only be made as {sets}.",
               Arg("sets", OrList(sets))),
            inside.Empty() ? clue_.mask : inside);
    for (Claim& removal : removals) removal.digits &= inside.Has(removal.cell) ? some : ~Digits{0};
    return removals;
  }

  Teller& to_;
  const Clue& clue_;
  const Digits crusts_;
  const int total_;
  std::vector<Crusts> ways_;
};

}  // namespace

void TellMachine(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  const bool glance = finding.technique == clue.technique;
  if (!glance && SayWays(to, clue)) return;
  if (clue.technique != TechniqueId::Sandwich) return SayNoWay(to, clue, finding.removals);
  SandwichTeller(to, clue, glance ? Depth::Rough : Depth::Exact).Tell(finding);
}

}  // namespace qd::sudoku::variants::coach
