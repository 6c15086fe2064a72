#include "cli/sudoku/coaching.h"

#include <fmt/core.h>

#include <utility>

#include "cli/json_line.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/coach/mistake.h"

namespace qd::cli {
namespace {

using namespace sudoku;

Json ToJson(Cell cell) { return Json::array({cell.Row() + 1, cell.Column() + 1}); }

Json ToJson(Candidate candidate) {
  return Json::array({candidate.cell.Row() + 1, candidate.cell.Column() + 1, candidate.digit});
}

Json ToJson(House house) { return house.Name(); }

Json ToJson(const Mark& mark) {
  return {{"candidate", ToJson(mark.candidate)}, {"role", RoleName(mark.role)}};
}

Json ToJson(const Link& link) {
  return {{"from", ToJson(link.from)}, {"to", ToJson(link.to)}, {"strong", link.strong}};
}

template <typename Items>
Json ArrayOf(const Items& items) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(ToJson(item));
  return array;
}

Json ToJson(const StepPart& part) { return {{"text", part.text}, {"cells", ArrayOf(part.cells)}}; }

Json ToJson(const Step& step) {
  Json json;
  json["technique"] = step.technique->name;
  json["placements"] = ArrayOf(step.placements);
  json["eliminations"] = ArrayOf(step.eliminations);
  json["text"] = step.text;
  json["title"] = step.technique->title;
  json["where"] = step.where;
  json["houses"] = ArrayOf(step.houses);
  json["coverHouses"] = ArrayOf(step.coverHouses);
  json["cells"] = ArrayOf(step.cells);
  json["marks"] = ArrayOf(step.marks);
  json["links"] = ArrayOf(step.links);
  json["parts"] = Json::array();
  for (const StepPart& part : step.parts) json["parts"].push_back(ToJson(part));
  json["area"] = ArrayOf(step.area);
  json["nudge"] = step.nudge;
  return json;
}

std::string ComplaintOf(const Mistake& mistake, const Position& position) {
  const Cell cell = mistake.cells.First();
  if (mistake.kind == Mistake::Kind::MissingNote) {
    return Tr("the candidates of {cell} lack its true digit", Arg("cell", cell.Name()));
  }
  return Tr("the {digit} entered in {cell} is wrong", Arg("digit", position.entries[cell]),
            Arg("cell", cell.Name()));
}

}  // namespace

const char* RoleName(Role role) {
  constexpr std::array roles = {"pattern", "on", "off", "fin"};
  return roles[static_cast<int>(role)];
}

const Technique& TechniqueNamed(const std::string& name) {
  if (const Technique* technique = FindTechnique(name)) return *technique;
  throw UsageError(Tr("there is no technique {name}; 'quadrille sudoku techniques' lists them",
                      Arg("name", Quoted(name))));
}

std::optional<Reply> RefusalToCoach(const Position& position, bool json) {
  const Answer answer = Solve(position.givens);
  if (answer.count != Solutions::One) return Refusal(position.givens, answer.count, json);
  const auto mistake = FindMistake(position, answer.solution, Uniqueness::Proven);
  if (!mistake) return std::nullopt;
  Reply reply = Refusal(position.givens, Solutions::None, json);
  reply.complaint = ComplaintOf(*mistake, position);
  return reply;
}

std::string StepsAsJson(const Position& position, const std::vector<Step>& steps) {
  Json json;
  json["puzzle"] = position.Values().ToLine();
  json["steps"] = Json::array();
  for (const Step& step : steps) json["steps"].push_back(ToJson(step));
  return JsonLine(json);
}

std::string TechniqueAsJson(const Technique& technique) {
  Json json;
  json["name"] = technique.name;
  json["rating"] = technique.rating;
  json["title"] = technique.title;
  json["family"] = FamilyTitle(technique.family);
  json["code"] = technique.code.empty() ? Json() : Json(technique.code);
  json["needsUniqueness"] = technique.NeedsUniqueness();
  json["onRequest"] = technique.onRequest;
  json["lesson"] = technique.lesson;
  return JsonLine(json);
}

std::string StepsAsList(const std::vector<Step>& steps) {
  std::string text;
  int number = 0;
  for (const Step& step : steps) {
    text += fmt::format("{}. {}: ", ++number, step.technique->Title());
    if (step.technique->family != Family::Forcing) {
      text += step.text + '\n';
      continue;
    }
    for (int margin = 0; const StepPart& part : step.parts) {
      text += std::string(std::exchange(margin, 4) + 2 * part.depth, ' ') + part.text + '\n';
    }
  }
  return text;
}

}  // namespace qd::cli
