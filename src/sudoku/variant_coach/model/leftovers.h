#pragma once

#include <memory>
#include <vector>

#include "sudoku/variant_coach/model/clue.h"

namespace qd::sudoku::variants::coach {

struct Group;
class Model;

/// The law of leftovers. Some lines and as many regions hold the same digits, and so do the cells
/// that are only in the lines, which come first, and those that are only in the regions.
class LeftoverClue : public Clue {
 public:
  LeftoverClue(const CellMask& onlyInLines, const CellMask& onlyInRegions, const Setting& setting);

  CellMask inLines;
  std::vector<const Group*> lines;
  std::vector<const Group*> regions;

 private:
  Verdict Reckon(ClueDigits digits, Depth depth) const override;
};

/// Those of a few cells; none with the usual boxes, where pointing says the same.
std::vector<std::unique_ptr<Clue>> ListLeftovers(const Model& model);

}  // namespace qd::sudoku::variants::coach
