#include "app/pages/rack_looks.h"

#include <algorithm>

#include "common/translate.h"
#include "connect4/scene/mark_text.h"
#include "connect4/scene/rack_scene.h"

namespace qd::app {
namespace {

using connect4::Token;

std::string MarkInWords(const connect4::RackLook& look, const connect4::SlotMark& mark) {
  using Kind = connect4::SlotMark::Kind;
  if (mark.kind == Kind::None) return {};
  if (mark.kind == Kind::Paired) {
    return Tr("pair {letter}", Arg("letter", connect4::PairLetter(mark.number)));
  }
  if (mark.kind == Kind::Crossed) return Tr("the move that was played");
  if (mark.player == Token::None) return Tr("a threat of both players");
  const std::string name = ColourTitle(look.ColourOf(mark.player));
  const auto player = Arg("player", name);
  if (mark.kind == Kind::Threat) return Tr("a threat of {player}", player);
  if (mark.kind == Kind::Secured) return Tr("secured by {player}", player);
  return Tr("next move {number}, by {player}", player, Arg("number", mark.number));
}

}  // namespace

connect4::RackLook RackLookOf(const ConnectFourPage& page, double fall) {
  connect4::RackLook look{.board = page.board,
                          .firstColour = page.sides.front().colour,
                          .fall = fall,
                          .advised = page.advised,
                          .marks = page.marks};
  if (!page.choosing) return look;
  look.cursor = page.aim;
  if (!page.verdictsShown) return look;
  for (const std::optional<ColumnVerdict>& verdict : page.verdicts) {
    connect4::VerdictLook& shown = look.verdicts.emplace_back();
    if (!verdict) continue;
    shown = {static_cast<connect4::VerdictLook::Tone>(verdict->tone), verdict->headline,
             verdict->detail, verdict->marks, verdict->text};
  }
  return look;
}

SlotWords DescribeSlot(const connect4::RackLook& look, connect4::Slot slot) {
  const connect4::Board& board = look.board;
  const Token token = board.At(slot);
  SlotWords words{
      Tr("Column {column}, row {row}", Arg("column", slot.column + 1), Arg("row", slot.row + 1)),
      token == Token::None ? Tr("empty") : ColourTitle(look.ColourOf(token))};
  const auto remark = [&](bool fits, const std::string& text) {
    if (fits && !text.empty()) words.remarks.push_back(text);
  };
  const connect4::SlotMark mark = MarkAt(board, look.marks, slot);
  remark(slot == LatestSlot(board), Tr("last move"));
  remark(std::ranges::count(board.WinningSlots(), slot) != 0, Tr("in the winning line"));
  remark(true, MarkInWords(look, mark));
  remark(mark.lit, Tr("marked"));
  remark(slot == look.advised, Tr("the best move"));
  if (!look.verdicts.empty() && slot.row == board.Height(slot.column)) {
    remark(true, look.verdicts.at(slot.column).text);
  }
  return words;
}

}  // namespace qd::app
