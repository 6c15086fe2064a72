#pragma once

#include "sudoku/solver/lanes.h"

namespace qd::sudoku::solver {

/// The deductions, written once for every vector path. `Path` supplies `Vector`, of 16-bit lanes,
/// and `Equal`, which gives the lanes where two vectors agree.
///
/// Files that are compiled for different processors include this, and the linker keeps one copy of
/// any inline function that they share. So `Path` must be private to its file, and nothing here may
/// call a function from outside, the standard library's too: hence the plain arrays.
///
/// A chute is a band or a stack: three lines across three boxes. A triad is the three cells where a
/// line meets a box. Every inner loop is unrolled, so that its indexes become fixed addresses.
template <typename Path>
class Sweeper {
 public:
  using Vector = typename Path::Vector;
  static constexpr int width = sizeof(Vector) / sizeof(std::uint16_t);

  /// See SweepFunction.
  static Verdicts Sweep(Lanes<width>& lanes, LaneSet busy) {
    auto* const cells = reinterpret_cast<Vector*>(lanes.candidates);
    const Summary bands = NarrowChutes<9, 1>(cells);
    const Summary stacks = NarrowChutes<1, 9>(cells);

    const Vector placeable = bands.placeable & stacks.placeable;
    const LaneSet alive =
        busy & Path::Equal(placeable & ~(stacks.lessOne >> 15), Vector{} + allDigits);
    const LaneSet full = alive & Path::Equal(stacks.total, Vector{} + solutionTotal);
    const LaneSet solved = full == 0 ? 0 : full & SolvedLanes(cells);
    // Candidates only go, so an equal total means that the stacks changed nothing. The bands
    // might still, but asking them again costs more than the few needless guesses do.
    const LaneSet stuck = alive & ~full & Path::Equal(bands.total, stacks.total);
    if (stuck != 0) *reinterpret_cast<Vector*>(lanes.branchCell) = BranchCells(cells);
    return {.dead = (busy & ~alive) | (full & ~solved), .solved = solved, .stuck = stuck};
  }

 private:
  static constexpr std::uint16_t allDigits = 0x1ff;
  /// The sum of a solution's cells. A board that holds a solution and more has a greater one.
  static constexpr std::uint16_t solutionTotal = 9 * allDigits;

  struct Summary {
    /// The digits that fit into each of the chutes.
    Vector placeable = Vector{} + allDigits;
    /// The union of every cell's value less one, beforehand: an empty cell sets the top bit.
    Vector lessOne = {};
    /// The sum of all cells afterwards.
    Vector total = {};
  };

  /// Digits for each triad of a chute, by line and box.
  struct Triads {
    Vector at[3][3] = {};

    [[gnu::always_inline]] Vector RestOfLine(int line, int box) const {
      return at[line][(box + 1) % 3] | at[line][(box + 2) % 3];
    }
  };

  [[gnu::always_inline]] static Vector WithoutLowest(Vector digits) {
    return digits & (digits - 1);
  }

  /// The digit of a cell that has only one, else nothing.
  [[gnu::always_inline]] static Vector Single(Vector digits) {
    return WithoutLowest(digits) == 0 ? digits : Vector{};
  }

  template <int lineStep, int cellStep>
  static Summary NarrowChutes(Vector* cells) {
    Summary summary;
#pragma GCC unroll 1
    for (int chute = 0; chute < 3; ++chute) {
      Vector* const first = cells + chute * 3 * lineStep;
      const Triads allowed = Matched(Offered<lineStep, cellStep>(first, summary));
      summary.placeable &= allowed.at[0][0] | allowed.RestOfLine(0, 0);
      // Without this, the compiler copies all 27 cells to the stack to save reading them again.
      asm volatile("" ::: "memory");
      NarrowCells<lineStep, cellStep>(first, allowed, summary);
    }
    return summary;
  }

  /// The candidates of each triad, less the digits that stand elsewhere in its line.
  template <int lineStep, int cellStep>
  [[gnu::always_inline]] static Triads Offered(const Vector* chute, Summary& summary) {
    Triads offered;
    Triads placed;
#pragma GCC unroll 3
    for (int line = 0; line < 3; ++line) {
#pragma GCC unroll 9
      for (int place = 0; place < 9; ++place) {
        const Vector cell = chute[line * lineStep + place * cellStep];
        offered.at[line][place / 3] |= cell;
        placed.at[line][place / 3] |= Single(cell);
        summary.lessOne |= cell - 1;
      }
#pragma GCC unroll 3
      for (int box = 0; box < 3; ++box) offered.at[line][box] &= ~placed.RestOfLine(line, box);
    }
    return offered;
  }

  /// A digit takes one triad in each line and each box of a chute, which it can do in six ways.
  /// Keeping only the triads of a way that is still open covers pointing and claiming.
  [[gnu::always_inline]] static Triads Matched(const Triads& offered) {
    Triads allowed;
#pragma GCC unroll 6
    for (int way = 0; way < 6; ++way) {
      const int first = way / 2;
      const int second = (first + 1 + way % 2) % 3;
      const int third = 3 - first - second;
      const Vector open = offered.at[0][first] & offered.at[1][second] & offered.at[2][third];
      allowed.at[0][first] |= open;
      allowed.at[1][second] |= open;
      allowed.at[2][third] |= open;
    }
    return allowed;
  }

  /// Leaves each cell its hidden single if it has one, and else what its triad allows.
  template <int lineStep, int cellStep>
  [[gnu::always_inline]] static void NarrowCells(Vector* chute, const Triads& allowed,
                                                 Summary& summary) {
#pragma GCC unroll 9
    for (int triad = 0; triad < 9; ++triad) {
      const int line = triad / 3;
      const int box = triad % 3;
      Vector* const first = chute + line * lineStep + box * 3 * cellStep;
      const Vector before[3] = {first[0], first[cellStep], first[2 * cellStep]};
      const Vector required = allowed.at[line][box] & ~allowed.RestOfLine(line, box);
#pragma GCC unroll 3
      for (int place = 0; place < 3; ++place) {
        const Vector hidden = required & ~(before[(place + 1) % 3] | before[(place + 2) % 3]);
        const Vector after = hidden == 0 ? before[place] & allowed.at[line][box] : hidden;
        first[place * cellStep] = after;
        summary.total += after;
      }
    }
  }

  /// The lanes with every digit in every house and no empty cell.
  static LaneSet SolvedLanes(const Vector* cells) {
    Vector everywhere = Vector{} + allDigits;
    Vector lessOne = {};
    for (int house = 0; house < 9; ++house) {
      const Vector* const corner = cells + house / 3 * 27 + house % 3 * 3;
      Vector row = {};
      Vector column = {};
      Vector box = {};
#pragma GCC unroll 9
      for (int place = 0; place < 9; ++place) {
        row |= cells[house * 9 + place];
        column |= cells[place * 9 + house];
        box |= corner[place / 3 * 9 + place % 3];
        lessOne |= cells[house * 9 + place] - 1;
      }
      everywhere &= row & column & box;
    }
    return Path::Equal(everywhere & ~(lessOne >> 15), Vector{} + allDigits);
  }

  /// Of the cells with two candidates, the one whose houses hold the most open cells, where those
  /// with two candidates count twice: a guess there sets off the most, whichever way it goes.
  static Vector BranchCells(const Vector* cells) {
    Vector isPair[81];
    Vector rows[9];
    Vector columns[9] = {};
    Vector boxes[9] = {};
    for (int row = 0; row < 9; ++row) {
      Vector triads[3] = {};
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        // A comparison gives -1 where it holds, so the weights are 0, 2 and 1, each less one.
        const Vector rest = WithoutLowest(cells[row * 9 + column]);
        const auto isSingle = reinterpret_cast<Vector>(rest == 0);
        const Vector pair = reinterpret_cast<Vector>(WithoutLowest(rest) == 0) & ~isSingle;
        isPair[row * 9 + column] = pair;
        triads[column / 3] += isSingle - pair;
        columns[column] += isSingle - pair;
      }
      rows[row] = triads[0] + triads[1] + triads[2];
#pragma GCC unroll 3
      for (int box = 0; box < 3; ++box) boxes[row / 3 * 3 + box] += triads[box];
    }

    // A key has the weight above the seven bits of the cell's index.
    Vector best = Vector{} + noBranchCell;
    for (int row = 0; row < 9; ++row) {
      const Vector rowKey = ((rows[row] + 28) << 7) + static_cast<std::uint16_t>(row * 9);
#pragma GCC unroll 9
      for (std::uint16_t column = 0; column < 9; ++column) {
        const Vector others = columns[column] + boxes[row / 3 * 3 + column / 3];
        const Vector key = (rowKey + (others << 7) + column) & isPair[row * 9 + column];
        best = best > key ? best : key;
      }
    }
    return best & noBranchCell;
  }
};

}  // namespace qd::sudoku::solver
