#include "connect4/puzzles/nudge.h"

#include <algorithm>

#include "common/lists.h"
#include "common/random.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_marks.h"
#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

/// The discs that those lines already have.
std::vector<Slot> DiscsOn(const Board& board, const std::vector<std::vector<Slot>>& lines) {
  std::vector<Slot> discs;
  for (const std::vector<Slot>& line : lines) {
    for (const Slot slot : line) {
      if (board.At(slot) != Token::None && std::ranges::count(discs, slot) == 0) {
        discs.push_back(slot);
      }
    }
  }
  return discs;
}

/// The right column and up to two others, which are the same each time.
Exhibit Shortlist(const Board& board, int right, std::optional<int> ruledOut) {
  std::vector<int> columns = OpenColumns(board);
  std::erase_if(columns, [&](int column) { return column == right || column == ruledOut; });
  Random(board.DiscCount()).Shuffle(columns);
  columns.resize(std::min<std::size_t>(columns.size() / 2, 2));
  columns.push_back(right);
  std::ranges::sort(columns);
  Exhibit hint{board, {.threats = AllThreats(board)}};
  std::vector<std::string> numbers;
  for (const int column : columns) {
    hint.marks.lit.push_back(LandingSlot(board, column));
    numbers.push_back(std::to_string(column + 1));
  }
  hint.text = Tr("Try column {columns}.", Arg("columns", OrList(numbers)));
  return hint;
}

}  // namespace

Exhibit Nudge(const Board& board, int right, const std::optional<Proof>& win,
              const PlayerNames& names, std::optional<int> ruledOut) {
  for (const Token side : {board.ToMove(), Opponent(board.ToMove())}) {
    if (!board.WouldWin(right, side)) continue;
    return {board,
            {.lit = DiscsOn(board, {LineThrough(board, {side, LandingSlot(board, right)})})},
            Tr("{player} has a line that lacks one disc.", Arg("player", names.Of(side)))};
  }
  if (!win) return Shortlist(board, right, ruledOut);
  const Marks marks = ProofMarks(*win);
  // What follows a first threat is a sequence as a whole.
  const bool forcing = win->idea < Idea::PlayingUnder && !marks.ghosts.empty() &&
                       WinningColumn(After(board, right), board.ToMove());
  const std::string idea =
      Tr("The idea: {idea}.", Arg("idea", IdeaTitle(forcing ? Idea::ForcedSequence : win->idea)));
  // The lines of a strategy, or of what comes later, say little about the first move.
  Exhibit hint = Shortlist(board, right, ruledOut);
  if (win->idea < Idea::PlayingUnder && marks.ghosts.empty()) {
    hint = {board, {.lit = DiscsOn(board, marks.lines)}, Tr("Look at the lit discs.")};
  }
  hint.marks.rows = marks.rows;
  hint.text = JoinSentences({idea, hint.text});
  return hint;
}

}  // namespace qd::connect4
