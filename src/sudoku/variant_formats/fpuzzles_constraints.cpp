#include "sudoku/variant_formats/fpuzzles_constraints.h"

#include "sudoku/variant_formats/fpuzzles_fields.h"

namespace qd::sudoku::variants::fpuzzles {
namespace {

class ConstraintReader : FieldReader {
 public:
  ConstraintReader(const Rule& rule, Rules& rules)
      : FieldReader(rule.name, rules), rule_(rule), rules_(rules) {}

  void ReadAll(const Json& value) {
    if (rule_.shape == Shape::Flag) {
      if (Flag(value)) Add({});
      return;
    }
    for (const Json& item : List(value)) Read(item);
  }

 private:
  void Add(Constraint constraint) {
    constraint.rule = &rule_;
    rules_.constraints.push_back(std::move(constraint));
    if (rules_.constraints.size() > maxConstraints) Validate(rules_);
  }

  std::optional<int> Value(const Json& item) const {
    const Json& value = Member(item, "value");
    if (rule_.value == ValueKind::Number) return Number(value);
    const std::string text = Lowercase(Trim(Text(value)));
    if (text.empty()) return std::nullopt;
    if (rule_.value == ValueKind::Roman && (text == "x" || text == "v"))
      return text == "x" ? 10 : 5;
    Refuse(Msg("'{part}' cannot have the value {value}"), value);
  }

  void Read(const Json& item) {
    const Json& cells = Member(item, "cells");
    switch (rule_.shape) {
      case Shape::Cell:
        RequireObject(item, {"cell", "value"});
        return Add({.cells = {Cell(Member(item, "cell"))}, .value = Value(item)});
      case Shape::Corner:
        RequireObject(item, {"cells", "values"});
        return Add({.cells = CellList(cells), .digits = DigitList(Member(item, "values"))});
      case Shape::Clone:
        RequireObject(item, {"cells", "cloneCells"});
        return Add({.cells = CellList(cells), .others = CellList(Member(item, "cloneCells"))});
      case Shape::Line:
        return ReadLines(item);
      case Shape::Arrow:
        return ReadArrow(item);
      case Shape::Outside:
        return ReadOutsideClue(item);
      case Shape::Diagonal:
        return ReadDiagonalClue(item);
      default:
        RequireObject(item, {"cells", "value"});
        return Add({.cells = CellList(cells), .value = Value(item)});
    }
  }

  void ReadLines(const Json& item) {
    RequireObject(item, {"lines", "value"});
    if (!item.contains("lines")) Refuse(Msg("'{part}' lacks the field {value}"), "lines");
    for (const Json& line : List(item["lines"]))
      Add({.cells = CellList(line), .value = Value(item)});
  }

  void ReadArrow(const Json& item) {
    RequireObject(item, {"cells", "lines"});
    const Cells bulb = CellList(Member(item, "cells"));
    const Json::array_t& lines = List(Member(item, "lines"));
    if (lines.empty()) Add({.others = bulb});
    for (const Json& line : lines) {
      Cells cells = CellList(line);
      if (!cells.empty() && !bulb.empty() && std::ranges::count(bulb, cells[0]) == 0) {
        Refuse(Msg("'{part}' has a line that starts at {value}, outside its bulb"), line[0]);
      }
      Add({.cells = std::move(cells), .others = bulb});
    }
  }

  void AddClue(const Json& item, Place clue, int down, int across) {
    Cells cells = rules_.Ray({clue.row + down, clue.column + across}, down, across);
    if (rules_.Contains(clue) || cells.empty()) RefuseClue(item);
    Add({.cells = std::move(cells), .value = Value(item), .clue = clue});
  }

  [[noreturn]] void RefuseClue(const Json& item) const {
    Refuse(Msg("'{part}' at {value} does not point into the grid from outside"), item["cell"]);
  }

  void ReadOutsideClue(const Json& item) {
    RequireObject(item, {"cell", "value"});
    const Place clue = PlaceNamed(Member(item, "cell"));
    const auto inwards = [&](int index) { return index < 0 ? 1 : index == rules_.size ? -1 : 0; };
    if ((inwards(clue.row) == 0) == (inwards(clue.column) == 0)) RefuseClue(item);
    AddClue(item, clue, inwards(clue.row), inwards(clue.column));
  }

  void ReadDiagonalClue(const Json& item) {
    RequireObject(item, {"cell", "direction", "cells", "value"});
    const std::string way = Text(Member(item, "direction"));
    if (!IsAmong(way, {"UL", "UR", "DL", "DR"})) {
      Refuse(Msg("'{part}' has the direction {value}, which is not UL, UR, DL or DR"), way);
    }
    AddClue(item, PlaceNamed(Member(item, "cell")), way[0] == 'U' ? -1 : 1, way[1] == 'L' ? -1 : 1);
    const Cells listed = CellList(Member(item, "cells"));
    if (!listed.empty() && !std::ranges::is_permutation(listed, rules_.constraints.back().cells)) {
      Refuse(Msg("'{part}' at {value} lists other cells than its diagonal's"), item["cell"]);
    }
  }

  const Rule& rule_;
  Rules& rules_;
};

}  // namespace

void ReadConstraints(const Rule& rule, const Json& value, Rules& rules) {
  ConstraintReader(rule, rules).ReadAll(value);
}

}  // namespace qd::sudoku::variants::fpuzzles
