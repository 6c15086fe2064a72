#include "connect4/coach/proof_marks.h"

#include <algorithm>
#include <cstdlib>

#include "connect4/coach/live_lines.h"

namespace qd::connect4 {
namespace {

bool FormALine(const std::vector<Slot>& cells) {
  if (std::ssize(cells) < Shape::shortestLine) return false;
  const auto step = [&](std::size_t index) {
    return Slot{cells[index].column - cells[index - 1].column,
                cells[index].row - cells[index - 1].row};
  };
  for (std::size_t index = 2; index < cells.size(); ++index) {
    if (step(index) != step(1)) return false;
  }
  return std::abs(step(1).column) <= 1 && std::abs(step(1).row) <= 1;
}

}  // namespace

Marks ProofMarks(const Proof& proof) {
  Marks marks{.ghosts = proof.lead};
  marks.ghosts.insert(marks.ghosts.end(), proof.forced.begin(), proof.forced.end());
  for (const Slot slot : proof.threats) marks.threats.push_back({proof.player, slot});
  // A strategy may list many more lines, which only stop the other side's.
  const std::size_t aims = std::max<std::size_t>(proof.threats.size(), 1);
  marks.lines = proof.lines;
  marks.lines.resize(proof.wins ? std::min(aims, proof.lines.size()) : 0);
  for (const CellPair& pair : proof.strategy.pairs) {
    marks.keeper = proof.player;
    if (pair.kind == CellPair::Kind::Claim) {
      marks.secured.push_back(pair.second);
    } else {
      marks.pairs.push_back({pair.first, pair.second});
    }
  }
  marks.rows =
      !marks.secured.empty() || proof.idea == Idea::OddThreat || proof.idea == Idea::EvenThreat;
  return marks;
}

Marks StatementMarks(const Statement& statement, const Proof& proof, std::span<const int> line) {
  const auto played = std::min<std::size_t>(statement.played, line.size());
  const bool arrived = played >= proof.lead.size() + proof.forced.size();
  Marks marks = arrived ? ProofMarks(proof) : Marks();
  marks.ghosts.assign(line.begin(), line.begin() + static_cast<int>(played));
  // Discs of the lead and secured cells may lie in a row by chance.
  const bool ofALine = played > proof.lead.size()
                           ? FormALine(statement.cells)
                           : std::ranges::count(proof.lines, statement.cells) != 0;
  if (ofALine) {
    marks.lines = {statement.cells};
  } else {
    marks.lit = statement.cells;
  }
  return marks;
}

Marks ThreatMarks(const Board& board) { return WithThreats({}, board); }

Marks WithThreats(Marks marks, const Board& board) {
  if (board.IsOver()) return marks;
  for (const Threat& threat : AllThreats(board)) marks.threats.push_back(threat);
  marks.rows = true;
  return marks;
}

void PlayGhosts(Board& board, Marks& marks, int count) {
  const auto end = marks.ghosts.begin() + std::min<std::ptrdiff_t>(count, std::ssize(marks.ghosts));
  for (auto ghost = marks.ghosts.begin(); ghost != end; ++ghost) board.Play(*ghost);
  marks.ghosts.erase(marks.ghosts.begin(), end);
}

}  // namespace qd::connect4
