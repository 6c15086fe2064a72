#include <algorithm>
#include <bit>
#include <map>

#include "sudoku/scene/rules/outline.h"
#include "sudoku/scene/rules/style.h"

namespace qd::sudoku::rule_art {
namespace {

using variants::Constraint;
using variants::Rules;
using variants::Shape;

/// Past this many, things that overlap are drawn over each other.
constexpr int maxLanes = 3;

CellFlags CellsIn(const Rules& rules, const Constraint& constraint) {
  variants::Cells diagonal;
  if (constraint.rule->name == "diagonal-") diagonal = rules.Ray({0, 0}, 1, 1);
  if (constraint.rule->name == "diagonal+") diagonal = rules.Ray({rules.size - 1, 0}, -1, 1);
  CellFlags cells;
  for (const int cell : diagonal) cells.set(cell);
  for (const int cell : constraint.cells) cells.set(cell);
  for (const int cell : constraint.others) cells.set(cell);
  return cells;
}

/// Gives out lanes and letters, to one constraint after another.
class Arranger {
 public:
  explicit Arranger(const Rules& rules) : rules_(rules), labelsWidth_(rules.CellCount()) {}

  void Place(const Constraint& constraint, Placement& placement) {
    const Shape shape = constraint.rule->shape;
    if (placement.style.depth == Depth::Cage) {
      PlaceCage(constraint, placement);
    } else if (shape == Shape::Line || shape == Shape::Arrow) {
      placement.lane = LaneOfLine(constraint);
    } else if (shape == Shape::Clone) {
      PlaceClone(constraint, placement);
    } else if (placement.style.under == DrawShade) {
      PlaceShade(placement);
    }
  }

 private:
  using Lanes = std::array<CellFlags, maxLanes>;

  struct Copy {
    CellFlags cells;
    int letter;
    int tint;
  };
  /// The lines that pass between two cells, each with its lane.
  using Passers = std::vector<std::pair<const Constraint*, int>>;

  static int LaneOfArea(const CellFlags& cells, Lanes& lanes) {
    int lane = 0;
    while (lane + 1 < maxLanes && (lanes[lane] & cells).any()) ++lane;
    lanes[lane] |= cells;
    return lane;
  }

  void PlaceCage(const Constraint& cage, Placement& placement) {
    placement.lane = LaneOfArea(placement.cells, cages_);
    const variants::Cells firsts = FirstCellsOfPieces(placement.cells, rules_.size);
    const std::string letter = firsts.size() > 1 ? Letter(++letters_) : "";
    const std::string sum = cage.value.value_or(0) != 0 ? std::to_string(*cage.value) : "";
    for (const int cell : firsts) {
      const std::string text = cell == firsts[0] ? sum + letter : letter;
      if (text.empty()) continue;
      placement.labels.push_back({cell, text, labelsWidth_[cell]});
      labelsWidth_[cell] += LabelWidth(text);
    }
  }

  void PlaceShade(Placement& placement) {
    const int size = rules_.size;
    bool touches = false;
    for (int cell = 0; cell < rules_.CellCount(); ++cell) {
      if (!placement.cells[cell]) continue;
      const auto [row, column] = rules_.PlaceOf(cell);
      for (const variants::Place near : {variants::Place{row - 1, column},
                                         {row + 1, column},
                                         {row, column - 1},
                                         {row, column + 1}}) {
        touches = touches || (rules_.Contains(near) && shades_[0][rules_.CellAt(near)]);
      }
    }
    placement.shades = {placement.cells};
    placement.lane = LaneOfArea(placement.cells, shades_);
    if (FirstCellsOfPieces(placement.cells, size).size() > 1) placement.letter = ++letters_;
    if (touches || placement.letter != 0) placement.tint = ++tints_;
  }

  /// Three or more copies come as pairs, which then share a letter.
  void PlaceClone(const Constraint& clone, Placement& placement) {
    for (const variants::Cells* half : {&clone.cells, &clone.others}) {
      CellFlags cells;
      for (const int cell : *half) cells.set(cell);
      const auto known = std::ranges::find(copies_, cells, &Copy::cells);
      if (known != copies_.end() && (placement.letter == 0 || placement.letter == known->letter)) {
        placement.letter = known->letter;
        placement.tint = known->tint;
      } else {
        placement.shades.push_back(cells);
      }
    }
    if (placement.letter == 0) {
      placement.letter = ++letters_;
      placement.tint = ++tints_;
    }
    CellFlags shaded;
    for (const CellFlags& cells : placement.shades) {
      copies_.push_back({cells, placement.letter, placement.tint});
      shaded |= cells;
    }
    placement.lane = LaneOfArea(shaded, shades_);
  }

  /// The branches of one thermometer or arrow run together.
  static bool AreBranches(const Constraint& one, const Constraint& other) {
    if (one.rule != other.rule) return false;
    if (one.rule->shape == Shape::Arrow) return one.others == other.others;
    return StyleOf(*one.rule).depth == Depth::Thermometer;
  }

  int LaneOfLine(const Constraint& line) {
    std::vector<Passers*> steps;
    for (std::size_t at = 1; at < line.cells.size(); ++at) {
      steps.push_back(&passers_[std::minmax(line.cells[at - 1], line.cells[at])]);
    }
    const bool thin = StyleOf(*line.rule).depth == Depth::Thread;
    unsigned taken = 0;
    for (const Passers* passers : steps) {
      for (const auto& [other, lane] : *passers) {
        // A thin line shows on top of a wide one.
        const bool alike = thin == (StyleOf(*other->rule).depth == Depth::Thread);
        if (alike && !AreBranches(line, *other)) taken |= 1U << lane;
      }
    }
    const int lane = std::min(std::countr_one(taken), maxLanes - 1);
    for (Passers* passers : steps) {
      if (passers->size() < 2 * maxLanes) passers->emplace_back(&line, lane);
    }
    return lane;
  }

  const Rules& rules_;
  Lanes cages_;
  Lanes shades_;
  std::vector<double> labelsWidth_;
  std::map<std::pair<int, int>, Passers> passers_;
  std::vector<Copy> copies_;
  int letters_ = 0;
  int tints_ = 0;
};

/// What marks that would stand on one spot have in common. Nothing for any other constraint.
std::vector<int> SpotOf(const Constraint& constraint) {
  switch (constraint.rule->shape) {
    case Shape::Pair:
      return {std::ranges::min(constraint.cells), std::ranges::max(constraint.cells)};
    case Shape::Outside:
    case Shape::Diagonal:
      if (!constraint.value) return {};
      return {constraint.clue.row, constraint.clue.column, 0};
    default:
      return {};
  }
}

}  // namespace

std::string Letter(int number) {
  std::string letters;
  for (; number > 0; number = (number - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('a' + (number - 1) % 26));
  }
  return letters;
}

std::vector<Placement> Arrange(const Rules& rules) {
  std::vector<Placement> placements;
  std::map<const variants::Rule*, CellFlags> kin;
  std::map<std::vector<int>, int> marksAt;
  Arranger arranger(rules);
  for (const Constraint& constraint : rules.constraints) {
    Placement& placement =
        placements.emplace_back(Placement{StyleOf(*constraint.rule), CellsIn(rules, constraint)});
    arranger.Place(constraint, placement);
    if (!constraint.cells.empty()) kin[constraint.rule].set(constraint.cells[0]);
    if (const auto spot = SpotOf(constraint); !spot.empty()) placement.lane = marksAt[spot]++;
  }
  for (std::size_t index = 0; index < placements.size(); ++index) {
    const Constraint& constraint = rules.constraints[index];
    placements[index].kin = kin[constraint.rule];
    placements[index].lanes = std::max(1, marksAt[SpotOf(constraint)]);
  }
  return placements;
}

}  // namespace qd::sudoku::rule_art
