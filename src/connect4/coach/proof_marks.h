#pragma once

#include <span>

#include "connect4/board/marks.h"
#include "connect4/coach/proof.h"

// Reasons as marks for the board that their moves start on.
namespace qd::connect4 {

/// The whole proof: its moves as ghosts, and the threats, lines and strategy that then decide.
Marks ProofMarks(const Proof& proof);

/// One sentence of a proof whose moves begin `line`: those played so far as ghosts, and the cells
/// that it speaks of.
Marks StatementMarks(const Statement& statement, const Proof& proof, std::span<const int> line);

/// Every threat on the board, with odd and even rows.
Marks ThreatMarks(const Board& board);

/// Those on top of other marks.
Marks WithThreats(Marks marks, const Board& board);

/// Turns the first `count` ghosts, or all that there are, into discs of the board.
void PlayGhosts(Board& board, Marks& marks, int count = Shape::largestSide * Shape::largestSide);

}  // namespace qd::connect4
