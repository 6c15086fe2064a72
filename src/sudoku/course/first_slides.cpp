#include "sudoku/course/first_slides.h"

#include <algorithm>

#include "common/translate.h"
#include "sudoku/course/proof.h"
#include "sudoku/course/setting.h"

namespace qd::sudoku::course {
namespace {

/// The slides of one lesson, as they are being written.
struct Deck {
  Setting setting;
  Proof proof;
  std::vector<Frame> frames;

  Sight Look() const { return {setting.rules, setting.values}; }

  std::string CellName() const { return setting.example.cell.Name(); }
  int Digit() const { return setting.example.digit; }

  void Add(const Picture& picture, const std::string& text) {
    frames.push_back(Paint(setting, {text, picture}));
    // One cell's shade is too faint among other shaded ones.
    if (picture.pattern.IsSingle())
      frames.back().board.look.cells[picture.pattern.First()].cursor = true;
  }

  void AddReasons() {
    for (const Caption& reason : proof.reasons) frames.push_back(Paint(setting, reason));
  }
};

void WriteWhatIsSudoku(Deck& deck) {
  const DigitGrid solution = DigitGrid::FromLine("2413314212344321", 4);
  const Setting puzzle = PlainSetting(DigitGrid::FromLine("2.1331.2.2.44.21", 4), solution);
  Setting solved = puzzle;
  solved.values = solution;
  const Spot cell(1, 2);
  const auto [row, column, box] = Sight(puzzle.rules, solution).UnitsOf(cell);

  deck.setting = puzzle;
  deck.Add({}, Tr("A Sudoku is a board of squares, called cells, and your job is to put a digit, "
                  "here 1 to 4, in every empty cell."));
  deck.setting = solved;
  deck.Add({.pattern = row.cells},
           Tr("A row runs across the board, and must hold each digit exactly once."));
  deck.Add({.pattern = column.cells},
           Tr("A column runs down the board, and must also hold each digit exactly once."));
  deck.Add({.pattern = box.cells}, Tr("A box is a block of cells inside thick borders, and it too "
                                      "must hold each digit exactly once."));
  deck.Add({.pattern = deck.Look().BoxOf({0, 0}).cells},
           Tr("Box 1 is at the top left, box 2 is beside it, and boxes 3 and 4 are below them."));
  deck.setting = puzzle;
  deck.Add({.area = row.cells | column.cells, .pattern = {cell}},
           Tr("A cell is named by its row from the top and its column from the left: r2c3 is in "
              "row 2, column 3."));
  deck.Add({.area = row.cells, .entered = {cell, 3}, .clashes = {cell, {1, 0}}},
           Tr("A 3 in r2c3 would break the rule, because row 2 already has a 3."));
  deck.Add({.area = row.cells, .pattern = {cell}, .entered = {cell, 4}},
           Tr("So look for what is missing: row 2 has 1, 2 and 3, and r2c3 must be 4."));
  deck.setting = solved;
  deck.Add({}, Tr("A puzzle has just one right filling, its solution, and you never need to guess "
                  "to find it."));
}

void WriteFullBoard(Deck& deck) {
  deck.Add({}, Tr("The usual Sudoku has nine rows, nine columns and nine boxes, and each must hold "
                  "the digits 1 to 9 exactly once."));
  DigitGrid numbers;
  deck.setting = PlainSetting(numbers, numbers);
  const Spot cell(2, 6);
  const auto [row, column, box] = deck.Look().UnitsOf(cell);
  deck.Add({.area = row.cells}, Tr("To find r3c7, first count down from the top to row 3."));
  deck.Add({.area = row.cells | column.cells, .pattern = {cell}},
           Tr("Then count from the left to column 7: r3c7 is where the two cross."));
  deck.Add({.area = deck.Look().Peers(cell), .pattern = {cell}},
           Tr("A cell sees the other cells of its row, its column and its box, and never holds a "
              "digit that it sees."));
  for (int number = 0; number < classicSize; ++number) {
    numbers.Set(House::Box(number).CellAt(4), number + 1);
  }
  deck.setting = PlainSetting(numbers, numbers);
  deck.Add({}, Tr("The boxes are numbered 1 to 3 along the top, 4 to 6 across the middle, and 7 "
                  "to 9 along the bottom."));
}

std::string UnitOfExample(const Deck& deck, Ways ways) {
  return deck.Look().UnitFor(deck.setting.example, ways)->InWords();
}

void WriteLastDigit(Deck& deck) {
  deck.Add(deck.proof.pattern,
           Tr("The easiest place to start is a row, column or box with only one empty cell, such "
              "as {house}.",
              Arg("house", UnitOfExample(deck, byLastCell))));
  deck.Add(deck.proof.pattern,
           Tr("Count from 1 to 9 to find the digit that it lacks: here that is {digit}.",
              Arg("digit", deck.Digit())));
  deck.Add(deck.proof.result.picture,
           Tr("So {digit} goes in {cell}, a step that hints call a full house.",
              Arg("cell", deck.CellName()), Arg("digit", deck.Digit())));
  Picture around = deck.proof.result.picture;
  around.area = deck.Look().Peers(deck.setting.example.cell);
  deck.Add(around, Tr("After each new digit, look at its row, its column and its box, since one of "
                      "them may now have only one empty cell."));
}

void NameHiddenSingle(Deck& deck) {
  deck.Add(deck.proof.result.picture,
           Tr("A digit with only one place in a row, column or box is called a hidden single."));
}

void WriteScanning(Deck& deck) {
  deck.Add(deck.proof.nudge.picture,
           Tr("Scanning starts with a digit, here {digit}, and a box that still lacks it, here "
              "{house}.",
              Arg("digit", deck.Digit()), Arg("house", UnitOfExample(deck, byBox))));
  const Spot blocker = deck.proof.reasons.front().picture.pattern.First();
  Picture reach{.area = deck.Look().Peers(blocker), .pattern = {blocker}};
  deck.Add(reach.Mark(reach.area, deck.setting.example.digit, HintMark::Eliminate),
           Tr("The {digit} in {blocker} rules out every cell that it sees: no other {digit} can go "
              "there.",
              Arg("digit", deck.Digit()), Arg("blocker", blocker.Name())));
  deck.AddReasons();
  deck.Add({.highlight = deck.setting.example.digit},
           Tr("To find these, take a digit that is on the board often, and try each box that "
              "lacks it."));
  NameHiddenSingle(deck);
}

void WriteScanningLines(Deck& deck) {
  deck.Add(deck.proof.nudge.picture,
           Tr("You can scan a row or a column in the same way: where can {digit} go in {house}?",
              Arg("digit", deck.Digit()), Arg("house", UnitOfExample(deck, byLine))));
  deck.AddReasons();
  NameHiddenSingle(deck);
  deck.Add(deck.proof.nudge.picture,
           Tr("To find one, take a row or column with few empty cells, and try each digit that it "
              "lacks."));
}

void WriteNakedSingle(Deck& deck) {
  deck.Add({.pattern = {deck.setting.example.cell}},
           Tr("Now turn the question round: take one cell, here {cell}, and cross out each digit "
              "that it sees.",
              Arg("cell", deck.CellName())));
  deck.AddReasons();
  deck.Add(deck.proof.result.picture,
           Tr("A cell with only one digit left is called a naked single."));
  deck.Add(deck.proof.pattern, Tr("To find one, try the cells where a well-filled row crosses a "
                                  "well-filled column, and count from 1 to 9."));
}

void WriteNotes(Deck& deck) {
  Setting& setting = deck.setting;
  const Sight sight = deck.Look();
  setting = PlainSetting(setting.values, setting.solution);
  Spot cell = sight.Blanks().First();
  for (const Spot other : sight.Blanks()) {
    const bool rivalled = !sight.Places(setting.solution[other], sight.BoxOf(other)).IsSingle();
    if (rivalled && sight.Fitting(other).Size() == 2) cell = other;
  }
  setting.example = {cell, setting.solution[cell]};
  const Picture around{.area = sight.Peers(cell), .pattern = {cell}};

  deck.Add(around, Tr("Often more than one digit still fits: {cell} sees every digit but {digits}.",
                      Arg("cell", deck.CellName()), Arg("digits", AllOf(sight.Fitting(cell)))));
  setting.noted = {cell};
  deck.Add({.pattern = {cell}}, Tr("The digits that still fit in a cell are its candidates, and "
                                   "you can write them in small, as notes."));
  setting.noted = sight.BoxOf(cell).cells;
  deck.Add({.area = sight.BoxOf(cell).cells},
           Tr("Here every empty cell of {house} has its candidates noted.",
              Arg("house", sight.BoxOf(cell).InWords())));
  Picture entered{.area = sight.Peers(cell), .pattern = {cell}, .entered = setting.example};
  entered.Mark(sight.Places(setting.example.digit, sight.BoxOf(cell)), setting.example.digit,
               HintMark::Eliminate);
  deck.Add(entered, Tr("If you later put {digit} in {cell}, remove {digit} from the notes of every "
                       "cell that sees it.",
                       Arg("cell", deck.CellName()), Arg("digit", deck.Digit())));
  deck.Add(around,
           Tr("To check a note, look for the same digit in its row, its column and its box."));
  setting.noted = sight.Blanks();
  deck.Add({}, Tr("In a game, switch to the mode Centre to write or remove a note with its digit, "
                  "or have them all written with Fill notes."));
}

void WriteSinglesInNotes(Deck& deck) {
  const Sight sight = deck.Look();
  SpotDigit& example = deck.setting.example;
  deck.Add({}, Tr("With every candidate noted, both kinds of single are easy to spot."));
  example = sight.Singles(byCell).at(0);
  deck.Add(Picture{.pattern = {example.cell}}.Mark({example.cell}, example.digit, HintMark::Place),
           Tr("A cell with just one candidate is a naked single: {cell} must be {digit}.",
              Arg("cell", deck.CellName()), Arg("digit", deck.Digit())));
  std::vector<SpotDigit> hidden = sight.Singles(byBox);
  std::erase_if(hidden, [&](SpotDigit each) { return (sight.WaysTo(each) & byCell) != 0; });
  example = hidden.at(0);
  const Unit& box = sight.BoxOf(example.cell);
  deck.Add(
      Picture{.area = box.cells}.Mark({example.cell}, example.digit, HintMark::Place),
      Tr("A candidate that appears just once in a row, column or box is a hidden single: in "
         "{house}, only {cell} has {digit}.",
         Arg("cell", deck.CellName()), Arg("digit", deck.Digit()), Arg("house", box.InWords())));
  deck.Add({.highlight = example.digit},
           Tr("Look for cells with one candidate first, and then go through the boxes, rows and "
              "columns one digit at a time."));
}

struct Writer {
  std::string_view lesson;
  void (*write)(Deck& deck);
};

constexpr Writer writers[] = {
    {"what-is-sudoku", WriteWhatIsSudoku},
    {"full-board", WriteFullBoard},
    {"last-digit", WriteLastDigit},
    {"scanning", WriteScanning},
    {"scanning-lines", WriteScanningLines},
    {"naked-single", WriteNakedSingle},
    {"notes", WriteNotes},
    {"singles-in-notes", WriteSinglesInNotes},
};

}  // namespace

std::vector<Frame> FirstSlides(std::string_view lesson, CancelToken cancel) {
  const Writer* const writer = std::ranges::find(writers, lesson, &Writer::lesson);
  if (writer == std::end(writers)) return {};
  const Recipe recipe = RecipeFor(lesson);
  Deck deck{MakeSetting(recipe, 2, exampleSeed, cancel)};
  deck.proof = Prove(recipe, deck.setting, deck.setting.example, cancel).value();
  writer->write(deck);
  return std::move(deck.frames);
}

}  // namespace qd::sudoku::course
