#include "cli/sudoku/variant_coaching.h"

#include <fmt/core.h>

#include "cli/json_line.h"
#include "cli/sudoku/coaching.h"
#include "cli/sudoku/tally.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

namespace variants = sudoku::variants;

/// Writes the parts of a step, with rows and columns from 1.
class StepWriter {
 public:
  explicit StepWriter(int size) : size_(size) {}

  Json Of(const variants::Step& step) const {
    Json json;
    json["technique"] = step.technique->name;
    json["placements"] = Each(step.placements);
    json["eliminations"] = Each(step.eliminations);
    json["text"] = step.text;
    json["title"] = step.technique->title;
    json["where"] = step.where;
    json["houses"] = Json::array();
    json["coverHouses"] = Json::array();
    json["cells"] = Each(step.cells);
    json["marks"] = Each(step.marks);
    json["links"] = Each(step.links);
    json["parts"] = Each(step.parts);
    json["area"] = Each(step.area);
    json["nudge"] = step.nudge;
    return json;
  }

 private:
  Json Of(int cell) const { return Json::array({cell / size_ + 1, cell % size_ + 1}); }
  Json Of(variants::CellDigit candidate) const {
    Json json = Of(candidate.cell);
    json.push_back(candidate.digit);
    return json;
  }
  Json Of(const variants::Step::Mark& mark) const {
    return {{"candidate", Of(mark.candidate)}, {"role", RoleName(mark.role)}};
  }
  Json Of(const variants::Step::Link& link) const {
    return {{"from", Of(link.from)}, {"to", Of(link.to)}, {"strong", link.strong}};
  }
  Json Of(const variants::Step::Part& part) const {
    return {{"text", part.text}, {"cells", Each(part.cells)}};
  }
  template <typename Item>
  Json Each(const std::vector<Item>& items) const {
    Json array = Json::array();
    for (const Item& item : items) array.push_back(Of(item));
    return array;
  }

  int size_;
};

std::string MistakeIn(const variants::Puzzle& puzzle, const variants::Values& solution) {
  const variants::Values values = ValuesOf(puzzle);
  for (int cell = 0; cell < std::ssize(values); ++cell) {
    if (values[cell] == 0 || values[cell] == solution[cell]) continue;
    return Tr("the {digit} entered in {cell} is wrong",
              Arg("digit", variants::DigitSymbol(values[cell])),
              Arg("cell", CellName(puzzle.rules, cell)));
  }
  for (int cell = 0; cell < std::ssize(values); ++cell) {
    const variants::Digits notes = puzzle.notes[cell];
    if (values[cell] != 0 || notes == 0 || variants::Has(notes, solution[cell])) continue;
    return Tr("the candidates of {cell} lack its true digit",
              Arg("cell", CellName(puzzle.rules, cell)));
  }
  return "";
}

}  // namespace

std::optional<Reply> RefusalToCoachVariant(const sudoku::Record& record, bool inPlay, bool json,
                                           const SearchProgress& progress) {
  // The remark on notes would point to a flag that these commands do not have.
  sudoku::Record bare = record;
  variants::Puzzle givens = *record.variant;
  givens.notes.assign(givens.notes.size(), 0);
  bare.variant = std::make_shared<const variants::Puzzle>(std::move(givens));
  const RecordTally tally = TallyRecord(bare, 2, false, progress);
  if (tally.count != 1) return Refusal(tally.count, tally.remark, json);
  const std::string mistake = inPlay ? MistakeIn(*record.variant, tally.solution) : "";
  if (mistake.empty()) return std::nullopt;
  return Refusal(0, mistake, json);
}

variants::Values ValuesOf(const variants::Puzzle& puzzle) {
  variants::Values values = puzzle.givens;
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    if (values[cell] == 0) values[cell] = puzzle.entries[cell];
  }
  return values;
}

std::string StepsAsJson(const variants::Puzzle& puzzle, const std::vector<variants::Step>& steps,
                        std::optional<bool> solved) {
  Json json;
  json["puzzle"] = variants::ToLine(ValuesOf(puzzle));
  json["steps"] = Json::array();
  const StepWriter writer(puzzle.rules.size);
  for (const variants::Step& step : steps) json["steps"].push_back(writer.Of(step));
  if (solved) json["solved"] = *solved;
  return JsonLine(json);
}

std::string StepsAsList(const std::vector<variants::Step>& steps) {
  std::string text;
  for (int number = 1; const variants::Step& step : steps) {
    text += fmt::format("{}. {}: ", number++, step.technique->Title());
    if (step.facts == 0) {
      text += step.text + '\n';
      continue;
    }
    for (const char* indent = ""; const variants::Step::Part& part : step.parts) {
      text += fmt::format("{}{}\n", std::exchange(indent, "    "), part.text);
    }
  }
  return text;
}

std::string TechniqueAsJson(const variants::Technique& technique) {
  Json json;
  json["name"] = technique.name;
  json["rating"] = technique.rating;
  json["title"] = technique.title;
  json["level"] = sudoku::LevelName(technique.level);
  json["lesson"] = technique.lesson;
  return JsonLine(json);
}

}  // namespace qd::cli
