#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

#include "common/text.h"
#include "scene/palette.h"
#include "sudoku/scene/rules/drawings.h"

namespace qd::sudoku::rule_art {
namespace {

using Json = nlohmann::json;
using Kind = Drawing::Kind;
using variants::Rules;

constexpr std::size_t maxDrawings = 2048;
constexpr std::size_t maxTextBytes = 60;

const Json& Member(const Json& object, const char* key) {
  static const Json null;
  const auto found = object.find(key);
  return found == object.end() ? null : *found;
}

std::string TextOf(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() ? value.dump() : "";
}

double NumberOf(const Json& value, double usual, double least, double most) {
  return value.is_number() ? std::clamp(value.get<double>(), least, most) : usual;
}

/// The players' colour that is nearest in hue.
Role RoleOfHue(scene::Rgba colour) {
  constexpr std::pair<double, Role> upTo[] = {{15, red},     {40, orange}, {70, yellow},
                                              {155, green},  {185, teal},  {250, blue},
                                              {305, purple}, {345, pink}};
  const double angle = std::atan2(std::numbers::sqrt3 * (colour.green - colour.blue),
                                  2 * colour.red - colour.green - colour.blue);
  const double hue = std::fmod(angle * 180 / std::numbers::pi + 360, 360);
  for (const auto& [end, role] : upTo) {
    if (hue < end) return role;
  }
  return red;
}

/// A colour such as `#FFA0A0`, chosen for white paper, as an ink that suits any theme. It is no
/// stronger than `most`, so that digits can be read on it.
Ink InkOf(const Json& value, const Ink& usual, double most) {
  const std::string text = TextOf(value);
  std::uint32_t rgb = 0;
  if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) return usual;
  if (std::from_chars(&text[1], &text[7], rgb, 16).ptr != &text[7]) return usual;
  if (text.size() == 9 && text.ends_with("00")) return {};
  const scene::Rgba colour = scene::Rgba::FromHex(rgb);
  const auto [low, high] = std::minmax({colour.red, colour.green, colour.blue});
  if (high - low < 0.1) return Ink::Tint(Role::Text, std::min(most, 1.0 - low));
  return Ink::Tint(RoleOfHue(colour), std::min(most, 1.2 - low));
}

/// Gives a drawing its places. False unless the names are all of cells or of places beside them.
bool Locate(Drawing& drawing, const Json& names, const Rules& rules) {
  if (!names.is_array() || names.size() > variants::maxCellsInConstraint) return false;
  for (const Json& item : names) {
    const std::optional<variants::Place> place = variants::ParsePlace(TextOf(item), rules.size);
    if (!place) return false;
    drawing.places.push_back(*place);
    if (rules.Contains(*place)) drawing.cells.set(rules.CellAt(*place));
  }
  return drawing.kind == Kind::Cage ? drawing.cells.any() : !drawing.places.empty();
}

/// Whether a line that the rules already draw runs through the same cells.
bool IsCopyOfLine(const Drawing& line, const Rules& rules) {
  const auto placeOf = [&](int cell) { return rules.PlaceOf(cell); };
  return std::ranges::any_of(rules.constraints, [&](const variants::Constraint& constraint) {
    return constraint.rule->shape == variants::Shape::Line &&
           std::ranges::equal(constraint.cells, line.places, {}, placeOf);
  });
}

void ReadLines(const Json& item, const Rules& rules, std::vector<Drawing>& drawings) {
  for (const Json& names : Member(item, "lines")) {
    // The site gives the width in halves of a side.
    Drawing line{.width = NumberOf(Member(item, "width"), 0.5, 0.04, 2) / 2};
    line.edge =
        InkOf(Member(item, "outlineC"), Ink::Tint(Role::Text, 0.2), line.width > 0.08 ? 0.4 : 0.7);
    if (Locate(line, names, rules) && !IsCopyOfLine(line, rules)) drawings.push_back(line);
  }
}

/// A setter's words speak of black and white dots, so a dark theme must not swap them.
void KeepBlackAndWhite(Drawing& dot) {
  const bool black = dot.fill == Ink::Tint(Role::Text, 1);
  if (!black && dot.fill != Ink::Tint(Role::Text, 0)) return;
  dot.fill = black ? Role::Shadow : Role::Light;
  dot.textInk = black ? Role::Light : Role::Shadow;
}

void ReadShape(const Json& item, Kind kind, const Rules& rules, std::vector<Drawing>& drawings) {
  Drawing shape{kind};
  const std::string text = TextOf(Member(item, "value"));
  if (text.size() <= maxTextBytes) shape.text = Printable(text);
  shape.width = NumberOf(Member(item, "width"), 0.5, 0.02, rules.size);
  shape.height = NumberOf(Member(item, kind == Kind::Text ? "size" : "height"), 0.5, 0.02,
                          kind == Kind::Text ? 2 : rules.size);
  shape.angle = NumberOf(Member(item, "angle"), 0, -360, 360) * std::numbers::pi / 180;
  if (!Locate(shape, Member(item, "cells"), rules)) return;
  const bool underDigits = !shape.LiesOver() && shape.cells.any();
  shape.fill = InkOf(Member(item, "baseC"), {}, underDigits ? 0.4 : 1);
  // White under the digits would hide the colours of the cell.
  if (underDigits) shape.fill = shape.fill.Faded(0.75);
  shape.edge = InkOf(Member(item, "outlineC"), Role::Text, 0.8);
  shape.textInk = InkOf(Member(item, "fontC"), Role::Text, 1);
  if (shape.kind != Kind::Text && shape.LiesOver()) KeepBlackAndWhite(shape);
  drawings.push_back(std::move(shape));
}

/// Whether a tool says that it made the drawing for a rule that the puzzle also states.
bool IsMadeForRule(const Json& item, const Rules& rules) {
  std::string name = Lowercase(TextOf(Member(item, "fromConstraint")));
  std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-'; });
  const variants::Rule* const rule = variants::FindRule(name);
  return std::ranges::count(rules.constraints, rule, &variants::Constraint::rule) > 0;
}

}  // namespace

std::vector<Drawing> ReadDrawings(std::string_view members, const Rules& rules) {
  constexpr std::pair<const char*, Kind> keys[] = {{"line", Kind::Line},
                                                   {"rectangle", Kind::Rectangle},
                                                   {"circle", Kind::Circle},
                                                   {"cage", Kind::Cage},
                                                   {"text", Kind::Text}};
  std::vector<Drawing> drawings;
  if (members.empty()) return drawings;
  const Json object = Json::parse("{" + std::string(members.substr(1)) + "}", nullptr, false);
  for (const auto& [key, kind] : keys) {
    for (const Json& item : Member(object, key)) {
      if (drawings.size() >= maxDrawings || IsMadeForRule(item, rules)) continue;
      if (kind == Kind::Line) {
        ReadLines(item, rules, drawings);
      } else {
        ReadShape(item, kind, rules, drawings);
      }
    }
  }
  return drawings;
}

}  // namespace qd::sudoku::rule_art
