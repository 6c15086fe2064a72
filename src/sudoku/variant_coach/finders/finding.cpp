#include "sudoku/variant_coach/finders/finding.h"

#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {

bool Find(TechniqueId technique, const Search& search) {
  using enum TechniqueId;
  // clang-format off
  switch (technique) {
    case FullHouse: return FindFullHouse(search);
    case HiddenSingle: return FindHiddenSingle(search);
    case LastCell: return FindLastCell(search);
    case NakedSingle: return FindNakedSingle(search);
    case FilledNeighbour: return FindFilledNeighbour(search);
    case CageCombinations: case Thermometer: case DotPairs: case Neighbours: case LineDigits:
    case Quadruple: case Indexer: case ArrowBounds: case SumBounds: case Sandwich: case OutsideClue:
      return FindGlance(technique, search);
    case RuleOf45: case InniesAndOuties: case HiddenCage: case SumDifference:
      return FindHouseSum(technique, search);
    case Pointing: case Claiming: case CommonPeer: return FindLocked(technique, search);
    case CageFillings: case Fillings: return FindFillings(technique, search);
    case SmallLeftovers: case Leftovers: return FindLeftovers(technique, search);
    case MustHold: return FindMustHold(search);
    case DigitInCage: return FindDigitInCage(search);
    case BlockedWay: return FindBlockedWay(search);
    case EveryWay: return FindEveryWay(search);
    case TwoClues: return FindTwoClues(search);
    case NakedPair: return FindNakedSet(technique, 2, search);
    case NakedTriple: return FindNakedSet(technique, 3, search);
    case NakedQuad: return FindNakedSet(technique, 4, search);
    case HiddenPair: return FindHiddenSet(technique, 2, search);
    case HiddenTriple: return FindHiddenSet(technique, 3, search);
    case HiddenQuad: return FindHiddenSet(technique, 4, search);
    case XWing: return FindFish(technique, 2, search);
    case Swordfish: return FindFish(technique, 3, search);
    case Jellyfish: return FindFish(technique, 4, search);
    case TurbotFish: return FindTurbotFish(search);
    case XyWing: return FindXyWing(search);
    case WWing: return FindWWing(search);
    case XyzWing: return FindSetWing(technique, 2, search);
    case WxyzWing: return FindSetWing(technique, 3, search);
    case VwxyzWing: return FindSetWing(technique, 4, search);
    case FinnedXWing: case SashimiXWing: case EmptyRectangle: case FinnedSwordfish: case XChain:
    case XyChain: case AlsXz:
      return FindBorrowed(technique, search);
    case Supposition: case LongSupposition: return FindSupposition(technique, search);
    case NestedSupposition: return FindNestedSupposition(search);
  }
  // clang-format on
  return false;
}

}  // namespace qd::sudoku::variants::coach
