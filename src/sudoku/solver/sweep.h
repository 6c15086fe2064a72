#pragma once

#include <utility>

#include "sudoku/solver/lanes.h"

namespace qd::sudoku::solver {

/// The deductions, written once for every vector path. `Path` supplies `Vector`, of 16-bit lanes,
/// `Equal`, which gives the lanes where two vectors agree, and `Excess`, which subtracts but stops
/// at 0.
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
    auto* const words = reinterpret_cast<Vector*>(lanes.pieces);
    Transpose(words);
    const Verdicts verdicts =
        NarrowAndJudge(words, reinterpret_cast<const Vector*>(lanes.blame), busy);
    Transpose(words);
    return verdicts;
  }

 private:
  /// What a comparison gives: -1 where it holds.
  using Signed = decltype(Vector{} == Vector{});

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

  /// The low or high four words of each 16 bytes of two vectors, in turn: one instruction.
  template <int half, std::size_t... word>
  [[gnu::always_inline]] static Vector Zip(Vector one, Vector other, std::index_sequence<word...>) {
    return __builtin_shufflevector(one, other,
                                   (word / 8 * 8 + half * 4 + word % 8 / 2 + word % 2 * width)...);
  }

  /// Turns each square of eight words by eight lanes, which three perfect shuffles do.
  [[gnu::noinline]] static void Transpose(Vector* words) {
    for (Vector* square = words; square != words + boardWords; square += 8) {
      Vector rounds[4][8];
#pragma GCC unroll 8
      for (int row = 0; row < 8; ++row) rounds[0][row] = square[row];
#pragma GCC unroll 12
      for (int step = 0; step < 12; ++step) {
        const Vector* const from = rounds[step / 4] + step % 4;
        Vector* const to = rounds[step / 4 + 1] + step % 4 * 2;
        to[0] = Zip<0>(from[0], from[4], std::make_index_sequence<width>());
        to[1] = Zip<1>(from[0], from[4], std::make_index_sequence<width>());
      }
#pragma GCC unroll 8
      for (int row = 0; row < 8; ++row) square[row] = rounds[3][row];
    }
  }

  static Verdicts NarrowAndJudge(Vector* words, const Vector* blame, LaneSet busy) {
    const Summary bands = NarrowChutes<9, 1>(words);
    const Summary stacks = NarrowChutes<1, 9>(words);

    const Vector placeable = bands.placeable & stacks.placeable;
    const LaneSet alive =
        busy & Path::Equal(placeable & ~(stacks.lessOne >> 15), Vector{} + allDigits);
    const LaneSet full = alive & Path::Equal(stacks.total, Vector{} + solutionTotal);
    const LaneSet solved = full == 0 ? 0 : full & SolvedLanes(words);
    const LaneSet open = alive & ~full;
    // Candidates only go, so an equal total means that the stacks changed nothing. The bands
    // might still, but asking them again costs more than the few needless guesses do.
    const LaneSet stalled = open & Path::Equal(bands.total, stacks.total);
    return {.dead = (busy & ~alive) | (full & ~solved),
            .solved = solved,
            .stuck = ChooseGuessers(words, blame, open, stalled)};
  }

  /// Which of the `open` lanes are to guess now. They get their branch cells.
  static LaneSet ChooseGuessers(Vector* words, const Vector* blame, LaneSet open, LaneSet stalled) {
    const LaneSet hasty = open & ~Path::Equal(words[hasteWord], Vector{});
    const LaneSet eager = stalled | (open & Path::Equal(words[hasteWord], Vector{} + boldHaste));
    // A survey costs as much for one lane as for all, so a few had better wait for company.
    const bool fewAreEager = 7 * __builtin_popcount(eager) <= __builtin_popcount(open);
    if (fewAreEager && (stalled & ~hasty) == 0) return 0;
    const Vector enough = words[settledWord] + words[hasteWord];
    Survey(words, blame);
    const Signed slow = (words[settledWord] < enough) & (words[branchCellWord] != noBranchCell);
    return stalled | (hasty & ~Path::Equal(reinterpret_cast<Vector>(slow), Vector{}));
  }

  [[gnu::always_inline]] static Vector WithoutLowest(Vector digits) {
    return digits & (digits - 1);
  }

  /// The digit of a cell that has only one, else nothing.
  [[gnu::always_inline]] static Vector Single(Vector digits) {
    // This is twice the lowest bit less all the bits, which is negative if there are more.
    return Path::Excess(digits ^ (digits - 1), digits - 1);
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
      const Vector later = required & ~before[0];
      const Vector hidden[3] = {required & ~(before[1] | before[2]), later & ~before[2],
                                later & ~before[1]};
#pragma GCC unroll 3
      for (int place = 0; place < 3; ++place) {
        const Vector after =
            hidden[place] == 0 ? before[place] & allowed.at[line][box] : hidden[place];
        first[place * cellStep] = after;
        summary.total += after;
      }
    }
  }

  /// The lanes with every digit in every house and no empty cell.
  static LaneSet SolvedLanes(const Vector* cells) {
    Vector everywhere = Vector{} + allDigits;
    Vector lessOne = {};
    Vector columns[9] = {};
    for (int band = 0; band < 3; ++band) {
      Triads triads;
#pragma GCC unroll 27
      for (int place = 0; place < 27; ++place) {
        const Vector cell = cells[band * 27 + place];
        triads.at[place / 9][place % 9 / 3] |= cell;
        columns[place % 9] |= cell;
        lessOne |= cell - 1;
      }
#pragma GCC unroll 3
      for (int third = 0; third < 3; ++third) {
        everywhere &= triads.at[third][0] | triads.RestOfLine(third, 0);
        everywhere &= triads.at[0][third] | triads.at[1][third] | triads.at[2][third];
      }
    }
#pragma GCC unroll 9
    for (const Vector& column : columns) everywhere &= column;
    return Path::Equal(everywhere & ~(lessOne >> 15), Vector{} + allDigits);
  }

  /// The weights of the houses. A cell adds -1 if it is settled and 1 if it has two candidates.
  struct Weights {
    Signed rows[9];
    Signed columns[9];
    Signed boxes[9];
  };

  /// Counts the settled cells and finds the branch cell.
  static void Survey(Vector* words, const Vector* blame) {
    Signed isPair[81];
    Weights weights;
    Signed columns[9] = {};
    Signed settled = {};
    for (int row = 0; row < 9; ++row) {
      Signed triads[3] = {};
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        const auto rest = reinterpret_cast<Signed>(WithoutLowest(words[row * 9 + column]));
        const Signed isSingle = rest == 0;
        const Signed pair = (rest ^ (rest - 1)) > rest - 1;
        isPair[row * 9 + column] = pair;
        triads[column / 3] += isSingle - pair;
        columns[column] += isSingle - pair;
        settled -= isSingle;
      }
      weights.rows[row] = triads[0] + triads[1] + triads[2];
      Signed* const boxes = weights.boxes + row / 3 * 3;
#pragma GCC unroll 3
      for (int box = 0; box < 3; ++box)
        boxes[box] = row % 3 == 0 ? triads[box] : boxes[box] + triads[box];
    }
#pragma GCC unroll 9
    for (int column = 0; column < 9; ++column) weights.columns[column] = columns[column];
    words[settledWord] = reinterpret_cast<Vector>(settled);
    words[branchCellWord] = reinterpret_cast<Vector>(BranchCells(isPair, weights, blame));
  }

  [[gnu::always_inline]] static Signed Max(Signed one, Signed other) {
    return one > other ? one : other;
  }

  /// Of the cells with two candidates, the one whose houses weigh most: a guess there sets off the
  /// most, whichever way it goes.
  static Signed BranchCells(const Signed* isPair, const Weights& weights, const Vector* blame) {
    // A key has the weight above the seven bits of the cell's index. Only a pair gets the bonus.
    constexpr std::int16_t bonus = 128 << 7;
    Signed best = Signed{} + (bonus / 2 + noBranchCell);
    for (int band = 0; band < 3; ++band) {
      Signed keys[9];
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        keys[column] = (weights.columns[column] + weights.boxes[band * 3 + column / 3]) * 128 +
                       static_cast<std::int16_t>(bonus + column);
      }
      for (int row = band * 3; row < band * 3 + 3; ++row) {
        Signed inRow = {};
#pragma GCC unroll 9
        for (int column = 0; column < 9; ++column) {
          const int cell = row * 9 + column;
          inRow = Max(inRow, (keys[column] + reinterpret_cast<Signed>(blame[cell])) & isPair[cell]);
        }
        best = Max(best, inRow + weights.rows[row] * 128 + static_cast<std::int16_t>(row * 9));
      }
    }
    return best & noBranchCell;
  }
};

}  // namespace qd::sudoku::solver
