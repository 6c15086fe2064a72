#include "sudoku/course/lessons.h"

#include <algorithm>
#include <stdexcept>

#include "common/translate.h"

namespace qd::sudoku::course {
namespace {

constexpr const char* onBasics = Msg("First steps");
constexpr const char* onNotes = Msg("Working with notes");
constexpr const char* onSets = Msg("Pairs and triples");
constexpr const char* onOneDigit = Msg("Patterns of one digit");
constexpr const char* onWings = Msg("Wings");
constexpr const char* onUniqueness = Msg("Uniqueness");
constexpr const char* onChains = Msg("Colouring and chains");
constexpr const char* onKiller = Msg("Killer");
constexpr const char* onThermo = Msg("Thermo");
constexpr const char* onArrow = Msg("Arrow");
constexpr const char* onKropki = Msg("Kropki");

constexpr bool offPath = true;

// clang-format off
constexpr Lesson lessonTable[] = {
    {"what-is-sudoku", onBasics, Msg("What is Sudoku?"), Msg("The one rule, on a small board")},
    {"full-board", onBasics, Msg("The full board"), Msg("Finding your way among 81 cells")},
    {"last-digit", onBasics, Msg("The last digit"), Msg("When only one cell is empty"), "full-house"},
    {"scanning", onBasics, Msg("Scanning a box"), Msg("Where can this digit go?"), "hidden-single"},
    {"scanning-lines", onBasics, Msg("Scanning rows and columns"), Msg("The same question, across and down")},
    {"naked-single", onBasics, Msg("Naked Single"), Msg("Which digit can go in this cell?"), "naked-single"},

    {"notes", onNotes, Msg("Notes and candidates"), Msg("Writing down what still fits")},
    {"singles-in-notes", onNotes, Msg("Singles in the notes"), Msg("Reading digits from your notes")},
    {"pointing", onNotes, Msg("Pointing"), Msg("A box clears a row or a column"), "pointing direct-pointing"},
    {"claiming", onNotes, Msg("Claiming"), Msg("A row or a column clears a box"), "claiming direct-claiming"},

    {"naked-pair", onSets, Msg("Naked Pair"), Msg("Two cells use up two digits"), "naked-pair locked-pair"},
    {"hidden-pair", onSets, Msg("Hidden Pair"), Msg("Two digits use up two cells"), "hidden-pair direct-hidden-pair"},
    {"naked-triple", onSets, Msg("Naked Triple"), Msg("Three cells use up three digits"), "naked-triple locked-triple"},
    {"hidden-triple", onSets, Msg("Hidden Triple"), Msg("Three digits use up three cells"), "hidden-triple direct-hidden-triple"},

    {"x-wing", onOneDigit, Msg("X-Wing"), Msg("Two rows clear two columns"), "x-wing"},
    {"swordfish", onOneDigit, Msg("Swordfish"), Msg("Three rows clear three columns"), "swordfish"},
    {"skyscraper", onOneDigit, Msg("Skyscraper"), Msg("Two strong links side by side"), "skyscraper"},
    {"two-string-kite", onOneDigit, Msg("Two-String Kite"), Msg("Two strong links that meet in a box"), "two-string-kite turbot-fish"},
    {"finned-x-wing", onOneDigit, Msg("Finned X-Wing"), Msg("An X-wing with something extra"), "finned-x-wing sashimi-x-wing"},
    {"empty-rectangle", onOneDigit, Msg("Empty Rectangle"), Msg("A box that turns a corner"), "empty-rectangle"},

    {"xy-wing", onWings, Msg("XY-Wing"), Msg("Three cells with two candidates each"), "xy-wing"},
    {"xyz-wing", onWings, Msg("XYZ-Wing"), Msg("The same with one more candidate"), "xyz-wing"},
    {"w-wing", onWings, Msg("W-Wing"), Msg("Two equal cells and a strong link"), "w-wing"},

    {"unique-rectangle", onUniqueness, Msg("Unique Rectangle"), Msg("A puzzle has only one solution"), "unique-rectangle-1"},
    {"bug-plus-1", onUniqueness, Msg("BUG+1"), Msg("The one cell with three candidates"), "bug-plus-1"},

    {"colouring", onChains, Msg("Simple colouring"), Msg("Two colours, of which one is true"), "colour-trap colour-wrap"},
    {"x-chain", onChains, Msg("X-Chain"), Msg("Following one digit from link to link"), "x-chain"},
    {"xy-chain", onChains, Msg("XY-Chain"), Msg("Following cells with two candidates"), "xy-chain remote-pair"},
    {"aic", onChains, Msg("Alternating Inference Chain"), Msg("Every kind of link in one chain"), "aic"},

    {"killer-cages", onKiller, Msg("Cages"), Msg("Digits that add up"), "last-cell", offPath},
    {"killer-combinations", onKiller, Msg("Cage Combinations"), Msg("The few ways to make a sum"), "cage-combinations cage-fillings", offPath},
    {"killer-45", onKiller, Msg("Rule of 45"), Msg("Adding up a whole row, column or box"), "rule-of-45", offPath},
    {"thermo-rising", onThermo, Msg("Thermometers"), Msg("Digits that rise"), "", offPath},
    {"thermo-bounds", onThermo, Msg("Thermometer Bounds"), Msg("Too low or too high"), "thermometer", offPath},
    {"arrow-sums", onArrow, Msg("Arrows"), Msg("Digits that add up"), "", offPath},
    {"arrow-bounds", onArrow, Msg("Arrow Bounds"), Msg("Too low or too high"), "arrow-bounds", offPath},
    {"kropki-dots", onKropki, Msg("White and black dots"), Msg("One apart, or double"), "filled-neighbour", offPath},
    {"kropki-pairs", onKropki, Msg("Dot Pairs"), Msg("Every candidate needs a partner"), "dot-pairs", offPath},
};
// clang-format on

}  // namespace

std::span<const Lesson> AllLessons() { return lessonTable; }

const Lesson* FindLesson(std::string_view name) {
  const Lesson* const lesson = std::ranges::find(lessonTable, name, &Lesson::name);
  return lesson == std::end(lessonTable) ? nullptr : lesson;
}

const Lesson& LessonNamed(std::string_view name) {
  const Lesson* const lesson = FindLesson(name);
  if (lesson == nullptr) throw std::invalid_argument(Tr("There is no lesson on that."));
  return *lesson;
}

}  // namespace qd::sudoku::course
