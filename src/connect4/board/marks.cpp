#include "connect4/board/marks.h"

#include <algorithm>

namespace qd::connect4 {
namespace {

template <typename Slots>
bool Among(const Slots& slots, Slot slot) {
  return std::find(slots.begin(), slots.end(), slot) != slots.end();
}

SlotMark InEmptySlot(const Board& board, const Marks& marks, Slot slot) {
  using Kind = SlotMark::Kind;
  int row = board.Height(slot.column);
  for (int index = 0; index < std::ssize(marks.ghosts); ++index) {
    if (marks.ghosts[index] != slot.column || row++ != slot.row) continue;
    return {Kind::Ghost, index % 2 == 0 ? board.ToMove() : Opponent(board.ToMove()), index + 1};
  }
  SlotMark mark;
  for (const Threat& threat : marks.threats) {
    if (threat.slot != slot) continue;
    const bool both = mark.kind == Kind::Threat && mark.player != threat.player;
    mark = {Kind::Threat, both ? Token::None : threat.player};
  }
  if (mark.kind == Kind::Threat) return mark;
  if (slot == marks.crossed) return {Kind::Crossed};
  if (Among(marks.secured, slot)) return {Kind::Secured, marks.keeper};
  for (int index = 0; index < std::ssize(marks.pairs); ++index) {
    if (Among(marks.pairs[index], slot)) return {Kind::Paired, Token::None, index + 1};
  }
  return mark;
}

}  // namespace

SlotMark MarkAt(const Board& board, const Marks& marks, Slot slot) {
  SlotMark mark = board.At(slot) == Token::None ? InEmptySlot(board, marks, slot) : SlotMark();
  mark.lit = Among(marks.lit, slot);
  for (const std::vector<Slot>& line : marks.lines) mark.lit = mark.lit || Among(line, slot);
  return mark;
}

}  // namespace qd::connect4
