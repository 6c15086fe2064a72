#include "sudoku/variant_coach/technique.h"

#include <array>

#include "common/translate.h"

namespace qd::sudoku::variants {
namespace {

using enum TechniqueId;
using enum Level;

constexpr const char* nakedLesson =
    Msg("Some cells that must all differ have only as many digits between them as there are cells. "
        "They use those digits up, so no cell that sees them all can have one.");
constexpr const char* hiddenLesson =
    Msg("In a row, column or region, some digits can only go in as many cells as there are digits. "
        "They fill those cells, so all other candidates leave them.");
constexpr const char* fishLesson =
    Msg("In some rows, a digit can only go in as many columns. Those rows supply the digit to all "
        "of these columns, so it leaves their other cells. Rows and columns can trade roles.");
constexpr const char* finnedLesson =
    Msg("This would be a fish, such as an X-wing, but for extra candidates in one box, the fins. "
        "Either a fin is true or the fish is. What both would remove can go.");
constexpr const char* wingLesson =
    Msg("Some cells that must all differ have one digit more than cells, and another cell has just "
        "two of those, X and Z. If it is X, they need Z. So a cell that sees every Z among them "
        "all cannot be Z.");
constexpr const char* leftoversLesson =
    Msg("Some rows or columns hold the same digits as the same number of regions. Leave out the "
        "cells that they share. What sticks out of the one then holds the same digits as what "
        "sticks out of the other.");

// clang-format off
constexpr auto techniqueTable = std::to_array<Technique>({
    {FullHouse, "full-house", Msg("Full House"), 1.0, Beginner,
     Msg("A row, column or region has one empty cell. It takes the digit that is missing there.")},
    {HiddenSingle, "hidden-single", Msg("Hidden Single"), 1.2, Beginner,
     Msg("Pick a digit, and a row, column or region that lacks it. If only one cell there can take "
         "the digit, it goes there.")},
    {LastCell, "last-cell", Msg("Last Cell of a Sum"), 1.5, Beginner,
     Msg("A cage, an arrow or another sum has one empty cell. It takes the digit that makes the "
         "sum right.")},
    {NakedSingle, "naked-single", Msg("Naked Single"), 2.3, Beginner,
     Msg("Pick a cell and cross out every digit that the rules keep from it. If one digit is left, "
         "it goes there.")},
    {FilledNeighbour, "filled-neighbour", Msg("Filled Neighbour"), 2.3, Beginner,
     Msg("A dot, a line or another rule ties two cells together, and one of them is filled. The "
         "other keeps only the digits that go with it.")},
    {CageCombinations, "cage-combinations", Msg("Cage Combinations"), 2.4, Easy,
     Msg("List the sets of different digits that make a cage's sum: 7 in three cells can only be "
         "1+2+4. A digit that is in no set leaves the cage.")},
    {Thermometer, "thermometer", Msg("Thermometer Bounds"), 2.4, Easy,
     Msg("Count up from the bulb with the lowest digits that fit, and down from the tip with the "
         "highest. Each cell lies between its two counts.")},
    {DotPairs, "dot-pairs", Msg("Allowed Pairs"), 2.4, Easy,
     Msg("List the pairs of digits that a dot, an X or a V allows. A candidate with no partner on "
         "the other side can go.")},
    {Neighbours, "neighbours", Msg("Neighbours"), 2.4, Easy,
     Msg("A rule says which digits may stand side by side. A candidate that goes with no candidate "
         "of a neighbour can go.")},
    {LineDigits, "line-digits", Msg("Digits on a Line"), 2.4, Easy,
     Msg("Try a candidate against the rule of its line. If it leaves another cell of the line with "
         "nothing, it can go.")},
    {Quadruple, "quadruple", Msg("Quadruple"), 2.4, Easy,
     Msg("The digits in a circle must all find room in the four cells round it. If they need every "
         "cell that can take them, no other digit fits there.")},
    {Indexer, "indexer", Msg("Indexer"), 2.4, Easy,
     Msg("A marked digit points to a place. It cannot point to one that lacks the right candidate, "
         "and a place that it cannot point to loses that candidate.")},
    {ArrowBounds, "arrow-bounds", Msg("Arrow Bounds"), 2.5, Easy,
     Msg("Add up the least that an arrow can hold: its bulb is at least that. The most that the "
         "bulb can hold limits each cell of the arrow in turn.")},
    {SumBounds, "sum-bounds", Msg("Sum Bounds"), 2.5, Easy,
     Msg("Add up the least and the most that the other cells of a sum can hold. What is left over "
         "limits the last one.")},
    {Sandwich, "sandwich", Msg("Sandwich"), 2.5, Easy,
     Msg("A sandwich's sum says how many cells can lie between the lowest and the highest digit. "
         "That limits where those two can stand, and what can lie between them.")},
    {OutsideClue, "outside-clue", Msg("Outside Clue"), 2.5, Easy,
     Msg("Read a row or column from its clue. A candidate with which the count or the sum cannot "
         "come out right can go.")},
    {RuleOf45, "rule-of-45", Msg("Rule of 45"), 2.5, Easy,
     Msg("Each row, column and region adds up to 45, or to the sum of the digits at another size. "
         "If cages cover it but for one cell, or stick out by one, the difference is that cell.")},
    {Pointing, "pointing", Msg("Pointing"), 2.6, Medium,
     Msg("All the places for a digit in a region lie in one line, cage or other group that allows "
         "no repeat. The rest of that group cannot have the digit.")},
    {CageFillings, "cage-fillings", Msg("Cage Fillings"), 2.7, Medium,
     Msg("Fit each combination of a cage into its cells' candidates. A candidate that no way of "
         "filling the cage uses can go.")},
    {Claiming, "claiming", Msg("Claiming"), 2.8, Medium,
     Msg("All the places for a digit in a line lie in one region, cage or other group that allows "
         "no repeat. The rest of that group cannot have the digit.")},
    {MustHold, "must-hold", Msg("Digit It Must Hold"), 2.8, Medium,
     Msg("Every way of filling a cage or a line uses some digit. With one place left there, it "
         "goes in. Otherwise it leaves each cell that sees all its places.")},
    {Fillings, "fillings", Msg("Ways to Fill"), 2.9, Medium,
     Msg("List the ways of filling a line or a sum, with no repeat among cells that see each "
         "other. A candidate that no way uses can go.")},
    {NakedPair, "naked-pair", Msg("Naked Pair"), 3.0, Medium, nakedLesson},
    {DigitInCage, "digit-in-cage", Msg("Digit Locked Inside"), 3.0, Medium,
     Msg("All the places for a digit in a row, column or region lie in one cage or line. Only the "
         "ways of filling it that use this digit are left.")},
    {InniesAndOuties, "innies-and-outies", Msg("Innies and Outies"), 3.1, Medium,
     Msg("The rule of 45 works for several rows, columns or regions together, and for two cells "
         "that are left over or stick out. Those two have a known sum, as if they were a cage.")},
    {SmallLeftovers, "small-leftovers", Msg("Small Leftovers"), 3.1, Medium, leftoversLesson},
    {XWing, "x-wing", Msg("X-Wing"), 3.2, Hard, fishLesson},
    {CommonPeer, "common-peer", Msg("Common Peer"), 3.3, Hard,
     Msg("A digit has a few places left in a row, column or region. A candidate that each of them "
         "would rule out, by whatever rule, can go.")},
    {HiddenPair, "hidden-pair", Msg("Hidden Pair"), 3.4, Hard, hiddenLesson},
    {NakedTriple, "naked-triple", Msg("Naked Triple"), 3.6, Hard, nakedLesson},
    {Leftovers, "leftovers", Msg("Leftovers"), 3.7, Hard, leftoversLesson},
    {Swordfish, "swordfish", Msg("Swordfish"), 3.8, Hard, fishLesson},
    {HiddenTriple, "hidden-triple", Msg("Hidden Triple"), 4.0, Hard, hiddenLesson},
    {HiddenCage, "hidden-cage", Msg("Hidden Cage"), 4.0, Hard,
     Msg("The rule of 45 gives the sum of three or four empty cells. Treat them as a cage, in "
         "which only cells that see each other must differ.")},
    {TurbotFish, "turbot-fish", Msg("Turbot Fish"), 4.2, Hard,
     Msg("A digit has two places in each of two rows, columns or regions, and a place of one "
         "sees a place of the other. One of the far ends is true, so a cell that sees both loses "
         "it.")},
    {XyWing, "xy-wing", Msg("XY-Wing"), 4.2, Hard,
     Msg("A cell with the candidates X and Y sees one with X and Z and one with Y and Z. One of "
         "those two must be Z, so no cell that sees both is.")},
    {FinnedXWing, "finned-x-wing", Msg("Finned X-Wing"), 4.3, Hard, finnedLesson},
    {SashimiXWing, "sashimi-x-wing", Msg("Sashimi X-Wing"), 4.3, Hard, finnedLesson},
    {EmptyRectangle, "empty-rectangle", Msg("Empty Rectangle"), 4.3, Hard,
     Msg("A box has a digit only in one row and one column, and a line elsewhere has two places "
         "for it. Either place, directly or through the box, takes the digit from the same cell.")},
    {XyzWing, "xyz-wing", Msg("XYZ-Wing"), 4.4, Hard, wingLesson},
    {WWing, "w-wing", Msg("W-Wing"), 4.4, Hard,
     Msg("Two cells have only X and Y. If both were X, some row, column or region would have no "
         "place for X. So one is Y, and no cell that sees both is.")},
    {BlockedWay, "blocked-way", Msg("Blocked Combination"), 4.6, Hard,
     Msg("A way of filling a cage or a line may take every candidate of a cell nearby. Cross such "
         "ways out. A candidate that none of the others uses can go.")},
    {NakedQuad, "naked-quad", Msg("Naked Quad"), 5.0, Hard, nakedLesson},
    {Jellyfish, "jellyfish", Msg("Jellyfish"), 5.2, Hard, fishLesson},
    {FinnedSwordfish, "finned-swordfish", Msg("Finned Swordfish"), 5.3, Expert, finnedLesson},
    {HiddenQuad, "hidden-quad", Msg("Hidden Quad"), 5.4, Expert, hiddenLesson},
    {SumDifference, "sum-difference", Msg("Large Innies and Outies"), 5.4, Expert,
     Msg("The rule of 45 can leave many cells, or some inside and some outside, whose sums then "
         "differ by a known amount. An arrow counts as much as its bulb.")},
    {WxyzWing, "wxyz-wing", Msg("WXYZ-Wing"), 5.5, Expert, wingLesson},
    {EveryWay, "every-way", Msg("Ruled Out Every Way"), 5.6, Expert,
     Msg("List the ways of filling a cage or a line. A candidate elsewhere that each of them would "
         "rule out can go.")},
    {TwoClues, "two-clues", Msg("Two Clues Together"), 6.0, Expert,
     Msg("Two cages or lines share cells, or see each other. A candidate of one that leaves no way "
         "of filling both can go.")},
    {VwxyzWing, "vwxyz-wing", Msg("VWXYZ-Wing"), 6.2, Expert, wingLesson},
    {XChain, "x-chain", Msg("X-Chain"), 6.5, Extreme,
     Msg("Follow one digit along places that are false and true in turn. One end of the chain "
         "holds the digit, so no cell that sees both ends does.")},
    {XyChain, "xy-chain", Msg("XY-Chain"), 6.6, Extreme,
     Msg("Follow cells with two candidates, each of which decides the next. If the first is not Z, "
         "the last is. So no cell that sees both ends is Z.")},
    {AlsXz, "als-xz", Msg("ALS-XZ"), 7.5, Extreme,
     Msg("Two groups of cells each have one digit to spare, and only one of them can have X. The "
         "other needs all its digits, so a cell that sees every Z in both cannot be Z.")},
    {Supposition, "supposition", Msg("Supposition"), 7.6, Extreme,
     Msg("When no pattern is left, suppose that a cell holds a digit, and follow a few facts that "
         "come of it. If they break a rule, the digit can go.")},
    {LongSupposition, "long-supposition", Msg("Long Supposition"), 9.0, Extreme,
     Msg("A supposition that takes more than 20 facts to fail. It is a proof, but hardly one "
         "that a person would find: the setter probably meant an idea that the coach does not "
         "know.")},
    {NestedSupposition, "nested-supposition", Msg("Nested Supposition"), 10.0, Extreme,
     Msg("A supposition that fails only after others within it have failed. It is a proof, but not "
         "a way for a person to solve.")},
});
// clang-format on

constexpr bool IsInOrder() {
  for (std::size_t row = 1; row < techniqueTable.size(); ++row) {
    const Technique& before = techniqueTable[row - 1];
    const Technique& technique = techniqueTable[row];
    if (static_cast<std::size_t>(technique.id) != row || technique.rating < before.rating ||
        technique.level < before.level) {
      return false;
    }
  }
  return techniqueTable.back().id == TechniqueId::NestedSupposition;
}
static_assert(IsInOrder());

}  // namespace

std::string Technique::Title() const { return Tr(title); }

std::string Technique::Lesson() const { return Tr(lesson); }

std::span<const Technique> AllTechniques() { return techniqueTable; }

const Technique& TechniqueOf(TechniqueId id) { return techniqueTable[static_cast<int>(id)]; }

const Technique* FindTechnique(std::string_view name) {
  for (const Technique& technique : techniqueTable) {
    if (technique.name == name) return &technique;
  }
  return nullptr;
}

}  // namespace qd::sudoku::variants
