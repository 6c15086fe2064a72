#include "sudoku/coach/techniques/templates.h"

#include <array>
#include <vector>

#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

/// The ways to place one digit in every row, column and box.
class Templates {
 public:
  Templates() = default;
  Templates(const CandidateState& state, int digit) {
    Extend(state.Cells(digit) | state.Values().CellsWith(digit), {}, 0);
    Summarise();
  }

  int Count() const { return static_cast<int>(ways_.size()); }
  CellSet InEvery() const { return ways_.empty() ? CellSet() : inEvery_; }
  CellSet InSome() const { return inSome_; }

  /// Drops the ways that use any of these cells, and returns whether there were some.
  bool Avoid(CellSet cells) {
    if (!inSome_.Meets(cells)) return false;
    std::erase_if(ways_, [&](CellSet way) { return way.Meets(cells); });
    Summarise();
    return true;
  }

 private:
  void Extend(CellSet open, CellSet way, int row) {
    if (row == 9) {
      ways_.push_back(way);
      return;
    }
    for (const Cell cell : (open & House::Row(row).Cells())) {
      Extend(open - Peers(cell), way | CellSet{cell}, row + 1);
    }
  }

  void Summarise() {
    inEvery_ = CellSet::All();
    inSome_ = {};
    for (const CellSet way : ways_) {
      inEvery_ &= way;
      inSome_ |= way;
    }
  }

  std::vector<CellSet> ways_;
  CellSet inEvery_;
  CellSet inSome_;
};

/// Whether an open cell can be used in each of these rows. If so, one such way leaves `unused`.
bool UseTemplate(CellSet open, DigitSet rowsLeft, CellSet& unused) {
  if (rowsLeft.Empty()) return true;
  const int row = rowsLeft.First();
  for (const Cell cell : open& House::Row(row - 1).Cells()) {
    if (!UseTemplate(open - Peers(cell), rowsLeft - DigitSet{row}, unused)) continue;
    unused.Remove(cell);
    return true;
  }
  return false;
}

constexpr int mostCellsNamed = 12;

using AllTemplates = std::array<Templates, 9>;

/// Drops each way that takes a cell which another digit needs, until none is left to drop.
void CrossCheck(AllTemplates& all) {
  for (bool changed = true; changed;) {
    changed = false;
    for (Templates& templates : all) {
      for (const Templates& other : all) {
        if (&other != &templates && templates.Avoid(other.InEvery())) changed = true;
      }
    }
  }
}

std::string CountWays(int count, int digit, bool crossChecked) {
  if (!crossChecked) {
    return TrPlural("There is only one way to put {aDigit} in every row, column and box.",
                    "There are {count} ways to put {aDigit} in every row, column and box.", count,
                    Arg("aDigit", DigitAsObject(digit)));
  }
  return TrPlural(
      "There is only one way to put {aDigit} in every row, column and box without taking a cell "
      "that another digit needs in all of its own remaining ways.",
      "There are {count} ways to put {aDigit} in every row, column and box without taking a cell "
      "that another digit needs in all of its own remaining ways.",
      count, Arg("aDigit", DigitAsObject(digit)));
}

bool OfferTemplates(const CandidateState& state, const Sink& sink, const Templates& templates,
                    int digit, bool places, bool crossChecked) {
  Effect effect;
  if (places) {
    effect.placements[digit] = state.Cells(digit) & templates.InEvery();
  } else {
    effect.eliminations[digit] = state.Cells(digit) - templates.InSome();
  }
  return sink.Offer(effect, crossChecked ? 1 : 0, [&](Step& step) {
    const int count = templates.Count();
    const CellSet used = state.Cells(digit) & templates.InSome();
    const CellSet changed = effect.placements[digit] | effect.eliminations[digit];
    const std::string victims =
        changed.Size() > mostCellsNamed ? Tr("any cell that loses it here") : OrNames(changed);
    Draw(step, CandidateSet(used, digit));
    AskForTrial(step, {changed.First(), digit});
    Tell(step, CountWays(count, digit, crossChecked)).Show(used, digit);
    Tell(step, places ? TrPlural("It uses {cells}.", "Each uses {cells}.", count,
                                 Arg("cells", Names(changed)))
                      : TrPlural("It does not use {cells}.", "None of them uses {cells}.", count,
                                 Arg("cells", victims)))
        .Show(changed, digit, places ? Role::On : Role::Off);
  });
}

bool FindTemplates(const CandidateState& state, const Sink& sink, bool places) {
  AllTemplates all;
  for (int digit = 1; digit <= 9; ++digit) all[digit - 1] = Templates(state, digit);
  for (const bool crossChecked : {false, true}) {
    if (crossChecked) CrossCheck(all);
    for (int digit = 1; digit <= 9; ++digit) {
      const Templates& templates = all[digit - 1];
      if (templates.Count() == 0) return false;
      if (OfferTemplates(state, sink, templates, digit, places, crossChecked)) return true;
    }
  }
  return false;
}

}  // namespace

CellSet OutsideEveryTemplate(const CandidateState& state, int digit) {
  const CellSet places = state.Cells(digit);
  DigitSet rowsLeft = DigitSet::All();
  for (const Cell cell : state.Values().CellsWith(digit)) rowsLeft.Remove(cell.Row() + 1);
  CellSet unused = places;
  for (const Cell cell : places) {
    if (unused.Has(cell)) UseTemplate(places - Peers(cell), rowsLeft, unused);
  }
  return unused;
}

bool FindTemplateSet(const CandidateState& state, const Sink& sink) {
  return FindTemplates(state, sink, true);
}

bool FindTemplateDelete(const CandidateState& state, const Sink& sink) {
  return FindTemplates(state, sink, false);
}

}  // namespace qd::sudoku
