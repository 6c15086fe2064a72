#include <array>

#include "sudoku/coach/forcing/forcing.h"
#include "sudoku/coach/rating/explainer_steps.h"
#include "sudoku/coach/technique.h"
#include "sudoku/coach/techniques/als_chains.h"
#include "sudoku/coach/techniques/chains.h"
#include "sudoku/coach/techniques/colouring.h"
#include "sudoku/coach/techniques/death_blossom.h"
#include "sudoku/coach/techniques/fish.h"
#include "sudoku/coach/techniques/intersections.h"
#include "sudoku/coach/techniques/remote_pair.h"
#include "sudoku/coach/techniques/single_digit.h"
#include "sudoku/coach/techniques/singles.h"
#include "sudoku/coach/techniques/subsets.h"
#include "sudoku/coach/techniques/sue_de_coq.h"
#include "sudoku/coach/techniques/templates.h"
#include "sudoku/coach/techniques/uniqueness.h"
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
    {"full-house", "Full House", Family::Singles, "0000", 1.0, FindFullHouse,
     "A row, column or box has only one empty cell. It takes the one digit that is still missing "
     "there."},
    {"hidden-single", "Hidden Single", Family::Singles, "0002", 1.2, FindHiddenSingle,
     "Pick a digit and a row, column or box that lacks it. Cross out the cells that already have "
     "that digit in their own row, column or box. If one cell is left, the digit goes there."},
    {"direct-pointing", "Direct Pointing", Family::Intersections, "", 1.7, FindDirectPointing,
     "All the places for a digit in a box lie in one line. With the rest of that line ruled out, "
     "another box has one place left for the digit. It can be seen without notes.", onRequest},
    {"direct-claiming", "Direct Claiming", Family::Intersections, "", 1.9, FindDirectClaiming,
     "All the places for a digit in a line lie in one box. With the rest of that box ruled out, a "
     "parallel line has one place left for the digit. It can be seen without notes.", onRequest},
    {"direct-hidden-pair", "Direct Hidden Pair", Family::Subsets, "", 2.0,
     With<FindDirectHiddenSubset, 2>,
     "Two digits can only go in the same two cells of a house. With those cells taken, a third "
     "digit has one place left there. It can be seen without notes.", onRequest},
    {"naked-single", "Naked Single", Family::Singles, "0003", 2.3, FindNakedSingle,
     "Pick a cell and cross out every digit that its row, column and box already have. If one "
     "digit is left, it goes there."},
    {"direct-hidden-triple", "Direct Hidden Triple", Family::Subsets, "", 2.5,
     With<FindDirectHiddenSubset, 3>,
     "Three digits can only go in the same three cells of a house. With those cells taken, a "
     "fourth digit has one place left there. It can be seen without notes.", onRequest},
    {"pointing", "Pointing", Family::Intersections, "0100", 2.6, FindPointing,
     "All the places for a digit in a box lie in one row or column. That line then gets the digit "
     "inside the box, so the rest of the line cannot have it. Also called locked candidates, type "
     "1."},
    {"claiming", "Claiming", Family::Intersections, "0101", 2.8, FindClaiming,
     "All the places for a digit in a row or column lie in one box. That box then gets the digit "
     "in this line, so the rest of the box cannot have it. Also called locked candidates, type 2."},
    {"locked-pair", "Locked Pair", Family::Subsets, "0110", 3.0, With<FindLockedSubset, 2>,
     "Two cells that share both a box and a line have the same two candidates and no other. They "
     "use up both digits, which leave the rest of the box and the rest of the line."},
    {"naked-pair", "Naked Pair", Family::Subsets, "0200", 3.0, With<FindNakedSubset, 2>,
     "Two cells of a row, column or box have the same two candidates and no other. One takes each "
     "digit, so no other cell there can have either."},
    {"x-wing", "X-Wing", Family::Fish, "0300", 3.2, With<FindFish, FishKind{2}>,
     "In two rows, a digit can only go in the same two columns. Those rows supply the digit to "
     "all of these columns, so it leaves their other cells. Rows and columns can trade roles."},
    {"hidden-pair", "Hidden Pair", Family::Subsets, "0210", 3.4, With<FindHiddenSubset, 2>,
     "Two digits can only go in the same two cells of a row, column or box. They fill both cells, "
     "so all other candidates leave those cells."},
    {"locked-triple", "Locked Triple", Family::Subsets, "0111", 3.6, With<FindLockedSubset, 3>,
     "The three cells where a box meets a line have only three digits between them. They use up "
     "those digits, which leave the rest of the box and the rest of the line."},
    {"naked-triple", "Naked Triple", Family::Subsets, "0201", 3.6, With<FindNakedSubset, 3>,
     "Three cells of a row, column or box have only three digits between them, though a cell need "
     "not have all three. They use up those digits, so no other cell there can have one."},
    {"swordfish", "Swordfish", Family::Fish, "0301", 3.8, With<FindFish, FishKind{3}>,
     "In three rows, a digit can only go in the same three columns. Those rows supply the digit "
     "to all of these columns, so it leaves their other cells. Rows and columns can trade roles."},
    {"hidden-triple", "Hidden Triple", Family::Subsets, "0211", 4.0, With<FindHiddenSubset, 3>,
     "Three digits can only go in the same three cells of a row, column or box. They fill those "
     "cells, so all other candidates leave them."},
    {"skyscraper", "Skyscraper", Family::SingleDigit, "0400", 4.0, FindSkyscraper,
     "Two rows each have two places for a digit, and one place of each is in the same column. "
     "Those two cannot both be true, so one of the other two is, and a cell that sees both loses "
     "the digit. Rows and columns can trade roles."},
    {"two-string-kite", "Two-String Kite", Family::SingleDigit, "0401", 4.1, FindTwoStringKite,
     "A row and a column each have two places for a digit, and one place of each is in the same "
     "box. Those two cannot both be true, so one of the far ends is. The cell that sees both far "
     "ends loses the digit."},
    {"turbot-fish", "Turbot Fish", Family::SingleDigit, "0403", 4.2, FindTurbotFish,
     "Two houses each have two places for a digit, and a place of one sees a place of the other. "
     "Those two cannot both be true, so one of the far ends is. A cell that sees both far ends "
     "loses the digit."},
    {"dual-two-string-kite", "Dual Two-String Kite", Family::SingleDigit, "0404", 4.2,
     FindDualTwoStringKite,
     "Two kites, of one digit or of two, meet in the same two cells of a box. One step takes what "
     "both remove.",
     onRequest},
    {"xy-wing", "XY-Wing", Family::Wings, "0800", 4.2, FindXyWing,
     "A cell with the candidates X and Y sees one with X and Z and one with Y and Z. Whichever it "
     "takes, one of those two becomes Z. A cell that sees both cannot be Z."},
    {"finned-x-wing", "Finned X-Wing", Family::Fish, "0310", 4.3,
     With<FindFish, FishKind{2, Basic, Finned}>,
     "This would be an X-wing but for extra candidates in one box, the fins. Either a fin is true "
     "or the fish is. What both would remove can go."},
    {"sashimi-x-wing", "Sashimi X-Wing", Family::Fish, "0320", 4.3,
     With<FindFish, FishKind{2, Basic, Sashimi}>,
     "A finned X-Wing in which one line has a single candidate besides its fins. The reasoning is "
     "the same: either a fin is true or the fish is, and what both would remove can go."},
    {"empty-rectangle", "Empty Rectangle", Family::SingleDigit, "0402", 4.3, FindEmptyRectangle,
     "In a box, all the places for a digit lie in one row and one column. A line elsewhere has "
     "two places for it, one of them in that row or column. Whichever of the two is true, the "
     "same cell loses the digit."},
    {"remote-pair", "Remote Pair", Family::Chains, "0703", 4.3, FindRemotePair,
     "Four or more cells with the same two candidates form a chain, each seeing the next, so they "
     "take the two digits in turn. A cell that sees an odd and an even link of the chain can have "
     "neither digit."},
    {"grouped-turbot-fish", "Grouped Turbot Fish", Family::SingleDigit, "", 4.3,
     With<FindStrongLinks, 2>,
     "A turbot fish in which an end may be two or three cells that share a box and a line. One of "
     "the far ends has the digit, so a cell that sees all of both loses it.", onRequest},
    {"siamese-sashimi-x-wing", "Siamese Sashimi X-Wing", Family::Fish, "03201", 4.4,
     With<FindFish, FishKind{2, Basic, Sashimi, true}>,
     "Two fish with fins lie in the same two lines but are covered by different ones. Each "
     "removes candidates of its own, and one step takes both.",
     onRequest},
    {"dual-empty-rectangle", "Dual Empty Rectangle", Family::SingleDigit, "0405", 4.4,
     FindDualEmptyRectangle,
     "One box makes an empty rectangle with each of two lines. One step takes what both remove.",
     onRequest},
    {"xyz-wing", "XYZ-Wing", Family::Wings, "0801", 4.4, FindXyzWing,
     "A cell with the candidates X, Y and Z sees one with X and Z and one with Y and Z. Whichever "
     "it takes, one of the three is Z. A cell that sees all three cannot be Z."},
    {"w-wing", "W-Wing", Family::Wings, "0803", 4.4, FindWWing,
     "Two cells have only the candidates X and Y. Some house has just two places for X, one "
     "seeing each cell, so one of the cells must be Y. A cell that sees both cannot be Y."},
    {"unique-rectangle-1", "Unique Rectangle Type 1", Family::Uniqueness, "0600", 4.5,
     FindUniqueRectangle1,
     "Four cells in two rows, two columns and two boxes cannot all hold the same two digits, or "
     "these could swap and give a second solution. If three corners have only those two "
     "candidates, the fourth can take neither."},
    {"unique-rectangle-2", "Unique Rectangle Type 2", Family::Uniqueness, "0601", 4.5,
     FindUniqueRectangle2,
     "Two corners of a rectangle in two boxes have only the same pair, and the two on the other "
     "side have that pair and one extra digit. One of them must take it, or the puzzle would have "
     "two solutions. A cell that sees both loses that digit."},
    {"unique-rectangle-4", "Unique Rectangle Type 4", Family::Uniqueness, "0603", 4.5,
     FindUniqueRectangle4,
     "Two corners of a rectangle in two boxes have only the same pair, and the other two are a "
     "house's only places for one digit of it. If either took the other digit, the puzzle would "
     "have two solutions. So both lose it."},
    {"unique-rectangle-3", "Unique Rectangle Type 3", Family::Uniqueness, "0602", 4.6,
     FindUniqueRectangle3,
     "Two corners on one side of a rectangle in two boxes must take an extra digit between them, "
     "or the puzzle would have two solutions. Treat them as one cell with just the extra digits. "
     "If it makes a naked subset with other cells, those digits leave the rest of the house."},
    {"unique-rectangle-5", "Unique Rectangle Type 5", Family::Uniqueness, "0604", 4.6,
     FindUniqueRectangle5,
     "The corners of a rectangle in two boxes share a pair, and two opposite corners, or three, "
     "have the same one extra digit. One of them must take it, or the puzzle would have two "
     "solutions. A cell that sees them all loses that digit."},
    {"unique-rectangle-6", "Unique Rectangle Type 6", Family::Uniqueness, "0605", 4.6,
     FindUniqueRectangle6,
     "Two opposite corners of a rectangle in two boxes have only the same pair, and one digit of "
     "it makes an X-wing on the corners. In the other two corners that digit would give the "
     "puzzle two solutions. So they lose it."},
    {"unique-loop", "Unique Loop", Family::Uniqueness, "", 4.6, FindUniqueLoop,
     "Six or more cells, two to a row, column and box, all have the same two candidates. If they "
     "took nothing else, the digits could swap and give a second solution. So one of their extra "
     "candidates is true, which is used as in a unique rectangle."},
    {"hidden-rectangle", "Hidden Rectangle", Family::Uniqueness, "0606", 4.7, FindHiddenRectangle,
     "One corner of a rectangle in two boxes has only the pair X and Y. In the row and column of "
     "the opposite corner, X can only go in the rectangle. That corner cannot be Y, or the puzzle "
     "would have two solutions."},
    {"avoidable-rectangle-1", "Avoidable Rectangle Type 1", Family::Uniqueness, "0607", 4.7,
     FindAvoidableRectangle1,
     "You have filled three corners of a rectangle in two boxes with two digits, and none is a "
     "given. If the fourth completed the pattern, the digits could swap and give a second "
     "solution. So it cannot."},
    {"avoidable-rectangle-2", "Avoidable Rectangle Type 2", Family::Uniqueness, "0608", 4.7,
     FindAvoidableRectangle2,
     "You have filled two corners of a rectangle in two boxes, and each of the other two can "
     "either complete a pattern that could be swapped or take the same extra digit. One of them "
     "must take it. A cell that sees both loses that digit."},
    {"naked-quad", "Naked Quad", Family::Subsets, "0202", 5.0, With<FindNakedSubset, 4>,
     "Four cells of a row, column or box have only four digits between them. They use up those "
     "digits, so no other cell there can have one."},
    {"jellyfish", "Jellyfish", Family::Fish, "0302", 5.2, With<FindFish, FishKind{4}>,
     "In four rows, a digit can only go in the same four columns. Those rows supply the digit to "
     "all of these columns, so it leaves their other cells. Rows and columns can trade roles."},
    {"finned-swordfish", "Finned Swordfish", Family::Fish, "0311", 5.3,
     With<FindFish, FishKind{3, Basic, Finned}>,
     "This would be a swordfish but for extra candidates in one box, the fins. Either a fin is "
     "true or the fish is. What both would remove can go."},
    {"sashimi-swordfish", "Sashimi Swordfish", Family::Fish, "0321", 5.3,
     With<FindFish, FishKind{3, Basic, Sashimi}>,
     "A finned swordfish in which one line has a single candidate besides its fins. The reasoning "
     "is the same: either a fin is true or the fish is, and what both would remove can go."},
    {"hidden-quad", "Hidden Quad", Family::Subsets, "0212", 5.4, With<FindHiddenSubset, 4>,
     "Four digits can only go in the same four cells of a row, column or box. They fill those "
     "cells, so all other candidates leave them."},
    {"siamese-finned-swordfish", "Siamese Finned Swordfish", Family::Fish, "03111", 5.4,
     With<FindFish, FishKind{3, Basic, Finned, true}>,
     "Two fish with fins lie in the same three lines but are covered by different ones. Each "
     "removes candidates of its own, and one step takes both.",
     onRequest},
    {"siamese-sashimi-swordfish", "Siamese Sashimi Swordfish", Family::Fish, "03211", 5.4,
     With<FindFish, FishKind{3, Basic, Sashimi, true}>,
     "Two fish with fins lie in the same three lines but are covered by different ones. Each "
     "removes candidates of its own, and one step takes both.",
     onRequest},
    {"three-strong-links", "Three Strong Links", Family::SingleDigit, "", 5.4,
     With<FindStrongLinks, 3>,
     "Three houses each have a digit in one of two ends, and an end of each sees an end of the "
     "next. One of the two far ends has the digit, so a cell that sees both loses it.", onRequest},
    {"wxyz-wing", "WXYZ-Wing", Family::Wings, "0802", 5.5, With<FindLargeWing, 4>,
     "Three cells of a house have four digits between them, and a cell outside has just two of "
     "those, X and Z. If its being X would take X from all three, then one of the four cells is "
     "Z. A cell that sees every Z among them cannot be Z."},
    {"bug-plus-1", "BUG+1", Family::Uniqueness, "0610", 5.6, FindBugPlusOne,
     "Every empty cell has two candidates, except one with three. A board of nothing but pairs, "
     "with each digit twice in each house, never has exactly one solution. So that cell takes the "
     "digit that appears three times in its row, column and box."},
    {"bug-plus-n", "BUG+N", Family::Uniqueness, "", 5.6, FindBugPlusMany,
     "But for a few extra candidates, every empty cell has two digits and every digit two places "
     "in each house. Such a board never has exactly one solution. So one of the extras is true, "
     "which is used as in a unique rectangle."},
    {"colour-trap", "Simple Colouring: Trap", Family::Colouring, "0500", 5.7, FindColourTrap,
     "Where a house has just two places for a digit, give them opposite colours, and spread the "
     "colours as far as they go. One colour is true throughout. A cell that sees both colours "
     "loses the digit."},
    {"colour-wrap", "Simple Colouring: Wrap", Family::Colouring, "0501", 5.7, FindColourWrap,
     "Where a house has just two places for a digit, give them opposite colours, and spread the "
     "colours as far as they go. If two cells of one colour see each other, that colour is false "
     "throughout."},
    {"finned-jellyfish", "Finned Jellyfish", Family::Fish, "0312", 5.8,
     With<FindFish, FishKind{4, Basic, Finned}>,
     "This would be a jellyfish but for extra candidates in one box, the fins. Either a fin is "
     "true or the fish is. What both would remove can go."},
    {"sashimi-jellyfish", "Sashimi Jellyfish", Family::Fish, "0322", 5.8,
     With<FindFish, FishKind{4, Basic, Sashimi}>,
     "A finned jellyfish in which one line has a single candidate besides its fins. The reasoning "
     "is the same: either a fin is true or the fish is, and what both would remove can go."},
    {"four-strong-links", "Four Strong Links", Family::SingleDigit, "", 5.8,
     With<FindStrongLinks, 4>,
     "Four houses each have a digit in one of two ends, and an end of each sees an end of the "
     "next. One of the two far ends has the digit, so a cell that sees both loses it.", onRequest},
    {"siamese-finned-jellyfish", "Siamese Finned Jellyfish", Family::Fish, "03121", 5.9,
     With<FindFish, FishKind{4, Basic, Finned, true}>,
     "Two fish with fins lie in the same four lines but are covered by different ones. Each "
     "removes candidates of its own, and one step takes both.",
     onRequest},
    {"siamese-sashimi-jellyfish", "Siamese Sashimi Jellyfish", Family::Fish, "03221", 5.9,
     With<FindFish, FishKind{4, Basic, Sashimi, true}>,
     "Two fish with fins lie in the same four lines but are covered by different ones. Each "
     "removes candidates of its own, and one step takes both.",
     onRequest},
    {"franken-x-wing", "Franken X-Wing", Family::Fish, "0330", 6.0,
     With<FindFish, FishKind{2, Franken, None}>,
     "An X-wing in which boxes stand in for some rows or columns. The places for a digit in two "
     "houses all lie in two others, so it leaves the rest of those.",
     onRequest},
    {"finned-franken-x-wing", "Finned Franken X-Wing", Family::Fish, "0340", 6.1,
     With<FindFish, FishKind{2, Franken, Finned}>,
     "A fish of two houses, boxes among them, with extra candidates called fins. Either a fin is "
     "true or the fish is. What both would remove can go.",
     onRequest},
    {"vwxyz-wing", "VWXYZ-Wing", Family::Wings, "", 6.2, With<FindLargeWing, 5>,
     "Four cells of a house have five digits between them, and a cell outside has just two of "
     "those, X and Z. If its being X would take X from all four, then one of the five cells is Z. "
     "A cell that sees every Z among them cannot be Z."},
    {"aligned-pair-exclusion", "Aligned Pair Exclusion", Family::AlmostLockedSets, "", 6.2,
     With<FindAlignedExclusion, 2>,
     "List the ways to fill two cells, and cross out each that would leave nothing for a cell that "
     "sees both. A candidate that is in no remaining way is false.", onRequest},
    {"finned-mutant-x-wing", "Finned Mutant X-Wing", Family::Fish, "0360", 6.3,
     With<FindFish, FishKind{2, Mutant, Finned}>,
     "A fish of two houses that mixes rows, columns and boxes freely, with extra candidates "
     "called fins. Either a fin is true or the fish is. What both would remove can go.",
     onRequest},
    {"multi-colouring-2", "Multi-Colouring Type 2", Family::Colouring, "0503", 6.3,
     FindMultiColouring2,
     "Colour two separate networks of one digit, each with its own two colours. If one colour "
     "sees both colours of the other network, it is false throughout."},
    {"multi-colouring-1", "Multi-Colouring Type 1", Family::Colouring, "0502", 6.4,
     FindMultiColouring1,
     "Colour two separate networks of one digit, each with its own two colours. If a colour of "
     "one sees a colour of the other, at least one of their opposites is true. A cell that sees "
     "both opposites loses the digit."},
    {"x-chain", "X-Chain", Family::Chains, "0701", 6.5, With<FindChain, ChainKind{Open, OneDigit}>,
     "Follow one digit through houses that have just two places for it: if the first cell is not "
     "that digit, the next is, so the next is not, and so on. If the chain ends on a cell that "
     "is, one of its two ends holds the digit. A cell that sees both ends cannot."},
    {"bidirectional-cycle", "Bidirectional Cycle", Family::Chains, "", 6.5, FindBidirectionalCycle,
     "Candidates form a ring in which they are true and false in turn, one way round or the other. "
     "A candidate that sees its digit in both halves of the ring is false.", onRequest},
    {"uvwxyz-wing", "UVWXYZ-Wing", Family::Wings, "", 6.6, With<FindLargeWing, 6>,
     "Five cells of a house have six digits between them, and a cell outside has just two of "
     "those, X and Z. If its being X would take X from all five, then one of the six cells is Z. "
     "A cell that sees every Z among them cannot be Z.",
     onRequest},
    {"xy-chain", "XY-Chain", Family::Chains, "0702", 6.6,
     With<FindChain, ChainKind{Open, PairCells}>,
     "Follow cells that have two candidates, each seeing the next: if the first is not Z it is "
     "its other digit, which decides the next cell, and so on. If the last then becomes Z, one of "
     "the two ends is Z. A cell that sees both ends cannot be."},
    {"forcing-chain", "Forcing Chain", Family::Forcing, "", 6.6, FindForcingChain,
     "Suppose that a candidate is true, or false, and follow cells with two candidates and digits "
     "with two places. If that makes some candidate both true and false, the supposition was "
     "wrong.", onRequest},
    {"sue-de-coq", "Sue de Coq", Family::AlmostLockedSets, "1101", 6.7, FindSueDeCoq,
     "Cells where a box meets a line, with some others of the line and some others of the box, "
     "have exactly as many digits as cells, and no digit can be used twice. So each is used once. "
     "It leaves the rest of the line or box that it lies in."},
    {"franken-swordfish", "Franken Swordfish", Family::Fish, "0331", 6.8,
     With<FindFish, FishKind{3, Franken, None}>,
     "A swordfish in which boxes stand in for some rows or columns. The places for a digit in "
     "three houses all lie in three others, so it leaves the rest of those.",
     onRequest},
    {"finned-franken-swordfish", "Finned Franken Swordfish", Family::Fish, "0341", 6.9,
     With<FindFish, FishKind{3, Franken, Finned}>,
     "A fish of three houses, boxes among them, with extra candidates called fins. Either a fin "
     "is true or the fish is. What both would remove can go.",
     onRequest},
    {"siamese-finned-franken-swordfish", "Siamese Finned Franken Swordfish", Family::Fish, "03411",
     7.0, With<FindFish, FishKind{3, Franken, Finned, true}>,
     "Two finned franken fish lie in the same three houses but are covered by different ones. "
     "Each removes candidates of its own, and one step takes both.",
     onRequest},
    {"continuous-nice-loop", "Continuous Nice Loop", Family::Chains, "0706", 7.0,
     With<FindChain, ChainKind{Loop, Plain}>,
     "A chain of candidates that are false and true in turn leads back to its start with no "
     "clash. Then either all its odd members are true or all its even ones. Whatever both cases "
     "would remove can go."},
    {"discontinuous-nice-loop", "Discontinuous Nice Loop", Family::Chains, "0707", 7.0,
     With<FindChain, ChainKind{Clash, Plain}>,
     "Suppose that a candidate is true, or that it is false, and follow what must happen, one "
     "candidate after another. If the chain comes back and says the opposite, the supposition was "
     "wrong."},
    {"aic", "Alternating Inference Chain", Family::Chains, "0708", 7.0,
     With<FindChain, ChainKind{Open, Plain}>,
     "Suppose that a candidate is false, and follow a chain of candidates that must then be true "
     "and false in turn. If it ends on a true one, at least one of its two ends is true. Whatever "
     "both ends would remove can go."},
    {"grouped-continuous-nice-loop", "Grouped Continuous Nice Loop", Family::Chains, "0709", 7.3,
     With<FindChain, ChainKind{Loop, Groups}>,
     "A continuous nice loop in which some members are groups: the places for a digit where a box "
     "meets a line, or in an almost locked set. A group is true if any of its cells has the "
     "digit."},
    {"grouped-discontinuous-nice-loop", "Grouped Discontinuous Nice Loop", Family::Chains, "0710",
     7.3, With<FindChain, ChainKind{Clash, Groups}>,
     "A discontinuous nice loop in which some members are groups: the places for a digit where a "
     "box meets a line, or in an almost locked set. A group is true if any of its cells has the "
     "digit."},
    {"grouped-aic", "Grouped AIC", Family::Chains, "0711", 7.3,
     With<FindChain, ChainKind{Open, Groups}>,
     "An alternating inference chain in which some members are groups: the places for a digit "
     "where a box meets a line, or in an almost locked set. A group is true if any of its cells "
     "has the digit."},
    {"franken-jellyfish", "Franken Jellyfish", Family::Fish, "0332", 7.4,
     With<FindFish, FishKind{4, Franken, None}>,
     "A jellyfish in which boxes stand in for some rows or columns. The places for a digit in "
     "four houses all lie in four others, so it leaves the rest of those.",
     onRequest},
    {"mutant-swordfish", "Mutant Swordfish", Family::Fish, "0351", 7.4,
     With<FindFish, FishKind{3, Mutant, None}>,
     "A fish that mixes rows, columns and boxes freely. The places for a digit in three houses "
     "all lie in three others, so it leaves the rest of those.", onRequest},
    {"finned-franken-jellyfish", "Finned Franken Jellyfish", Family::Fish, "0342", 7.5,
     With<FindFish, FishKind{4, Franken, Finned}>,
     "A fish of four houses, boxes among them, with extra candidates called fins. Either a fin is "
     "true or the fish is. What both would remove can go.",
     onRequest},
    {"finned-mutant-swordfish", "Finned Mutant Swordfish", Family::Fish, "0361", 7.5,
     With<FindFish, FishKind{3, Mutant, Finned}>,
     "A fish of three houses that mixes rows, columns and boxes freely, with extra candidates "
     "called fins. Either a fin is true or the fish is. What both would remove can go.",
     onRequest},
    {"tuvwxyz-wing", "TUVWXYZ-Wing", Family::Wings, "", 7.5, With<FindLargeWing, 7>,
     "Six cells of a house have seven digits between them, and a cell outside has just two of "
     "those, X and Z. If its being X would take X from all six, then one of the seven cells is Z. "
     "A cell that sees every Z among them cannot be Z."},
    {"als-xz", "ALS-XZ", Family::AlmostLockedSets, "0901", 7.5, FindAlsXz,
     "An almost locked set is some cells of a house with one digit more than cells, so it can do "
     "without only one. If two such sets cannot both have X, one of them uses all its other "
     "digits. If both have Z, a cell that sees every Z in them cannot be Z."},
    {"aligned-triple-exclusion", "Aligned Triple Exclusion", Family::AlmostLockedSets, "", 7.5,
     With<FindAlignedExclusion, 3>,
     "List the ways to fill three cells, and cross out each that would leave nothing for a cell "
     "that sees them all. A candidate that is in no remaining way is false.", onRequest},
    {"nishio", "Nishio", Family::Forcing, "", 7.5, FindNishio,
     "Suppose that a digit goes in a cell, and place as many more of that digit as this forces. If "
     "some house is left with no place for it, the supposition was wrong."},
    {"siamese-finned-franken-jellyfish", "Siamese Finned Franken Jellyfish", Family::Fish, "03421",
     7.6, With<FindFish, FishKind{4, Franken, Finned, true}>,
     "Two finned franken fish lie in the same four houses but are covered by different ones. Each "
     "removes candidates of its own, and one step takes both.",
     onRequest},
    {"mutant-jellyfish", "Mutant Jellyfish", Family::Fish, "0352", 7.6,
     With<FindFish, FishKind{4, Mutant, None}>,
     "A fish that mixes rows, columns and boxes freely. The places for a digit in four houses all "
     "lie in four others, so it leaves the rest of those.", onRequest},
    {"finned-mutant-jellyfish", "Finned Mutant Jellyfish", Family::Fish, "0362", 7.7,
     With<FindFish, FishKind{4, Mutant, Finned}>,
     "A fish of four houses that mixes rows, columns and boxes freely, with extra candidates "
     "called fins. Either a fin is true or the fish is. What both would remove can go.",
     onRequest},
    {"als-xy-wing", "ALS-XY-Wing", Family::AlmostLockedSets, "0902", 7.7, FindAlsXyWing,
     "An XY-wing of almost locked sets: the middle set competes with one set for X and with "
     "another for Y. It must take X or Y, so one of the outer sets uses all its other digits. If "
     "both have Z, a cell that sees every Z in them cannot be Z."},
    {"siamese-finned-mutant-jellyfish", "Siamese Finned Mutant Jellyfish", Family::Fish, "03621",
     7.8, With<FindFish, FishKind{4, Mutant, Finned, true}>,
     "Two finned mutant fish lie in the same four houses but are covered by different ones. Each "
     "removes candidates of its own, and one step takes both.",
     onRequest},
    {"death-blossom", "Death Blossom", Family::AlmostLockedSets, "0904", 7.8, FindDeathBlossom,
     "Each candidate of one cell, the stem, would take a digit from an almost locked set, its "
     "petal, which would then use all its others. If every petal has Z, one of them must use it. "
     "A cell that sees every Z in the petals cannot be Z."},
    {"finned-mutant-squirmbag", "Finned Mutant Squirmbag", Family::Fish, "0363", 7.9,
     With<FindFish, FishKind{5, Mutant, Finned}>,
     "A fish of five houses that mixes rows, columns and boxes freely, with extra candidates "
     "called fins. Either a fin is true or the fish is. What both would remove can go.",
     onRequest},
    {"als-chain", "ALS Chain", Family::AlmostLockedSets, "0903", 7.9, FindAlsChain,
     "Four or more almost locked sets form a chain, each competing with the next for a digit. If "
     "the first does without Z, each in turn takes a digit from the next, until the last must use "
     "Z. A cell that sees every Z in the two end sets cannot be Z."},
    {"template-set", "Template Set", Family::Templates, "1201", 8.0, FindTemplateSet,
     "List every way to place a digit in all nine rows, columns and boxes. A cell that each way "
     "uses takes the digit. This is work for a computer more than for a person.", onRequest},
    {"template-delete", "Template Delete", Family::Templates, "1202", 8.0, FindTemplateDelete,
     "List every way to place a digit in all nine rows, columns and boxes. A cell that no way "
     "uses loses the digit. This is work for a computer more than for a person.", onRequest},
    {"cell-forcing-chain", "Cell Forcing Chain", Family::Forcing, "", 8.0, FindCellForcingChain,
     "Suppose each candidate of one cell in turn, and follow a chain from it. One of them is true, "
     "so a result that all the chains reach is certain."},
    {"house-forcing-chain", "House Forcing Chain", Family::Forcing, "", 8.0, FindHouseForcingChain,
     "Suppose each place for a digit in one house in turn, and follow a chain from it. One of them "
     "is true, so a result that all the chains reach is certain. Also called a region forcing "
     "chain."},
    {"finned-mutant-whale", "Finned Mutant Whale", Family::Fish, "0364", 8.1,
     With<FindFish, FishKind{6, Mutant, Finned}>,
     "A fish of six houses that mixes rows, columns and boxes freely, with extra candidates "
     "called fins. Either a fin is true or the fish is. What both would remove can go.",
     onRequest},
    {"als-aic", "AIC with Almost Locked Sets", Family::Chains, "", 8.1,
     With<FindChain, ChainKind{Open, Sets}>,
     "An almost locked set is some cells of a house with one digit more than cells; if it loses "
     "one digit, it must use all the others. A chain can enter it by one digit and leave by "
     "another. As in any chain, whatever both ends would remove can go."},
    {"forcing-net", "Forcing Net", Family::Forcing, "", 8.5, FindForcingNet,
     "Make a supposition and follow all the singles that come of it, each of which may rest on "
     "several before. A contradiction proves it wrong, and a result that every alternative reaches "
     "is certain. Also called a dynamic forcing chain."},
    {"forcing-net-plus", "Forcing Net Plus", Family::Forcing, "", 9.0, FindForcingNetPlus,
     "A forcing net that goes on when the singles run out. Under the supposition it also uses "
     "locked candidates, pairs and X-wings."},
    {"nested-forcing-net", "Nested Forcing Net", Family::Forcing, "", 9.5, FindNestedForcingNet,
     "A forcing net that, when it is stuck, refutes a second supposition within the first and then "
     "goes on. Nested deeply enough, it solves every puzzle that has one solution."},
});
// clang-format on

}  // namespace

std::span<const Technique> AllTechniques() { return techniques; }

}  // namespace qd::sudoku
