#include "sudoku/course/recipe.h"

#include <algorithm>
#include <stdexcept>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/coach/technique.h"
#include "sudoku/course/lessons.h"

namespace qd::sudoku::course {
namespace {

constexpr Recipe SingleRecipe(std::string_view topic, Ways ways, Ways easier, const char* task) {
  return {.topic = topic, .skill = Skill::Single, .task = task, .ways = ways, .easier = easier};
}

/// With notes it asks for a candidate to remove, and without for a digit.
constexpr Recipe VariantRecipe(std::string_view topic, std::string_view rule, bool notes,
                               std::string_view techniques, const char* task) {
  return {topic, Skill::Variant, task, 6, notes, 0, 0, rule, techniques};
}

constexpr const char* lastDigitTask =
    Msg("Find a row, column or box with only one empty cell, and fill it.");

/// Every topic that is no Pattern.
constexpr Recipe recipeTable[] = {
    {.topic = "what-is-sudoku",
     .skill = Skill::Single,
     .task = Msg("Fill any one empty cell, so that no digit repeats in a row, column or box."),
     .size = 4,
     .ways = byLastCell},
    {.topic = "full-board", .skill = Skill::Naming},
    SingleRecipe("last-digit", byLastCell, 0, lastDigitTask),
    SingleRecipe("full-house", byLastCell, 0, lastDigitTask),
    SingleRecipe("scanning", byBox, byLastCell,
                 Msg("Find a digit that has only one place in a box, and put it there.")),
    SingleRecipe(
        "scanning-lines", byLine, byLastCell | byBox,
        Msg("Find a digit that has only one place in a row or a column, and put it there.")),
    SingleRecipe("hidden-single", byBox | byLine, byLastCell,
                 Msg("Find a digit that has only one place in a row, column or box, and put it "
                     "there.")),
    SingleRecipe("naked-single", byCell, byLastCell | byBox | byLine,
                 Msg("Find a cell that sees every digit but one, and fill it.")),
    {.topic = "notes",
     .skill = Skill::Tidying,
     .task = Msg("One note is wrong, because its cell sees that digit. Remove it."),
     .notes = true},
    {.topic = "singles-in-notes",
     .skill = Skill::Single,
     .task = Msg("Find a naked or a hidden single in the notes, and put it in."),
     .notes = true,
     .ways = byAnyWay,
     .easier = byLastCell},

    VariantRecipe("killer-cages", "killer", false, "last-cell",
                  Msg("Find a cage with only one empty cell, and fill it.")),
    VariantRecipe("killer-combinations", "killer", true,
                  "cage-combinations cage-fillings last-cell",
                  Msg("Remove a candidate with which its cage cannot make its sum.")),
    VariantRecipe("killer-45", "killer", false, "rule-of-45",
                  Msg("Each row, column and box here adds up to 21. Use that to fill a cell.")),
    VariantRecipe("thermo-rising", "thermo", false, "filled-neighbour thermometer",
                  Msg("Find a cell on a thermometer where only one digit fits, and fill it.")),
    VariantRecipe("thermo-bounds", "thermo", true, "thermometer filled-neighbour",
                  Msg("Remove a candidate that is too low or too high for its thermometer.")),
    VariantRecipe(
        "arrow-sums", "arrow", false, "last-cell",
        Msg("Find an arrow that has only one empty cell, counting its bulb, and fill it.")),
    VariantRecipe("arrow-bounds", "arrow", true, "arrow-bounds fillings last-cell",
                  Msg("Remove a candidate that is too low or too high for its arrow.")),
    VariantRecipe("kropki-dots", "kropki", false, "filled-neighbour dot-pairs",
                  Msg("Find a cell beside a dot where only one digit fits, and fill it.")),
    VariantRecipe("kropki-pairs", "kropki", true, "dot-pairs filled-neighbour",
                  Msg("Remove a candidate that has no partner across a dot.")),
};

}  // namespace

std::vector<std::string_view> Recipe::Techniques() const { return Words(techniques); }

Recipe RecipeFor(std::string_view topic) {
  const Recipe* const listed = std::ranges::find(recipeTable, topic, &Recipe::topic);
  if (listed != std::end(recipeTable)) return *listed;
  if (const Lesson* lesson = FindLesson(topic)) {
    return {.topic = lesson->name, .notes = true, .techniques = lesson->teaches};
  }
  const Technique* technique = FindTechnique(topic);
  if (technique == nullptr || technique->name != topic) {
    throw std::invalid_argument(
        Tr("there is no technique called {name}", Arg("name", Quoted(topic))));
  }
  return {.topic = technique->name, .notes = true, .techniques = technique->name};
}

}  // namespace qd::sudoku::course
