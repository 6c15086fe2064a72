#pragma once

#include <vector>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_coach/model/clue.h"

namespace qd::sudoku::variants::coach {

/// A line, a dot or a circle: the primitives of one constraint that are neither sums nor machines.
class LinkClue : public Clue {
 public:
  /// A Relation between two of its places.
  struct Tie {
    int first;
    int second;
    /// Without equal digits, if the cells see each other.
    PairTable table;

    /// Keeps the candidates that have a partner, and returns whether any went.
    bool Narrow(ClueDigits digits) const;
  };

  LinkClue(int ofSource, const Setting& setting) : Clue(Kind::Links, ofSource, setting) {}

  void Add(const Relation& relation);
  void Add(const AnyOf& anyOf);
  /// These two are about all of its cells.
  void Add(const MustHold& mustHold);
  void Add(const OneOfSets& oneOfSets);

  std::vector<Tie> ties;
  /// The digits that it must hold.
  Digits listed = 0;
  /// If there are any, it holds one of these.
  std::vector<Digits> sets;
  /// The claims of each AnyOf, with places for cells.
  std::vector<std::vector<Claim>> choices;

 private:
  Verdict Reckon(ClueDigits digits, Depth depth) const override;
  Verdict Glance(ClueDigits digits, Depth depth) const;
  bool NarrowByChoices(ClueDigits digits, bool& changed) const;
  bool NarrowByList(ClueDigits digits) const;
  Verdict NarrowBySets(ClueDigits digits, Depth depth) const;
  /// Fills the cells in some way. It also says yes, with cells left open, if the tries run out.
  bool FindWay(ClueDigits digits, int& tries) const;
};

}  // namespace qd::sudoku::variants::coach
