#include "store/json/puzzle_codec.h"

#include <algorithm>
#include <array>

#include "common/random.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"
#include "sudoku/rules/rule.h"

namespace qd::store {
namespace {

namespace variants = sudoku::variants;

/// In the order of sudoku::Judge.
constexpr std::array<std::string_view, 3> judgeNames = {"only", "setter", "any"};

std::string CellNames(const variants::Cells& cells, int size) {
  std::string names = "\"";
  for (const int cell : cells) names += sudoku::Spot::Numbered(cell, size).Name() + ' ';
  names.back() = '"';
  return names;
}

std::string EncodeConstraint(const variants::Constraint& constraint, int size) {
  JsonObject object;
  object.Text("rule", constraint.rule->name);
  if (!constraint.cells.empty()) object.Json("cells", CellNames(constraint.cells, size));
  if (!constraint.others.empty()) object.Json("others", CellNames(constraint.others, size));
  if (constraint.value) object.Number("value", *constraint.value);
  std::vector<std::string> digits;
  for (const int digit : constraint.digits) digits.push_back(std::to_string(digit));
  if (!digits.empty()) object.Json("digits", JsonList(digits));
  const variants::Shape shape = constraint.rule->shape;
  if (shape == variants::Shape::Outside || shape == variants::Shape::Diagonal) {
    object.Number("row", constraint.clue.row + 1).Number("column", constraint.clue.column + 1);
  }
  return object.ToString();
}

std::vector<std::string> EncodeConstraints(const variants::Rules& rules) {
  std::vector<std::string> texts;
  for (const variants::Constraint& constraint : rules.constraints) {
    texts.push_back(EncodeConstraint(constraint, rules.size));
  }
  return texts;
}

std::string RegionLine(const std::vector<int>& regions) {
  std::string line;
  for (const int region : regions) line += variants::DigitSymbol(region + 1);
  return line;
}

/// The same however the regions are numbered, and in whatever order the constraints come.
std::string KeyWith(const sudoku::DigitGrid& givens, const std::vector<int>& regions,
                    const std::vector<std::string>& constraints) {
  std::uint64_t digest = 0;
  std::array<std::uint64_t, variants::maxSize + 1> labels{};
  for (std::uint64_t cell = 1; const int region : regions) {
    if (region != variants::noRegion && labels.at(region + 1) == 0) labels[region + 1] = cell;
    digest = Random::Mix(digest + labels[region + 1]);
    ++cell;
  }
  for (const std::string& text : constraints) {
    std::uint64_t own = 0;
    for (const unsigned char byte : text) own = own * 1099511628211U + byte;
    digest += Random::Mix(own);
  }
  return fmt::format("{} {:016x}", givens.ToLine(), digest);
}

variants::Cells DecodeCells(const Field& field, int size) {
  variants::Cells cells;
  const std::string text = field.Text();
  for (const std::string_view name : Words(text)) {
    const std::optional<sudoku::Spot> cell = sudoku::Spot::Parse(name, size);
    if (!cell) field.Fail(Tr("expected a cell, found {found}", Arg("found", Quoted(name))));
    cells.push_back(cell->Number(size));
  }
  return cells;
}

variants::Constraint DecodeConstraint(const Field& field, int size) {
  const auto findRule = [](std::string_view name) {
    const variants::Rule* rule = variants::FindRule(name);
    return rule != nullptr ? std::optional(rule) : std::nullopt;
  };
  variants::Constraint constraint{
      field["rule"].Parsed(findRule, Msg("expected a rule, found {found}")),
      DecodeCells(field["cells"], size), DecodeCells(field["others"], size)};
  if (const Field value = field["value"]; value.Present()) {
    constraint.value = static_cast<int>(value.Number(-variants::maxValue, variants::maxValue));
  }
  for (const Field& digit : field["digits"].Items()) {
    constraint.digits.push_back(static_cast<int>(digit.Number(1, size)));
  }
  if (field["row"].Present()) {
    constraint.clue = {field["row"].Count(size + 1) - 1, field["column"].Count(size + 1) - 1};
  }
  return constraint;
}

sudoku::DigitGrid DecodeGrid(const Field& field, int size) {
  return field.Checked([&] { return sudoku::DigitGrid::FromLine(field.Text(), size); });
}

variants::Rules DecodeRules(const Field& field) {
  variants::Rules rules{
      static_cast<int>(field["size"].Number(variants::minSize, variants::maxSize))};
  for (const int label : DecodeGrid(field["regions"], rules.size).ByRows()) {
    rules.regions.push_back(label - 1);
  }
  for (const Field& constraint : field["constraints"].Items()) {
    rules.constraints.push_back(DecodeConstraint(constraint, rules.size));
  }
  try {
    Validate(rules);
  } catch (const variants::PuzzleError& error) {
    field.Fail(error.what());
  }
  return rules;
}

std::optional<sudoku::Judge> ParseJudge(std::string_view name) {
  const auto found = std::ranges::find(judgeNames, name);
  if (found == judgeNames.end()) return std::nullopt;
  return static_cast<sudoku::Judge>(found - judgeNames.begin());
}

}  // namespace

std::string PuzzleKey(const sudoku::DigitGrid& givens) { return givens.ToLine(); }

std::string PuzzleKey(const sudoku::DigitGrid& givens, const variants::Rules& rules) {
  return rules.IsClassic() ? PuzzleKey(givens)
                           : KeyWith(givens, rules.regions, EncodeConstraints(rules));
}

std::string EncodePuzzle(const sudoku::Puzzle& puzzle, JsonObject& state) {
  const sudoku::PuzzleFacts& facts = puzzle.Facts();
  state.Text("givens", facts.givens.ToLine());
  if (puzzle.IsPlain()) return PuzzleKey(facts.givens);
  const std::vector<std::string> constraints = EncodeConstraints(facts.rules);
  state.Text("kind", sudoku::KindOf(facts.rules));
  state.Json("rules", JsonObject()
                          .Number("size", facts.rules.size)
                          .Text("regions", RegionLine(facts.rules.regions))
                          .Json("constraints", JsonList(constraints))
                          .ToString());
  state.Text("solution", facts.solution.ToLine());
  state.Text("judge", judgeNames.at(static_cast<std::size_t>(facts.judge)));
  if (!facts.setter.author.empty()) state.Text("author", facts.setter.author);
  if (!facts.setter.prose.empty()) state.Text("prose", facts.setter.prose);
  if (!facts.setter.drawings.empty()) state.Text("drawings", facts.setter.drawings);
  return puzzle.Rules().IsClassic() ? PuzzleKey(facts.givens)
                                    : KeyWith(facts.givens, facts.rules.regions, constraints);
}

sudoku::Puzzle DecodePuzzle(const Field& state) {
  const bool plain = !state["rules"].Present();
  try {
    if (plain) return sudoku::Puzzle(DecodeGrid(state["givens"], sudoku::classicSize).Classic());
    const variants::Rules rules = DecodeRules(state["rules"]);
    return sudoku::Puzzle(sudoku::PuzzleFacts{
        rules,
        DecodeGrid(state["givens"], rules.size),
        DecodeGrid(state["solution"], rules.size),
        state["judge"].Parsed(ParseJudge, Msg("expected only, setter or any, found {found}")),
        {state["author"].Text(), state["prose"].Text(), state["drawings"].Text()}});
  } catch (const sudoku::Unplayable& error) {
    state[plain ? "givens" : "solution"].Fail(error.what());
  }
}

}  // namespace qd::store
