#include "sudoku/coach/techniques/fish.h"

#include <bit>
#include <vector>

#include "sudoku/coach/techniques/locked_sets.h"
#include "sudoku/coach/techniques/reasons.h"
#include "sudoku/coach/techniques/templates.h"

namespace qd::sudoku {
namespace {

/// A set of houses, with the house of index i at bit i.
using Houses = std::uint32_t;

constexpr Houses rows = 0x1ff;
constexpr Houses columns = rows << 9;
constexpr Houses boxes = rows << 18;

constexpr Houses Bit(House house) { return Houses{1} << house.Index(); }
constexpr House FirstOf(Houses houses) { return House(std::countr_zero(houses)); }

std::vector<House> ListOf(Houses houses) {
  std::vector<House> list;
  for (; houses != 0; houses &= houses - 1) list.push_back(FirstOf(houses));
  return list;
}

CellSet CellsOf(Houses houses) {
  CellSet cells;
  for (; houses != 0; houses &= houses - 1) cells |= FirstOf(houses).Cells();
  return cells;
}

struct Fish {
  int digit = 0;
  Houses base = 0;
  Houses cover = 0;
  CellSet fins;
  CellSet eliminations;
};

FishShape ShapeOf(const Fish& fish) {
  const bool upright = (fish.base & columns) == 0 && (fish.cover & rows) == 0;
  const bool sideways = (fish.base & rows) == 0 && (fish.cover & columns) == 0;
  if (!upright && !sideways) return FishShape::Mutant;
  return ((fish.base | fish.cover) & boxes) != 0 ? FishShape::Franken : FishShape::Basic;
}

Fins FinsOf(const CandidateState& state, const Fish& fish) {
  if (fish.fins.Empty()) return Fins::None;
  if (ShapeOf(fish) != FishShape::Basic) return Fins::Finned;
  for (Houses left = fish.base; left != 0; left &= left - 1) {
    if ((state.Cells(fish.digit, FirstOf(left)) - fish.fins).Size() < 2) return Fins::Sashimi;
  }
  return Fins::Finned;
}

/// Why the cover has no room for the digit outside the base, as long as no fin is true.
void TellCover(Step& step, const CandidateState& state, const Fish& fish) {
  const int digit = fish.digit;
  const CellSet body = (CellsOf(fish.base) & state.Cells(digit)) - fish.fins;
  Tell(step,
       TrSeveral("Wherever these {number} {digit}s go, they give one {digit} each to {houses}.",
                 CountBits(fish.base), Arg("digit", digit),
                 Arg("houses", Names(ListOf(fish.cover)))))
      .Show(body, digit)
      .Light(CellsOf(fish.cover));
  const CellSet eaten = fish.eliminations & body;
  if (eaten != fish.eliminations) {
    Tell(step, Tr("That leaves no room for another {digit} in {cells}.", Arg("digit", digit),
                  Arg("cells", OrNames(fish.eliminations - eaten))))
        .Show(fish.eliminations - eaten, digit, Role::Off)
        .Show(body, digit);
  }
  if (eaten.Empty()) return;
  Tell(step, Tr("None of them can be in {cells}, where it would serve two of those at once.",
                Arg("cells", OrNames(eaten))))
      .Show(eaten, digit, Role::Off)
      .Show(body, digit);
}

void TellFish(Step& step, const CandidateState& state, const Fish& fish) {
  if (fish.fins.Empty()) return TellCover(step, state, fish);
  const int digit = fish.digit;
  Tell(step, TrPlural("Call {cells} the fin, and suppose first that it is not {digit}.",
                      "Call {cells} the fins, and suppose first that none of them is {digit}.",
                      fish.fins.Size(), Arg("cells", Names(fish.fins)), Arg("digit", digit)))
      .Show(fish.fins, digit, Role::Fin);
  TellCover(step, state, fish);
  Tell(step,
       TrPlural("If instead the fin is {digit}, it rules out {cells} too, from the same "
                "row, column or box.",
                "If instead a fin is {digit}, it rules out {cells} too, from the same row, "
                "column or box.",
                fish.fins.Size(), Arg("digit", digit), Arg("cells", Names(fish.eliminations))))
      .Show(fish.fins, digit, Role::Fin)
      .Show(fish.eliminations, digit, Role::Off);
}

void Describe(Step& step, const CandidateState& state, const Fish& fish, const Fish& twin) {
  step.houses = ListOf(fish.base);
  step.coverHouses = ListOf(fish.cover | twin.cover);
  Draw(step, CandidateSet(fish.fins | twin.fins, fish.digit), Role::Fin);
  Draw(step, CandidateSet(CellsOf(fish.base) & state.Cells(fish.digit), fish.digit));
  LookAtDigit(step, fish.digit);
  for (const House house : step.houses) {
    TellPlaces(step, house, fish.digit, state.Cells(fish.digit, house));
  }
  TellFish(step, state, fish);
  if (twin.base == 0) return;
  Tell(step, Tr("The same cells serve a second time.")).Light(step.cells);
  TellFish(step, state, twin);
}

bool OfferFish(const CandidateState& state, const Sink& sink, const Fish& fish,
               const Fish& twin = {}) {
  return sink.Offer({CandidateSet(fish.eliminations | twin.eliminations, fish.digit)},
                    (fish.fins | twin.fins).Size(),
                    [&](Step& step) { Describe(step, state, fish, twin); });
}

/// The quick search for fish of lines with no fins.
bool FindPlainFish(const CandidateState& state, const Sink& sink, int size) {
  for (int digit = 1; digit <= 9; ++digit) {
    ItemValues byRow;
    ItemValues byColumn;
    for (const Cell cell : state.Cells(digit)) {
      byRow[cell.Row()].Add(cell.Column() + 1);
      byColumn[cell.Column()].Add(cell.Row() + 1);
    }
    const auto offer = [&](Houses base, Houses cover) {
      const CellSet others = (CellsOf(cover) - CellsOf(base)) & state.Cells(digit);
      return !others.Empty() && OfferFish(state, sink, {digit, base, cover, {}, others});
    };
    const auto inRows = [&](DigitSet base, DigitSet cover) {
      return offer(base.Bits(), cover.Bits() << 9);
    };
    const auto inColumns = [&](DigitSet base, DigitSet cover) {
      return offer(base.Bits() << 9, cover.Bits());
    };
    if (ForEachLockedSet(byRow, size, inRows) || ForEachLockedSet(byColumn, size, inColumns)) {
      return true;
    }
  }
  return false;
}

/// The search for any fish of one digit. It carries along the candidates that could still be
/// eliminated, which must see every fin, and gives up as soon as there are none.
class FishSearch {
 public:
  FishSearch(const CandidateState& state, const Sink& sink, FishKind kind, int digit)
      : state_(state), sink_(sink), kind_(kind), digit_(digit), places_(state.Cells(digit)) {}

  bool Run() {
    // No pattern of one digit can remove a candidate that a template uses.
    const CellSet targets = OutsideEveryTemplate(state_, digit_);
    if (kind_.shape == FishShape::Mutant) {
      return Run(rows | columns | boxes, rows | columns | boxes, targets);
    }
    const Houses extra = kind_.shape == FishShape::Franken ? boxes : 0;
    return Run(rows | extra, columns | extra, targets) ||
           Run(columns | extra, rows | extra, targets);
  }

 private:
  /// A fish in the making.
  struct Draft {
    Houses base = 0;
    Houses cover = 0;
    CellSet body;
    CellSet fins;
    CellSet covered;
    CellSet coveredTwice;
    CellSet targets;
  };

  bool Run(Houses bases, Houses covers, CellSet targets) {
    for (const House house : House::All()) {
      if ((places_ & house.Cells()).Size() < 2) bases &= ~Bit(house);
    }
    covers_ = covers;
    return !targets.Empty() && ChooseBase({.targets = targets}, bases, kind_.size);
  }

  bool ChooseBase(const Draft& draft, Houses open, int left) {
    if (left == 0) {
      sink_.Cancel().ThrowIfRequested();
      school_.clear();
      ChooseCover(draft, covers_ & ~draft.base, kind_.size);
      return OfferSchool();
    }
    for (; open != 0; open &= open - 1) {
      const House house = FirstOf(open);
      // A candidate in two base houses would count twice, so it has to be a fin.
      const CellSet shared = draft.body & house.Cells();
      if (!shared.Empty() && kind_.fins == Fins::None) continue;
      Draft next = draft;
      next.base |= Bit(house);
      next.body |= places_ & house.Cells();
      next.fins |= shared;
      next.targets &= CommonPeers(shared);
      if (!next.targets.Empty() && ChooseBase(next, open & (open - 1), left - 1)) return true;
    }
    return false;
  }

  /// Deals with the first loose candidate in every way: by one of its houses, or as a fin.
  void ChooseCover(Draft draft, Houses open, int left) {
    for (const Cell cell : draft.body - draft.covered - draft.fins) {
      for (const House house : House::Of(cell)) {
        if (left == 0 || (open & Bit(house)) == 0) continue;
        open &= ~Bit(house);
        Draft next = draft;
        next.cover |= Bit(house);
        next.coveredTwice |= draft.covered & house.Cells();
        next.covered |= house.Cells();
        ChooseCover(next, open, left - 1);
      }
      draft.fins.Add(cell);
      draft.targets &= Peers(cell);
      if (kind_.fins == Fins::None || draft.targets.Empty()) return;
    }
    const CellSet eliminations =
        ((draft.covered - draft.body) | draft.coveredTwice) & draft.targets;
    if (left == 0 && !eliminations.Empty()) {
      school_.push_back({digit_, draft.base, draft.cover, draft.fins, eliminations});
    }
  }

  bool OfferSchool() const {
    for (const Fish& fish : school_) {
      if (ShapeOf(fish) != kind_.shape || FinsOf(state_, fish) != kind_.fins) continue;
      if (kind_.siamese ? OfferTwins(fish) : OfferFish(state_, sink_, fish)) return true;
    }
    return false;
  }

  bool OfferTwins(const Fish& fish) const {
    for (const Fish& twin : school_) {
      if (twin.fins.Empty() || twin.eliminations == fish.eliminations) continue;
      if (OfferFish(state_, sink_, fish, twin)) return true;
    }
    return false;
  }

  const CandidateState& state_;
  const Sink& sink_;
  FishKind kind_;
  int digit_;
  CellSet places_;
  Houses covers_ = 0;
  /// The fish of the present base.
  std::vector<Fish> school_;
};

}  // namespace

bool FindFish(const CandidateState& state, const Sink& sink, FishKind kind) {
  if (kind.shape == FishShape::Basic && kind.fins == Fins::None) {
    return FindPlainFish(state, sink, kind.size);
  }
  for (int digit = 1; digit <= 9; ++digit) {
    if (FishSearch(state, sink, kind, digit).Run()) return true;
  }
  return false;
}

}  // namespace qd::sudoku
