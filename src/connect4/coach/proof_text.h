#pragma once

#include <string>
#include <vector>

#include "connect4/coach/proof.h"
#include "connect4/engine/verdict.h"

namespace qd::connect4 {

/// Such as "column 3, row 5".
std::string SlotInWords(Slot slot);

/// Columns as players write them: "4 5 3".
std::string ColumnsInWords(const std::vector<int>& columns);

/// What the idea does once the lead is played, as a clause without a full stop: "Red has a double
/// threat, in columns 2 and 6".
std::string ProofClause(const Proof& proof, const PlayerNames& names);

/// The lead and that clause as a sentence about the move before: "After the reply 4, Red has...".
std::string ProofSummary(const Proof& proof, const PlayerNames& names);

/// As much of a line without an idea as is worth drawing and naming.
std::vector<int> StartOfLine(std::vector<int> line);

/// The sentence that takes a summary's place where there is no proof but best play.
std::string SearchSummary(const std::vector<int>& line);

/// The whole proof, a step to a sentence, from the board that its moves start on.
std::vector<Statement> ProofSentences(const Board& board, const Proof& proof,
                                      const PlayerNames& names);

/// The sentences' texts in a row.
std::string JoinedText(const std::vector<Statement>& sentences);

}  // namespace qd::connect4
