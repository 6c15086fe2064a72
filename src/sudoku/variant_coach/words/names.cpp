#include "sudoku/variant_coach/words/names.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_coach/model/leftovers.h"
#include "sudoku/variant_coach/model/sum_clue.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr int mostCellsNamed = 6;

/// How to speak of a rule's constraints. One without a row here goes by its title and its meaning.
struct RuleWords {
  std::string_view rule;
  const char* thing;
  const char* statement = nullptr;
};

// Translators: the first of each row is a thing within a sentence, as in "Look at {thing}".
// clang-format off
constexpr auto ruleWords = std::to_array<RuleWords>({
    {"diagonal-", Msg("the falling diagonal")},
    {"diagonal+", Msg("the rising diagonal")},
    {"antiknight", Msg("the anti-knight rule")},
    {"antiking", Msg("the anti-king rule")},
    {"disjointgroups", Msg("the disjoint group of {cell}")},
    {"extraregion", Msg("the shaded region at {cell}")},
    {"killercage", Msg("the cage of {value} at {cell}")},
    {"arrow", Msg("the arrow from {cell} to {last}")},
    {"thermometer", Msg("the thermometer from {cell} to {last}")},
    {"slowthermometer", Msg("the slow thermometer from {cell} to {last}")},
    {"difference", Msg("the white dot between {cell} and {last}"),
     Msg("The digits beside this white dot differ by {value}.")},
    {"ratio", Msg("the black dot between {cell} and {last}"),
     Msg("One digit beside this black dot is {value} times the other.")},
    {"xv", Msg("the {letter} between {cell} and {last}")},
    {"nonconsecutive", Msg("the non-consecutive pair {cell} and {last}")},
    {"negative-ratio", Msg("the undotted pair {cell} and {last}")},
    {"negative-xv", Msg("the unmarked pair {cell} and {last}")},
    {"maximum", Msg("the maximum at {cell}")},
    {"minimum", Msg("the minimum at {cell}")},
    {"quadruple", Msg("the circle between {cell} and {last}")},
    {"clone", Msg("the cloned pair {cell} and {last}")},
    {"palindrome", Msg("the palindrome from {cell} to {last}")},
    {"betweenline", Msg("the between line from {cell} to {last}")},
    {"lockout", Msg("the lockout line from {cell} to {last}"),
     Msg("The ends of this lockout line differ by at least {half}, and its other digits lie "
         "outside their range.")},
    {"renban", Msg("the renban from {cell} to {last}")},
    {"nabner", Msg("the nabner from {cell} to {last}")},
    {"whispers", Msg("the whisper from {cell} to {last}"),
     Msg("Digits next to each other on this whisper line differ by at least {value}.")},
    {"regionsumline", Msg("the region sum line from {cell}")},
    {"entropicline", Msg("the entropic line from {cell}")},
    {"modularline", Msg("the modular line from {cell}")},
    {"doublearrow", Msg("the double arrow from {cell} to {last}")},
    {"zipperline", Msg("the zipper from {cell} to {last}")},
    {"littlekillersum", Msg("the diagonal of {value} from {cell}")},
    {"sandwichsum", Msg("the sandwich of {value} in {house}"),
     Msg("In {house}, the digits that stand between the 1 and the {highest} add up to {value}.")},
    {"xsum", Msg("the X-sum of {value} in {house}"),
     Msg("The digit in {cell} says how many cells of {house}, from there on, add up to {value}.")},
    {"skyscraper", Msg("the skyscraper clue {value} in {house}"),
     Msg("Seen from {cell} along {house}, a digit hides all lower ones behind it, and the number "
         "of digits in view must be {value}.")},
    {"columnindexer", Msg("the column indexer at {cell}")},
    {"rowindexer", Msg("the row indexer at {cell}")},
    {"boxindexer", Msg("the box indexer at {cell}")},
});
// clang-format on

const RuleWords* WordsFor(const Rule& rule) {
  const auto found = std::ranges::find(ruleWords, rule.name, &RuleWords::rule);
  return found == ruleWords.end() ? nullptr : &*found;
}

std::vector<std::string> EachDigitName(Digits digits) {
  constexpr int shortestRun = 4;
  std::vector<std::string> names;
  while (digits != 0) {
    const int first = Lowest(digits);
    const int run = std::countr_one(digits >> (first - 1));
    const int last = run < shortestRun ? first : first + run - 1;
    names.push_back(last == first ? std::string(1, DigitSymbol(first))
                                  : Tr("{first} to {last}", Arg("first", DigitSymbol(first)),
                                       Arg("last", DigitSymbol(last))));
    digits &= ~UpTo(last);
  }
  return names;
}

std::string RowName(int row) { return Tr("row {number}", Arg("number", row + 1)); }
std::string ColumnName(int column) { return Tr("column {number}", Arg("number", column + 1)); }

/// What a constraint's value is when it has none.
int UsualValue(const Rule& rule, int size) {
  if (rule.name == "whispers") return (size + 1) / 2;
  return rule.name == "ratio" ? 2 : 1;
}

}  // namespace

std::string AndDigits(Digits digits) { return AndList(EachDigitName(digits)); }
std::string OrDigits(Digits digits) { return OrList(EachDigitName(digits)); }

std::string Spelt(Digits set, char joint) {
  Way digits;
  for (const int digit : EachDigit(set)) digits.push_back(Only(digit));
  return Spelt(digits, joint);
}

std::string Spelt(std::span<const PackedDigits> inOrder, char joint) {
  std::string text;
  for (const Digits digit : inOrder) {
    if (!text.empty()) text += joint;
    text += DigitSymbol(Lowest(digit));
  }
  return text;
}

std::string Names::Cell(int cell) const {
  return fmt::format("r{}c{}", cell / model_.size + 1, cell % model_.size + 1);
}

CellMask Names::CellsIn(std::string_view text) const {
  CellMask cells;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end; ++at) {
    if (*at != 'r') continue;
    int row = 0;
    int column = 0;
    const char* const middle = std::from_chars(at + 1, end, row).ptr;
    if (middle != end && *middle == 'c') std::from_chars(middle + 1, end, column);
    if (std::min(row, column) >= 1 && std::max(row, column) <= model_.size) {
      cells.Add((row - 1) * model_.size + column - 1);
    }
  }
  return cells;
}

std::vector<std::string> Names::Few(const CellMask& cells) const {
  const int named = cells.Size() > mostCellsNamed ? mostCellsNamed / 2 : cells.Size();
  std::vector<std::string> names;
  for (const int cell : cells) {
    if (std::ssize(names) < named) names.push_back(Cell(cell));
  }
  const int more = cells.Size() - named;
  if (more > 0) names.push_back(TrPlural("{count} more cell", "{count} more cells", more));
  return names;
}

std::string Names::AndCells(const CellMask& cells) const { return AndList(Few(cells)); }
std::string Names::OrCells(const CellMask& cells) const { return OrList(Few(cells)); }

std::string Names::InOrder(const Cells& cells) const {
  std::vector<std::string> names;
  for (const int cell : cells) names.push_back(Cell(cell));
  return AndList(names);
}

std::string Names::Terms(const SumClue& sum, const CellMask& cells) const {
  std::string text;
  for (const int cell : cells) {
    const int weight = std::abs(sum.weights[sum.PlaceOf(cell)]);
    if (!text.empty()) text += '+';
    text += weight == 1 ? Cell(cell) : fmt::format("{}×{}", weight, Cell(cell));
  }
  return text;
}

int Names::BoxNumber(int first) const {
  const auto upTo = [&](const Group& box) { return box.cells.front() <= first; };
  return static_cast<int>(std::ranges::count_if(model_.Regions(), upTo));
}

std::string Names::Of(const Group& group) const {
  const int first = group.cells.front();
  if (group.source >= 0) {
    const Constraint& constraint = model_.rules.constraints[group.source];
    return Thing(constraint, constraint.cells.empty() ? group.cells : constraint.cells);
  }
  if (group.source == fromRow) return RowName(first / model_.size);
  if (group.source == fromColumn) return ColumnName(first % model_.size);
  if (!model_.HasUsualBoxes()) return Tr("the region at {cell}", Arg("cell", Cell(first)));
  return Tr("box {number}", Arg("number", BoxNumber(first)));
}

std::string Names::Of(std::span<const Group* const> houses) const {
  if (houses.size() == 1) return Of(*houses.front());
  const int source = houses.front()->source;
  CellMask firsts;
  for (const Group* house : houses) firsts.Add(house->cells.front());
  if (source == fromRegion && !model_.HasUsualBoxes()) {
    return Tr("the regions at {cells}", Arg("cells", AndCells(firsts)));
  }
  std::vector<std::string> numbers;
  for (const int cell : firsts) {
    const Place place = model_.rules.PlaceOf(cell);
    const int line = source == fromRow ? place.row : place.column;
    numbers.push_back(std::to_string(source == fromRegion ? BoxNumber(cell) : line + 1));
  }
  if (source == fromRegion) return Tr("boxes {numbers}", Arg("numbers", AndList(numbers)));
  const bool run = numbers.size() > 3 && houses.back() - houses.front() + 1 == std::ssize(houses);
  return Tr(source == fromRow ? Msg("rows {numbers}") : Msg("columns {numbers}"),
            Arg("numbers", run ? Tr("{first} to {last}", Arg("first", numbers.front()),
                                    Arg("last", numbers.back()))
                               : AndList(numbers)));
}

std::string Names::Of(const Clue& clue) const {
  if (clue.kind == Clue::Kind::Leftovers) {
    return Tr("the law of leftovers for {houses}",
              Arg("houses", Of(static_cast<const LeftoverClue&>(clue).lines)));
  }
  if (clue.source < 0) {
    return Tr("the rule of {number} for {houses}", Arg("number", SumUpTo(model_.size)),
              Arg("houses", Of(static_cast<const SumClue&>(clue).houses)));
  }
  const Constraint& constraint = model_.rules.constraints[clue.source];
  const bool onePiece = constraint.cells.empty() || constraint.rule->shape == Shape::Clone ||
                        clue.technique == TechniqueId::Indexer;
  return Thing(constraint, onePiece ? clue.cells : constraint.cells);
}

std::string Names::OfSource(int source) const {
  const Constraint& constraint = model_.rules.constraints[source];
  if (constraint.rule->name == "disjointgroups") return Tr("the rule of disjoint groups");
  return Thing(constraint, constraint.cells);
}

std::string Names::RuleOf(int source) const {
  const Constraint& constraint = model_.rules.constraints[source];
  const RuleWords* const words = WordsFor(*constraint.rule);
  if (words == nullptr || words->statement == nullptr) return Tr(constraint.rule->meaning);
  return About(words->statement, constraint, constraint.cells);
}

std::string Names::Thing(const Constraint& constraint, const Cells& cells) const {
  const Rule& rule = *constraint.rule;
  const RuleWords* const words = WordsFor(rule);
  if (words == nullptr) return About(Msg("the rule “{title}”"), constraint, cells);
  const bool sumless = rule.name == "killercage" && constraint.value.value_or(0) == 0;
  return About(sumless ? Msg("the cage at {cell}") : words->thing, constraint, cells);
}

std::string Names::About(const char* phrase, const Constraint& constraint,
                         const Cells& cells) const {
  const Rule& rule = *constraint.rule;
  const bool unordered = rule.shape == Shape::Corner || rule.value == ValueKind::Roman ||
                         (rule.shape == Shape::Group && !rule.name.ends_with("indexer"));
  const Cells named = cells.empty() ? Cells{0} : unordered ? CellMask(cells).List() : cells;
  const Place first = model_.rules.PlaceOf(named.front());
  const bool inRow = first.row == model_.rules.PlaceOf(named.back()).row;
  return Tr(phrase, Arg("cell", Cell(named.front())), Arg("last", Cell(named.back())),
            Arg("value", constraint.value.value_or(UsualValue(rule, model_.size))),
            Arg("letter", constraint.value == 5 ? 'V' : 'X'), Arg("half", model_.size / 2),
            Arg("highest", DigitSymbol(model_.size)), Arg("title", Tr(rule.title)),
            Arg("house", inRow ? RowName(first.row) : ColumnName(first.column)));
}

}  // namespace qd::sudoku::variants::coach
