#include "terminal/connect4/play_panel.h"

#include <fmt/core.h>

#include "connect4/board/notation.h"
#include "terminal/connect4/rack.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {

using connect4::Token;
using Work = connect4::Controller::Work;

void PlayPanel::Draw(Page& page, Rect side, const std::string& message, std::optional<int> aim) {
  DrawPlayers(page, side);
  scroller_.Draw(page, side.Below(3), Commentary(message, aim));
}

void PlayPanel::DrawPlayers(Page& page, Rect side) const {
  const connect4::Setup& setup = game_.GetSetup();
  const connect4::Board& board = dropper_.Landed();
  for (const Token player : {Token::First, Token::Second}) {
    const Rect row = side.Row(player == Token::First ? 0 : 1);
    const bool toMove = !board.IsOver() && board.ToMove() == player;
    const Glyph disc = DiscGlyph(setup.ColourOf(player), page.Able());
    std::string name = setup.IsComputer(player) ? "Computer" : context_.settings.player;
    if (setup.twoPlayers) name = setup.Names().Of(player);
    if (toMove) page.Put(row.Origin(), U'▸', styles::accent);
    if (board.GetWinner() == player) page.Put(row.Origin(), U'★', styles::accent);
    page.Put(row.After(2).Origin(), disc.character, disc.style);
    page.Write(row.After(4), name.empty() ? "You" : name, toMove ? styles::strong : Style());
  }
}

std::vector<Paragraph> PlayPanel::Commentary(const std::string& message,
                                             std::optional<int> aim) const {
  const connect4::PlayerNames names = game_.GetSetup().Names();
  std::vector<Paragraph> text;
  const auto add = [&](std::string words, Style style) {
    if (!text.empty()) text.emplace_back();
    text.push_back({std::move(words), style});
  };
  add(dropper_.InTheAir() ? " " : game_.StatusText(),
      dropper_.Landed().IsOver() ? styles::accent : styles::strong);
  if (!message.empty()) add(message, {Tone::Accent});
  if (const Work work = controller_.Working(); work == Work::Move || work == Work::Hint) {
    add(fmt::format("Thinking {}", Spinner(context_.surroundings.now())), styles::muted);
  }
  if (aim && controller_.GetHint()) {
    add(connect4::HintText(*controller_.GetHint(), names), {Tone::Good});
  }
  if (aim && controller_.VerdictsShown() && controller_.Verdicts()[*aim]) {
    add(fmt::format("Column {}: {}.", *aim + 1,
                    connect4::VerdictText(*controller_.Verdicts()[*aim], names)),
        {});
  }
  if (dropper_.Landed().DiscCount() > 0) {
    add("Moves: " + connect4::FormatMoves(dropper_.Landed()), styles::muted);
  }
  return text;
}

}  // namespace qd::terminal
