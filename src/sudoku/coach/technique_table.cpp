#include <array>

#include "common/translate.h"
#include "sudoku/coach/forcing/forcing.h"
#include "sudoku/coach/rating/explainer_steps.h"
#include "sudoku/coach/technique.h"
#include "sudoku/coach/techniques/als_chains.h"
#include "sudoku/coach/techniques/chains.h"
#include "sudoku/coach/techniques/colouring.h"
#include "sudoku/coach/techniques/death_blossom.h"
#include "sudoku/coach/techniques/fish.h"
#include "sudoku/coach/techniques/grave.h"
#include "sudoku/coach/techniques/intersections.h"
#include "sudoku/coach/techniques/rectangles.h"
#include "sudoku/coach/techniques/remote_pair.h"
#include "sudoku/coach/techniques/single_digit.h"
#include "sudoku/coach/techniques/singles.h"
#include "sudoku/coach/techniques/subsets.h"
#include "sudoku/coach/techniques/sue_de_coq.h"
#include "sudoku/coach/techniques/templates.h"
#include "sudoku/coach/techniques/wings.h"

namespace qd::sudoku {
namespace {

using enum FishShape;
using enum Fins;
using enum ChainEnd;
using enum ChainParts;

/// The finder of one member of a family, such as the subsets of one size.
template <auto Find, auto Member>
bool With(const CandidateState& state, const Sink& sink) {
  return Find(state, sink, Member);
}

constexpr bool onRequest = true;

// In the order of their ratings. Hints try them in this order, but singles first and forcing last.
// clang-format off
constexpr auto techniques = std::to_array<Technique>({
    {"full-house", Msg("Full House"), Family::Singles, "0000", 1.0, FindFullHouse,
     Msg("A row, column or box has only one empty cell. It takes the one digit that is still "
         "missing there.")},
    {"hidden-single", Msg("Hidden Single"), Family::Singles, "0002", 1.2, FindHiddenSingle,
     Msg("Pick a digit and a row, column or box that lacks it. Cross out the cells that already "
         "have that digit in their own row, column or box. If one cell is left, the digit goes "
         "there.")},
    {"direct-pointing", Msg("Direct Pointing"), Family::Intersections, "", 1.7, FindDirectPointing,
     Msg("All the places for a digit in a box lie in one line. With the rest of that line ruled "
         "out, another box has one place left for the digit. It can be seen without notes."),
     onRequest},
    {"direct-claiming", Msg("Direct Claiming"), Family::Intersections, "", 1.9, FindDirectClaiming,
     Msg("All the places for a digit in a line lie in one box. With the rest of that box ruled "
         "out, a parallel line has one place left for the digit. It can be seen without notes."),
     onRequest},
    {"direct-hidden-pair", Msg("Direct Hidden Pair"), Family::Subsets, "", 2.0,
     With<FindDirectHiddenSubset, 2>,
     Msg("Two digits can only go in the same two cells of a house. With those cells taken, a third "
         "digit has one place left there. It can be seen without notes."), onRequest},
    {"naked-single", Msg("Naked Single"), Family::Singles, "0003", 2.3, FindNakedSingle,
     Msg("Pick a cell and cross out every digit that its row, column and box already have. If one "
         "digit is left, it goes there.")},
    {"direct-hidden-triple", Msg("Direct Hidden Triple"), Family::Subsets, "", 2.5,
     With<FindDirectHiddenSubset, 3>,
     Msg("Three digits can only go in the same three cells of a house. With those cells taken, a "
         "fourth digit has one place left there. It can be seen without notes."), onRequest},
    {"pointing", Msg("Pointing"), Family::Intersections, "0100", 2.6, FindPointing,
     Msg("All the places for a digit in a box lie in one row or column. That line then gets the "
         "digit inside the box, so the rest of the line cannot have it. Also called locked "
         "candidates, type 1.")},
    {"claiming", Msg("Claiming"), Family::Intersections, "0101", 2.8, FindClaiming,
     Msg("All the places for a digit in a row or column lie in one box. That box then gets the "
         "digit in this line, so the rest of the box cannot have it. Also called locked "
         "candidates, type 2.")},
    {"locked-pair", Msg("Locked Pair"), Family::Subsets, "0110", 3.0, With<FindLockedSubset, 2>,
     Msg("Two cells that share both a box and a line have the same two candidates and no other. "
         "They use up both digits, which leave the rest of the box and the rest of the line.")},
    {"naked-pair", Msg("Naked Pair"), Family::Subsets, "0200", 3.0, With<FindNakedSubset, 2>,
     Msg("Two cells of a row, column or box have the same two candidates and no other. One takes "
         "each digit, so no other cell there can have either.")},
    {"x-wing", Msg("X-Wing"), Family::Fish, "0300", 3.2, With<FindFish, FishKind{2}>,
     Msg("In two rows, a digit can only go in the same two columns. Those rows supply the digit to "
         "all of these columns, so it leaves their other cells. Rows and columns can trade "
         "roles.")},
    {"hidden-pair", Msg("Hidden Pair"), Family::Subsets, "0210", 3.4, With<FindHiddenSubset, 2>,
     Msg("Two digits can only go in the same two cells of a row, column or box. They fill both "
         "cells, so all other candidates leave those cells.")},
    {"locked-triple", Msg("Locked Triple"), Family::Subsets, "0111", 3.6, With<FindLockedSubset, 3>,
     Msg("The three cells where a box meets a line have only three digits between them. They use "
         "up those digits, which leave the rest of the box and the rest of the line.")},
    {"naked-triple", Msg("Naked Triple"), Family::Subsets, "0201", 3.6, With<FindNakedSubset, 3>,
     Msg("Three cells of a row, column or box have only three digits between them, though a cell "
         "need not have all three. They use up those digits, so no other cell there can have "
         "one.")},
    {"swordfish", Msg("Swordfish"), Family::Fish, "0301", 3.8, With<FindFish, FishKind{3}>,
     Msg("In three rows, a digit can only go in the same three columns. Those rows supply the "
         "digit to all of these columns, so it leaves their other cells. Rows and columns can "
         "trade roles.")},
    {"hidden-triple", Msg("Hidden Triple"), Family::Subsets, "0211", 4.0, With<FindHiddenSubset, 3>,
     Msg("Three digits can only go in the same three cells of a row, column or box. They fill "
         "those cells, so all other candidates leave them.")},
    {"skyscraper", Msg("Skyscraper"), Family::SingleDigit, "0400", 4.0, FindSkyscraper,
     Msg("Two rows each have two places for a digit, and one place of each is in the same column. "
         "Those two cannot both be true, so one of the other two is, and a cell that sees both "
         "loses the digit. Rows and columns can trade roles.")},
    {"two-string-kite", Msg("Two-String Kite"), Family::SingleDigit, "0401", 4.1, FindTwoStringKite,
     Msg("A row and a column each have two places for a digit, and one place of each is in the "
         "same box. Those two cannot both be true, so one of the far ends is. The cell that sees "
         "both far ends loses the digit.")},
    {"turbot-fish", Msg("Turbot Fish"), Family::SingleDigit, "0403", 4.2, FindTurbotFish,
     Msg("Two houses each have two places for a digit, and a place of one sees a place of the "
         "other. Those two cannot both be true, so one of the far ends is. A cell that sees both "
         "far ends loses the digit.")},
    {"dual-two-string-kite", Msg("Dual Two-String Kite"), Family::SingleDigit, "0404", 4.2,
     FindDualTwoStringKite,
     Msg("Two kites, of one digit or of two, meet in the same two cells of a box. One step takes "
         "what both remove."), onRequest},
    {"xy-wing", Msg("XY-Wing"), Family::Wings, "0800", 4.2, FindXyWing,
     Msg("A cell with the candidates X and Y sees one with X and Z and one with Y and Z. Whichever "
         "it takes, one of those two becomes Z. A cell that sees both cannot be Z.")},
    {"finned-x-wing", Msg("Finned X-Wing"), Family::Fish, "0310", 4.3,
     With<FindFish, FishKind{2, Basic, Finned}>,
     Msg("This would be an X-wing but for extra candidates in one box, the fins. Either a fin is "
         "true or the fish is. What both would remove can go.")},
    {"sashimi-x-wing", Msg("Sashimi X-Wing"), Family::Fish, "0320", 4.3,
     With<FindFish, FishKind{2, Basic, Sashimi}>,
     Msg("A finned X-Wing in which one line has a single candidate besides its fins. The reasoning "
         "is the same: either a fin is true or the fish is, and what both would remove can go.")},
    {"empty-rectangle", Msg("Empty Rectangle"), Family::SingleDigit, "0402", 4.3,
     FindEmptyRectangle,
     Msg("In a box, all the places for a digit lie in one row and one column. A line elsewhere has "
         "two places for it, one of them in that row or column. Whichever of the two is true, the "
         "same cell loses the digit.")},
    {"remote-pair", Msg("Remote Pair"), Family::Chains, "0703", 4.3, FindRemotePair,
     Msg("Four or more cells with the same two candidates form a chain, each seeing the next, so "
         "they take the two digits in turn. A cell that sees an odd and an even link of the chain "
         "can have neither digit.")},
    {"grouped-turbot-fish", Msg("Grouped Turbot Fish"), Family::SingleDigit, "", 4.3,
     With<FindStrongLinks, 2>,
     Msg("A turbot fish in which an end may be two or three cells that share a box and a line. One "
         "of the far ends has the digit, so a cell that sees all of both loses it."), onRequest},
    {"siamese-sashimi-x-wing", Msg("Siamese Sashimi X-Wing"), Family::Fish, "03201", 4.4,
     With<FindFish, FishKind{2, Basic, Sashimi, true}>,
     Msg("Two fish with fins lie in the same two lines but are covered by different ones. Each "
         "removes candidates of its own, and one step takes both."), onRequest},
    {"dual-empty-rectangle", Msg("Dual Empty Rectangle"), Family::SingleDigit, "0405", 4.4,
     FindDualEmptyRectangle,
     Msg("One box makes an empty rectangle with each of two lines. One step takes what both "
         "remove."), onRequest},
    {"xyz-wing", Msg("XYZ-Wing"), Family::Wings, "0801", 4.4, FindXyzWing,
     Msg("A cell with the candidates X, Y and Z sees one with X and Z and one with Y and Z. "
         "Whichever it takes, one of the three is Z. A cell that sees all three cannot be Z.")},
    {"w-wing", Msg("W-Wing"), Family::Wings, "0803", 4.4, FindWWing,
     Msg("Two cells have only the candidates X and Y. Some house has just two places for X, one "
         "seeing each cell, so one of the cells must be Y. A cell that sees both cannot be Y.")},
    {"unique-rectangle-1", Msg("Unique Rectangle Type 1"), Family::Uniqueness, "0600", 4.5,
     FindUniqueRectangle1,
     Msg("Four cells in two rows, two columns and two boxes cannot all hold the same two digits, "
         "or these could swap and give a second solution. If three corners have only those two "
         "candidates, the fourth can take neither.")},
    {"unique-rectangle-2", Msg("Unique Rectangle Type 2"), Family::Uniqueness, "0601", 4.5,
     FindUniqueRectangle2,
     Msg("Two corners of a rectangle in two boxes have only the same pair, and the two on the "
         "other side have that pair and one extra digit. One of them must take it, or the puzzle "
         "would have two solutions. A cell that sees both loses that digit.")},
    {"unique-rectangle-4", Msg("Unique Rectangle Type 4"), Family::Uniqueness, "0603", 4.5,
     FindUniqueRectangle4,
     Msg("Two corners of a rectangle in two boxes have only the same pair, and the other two are a "
         "house's only places for one digit of it. If either took the other digit, the puzzle "
         "would have two solutions. So both lose it.")},
    {"unique-rectangle-3", Msg("Unique Rectangle Type 3"), Family::Uniqueness, "0602", 4.6,
     FindUniqueRectangle3,
     Msg("Two corners on one side of a rectangle in two boxes must take an extra digit between "
         "them, or the puzzle would have two solutions. Treat them as one cell with just the extra "
         "digits. If it makes a naked subset with other cells, those digits leave the rest of the "
         "house.")},
    {"unique-rectangle-5", Msg("Unique Rectangle Type 5"), Family::Uniqueness, "0604", 4.6,
     FindUniqueRectangle5,
     Msg("The corners of a rectangle in two boxes share a pair, and two opposite corners, or "
         "three, have the same one extra digit. One of them must take it, or the puzzle would have "
         "two solutions. A cell that sees them all loses that digit.")},
    {"unique-rectangle-6", Msg("Unique Rectangle Type 6"), Family::Uniqueness, "0605", 4.6,
     FindUniqueRectangle6,
     Msg("Two opposite corners of a rectangle in two boxes have only the same pair, and one digit "
         "of it makes an X-wing on the corners. In the other two corners that digit would give the "
         "puzzle two solutions. So they lose it.")},
    {"unique-loop", Msg("Unique Loop"), Family::Uniqueness, "", 4.6, FindUniqueLoop,
     Msg("Six or more cells, two to a row, column and box, all have the same two candidates. If "
         "they took nothing else, the digits could swap and give a second solution. So one of "
         "their extra candidates is true, which is used as in a unique rectangle.")},
    {"hidden-rectangle", Msg("Hidden Rectangle"), Family::Uniqueness, "0606", 4.7,
     FindHiddenRectangle,
     Msg("One corner of a rectangle in two boxes has only the pair X and Y. In the row and column "
         "of the opposite corner, X can only go in the rectangle. That corner cannot be Y, or the "
         "puzzle would have two solutions.")},
    {"avoidable-rectangle-1", Msg("Avoidable Rectangle Type 1"), Family::Uniqueness, "0607", 4.7,
     FindAvoidableRectangle1,
     Msg("You have filled three corners of a rectangle in two boxes with two digits, and none is a "
         "given. If the fourth completed the pattern, the digits could swap and give a second "
         "solution. So it cannot.")},
    {"avoidable-rectangle-2", Msg("Avoidable Rectangle Type 2"), Family::Uniqueness, "0608", 4.7,
     FindAvoidableRectangle2,
     Msg("You have filled two corners of a rectangle in two boxes, and each of the other two can "
         "either complete a pattern that could be swapped or take the same extra digit. One of "
         "them must take it. A cell that sees both loses that digit.")},
    {"naked-quad", Msg("Naked Quad"), Family::Subsets, "0202", 5.0, With<FindNakedSubset, 4>,
     Msg("Four cells of a row, column or box have only four digits between them. They use up those "
         "digits, so no other cell there can have one.")},
    {"jellyfish", Msg("Jellyfish"), Family::Fish, "0302", 5.2, With<FindFish, FishKind{4}>,
     Msg("In four rows, a digit can only go in the same four columns. Those rows supply the digit "
         "to all of these columns, so it leaves their other cells. Rows and columns can trade "
         "roles.")},
    {"finned-swordfish", Msg("Finned Swordfish"), Family::Fish, "0311", 5.3,
     With<FindFish, FishKind{3, Basic, Finned}>,
     Msg("This would be a swordfish but for extra candidates in one box, the fins. Either a fin is "
         "true or the fish is. What both would remove can go.")},
    {"sashimi-swordfish", Msg("Sashimi Swordfish"), Family::Fish, "0321", 5.3,
     With<FindFish, FishKind{3, Basic, Sashimi}>,
     Msg("A finned swordfish in which one line has a single candidate besides its fins. The "
         "reasoning is the same: either a fin is true or the fish is, and what both would remove "
         "can go.")},
    {"hidden-quad", Msg("Hidden Quad"), Family::Subsets, "0212", 5.4, With<FindHiddenSubset, 4>,
     Msg("Four digits can only go in the same four cells of a row, column or box. They fill those "
         "cells, so all other candidates leave them.")},
    {"siamese-finned-swordfish", Msg("Siamese Finned Swordfish"), Family::Fish, "03111", 5.4,
     With<FindFish, FishKind{3, Basic, Finned, true}>,
     Msg("Two fish with fins lie in the same three lines but are covered by different ones. Each "
         "removes candidates of its own, and one step takes both."), onRequest},
    {"siamese-sashimi-swordfish", Msg("Siamese Sashimi Swordfish"), Family::Fish, "03211", 5.4,
     With<FindFish, FishKind{3, Basic, Sashimi, true}>,
     Msg("Two fish with fins lie in the same three lines but are covered by different ones. Each "
         "removes candidates of its own, and one step takes both."), onRequest},
    {"three-strong-links", Msg("Three Strong Links"), Family::SingleDigit, "", 5.4,
     With<FindStrongLinks, 3>,
     Msg("Three houses each have a digit in one of two ends, and an end of each sees an end of the "
         "next. One of the two far ends has the digit, so a cell that sees both loses it."),
     onRequest},
    {"wxyz-wing", Msg("WXYZ-Wing"), Family::Wings, "0802", 5.5, With<FindLargeWing, 4>,
     Msg("Three cells of a house have four digits between them, and a cell outside has just two of "
         "those, X and Z. If its being X would take X from all three, then one of the four cells "
         "is Z. A cell that sees every Z among them cannot be Z.")},
    {"bug-plus-1", Msg("BUG+1"), Family::Uniqueness, "0610", 5.6, FindBugPlusOne,
     Msg("Every empty cell has two candidates, except one with three. A board of nothing but "
         "pairs, with each digit twice in each house, never has exactly one solution. So that cell "
         "takes the digit that appears three times in its row, column and box.")},
    {"bug-plus-n", Msg("BUG+N"), Family::Uniqueness, "", 5.6, FindBugPlusMany,
     Msg("But for a few extra candidates, every empty cell has two digits and every digit two "
         "places in each house. Such a board never has exactly one solution. So one of the extras "
         "is true, which is used as in a unique rectangle.")},
    {"colour-trap", Msg("Simple Colouring: Trap"), Family::Colouring, "0500", 5.7, FindColourTrap,
     Msg("Where a house has just two places for a digit, give them opposite colours, and spread "
         "the colours as far as they go. One colour is true throughout. A cell that sees both "
         "colours loses the digit.")},
    {"colour-wrap", Msg("Simple Colouring: Wrap"), Family::Colouring, "0501", 5.7, FindColourWrap,
     Msg("Where a house has just two places for a digit, give them opposite colours, and spread "
         "the colours as far as they go. If two cells of one colour see each other, that colour is "
         "false throughout.")},
    {"finned-jellyfish", Msg("Finned Jellyfish"), Family::Fish, "0312", 5.8,
     With<FindFish, FishKind{4, Basic, Finned}>,
     Msg("This would be a jellyfish but for extra candidates in one box, the fins. Either a fin is "
         "true or the fish is. What both would remove can go.")},
    {"sashimi-jellyfish", Msg("Sashimi Jellyfish"), Family::Fish, "0322", 5.8,
     With<FindFish, FishKind{4, Basic, Sashimi}>,
     Msg("A finned jellyfish in which one line has a single candidate besides its fins. The "
         "reasoning is the same: either a fin is true or the fish is, and what both would remove "
         "can go.")},
    {"four-strong-links", Msg("Four Strong Links"), Family::SingleDigit, "", 5.8,
     With<FindStrongLinks, 4>,
     Msg("Four houses each have a digit in one of two ends, and an end of each sees an end of the "
         "next. One of the two far ends has the digit, so a cell that sees both loses it."),
     onRequest},
    {"siamese-finned-jellyfish", Msg("Siamese Finned Jellyfish"), Family::Fish, "03121", 5.9,
     With<FindFish, FishKind{4, Basic, Finned, true}>,
     Msg("Two fish with fins lie in the same four lines but are covered by different ones. Each "
         "removes candidates of its own, and one step takes both."), onRequest},
    {"siamese-sashimi-jellyfish", Msg("Siamese Sashimi Jellyfish"), Family::Fish, "03221", 5.9,
     With<FindFish, FishKind{4, Basic, Sashimi, true}>,
     Msg("Two fish with fins lie in the same four lines but are covered by different ones. Each "
         "removes candidates of its own, and one step takes both."), onRequest},
    {"franken-x-wing", Msg("Franken X-Wing"), Family::Fish, "0330", 6.0,
     With<FindFish, FishKind{2, Franken, None}>,
     Msg("An X-wing in which boxes stand in for some rows or columns. The places for a digit in "
         "two houses all lie in two others, so it leaves the rest of those."), onRequest},
    {"finned-franken-x-wing", Msg("Finned Franken X-Wing"), Family::Fish, "0340", 6.1,
     With<FindFish, FishKind{2, Franken, Finned}>,
     Msg("A fish of two houses, boxes among them, with extra candidates called fins. Either a fin "
         "is true or the fish is. What both would remove can go."), onRequest},
    {"vwxyz-wing", Msg("VWXYZ-Wing"), Family::Wings, "", 6.2, With<FindLargeWing, 5>,
     Msg("Four cells of a house have five digits between them, and a cell outside has just two of "
         "those, X and Z. If its being X would take X from all four, then one of the five cells is "
         "Z. A cell that sees every Z among them cannot be Z.")},
    {"aligned-pair-exclusion", Msg("Aligned Pair Exclusion"), Family::AlmostLockedSets, "", 6.2,
     With<FindAlignedExclusion, 2>,
     Msg("List the ways to fill two cells, and cross out each that would leave nothing for a cell "
         "that sees both. A candidate that is in no remaining way is false."), onRequest},
    {"finned-mutant-x-wing", Msg("Finned Mutant X-Wing"), Family::Fish, "0360", 6.3,
     With<FindFish, FishKind{2, Mutant, Finned}>,
     Msg("A fish of two houses that mixes rows, columns and boxes freely, with extra candidates "
         "called fins. Either a fin is true or the fish is. What both would remove can go."),
     onRequest},
    {"multi-colouring-2", Msg("Multi-Colouring Type 2"), Family::Colouring, "0503", 6.3,
     FindMultiColouring2,
     Msg("Colour two separate networks of one digit, each with its own two colours. If one colour "
         "sees both colours of the other network, it is false throughout.")},
    {"multi-colouring-1", Msg("Multi-Colouring Type 1"), Family::Colouring, "0502", 6.4,
     FindMultiColouring1,
     Msg("Colour two separate networks of one digit, each with its own two colours. If a colour of "
         "one sees a colour of the other, at least one of their opposites is true. A cell that "
         "sees both opposites loses the digit.")},
    {"x-chain", Msg("X-Chain"), Family::Chains, "0701", 6.5,
     With<FindChain, ChainKind{Open, OneDigit}>,
     Msg("Follow one digit through houses that have just two places for it: if the first cell is "
         "not that digit, the next is, so the next is not, and so on. If the chain ends on a cell "
         "that is, one of its two ends holds the digit. A cell that sees both ends cannot.")},
    {"bidirectional-cycle", Msg("Bidirectional Cycle"), Family::Chains, "", 6.5,
     FindBidirectionalCycle,
     Msg("Candidates form a ring in which they are true and false in turn, one way round or the "
         "other. A candidate that sees its digit in both halves of the ring is false."), onRequest},
    {"uvwxyz-wing", Msg("UVWXYZ-Wing"), Family::Wings, "", 6.6, With<FindLargeWing, 6>,
     Msg("Five cells of a house have six digits between them, and a cell outside has just two of "
         "those, X and Z. If its being X would take X from all five, then one of the six cells is "
         "Z. A cell that sees every Z among them cannot be Z."), onRequest},
    {"xy-chain", Msg("XY-Chain"), Family::Chains, "0702", 6.6,
     With<FindChain, ChainKind{Open, PairCells}>,
     Msg("Follow cells that have two candidates, each seeing the next: if the first is not Z it is "
         "its other digit, which decides the next cell, and so on. If the last then becomes Z, one "
         "of the two ends is Z. A cell that sees both ends cannot be.")},
    {"forcing-chain", Msg("Forcing Chain"), Family::Forcing, "", 6.6, FindForcingChain,
     Msg("Suppose that a candidate is true, or false, and follow cells with two candidates and "
         "digits with two places. If that makes some candidate both true and false, the "
         "supposition was wrong."), onRequest},
    {"sue-de-coq", Msg("Sue de Coq"), Family::AlmostLockedSets, "1101", 6.7, FindSueDeCoq,
     Msg("Cells where a box meets a line, with some others of the line and some others of the box, "
         "have exactly as many digits as cells, and no digit can be used twice. So each is used "
         "once. It leaves the rest of the line or box that it lies in.")},
    {"franken-swordfish", Msg("Franken Swordfish"), Family::Fish, "0331", 6.8,
     With<FindFish, FishKind{3, Franken, None}>,
     Msg("A swordfish in which boxes stand in for some rows or columns. The places for a digit in "
         "three houses all lie in three others, so it leaves the rest of those."), onRequest},
    {"finned-franken-swordfish", Msg("Finned Franken Swordfish"), Family::Fish, "0341", 6.9,
     With<FindFish, FishKind{3, Franken, Finned}>,
     Msg("A fish of three houses, boxes among them, with extra candidates called fins. Either a "
         "fin is true or the fish is. What both would remove can go."), onRequest},
    {"siamese-finned-franken-swordfish", Msg("Siamese Finned Franken Swordfish"), Family::Fish,
     "03411", 7.0, With<FindFish, FishKind{3, Franken, Finned, true}>,
     Msg("Two finned franken fish lie in the same three houses but are covered by different ones. "
         "Each removes candidates of its own, and one step takes both."), onRequest},
    {"continuous-nice-loop", Msg("Continuous Nice Loop"), Family::Chains, "0706", 7.0,
     With<FindChain, ChainKind{Loop, Plain}>,
     Msg("A chain of candidates that are false and true in turn leads back to its start with no "
         "clash. Then either all its odd members are true or all its even ones. Whatever both "
         "cases would remove can go.")},
    {"discontinuous-nice-loop", Msg("Discontinuous Nice Loop"), Family::Chains, "0707", 7.0,
     With<FindChain, ChainKind{Clash, Plain}>,
     Msg("Suppose that a candidate is true, or that it is false, and follow what must happen, one "
         "candidate after another. If the chain comes back and says the opposite, the supposition "
         "was wrong.")},
    {"aic", Msg("Alternating Inference Chain"), Family::Chains, "0708", 7.0,
     With<FindChain, ChainKind{Open, Plain}>,
     Msg("Suppose that a candidate is false, and follow a chain of candidates that must then be "
         "true and false in turn. If it ends on a true one, at least one of its two ends is true. "
         "Whatever both ends would remove can go.")},
    {"grouped-continuous-nice-loop", Msg("Grouped Continuous Nice Loop"), Family::Chains, "0709",
     7.3, With<FindChain, ChainKind{Loop, Groups}>,
     Msg("A continuous nice loop in which some members are groups: the places for a digit where a "
         "box meets a line, or in an almost locked set. A group is true if any of its cells has "
         "the digit.")},
    {"grouped-discontinuous-nice-loop", Msg("Grouped Discontinuous Nice Loop"), Family::Chains,
     "0710", 7.3, With<FindChain, ChainKind{Clash, Groups}>,
     Msg("A discontinuous nice loop in which some members are groups: the places for a digit where "
         "a box meets a line, or in an almost locked set. A group is true if any of its cells has "
         "the digit.")},
    {"grouped-aic", Msg("Grouped AIC"), Family::Chains, "0711", 7.3,
     With<FindChain, ChainKind{Open, Groups}>,
     Msg("An alternating inference chain in which some members are groups: the places for a digit "
         "where a box meets a line, or in an almost locked set. A group is true if any of its "
         "cells has the digit.")},
    {"franken-jellyfish", Msg("Franken Jellyfish"), Family::Fish, "0332", 7.4,
     With<FindFish, FishKind{4, Franken, None}>,
     Msg("A jellyfish in which boxes stand in for some rows or columns. The places for a digit in "
         "four houses all lie in four others, so it leaves the rest of those."), onRequest},
    {"mutant-swordfish", Msg("Mutant Swordfish"), Family::Fish, "0351", 7.4,
     With<FindFish, FishKind{3, Mutant, None}>,
     Msg("A fish that mixes rows, columns and boxes freely. The places for a digit in three houses "
         "all lie in three others, so it leaves the rest of those."), onRequest},
    {"finned-franken-jellyfish", Msg("Finned Franken Jellyfish"), Family::Fish, "0342", 7.5,
     With<FindFish, FishKind{4, Franken, Finned}>,
     Msg("A fish of four houses, boxes among them, with extra candidates called fins. Either a fin "
         "is true or the fish is. What both would remove can go."), onRequest},
    {"finned-mutant-swordfish", Msg("Finned Mutant Swordfish"), Family::Fish, "0361", 7.5,
     With<FindFish, FishKind{3, Mutant, Finned}>,
     Msg("A fish of three houses that mixes rows, columns and boxes freely, with extra candidates "
         "called fins. Either a fin is true or the fish is. What both would remove can go."),
     onRequest},
    {"tuvwxyz-wing", Msg("TUVWXYZ-Wing"), Family::Wings, "", 7.5, With<FindLargeWing, 7>,
     Msg("Six cells of a house have seven digits between them, and a cell outside has just two of "
         "those, X and Z. If its being X would take X from all six, then one of the seven cells is "
         "Z. A cell that sees every Z among them cannot be Z.")},
    {"als-xz", Msg("ALS-XZ"), Family::AlmostLockedSets, "0901", 7.5, FindAlsXz,
     Msg("An almost locked set is some cells of a house with one digit more than cells, so it can "
         "do without only one. If two such sets cannot both have X, one of them uses all its other "
         "digits. If both have Z, a cell that sees every Z in them cannot be Z.")},
    {"aligned-triple-exclusion", Msg("Aligned Triple Exclusion"), Family::AlmostLockedSets, "", 7.5,
     With<FindAlignedExclusion, 3>,
     Msg("List the ways to fill three cells, and cross out each that would leave nothing for a "
         "cell that sees them all. A candidate that is in no remaining way is false."), onRequest},
    {"nishio", Msg("Nishio"), Family::Forcing, "", 7.5, FindNishio,
     Msg("Suppose that a digit goes in a cell, and place as many more of that digit as this "
         "forces. If some house is left with no place for it, the supposition was wrong.")},
    {"siamese-finned-franken-jellyfish", Msg("Siamese Finned Franken Jellyfish"), Family::Fish,
     "03421", 7.6, With<FindFish, FishKind{4, Franken, Finned, true}>,
     Msg("Two finned franken fish lie in the same four houses but are covered by different ones. "
         "Each removes candidates of its own, and one step takes both."), onRequest},
    {"mutant-jellyfish", Msg("Mutant Jellyfish"), Family::Fish, "0352", 7.6,
     With<FindFish, FishKind{4, Mutant, None}>,
     Msg("A fish that mixes rows, columns and boxes freely. The places for a digit in four houses "
         "all lie in four others, so it leaves the rest of those."), onRequest},
    {"finned-mutant-jellyfish", Msg("Finned Mutant Jellyfish"), Family::Fish, "0362", 7.7,
     With<FindFish, FishKind{4, Mutant, Finned}>,
     Msg("A fish of four houses that mixes rows, columns and boxes freely, with extra candidates "
         "called fins. Either a fin is true or the fish is. What both would remove can go."),
     onRequest},
    {"als-xy-wing", Msg("ALS-XY-Wing"), Family::AlmostLockedSets, "0902", 7.7, FindAlsXyWing,
     Msg("An XY-wing of almost locked sets: the middle set competes with one set for X and with "
         "another for Y. It must take X or Y, so one of the outer sets uses all its other digits. "
         "If both have Z, a cell that sees every Z in them cannot be Z.")},
    {"siamese-finned-mutant-jellyfish", Msg("Siamese Finned Mutant Jellyfish"), Family::Fish,
     "03621", 7.8, With<FindFish, FishKind{4, Mutant, Finned, true}>,
     Msg("Two finned mutant fish lie in the same four houses but are covered by different ones. "
         "Each removes candidates of its own, and one step takes both."), onRequest},
    {"death-blossom", Msg("Death Blossom"), Family::AlmostLockedSets, "0904", 7.8, FindDeathBlossom,
     Msg("Each candidate of one cell, the stem, would take a digit from an almost locked set, its "
         "petal, which would then use all its others. If every petal has Z, one of them must use "
         "it. A cell that sees every Z in the petals cannot be Z.")},
    {"finned-mutant-squirmbag", Msg("Finned Mutant Squirmbag"), Family::Fish, "0363", 7.9,
     With<FindFish, FishKind{5, Mutant, Finned}>,
     Msg("A fish of five houses that mixes rows, columns and boxes freely, with extra candidates "
         "called fins. Either a fin is true or the fish is. What both would remove can go."),
     onRequest},
    {"als-chain", Msg("ALS Chain"), Family::AlmostLockedSets, "0903", 7.9, FindAlsChain,
     Msg("Four or more almost locked sets form a chain, each competing with the next for a digit. "
         "If the first does without Z, each in turn takes a digit from the next, until the last "
         "must use Z. A cell that sees every Z in the two end sets cannot be Z.")},
    {"template-set", Msg("Template Set"), Family::Templates, "1201", 8.0, FindTemplateSet,
     Msg("List every way to place a digit in all nine rows, columns and boxes. A cell that each "
         "way uses takes the digit. This is work for a computer more than for a person."),
     onRequest},
    {"template-delete", Msg("Template Delete"), Family::Templates, "1202", 8.0, FindTemplateDelete,
     Msg("List every way to place a digit in all nine rows, columns and boxes. A cell that no way "
         "uses loses the digit. This is work for a computer more than for a person."), onRequest},
    {"cell-forcing-chain", Msg("Cell Forcing Chain"), Family::Forcing, "", 8.0,
     FindCellForcingChain,
     Msg("Suppose each candidate of one cell in turn, and follow a chain from it. One of them is "
         "true, so a result that all the chains reach is certain.")},
    {"house-forcing-chain", Msg("House Forcing Chain"), Family::Forcing, "", 8.0,
     FindHouseForcingChain,
     Msg("Suppose each place for a digit in one house in turn, and follow a chain from it. One of "
         "them is true, so a result that all the chains reach is certain. Also called a region "
         "forcing chain.")},
    {"finned-mutant-whale", Msg("Finned Mutant Whale"), Family::Fish, "0364", 8.1,
     With<FindFish, FishKind{6, Mutant, Finned}>,
     Msg("A fish of six houses that mixes rows, columns and boxes freely, with extra candidates "
         "called fins. Either a fin is true or the fish is. What both would remove can go."),
     onRequest},
    {"als-aic", Msg("AIC with Almost Locked Sets"), Family::Chains, "", 8.1,
     With<FindChain, ChainKind{Open, Sets}>,
     Msg("An almost locked set is some cells of a house with one digit more than cells; if it "
         "loses one digit, it must use all the others. A chain can enter it by one digit and leave "
         "by another. As in any chain, whatever both ends would remove can go.")},
    {"forcing-net", Msg("Forcing Net"), Family::Forcing, "", 8.5, FindForcingNet,
     Msg("Make a supposition and follow all the singles that come of it, each of which may rest on "
         "several before. A contradiction proves it wrong, and a result that every alternative "
         "reaches is certain. Also called a dynamic forcing chain.")},
    {"forcing-net-plus", Msg("Forcing Net Plus"), Family::Forcing, "", 9.0, FindForcingNetPlus,
     Msg("A forcing net that goes on when the singles run out. Under the supposition it also uses "
         "locked candidates, pairs and X-wings.")},
    {"nested-forcing-net", Msg("Nested Forcing Net"), Family::Forcing, "", 9.5,
     FindNestedForcingNet,
     Msg("A forcing net that, when it is stuck, refutes a second supposition within the first and "
         "then goes on. Nested deeply enough, it solves every puzzle that has one solution.")},
});
// clang-format on

}  // namespace

std::span<const Technique> AllTechniques() { return techniques; }

}  // namespace qd::sudoku
