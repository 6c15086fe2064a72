#include "app/pages/rack_looks.h"

#include <algorithm>

#include "common/translate.h"
#include "connect4/scene/rack_scene.h"

namespace qd::app {

connect4::RackLook RackLookOf(const ConnectFourPage& page, double fall) {
  connect4::RackLook look{.board = page.board,
                          .firstColour = page.sides.front().colour,
                          .fall = fall,
                          .advised = page.advised};
  if (!page.choosing) return look;
  look.cursor = page.aim;
  if (!page.verdictsShown) return look;
  for (const std::optional<ColumnVerdict>& verdict : page.verdicts) {
    connect4::VerdictLook& shown = look.verdicts.emplace_back();
    if (!verdict) continue;
    shown = {static_cast<connect4::VerdictLook::Tone>(verdict->tone), verdict->headline,
             verdict->detail, verdict->marks};
  }
  return look;
}

SlotWords DescribeSlot(const ConnectFourPage& page, connect4::Slot slot) {
  using connect4::Token;
  const connect4::Board& board = page.board;
  const Token token = board.At(slot);
  SlotWords words{
      Tr("Column {column}, row {row}", Arg("column", slot.column + 1), Arg("row", slot.row + 1)),
      token == Token::None ? Tr("empty")
                           : page.sides.at(token == Token::First ? 0 : 1).colourTitle};
  if (slot == LatestSlot(board)) words.remarks.push_back(Tr("last move"));
  if (std::ranges::count(board.WinningSlots(), slot) != 0) {
    words.remarks.push_back(Tr("in the winning line"));
  }
  if (page.verdictsShown && slot.row == board.Height(slot.column)) {
    if (const auto& verdict = page.verdicts.at(slot.column)) words.remarks.push_back(verdict->text);
  }
  return words;
}

}  // namespace qd::app
