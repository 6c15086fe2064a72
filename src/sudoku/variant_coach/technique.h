#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/grid/level.h"

namespace qd::sudoku::variants {

/// The rows of the table, in its order, which is that in which the coach tries them.
enum class TechniqueId : std::uint8_t {
  FullHouse,
  HiddenSingle,
  LastCell,
  NakedSingle,
  FilledNeighbour,
  CageCombinations,
  Thermometer,
  DotPairs,
  Neighbours,
  LineDigits,
  Quadruple,
  Indexer,
  ArrowBounds,
  SumBounds,
  Sandwich,
  OutsideClue,
  RuleOf45,
  Pointing,
  CageFillings,
  Claiming,
  MustHold,
  Fillings,
  NakedPair,
  DigitInCage,
  InniesAndOuties,
  SmallLeftovers,
  XWing,
  CommonPeer,
  HiddenPair,
  NakedTriple,
  Leftovers,
  Swordfish,
  HiddenTriple,
  HiddenCage,
  TurbotFish,
  XyWing,
  FinnedXWing,
  SashimiXWing,
  EmptyRectangle,
  XyzWing,
  WWing,
  BlockedWay,
  NakedQuad,
  Jellyfish,
  FinnedSwordfish,
  HiddenQuad,
  SumDifference,
  WxyzWing,
  EveryWay,
  TwoClues,
  VwxyzWing,
  XChain,
  XyChain,
  AlsXz,
  Supposition,
  LongSupposition,
  NestedSupposition,
};

/// One way of making a deduction. It points to no finder, so showing a step links none.
struct Technique {
  TechniqueId id;
  /// Printed for programs, such as `rule-of-45`. One that classic Sudoku has too has its name.
  std::string_view name;
  /// In English. Players are shown Title() and Lesson().
  const char* title;
  /// On the Sudoku Explainer scale, or its likely place there.
  double rating;
  /// The lowest level whose puzzles may need it.
  Level level;
  const char* lesson;

  std::string Title() const;
  std::string Lesson() const;
  bool IsSupposition() const { return id >= TechniqueId::Supposition; }
};

/// Every technique, the easiest first.
std::span<const Technique> AllTechniques();

const Technique& TechniqueOf(TechniqueId id);

/// Null if there is none of that name.
const Technique* FindTechnique(std::string_view name);

}  // namespace qd::sudoku::variants
