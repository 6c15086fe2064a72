#pragma once

#include <string>
#include <vector>

#include "sudoku/board/spot_set.h"
#include "sudoku/rules/rules.h"

namespace qd::terminal {

/// The part of a puzzle's rules that fits on the lines between cells: cages that do not overlap,
/// the dots and letters between neighbours, and the course of thermometers and arrows.
struct BoardMarks {
  struct Sum {
    sudoku::Spot cell;
    std::string text;
  };
  struct Dot {
    /// The upper or the left one of the two.
    sudoku::Spot cell;
    bool below = false;
    char32_t sign = 0;
    char32_t asciiSign = 0;
  };
  /// From a cell of a thermometer or an arrow to the next, away from the bulb.
  struct Step {
    sudoku::Spot from;
    sudoku::Spot to;
  };

  static BoardMarks Of(const sudoku::variants::Rules& rules);

  /// For each cell a number of its cage, or 0.
  sudoku::PerSpot<int> cages{sudoku::largestSize};
  std::vector<Sum> sums;
  std::vector<Dot> dots;
  sudoku::SpotSet bulbs;
  std::vector<Step> steps;
  /// The numbers, from 1, of the constraints that these show in full.
  std::vector<int> shown;
};

}  // namespace qd::terminal
