#pragma once

#include <algorithm>

#include "connect4/board/notation.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_marks.h"
#include "connect4/coach/strategy.h"
#include "connect4/engine/moves.h"
#include "connect4/puzzles/exercise.h"

namespace qd::connect4 {

/// Puts the marks on a slide. Columns and rows count from 1 here, as they do on the screen.
class SlideMaker {
 public:
  SlideMaker(std::string_view moves, std::string text)
      : slide_{ParseMoves(moves), {}, std::move(text)} {}

  operator Exhibit() const { return slide_; }  // NOLINT(google-explicit-constructor): for lists.

  SlideMaker& Ghosts(std::string_view columns) {
    for (const char column : columns) slide_.marks.ghosts.push_back(column - '1');
    return *this;
  }

  /// Every threat that is there after the ghosts so far, with its line.
  SlideMaker& Threats() {
    const Board board = AfterAll(slide_.board, slide_.marks.ghosts);
    for (const Threat& threat : AllThreats(board)) {
      slide_.marks.threats.push_back(threat);
      slide_.marks.lines.push_back(LineThrough(board, threat));
    }
    return *this;
  }

  /// The lines that a disc in that column would turn into threats.
  SlideMaker& LinesOf(char column) {
    const Board board = After(slide_.board, column - '1');
    for (const Threat& threat : AllThreats(board)) {
      slide_.marks.lines.push_back(LineThrough(board, threat));
    }
    return *this;
  }

  /// The lines through a cell that Red has room for.
  SlideMaker& RoomThrough(int column, int row) {
    const Slot slot{column - 1, row - 1};
    for (std::vector<Slot>& line : LinesWithGap(slide_.board, Token::First, slot)) {
      slide_.marks.lines.push_back(std::move(line));
    }
    slide_.marks.lit.push_back(slot);
    return *this;
  }

  /// Lights the playable cells of those columns.
  SlideMaker& Playable(std::string_view columns) {
    for (const char column : columns) {
      slide_.marks.lit.push_back(LandingSlot(slide_.board, column - '1'));
    }
    return *this;
  }

  template <typename Test>
  SlideMaker& LitWhere(const Test& test) {
    for (const Slot slot : EmptyCells()) {
      if (test(slot.column + 1, slot.row + 1)) slide_.marks.lit.push_back(slot);
    }
    return *this;
  }

  /// In text a line looks like lit cells.
  SlideMaker& WithoutLines() {
    slide_.marks.lines.clear();
    return *this;
  }

  SlideMaker& Rows() {
    slide_.marks.rows = true;
    return *this;
  }

  /// Gives Yellow each cell of an even row that is empty after the ghosts.
  SlideMaker& EvenCells() {
    slide_.marks.keeper = Token::Second;
    for (const Slot slot : EmptyCells()) {
      if (slot.row % 2 == 1) slide_.marks.secured.push_back(slot);
    }
    return Rows();
  }

  /// The line that Yellow's strategy wins with, and its pairs.
  SlideMaker& WinningLine() {
    slide_.marks.lines = StrategyMarks().lines;
    return *this;
  }
  SlideMaker& Pair() {
    slide_.marks.keeper = Token::Second;
    slide_.marks.pairs = StrategyMarks().pairs;
    for (const LiveLine& line : LiveLines(slide_.board, Token::First)) {
      const auto isGap = [&](Slot slot) { return std::ranges::count(line.Gaps(), slot) != 0; };
      if (std::ranges::all_of(slide_.marks.pairs.front(), isGap)) {
        slide_.marks.lines.push_back(line.Cells(slide_.board.GetShape()));
      }
    }
    return *this;
  }

 private:
  Marks StrategyMarks() const {
    return ProofMarks(ProveByStrategy(slide_.board, Aim::Win).value());
  }

  std::vector<Slot> EmptyCells() const {
    const Board board = AfterAll(slide_.board, slide_.marks.ghosts);
    std::vector<Slot> slots;
    for (int column = 0; column < board.GetShape().width; ++column) {
      for (int row = board.Height(column); row < board.GetShape().height; ++row) {
        slots.push_back({column, row});
      }
    }
    return slots;
  }

  Exhibit slide_;
};

}  // namespace qd::connect4
