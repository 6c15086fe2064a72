#include "sudoku/course/scripts.h"

#include <algorithm>

#include "common/translate.h"

namespace qd::sudoku::course {
namespace {

// A sentence has at most 30 words, and no term that a later lesson explains.
// clang-format off
constexpr Script scriptTable[] = {
    {"pointing", {{
        {View::Everything,
         Msg("When no single is left, look for a pattern: a few candidates that together rule "
             "out others.")},
        {View::Bare,
         Msg("Many patterns are about one digit, so this board shows the candidates for just "
             "that digit.")},
        {View::Pattern,
         Msg("In pointing, all of a box's candidates for a digit lie in one line, which means "
             "one row or one column.")},
        {View::Example},
        {View::Result,
         Msg("That fills no cell yet, but as candidates go, new singles appear.")},
        {View::Start,
         Msg("To find it, check each box for two or three candidates in one line, and follow "
             "that line out of the box.")},
    }}},
    {"claiming", {{
        {View::Pattern,
         Msg("Claiming is pointing the other way round: all of a line's candidates for a digit "
             "lie in one box.")},
        {View::Example},
        {View::Start,
         Msg("To find it, check each row and column for candidates that stay inside one box, "
             "and then look at the rest of that box.")},
        {View::Everything,
         Msg("From now on, a board may lack some candidates because earlier patterns have "
             "removed them.")},
    }}},
    {"naked-pair", {{
        {View::Pattern,
         Msg("A naked pair is two cells of a house, meaning a row, column or box, with the same "
             "two candidates and no others.")},
        {View::Example},
        {View::TwoLeft,
         Msg("To find one, look only at the cells with two candidates, and search for two equal "
             "ones that see each other.")},
    }}},
    {"hidden-pair", {{
        {View::Pattern,
         Msg("A hidden pair is two digits that fit only in the same two cells of a house, among "
             "other candidates.")},
        {View::Example},
        {View::Start,
         Msg("To find one, list the digits that have just two places in a house, and see "
             "whether two of them share their places.")},
    }}},
    {"naked-triple", {{
        {View::Pattern,
         Msg("A naked triple is three cells of a house that have only three different "
             "candidates between them.")},
        {View::Pattern,
         Msg("A cell need not have all three: 1 and 2, 2 and 3, and 1 and 3 make a triple too.")},
        {View::Example},
        {View::Start,
         Msg("To find one, take the cells of a house that have two or three candidates, and try "
             "them three at a time.")},
    }}},
    {"hidden-triple", {{
        {View::Pattern,
         Msg("A hidden triple is three digits that fit only in the same three cells of a house.")},
        {View::Example},
        {View::Start,
         Msg("To find one, take a house with many empty cells, and compare the digits that have "
             "only two or three places there.")},
    }}},
    {"x-wing", {{
        {View::Pattern,
         Msg("In an X-wing, two rows have their only places for a digit in the same two "
             "columns, or the other way round.")},
        {View::Example},
        {View::Bare,
         Msg("To find one, look for a line with just two places for the digit, and then for a "
             "parallel line with the same two.")},
    }}},
    {"swordfish", {{
        {View::Pattern,
         Msg("A swordfish is a larger X-wing: three rows have all their places for a digit in "
             "three columns, or the other way round.")},
        {View::Pattern,
         Msg("Patterns of this kind are called fish, and a line of one may have just two of the "
             "three places.")},
        {View::Example},
        {View::Bare,
         Msg("To find one, pick out the parallel lines with two or three places, and look for "
             "three that cross only three other lines.")},
    }}},
    {"skyscraper", {{
        {View::Strong,
         Msg("A house with just two places for a digit makes a strong link, drawn solid: if one "
             "is not the digit, the other is.")},
        {View::Weak,
         Msg("Two places that see each other make a weak link, drawn dashed: if one is the "
             "digit, the other is not.")},
        {View::Pattern,
         Msg("A skyscraper is two strong links in parallel lines, with one end of each joined "
             "by a weak link.")},
        {View::Example},
        {View::Bare,
         Msg("To find one, look for an X-wing with one corner out of line, and then for cells "
             "that see both loose ends.")},
    }}},
    {"two-string-kite", {{
        {View::Pattern,
         Msg("A two-string kite is a strong link in a row and another in a column, with one end "
             "of each in the same box.")},
        {View::Example},
        {View::Result,
         Msg("Any two strong links that a weak link joins work like this, and are called a "
             "turbot fish.")},
        {View::Bare,
         Msg("To find a kite, look for a box that such a row and such a column both enter, and "
             "see where their far ends cross.")},
    }}},
    {"finned-x-wing", {{
        {View::Pattern,
         Msg("A finned X-wing would be an X-wing but for one or two extra places, the fins, in "
             "the box of one corner.")},
        {View::Example},
        {View::Result,
         Msg("It works even if the corner beside the fin lacks the candidate, and is then "
             "called sashimi.")},
        {View::Bare,
         Msg("To find one, look for an X-wing that is spoilt in just one box, and remove "
             "candidates only inside that box.")},
    }}},
    {"empty-rectangle", {{
        {View::Pattern,
         Msg("In an empty rectangle, all of a box's places for a digit lie in one row and one "
             "column, and a strong link ends in one of those.")},
        {View::Example},
        {View::Bare,
         Msg("To find one, look for a box whose places form an L, a T or a cross, and follow "
             "both its arms to find a strong link.")},
    }}},
    {"xy-wing", {{
        {View::Pattern,
         Msg("An XY-wing is three cells with two candidates each: one, the pivot, sees the "
             "other two, its wings.")},
        {View::Pattern,
         Msg("Each wing shares a different candidate with the pivot, and both wings have the "
             "same third digit.")},
        {View::Example},
        {View::TwoLeft,
         Msg("To find one, try each cell with two candidates as the pivot, and look among the "
             "cells that it sees for the wings.")},
    }}},
    {"xyz-wing", {{
        {View::Pattern,
         Msg("An XYZ-wing is an XY-wing whose pivot also has the digit that the wings share.")},
        {View::Example},
        {View::Bare,
         Msg("To find one, take a cell with three candidates, and look for one wing in its box "
             "and another in its row or column.")},
    }}},
    {"w-wing", {{
        {View::Pattern,
         Msg("A W-wing is two cells with the same two candidates, each seeing one end of a "
             "strong link on one of those digits.")},
        {View::Example},
        {View::TwoLeft,
         Msg("To find one, look for two equal cells that do not see each other, and then for a "
             "strong link between them.")},
    }}},
    {"unique-rectangle", {{
        {View::Pattern,
         Msg("If four cells in two rows, two columns and two boxes held only two digits, you "
             "could swap those and get a second solution.")},
        {View::Pattern,
         Msg("A puzzle has only one solution, so such a rectangle must hold some other digit: "
             "this is a unique rectangle.")},
        {View::Example},
        {View::TwoLeft,
         Msg("To find one, look for three corners of a rectangle with the same two candidates, "
             "and check that it lies in just two boxes.")},
    }}},
    {"bug-plus-1", {{
        {View::TwoLeft,
         Msg("If every empty cell had two candidates, and each candidate appeared twice in its "
             "houses, the puzzle could not have just one solution.")},
        {View::Pattern,
         Msg("That state is called a BUG, and in a BUG+1 a single extra candidate prevents it.")},
        {View::Example},
        {View::Bare,
         Msg("When only one cell has three candidates, look for the one that appears three "
             "times in that cell's row.")},
    }}},
    {"colouring", {{
        {View::Strong,
         Msg("Colouring follows the strong links of one digit as far as they join up.")},
        {View::Pattern,
         Msg("The two ends of each link get opposite colours: A, drawn filled, and B, drawn "
             "hollow.")},
        {View::Example},
        {View::Bare,
         Msg("To use it, colour a digit with many strong links, and look for a candidate that "
             "sees both colours, or a colour that sees itself.")},
    }}},
    {"x-chain", {{
        {View::Pattern,
         Msg("A chain takes strong and weak links in turn, and an X-chain does so on one digit, "
             "starting and ending with a strong one.")},
        {View::Example},
        {View::Strong,
         Msg("To find one, mark a digit's strong links, join ends that see each other, and look "
             "for candidates that see both ends of the chain.")},
    }}},
    {"xy-chain", {{
        {View::Pattern,
         Msg("A cell with two candidates is a strong link too, and an XY-chain runs through "
             "such cells, each seeing the next.")},
        {View::Example},
        {View::TwoLeft,
         Msg("To find one, suppose that such a cell is not one of its digits, and follow what "
             "that forces until another cell becomes that digit.")},
    }}},
    {"aic", {{
        {View::Pattern,
         Msg("An alternating inference chain mixes both kinds of strong link: two places in a "
             "house, and two candidates in a cell.")},
        {View::Example},
        {View::Bare,
         Msg("To find one, suppose that one end of a strong link is false, follow the links, "
             "and at each true candidate ask what both ends rule out.")},
    }}},
    {"killer-cages", {{
        {View::Clue,
         Msg("In killer Sudoku, an outlined group of cells is a cage: its digits add up to the "
             "number at its corner, and do not repeat.")},
        {View::Bare,
         Msg("This small board uses the digits 1 to 6, once in each row, column and box.")},
        {View::Example},
        {View::Start,
         Msg("Look for cages with only one empty cell, and take the digits that are there from "
             "the sum.")},
    }}},
    {"killer-combinations", {{
        {View::Pattern,
         Msg("A combination is a set of different digits that makes a cage's sum, and many sums "
             "have only one or two.")},
        {View::Example},
        {View::Bare,
         Msg("Start with small cages whose sums are very low or very high: in two cells, 3 can "
             "only be 1+2, and 4 only 1+3.")},
    }}},
    {"killer-45", {{
        {View::Bare,
         Msg("A row, column or box always has the same sum: 45 on the full board, hence the "
             "rule of 45, and 21 on this one.")},
        {View::Example},
        {View::Start,
         Msg("Look for a row, column or box that cages fill but for one cell, or from which "
             "just one cell of a cage sticks out.")},
    }}},
    {"thermo-rising", {{
        {View::Clue,
         Msg("On a thermometer, the digits rise from the round end, its bulb, to the other end, "
             "its tip.")},
        {View::Bare,
         Msg("They may rise by more than one at a time, and on this small board they run from 1 "
             "to 6.")},
        {View::Example},
        {View::Start,
         Msg("Look just before a low digit and just after a high one, where few digits fit.")},
    }}},
    {"thermo-bounds", {{
        {View::Pattern,
         Msg("Even an empty cell of a thermometer must leave room for lower digits before it "
             "and higher digits after it.")},
        {View::Example},
        {View::Bare,
         Msg("Start with the longest thermometer: count up from its bulb with the lowest "
             "candidates, and down from its tip with the highest.")},
    }}},
    {"arrow-sums", {{
        {View::Clue,
         Msg("The digits along an arrow add up to the digit in its circle, the bulb.")},
        {View::Bare,
         Msg("They may repeat unless they see each other, and on this small board they run from "
             "1 to 6.")},
        {View::Example},
        {View::Start,
         Msg("Look for an arrow with just one empty cell: add to find its bulb, or subtract to "
             "find another cell.")},
    }}},
    {"arrow-bounds", {{
        {View::Pattern,
         Msg("A bulb is only one digit, so it tends to be high, and the digits along its arrow "
             "must be low.")},
        {View::Example},
        {View::Bare,
         Msg("Start with the longest arrow: add up its lowest candidates, and compare that with "
             "the candidates of its bulb.")},
    }}},
    {"kropki-dots", {{
        {View::Bare,
         Msg("In kropki Sudoku, the two digits beside a white dot differ by 1, like 4 and 5.")},
        {View::Bare,
         Msg("Beside a black dot, one digit is twice the other: on this board of six digits, 1 "
             "and 2, 2 and 4, or 3 and 6.")},
        {View::Example},
        {View::Start,
         Msg("Look for a dot with one side filled: at most two digits fit on the other, and "
             "that cell may see one of them.")},
    }}},
    {"kropki-pairs", {{
        {View::Pattern,
         Msg("A candidate beside a dot needs a partner: a candidate on the other side that goes "
             "with it.")},
        {View::Example},
        {View::Bare,
         Msg("Start with the black dots, where 5 never has a partner, and then check the white "
             "dots beside cells with few candidates.")},
    }}},
};
// clang-format on

}  // namespace

const Script& ScriptOf(std::string_view lesson) {
  return *std::ranges::find(scriptTable, lesson, &Script::lesson);
}

}  // namespace qd::sudoku::course
