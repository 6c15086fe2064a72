#include <algorithm>

#include "sudoku/scene/rules/rule_scene.h"
#include "sudoku/scene/rules/style.h"

namespace qd::sudoku {
namespace {

using variants::Shape;

/// The key shows the second and third cells of the second row of a grid of this size.
constexpr int keyGridSize = 9;
constexpr int keyLeft = keyGridSize + 1;
constexpr int keyRight = keyLeft + 1;

variants::Constraint ExampleOf(const variants::Rule& rule) {
  variants::Constraint example{&rule, {keyLeft, keyRight}};
  switch (rule.shape) {
    case Shape::Marks:
    case Shape::Corner:
      example.digits = {1, 2, 7};
      break;
    case Shape::Arrow:
      example.others = {keyLeft};
      break;
    case Shape::Clone:
      return {&rule, {keyLeft}, {keyRight}};
    case Shape::Outside:
      return {.rule = &rule, .cells = {keyRight}, .value = 5, .clue = {1, 1}};
    case Shape::Diagonal:
      return {.rule = &rule, .cells = {keyRight + keyGridSize}, .value = 9, .clue = {1, 1}};
    default:
      break;
  }
  if (rule.value == variants::ValueKind::Roman) example.value = 10;
  if (rule.shape == Shape::Group && rule.value == variants::ValueKind::Number) example.value = 12;
  return example;
}

}  // namespace

void DrawRuleKey(scene::Scene& scene, const scene::Rect& box, const variants::Rule& rule) {
  if (rule.shape == Shape::Regions || rule.shape == Shape::Flag || rule.shape == Shape::Negative) {
    return;
  }
  const double side = std::min(box.width / 2, box.height);
  const scene::Point corner = box.Centre() - scene::Point{2, 1.5} * side;
  const RuleLayout layout = RuleLayout::Even(keyGridSize, corner, side);
  variants::Rules rules = variants::Rules::OfSize(keyGridSize);
  rules.constraints = {ExampleOf(rule)};
  const RuleScene example(rules);
  const RuleView view{.onPaper = true};
  example.DrawUnder(scene, layout, view);
  rule_art::Canvas canvas(scene, layout);
  for (const int cell : {keyLeft, keyRight}) {
    if (cell == keyLeft && (rule.shape == Shape::Outside || rule.shape == Shape::Diagonal))
      continue;
    canvas.Square(canvas.Centre(cell), 1, {}, canvas.Stroke(scene::Role::CellLine, 0.025));
  }
  example.DrawOver(scene, layout, view);
}

}  // namespace qd::sudoku
