#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/variant_coach/model/cell_mask.h"
#include "sudoku/variant_coach/model/digit_tools.h"
#include "sudoku/variant_coach/technique.h"

namespace qd::sudoku::variants::coach {

/// How closely a clue is looked at.
enum class Depth : bool {
  /// At a glance: bounds, combinations, and each cell against the next.
  Rough,
  /// By the ways of filling it, as far as they are few enough to try.
  Exact,
};

/// The candidates of a clue's cells, in its order. A filled cell has its digit.
using ClueDigits = std::span<PackedDigits>;

struct Verdict {
  bool possible = true;
  /// No other digit is in every way of filling the cells.
  Digits mayBeHeld = UpTo(maxSize);
};

/// What all the clues of a puzzle share.
struct Setting {
  /// For each cell, those that must differ from it.
  std::vector<CellMask> peers;
  /// How much searching has been done, in units that take about equally long.
  mutable std::int64_t work = 0;
};

/// A thing that a player looks at as a whole: a cage, a line, a dot, or a sum that others imply.
/// All that the finders know of it is how it narrows candidates down.
class Clue {
 public:
  enum class Kind : std::uint8_t { Sum, Links, Machine, Leftovers };

  virtual ~Clue() = default;

  /// Removes candidates that cannot be, and never one that can.
  Verdict Narrow(ClueDigits digits, Depth depth) const {
    return depth == Depth::Exact && ++exactLooks_ > looksBeforeCache ? Recall(digits)
                                                                     : Reckon(digits, depth);
  }

  /// Whether its cells at these two places must differ.
  bool Sees(int one, int other) const { return setting_.peers[cells[one]].Has(cells[other]); }
  /// Of one of its cells, in `cells`.
  int PlaceOf(int cell) const;
  int Size() const { return static_cast<int>(cells.size()); }

  const Kind kind;
  /// Its constraint, or fromRegion if it has none.
  const int source;
  /// That of a rough look.
  TechniqueId technique = TechniqueId::LineDigits;
  /// Each once.
  Cells cells;
  CellMask mask;

 protected:
  /// The setting must outlive the clue.
  Clue(Kind ofKind, int ofSource, const Setting& setting)
      : kind(ofKind), source(ofSource), setting_(setting) {}

  /// The cell's place in `cells`, where it is added if it is new.
  int PlaceFor(int cell);
  void CountWork(int units) const { setting_.work += units; }

 private:
  /// A clue that is asked this often is under suppositions, which ask the same again and again.
  static constexpr int looksBeforeCache = 200;

  virtual Verdict Reckon(ClueDigits digits, Depth depth) const = 0;
  Verdict Recall(ClueDigits digits) const;

  const Setting& setting_;
  mutable int exactLooks_ = 0;
  /// Each slot has the candidates before and after an exact look, and its verdict.
  mutable std::vector<PackedDigits> cache_;
};

/// A digit, as a set, for each cell of a clue.
using Way = std::vector<PackedDigits>;

/// The ways of filling a clue. If there are more than `most`, or they take too long to find, none.
std::vector<Way> ListWays(const Clue& clue, std::span<const PackedDigits> digits, int most);

/// Takes the digit of each decided cell from those that see it, until nothing changes. False if a
/// cell is left with none.
bool ClearPeers(const Clue& clue, ClueDigits digits);

}  // namespace qd::sudoku::variants::coach
