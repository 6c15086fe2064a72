#pragma once

#include <vector>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_coach/model/clue.h"

namespace qd::sudoku::variants::coach {

/// A clue that reads along a line, such as a sandwich. A rough look lets digits repeat.
class MachineClue : public Clue {
 public:
  MachineClue(const Machine& machine, const Setting& setting);

 private:
  class Reading;

  Verdict Reckon(ClueDigits digits, Depth depth) const override;

  /// By the state that they leave.
  std::vector<std::vector<Move>> moves_;
  int last_;
  int total_;
  bool allDiffer_ = true;
};

}  // namespace qd::sudoku::variants::coach
