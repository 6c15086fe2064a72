#include "app/home/rules.h"

#include "app/core/core.h"
#include "common/text.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "sudoku/formats/reader.h"
#include "sudoku/generator/bank.h"
#include "sudoku/grid/house.h"

namespace qd::app {
namespace {

using sudoku::Cell;
using sudoku::CellSet;

/// The easiest built-in puzzle after the warm-up, with its solution.
const sudoku::Position& SamplePuzzle() {
  static const sudoku::Position sample =
      sudoku::ReadText(Split(sudoku::ShippedPuzzles(), '\n').at(1)).front().position;
  return sample;
}

/// The sample with these cells solved, and these shaded.
Diagram SampleWith(CellSet solved, CellSet shaded, std::optional<Cell> cursor = {},
                   sudoku::Region region = {}) {
  const sudoku::Position& sample = SamplePuzzle();
  sudoku::BoardState board = sudoku::BoardOf({.givens = sample.givens});
  for (const Cell cell : solved)
    board[cell].value = static_cast<std::uint8_t>((*sample.solution)[cell]);
  const sudoku::Overlay overlay{.selection = cursor ? CellSet{*cursor} : CellSet(),
                                .cursor = cursor,
                                .hint = {.area = shaded}};
  return {.look = sudoku::BoardLook::Of(board, sample.givens.Filled(), {}, overlay),
          .region = region};
}

Diagram SampleNotes() {
  const sudoku::Grid& givens = SamplePuzzle().givens;
  const sudoku::CandidateGrid candidates = givens.Candidates();
  const sudoku::BoardState board = sudoku::BoardOf({.givens = givens, .notes = candidates});
  return {.look = sudoku::BoardLook::Of(board, givens.Filled(), {}, {}),
          .region = {sudoku::RegionKind::Box, 1}};
}

std::vector<RuleSection> SudokuRules() {
  const Cell named(2, 3);
  const CellSet row = sudoku::House::Row(named.Row()).Cells();
  const CellSet column = sudoku::House::Column(named.Column()).Cells();
  const CellSet houses = sudoku::House::Row(0).Cells() | sudoku::House::Column(8).Cells() |
                         sudoku::House::Box(4).Cells();
  const Cell last = (sudoku::House::Box(0).Cells() & SamplePuzzle().givens.CellsWith(0)).First();
  return {
      {Tr("Fill every cell"),
       Tr("Some digits are given. Put a digit from 1 to 9 in each of the empty cells. There is "
          "one right way to do it, and no sums or guesses are needed."),
       SampleWith({}, {})},
      {Tr("Each digit once"),
       Tr("Every row, every column and every box of nine cells must hold each of the digits 1 to "
          "9 exactly once. One row, one column and one box are filled in here."),
       SampleWith(houses, houses)},
      {Tr("Look for what is missing"),
       Tr("This box has every digit but the {digit}, so that goes in its empty cell. Start where "
          "few cells are empty. If you are stuck, ask for a hint.",
          Arg("digit", (*SamplePuzzle().solution)[last])),
       SampleWith(CellSet::All() - CellSet{last}, {}, last, {sudoku::RegionKind::Box, 1})},
      {Tr("What r3c4 means"),
       Tr("Hints name a cell by its row and its column. r3c4 is in row 3 from the top and column 4 "
          "from the left. Boxes are numbered as you read: 1 is at the top left, and 9 at the "
          "bottom right."),
       SampleWith({}, (row | column) - CellSet{named}, named)},
      {Tr("Notes and colours"),
       Tr("Small digits are notes. Centre notes list all that a cell can still be, and hints build "
          "on them. Corner notes are only reminders. Colour paints whole cells, and Mark paints "
          "one note in the colour picked last."),
       SampleNotes()},
  };
}

std::vector<RuleSection> ConnectFourRules() {
  const auto section = [](std::string heading, std::string text, std::string_view moves) {
    return RuleSection{std::move(heading), std::move(text), {}, connect4::ParseMoves(moves)};
  };
  return {
      section(Tr("Take turns"),
              Tr("One player has the red discs and the other the yellow. On your turn, choose a "
                 "column. Your disc falls to the lowest free place in it."),
              "4453"),
      section(Tr("Four in a line wins"),
              Tr("The first to have four discs side by side, or on top of each other, wins. Here "
                 "Red has four in the bottom row."),
              "4455667"),
      section(Tr("Diagonals count too"),
              Tr("A slanting line wins as well, and is the easiest to overlook."), "23344545515"),
      section(Tr("Block the other player"),
              Tr("Red has three in column 4 and would win with the next disc, so Yellow must play "
                 "there. If the board fills up and nobody has four, the game is a draw."),
              "43454"),
  };
}

void ShowRules(Core& core, const Action& action) {
  if (core.Where() == AtConnectFour || action.argument == "connect4") {
    core.rules.Show(action.argument == "sudoku");
  } else {
    core.rules.Show(true);
  }
  if (core.Where() != AtRules) core.Go(AtRules);
}

}  // namespace

Page Rules::Present() const {
  return {Tr("How to play"), "",
          RulesPage{{core_.Alternative("rules", "sudoku", Tr("Sudoku"), sudoku_),
                     core_.Alternative("rules", "connect4", Tr("Connect Four"), !sudoku_)},
                    sudoku_ ? SudokuRules() : ConnectFourRules()}};
}

ActionRows RulesActions() {
  return {
      {.id = "rules",
       .title = Msg("How to play"),
       .help = Msg("The rules, with pictures"),
       .icon = "rules",
       .usage = "rules [connect4]",
       .run = ShowRules},
      {.id = "game.rules",
       .places = AtSudoku | AtConnectFour,
       .title = Msg("How to play"),
       .icon = "rules",
       .group = Group::Program,
       .run = ShowRules},
  };
}

}  // namespace qd::app
