#include <array>
#include <span>
#include <vector>

#include "sudoku/coach/rating/explainer_steps.h"
#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

bool AreSeveral(CellSet cells) { return !cells.Empty() && !cells.IsSingle(); }

/// The cells that see two or more of these.
CellSet SeeingSeveral(CellSet cells) {
  CellSet once;
  CellSet twice;
  for (const Cell cell : cells) {
    twice |= once & Peers(cell);
    once |= Peers(cell);
  }
  return twice;
}

/// Two or three cells whose digits are tried together, against the small cells that see them all.
class Alignment {
 public:
  Alignment(const CandidateState& state, CellSet cells, CellSet excluders)
      : state_(state), cells_(cells), excluders_(excluders) {}

  bool Offer(const Sink& sink) const {
    const Supported supported = Combine();
    Effect effect;
    int index = 0;
    for (const Cell cell : cells_) {
      for (const int digit : state_.Digits(cell) - supported[index++]) {
        effect.eliminations[digit].Add(cell);
      }
    }
    const auto describe = [&](Step& step) { Describe(step); };
    return sink.Offer(effect, 0, describe);
  }

 private:
  /// For each cell, its digits in the combinations that leave one for every excluder.
  using Supported = std::array<DigitSet, 3>;

  Supported Combine() const {
    std::array<Cell, 3> cells;
    std::array<DigitSet, 20> excluders;
    int size = 0;
    int excluderCount = 0;
    for (const Cell cell : cells_) cells[size++] = cell;
    for (const Cell cell : excluders_) excluders[excluderCount++] = state_.Digits(cell);
    // With two cells, the first stands for the second of three as well.
    const Cell first = cells[0];
    const Cell second = cells[size - 2];
    const Cell last = cells[size - 1];
    const auto ifSeen = [](Cell one, Cell other) {
      return Peers(one).Has(other) ? DigitSet::All() : DigitSet();
    };
    const std::array clashes = {ifSeen(first, second), ifSeen(first, last), ifSeen(second, last)};
    Supported supported;
    for (const int digit : state_.Digits(first)) {
      const DigitSet one{digit};
      for (const int next : size == 2 ? one : state_.Digits(second) - (one & clashes[0])) {
        const DigitSet two{next};
        DigitSet fitting = state_.Digits(last) - (one & clashes[1]) - (two & clashes[2]);
        for (const DigitSet digits : std::span(excluders).first(excluderCount)) {
          const DigitSet left = digits - one - two;
          fitting -= left.Empty() ? DigitSet::All() : left.Size() == 1 ? left : DigitSet();
        }
        if (fitting.Empty()) continue;
        supported[0] |= one;
        supported[size - 2] |= two;
        supported[size - 1] |= fitting;
      }
    }
    return supported;
  }

  void Describe(Step& step) const {
    Draw(step, state_.Within(cells_));
    Draw(step, state_.Within(excluders_), Role::Fin);
    LookAround(step, cells_);
    Tell(step, Tr("Try the digits of {cells} in every combination.", Arg("cells", Names(cells_))))
        .Show(state_.Within(cells_));
    for (const Cell cell : excluders_) {
      Tell(step, Tr("{cell} sees them all, and needs {digits}.", Arg("cell", cell.Name()),
                    Arg("digits", OrNames(state_.Digits(cell)))))
          .Show(state_.Within({cell}), Role::Fin)
          .Light(cells_);
    }
    for (const auto& [cell, digit] : step.eliminations) {
      Tell(step, Tr("Each combination with {digit} in {cell} repeats a digit in a house, or leaves "
                    "nothing for a cell that sees them all.",
                    Arg("digit", digit), Arg("cell", cell.Name())))
          .Light(cells_ | excluders_);
    }
  }

  const CandidateState& state_;
  const CellSet cells_;
  const CellSet excluders_;
};

}  // namespace

bool FindAlignedExclusion(const CandidateState& state, const Sink& sink, int size) {
  const CellSet small = state.CellsWithCount(2) | state.CellsWithCount(size);
  const auto offer = [&](CellSet cells) {
    CellSet excluders = CommonPeers(cells) & small;
    if (!AreSeveral(excluders)) return false;
    const DigitSet digits = state.Digits(cells);
    for (const Cell cell : excluders) {
      if (!digits.Contains(state.Digits(cell))) excluders.Remove(cell);
    }
    return AreSeveral(excluders) && Alignment(state, cells, excluders).Offer(sink);
  };
  const auto thirds = [&](Cell first, Cell second) {
    const CellSet near = (Peers(first) | Peers(second)) & small;
    return (near & SeeingSeveral(Peers(first) & Peers(second) & small)) - CellSet{first, second};
  };
  for (CellSet later = state.Blanks(); !later.Empty(); later = Rest(later)) {
    const Cell first = later.First();
    for (const Cell second : Rest(later) & SeeingSeveral(Peers(first) & small)) {
      const CellSet pair{first, second};
      if (size == 2 && offer(pair)) return true;
      for (const Cell third : size == 3 ? thirds(first, second) : CellSet()) {
        if (offer(pair | CellSet{third})) return true;
      }
    }
  }
  return false;
}

}  // namespace qd::sudoku
