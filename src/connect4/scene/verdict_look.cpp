#include "connect4/scene/verdict_look.h"

#include "common/translate.h"
#include "connect4/engine/verdict.h"

namespace qd::connect4 {

VerdictLook LookOf(const Verdict& verdict) {
  VerdictLook look;
  // Translators: One ASCII character, before a number of moves above a column.
  const std::string win = Tr(MsgIn("a win", "W"));
  // Translators: One ASCII character, before a number of moves above a column.
  const std::string loss = Tr(MsgIn("a loss", "L"));
  for (int width = 1; std::string & brief : look.brief) {
    brief = FittedVerdict(verdict, width++);
    if (brief[0] == 'W' || brief[0] == 'L') brief.replace(0, 1, brief[0] == 'W' ? win : loss);
  }
  if (verdict.winner == Token::None) {
    look.headline = verdict.exact ? Tr("Draw") : Tr("Even?");
    return look;
  }
  const bool wins = verdict.winner == verdict.mover;
  look.tone = wins ? VerdictLook::Tone::Good : VerdictLook::Tone::Bad;
  if (verdict.moves == 0) {
    look.headline = wins ? Tr("Ahead?") : Tr("Behind?");
    return look;
  }
  look.headline = wins ? Tr("Win") : Tr("Loss");
  // Translators: The number of moves, under "Win" or "Loss" in a small box.
  look.detail = verdict.exact ? TrPlural("in {count}", "in {count}", verdict.moves)
                              : TrPlural("in {count}?", "in {count}?", verdict.moves);
  return look;
}

}  // namespace qd::connect4
