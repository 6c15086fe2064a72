#include "connect4/scene/mark_text.h"

#include <fmt/core.h>

#include <string_view>

#include "common/lists.h"
#include "common/translate.h"

namespace qd::connect4 {
namespace {

char InitialOf(const RackLook& look, Token player) {
  return look.ColourOf(player) == Colour::Red ? 'R' : 'Y';
}

std::string CellText(const RackLook& look, Slot slot) {
  const SlotMark mark = MarkAt(look.board, look.marks, slot);
  if (mark.kind != SlotMark::Kind::None) return MarkSign(look, mark);
  if (slot == look.advised) return "*";
  const Token token = look.board.At(slot);
  const char face = token == Token::None ? '.' : InitialOf(look, token);
  return mark.lit ? std::string{'<', face, '>'} : std::string{face};
}

/// A line for above the board; none without verdicts.
std::string VerdictRow(const RackLook& look) {
  std::string text;
  for (int column = 0; column < std::ssize(look.verdicts); ++column) {
    text += fmt::format(" {:^3}", look.board.HasRoom(column) ? look.verdicts[column].brief[2] : "");
  }
  return text.empty() ? text : "  " + text + '\n';
}

}  // namespace

std::string PairLetter(int number) {
  constexpr std::string_view letters = "abcdefghijkmnpqstuvwz";
  return {letters[(number - 1) % letters.size()]};
}

std::string MarkSign(const RackLook& look, const SlotMark& mark) {
  using Kind = SlotMark::Kind;
  if (mark.kind == Kind::None) return {};
  if (mark.kind == Kind::Paired) return PairLetter(mark.number);
  if (mark.kind == Kind::Crossed) return "x";
  if (mark.player == Token::None) return "!!";
  const std::string initial(ColourName(look.ColourOf(mark.player)).substr(0, 1));
  if (mark.kind == Kind::Ghost) return initial + std::to_string(mark.number);
  return initial + (mark.kind == Kind::Threat ? "!" : "+");
}

std::string MarksKey(const RackLook& look) {
  const Marks& marks = look.marks;
  return JoinSentences(
      {marks.ghosts.empty() ? "" : Tr("Numbers give the order of play."),
       marks.threats.empty() ? "" : Tr("! is a threat."),
       marks.crossed ? Tr("x is the move that was played.") : "",
       marks.secured.empty() ? "" : Tr("+ is a secured cell."),
       marks.pairs.empty() ? "" : Tr("Cells with the same small letter are a pair.")});
}

std::string RackText(const RackLook& look) {
  if (look.marks == Marks() && !look.advised && look.verdicts.empty()) {
    return look.board.DisplayCells({InitialOf(look, Token::First), InitialOf(look, Token::Second)});
  }
  const Shape& shape = look.board.GetShape();
  std::string text = VerdictRow(look);
  for (int row = shape.height - 1; row >= 0; --row) {
    text += " |";
    for (int column = 0; column < shape.width; ++column) {
      text += fmt::format(" {:^3}", CellText(look, {column, row}));
    }
    text += " |";
    if (look.marks.rows) {
      text += ' ' + Tr(row % 2 == 0 ? Msg("{row} odd") : Msg("{row} even"), Arg("row", row + 1));
    }
    text += '\n';
  }
  text += fmt::format(" +{:-<{}}+\n ", "", shape.width * 4 + 1);
  for (int number = 1; number <= shape.width; ++number) text += fmt::format("{:>4}", number);
  const bool starred = look.advised && CellText(look, *look.advised) == "*";
  const std::string key = JoinSentences({MarksKey(look), starred ? Tr("* is the best move.") : ""});
  return text + '\n' + (key.empty() ? "" : key + '\n');
}

}  // namespace qd::connect4
