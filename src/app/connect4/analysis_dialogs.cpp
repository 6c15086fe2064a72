// What the analysis board asks the player.

#include <algorithm>

#include "app/connect4/analysis_board.h"
#include "app/connect4/setup.h"
#include "app/core/core.h"
#include "app/core/fields.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "connect4/coach/proof_text.h"

namespace qd::app {

void AnalysisBoard::AskLine() {
  constexpr int mostShown = 12;
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .title = Tr("Lines"),
                 .preferred = lines_.Current(),
                 .chooseLabel = Tr("Show")});
  for (int index = 0; index < std::ssize(lines_.All()); ++index) {
    const connect4::Variation& line = lines_.All()[index];
    const int length = static_cast<int>(line.moves.size());
    const int fork = line.bestFrom.value_or(lines_.Fork(index));
    const std::string moves =
        connect4::ColumnsInWords(
            {line.moves.begin() + fork, line.moves.begin() + std::min(length, fork + mostShown)}) +
        (length > fork + mostShown ? " …" : "");
    const Offer offer{
        .title = line.title.empty() ? Tr("Your line") : line.title,
        .help = Tr("From move {move}: {moves}", Arg("move", fork + 1), Arg("moves", moves))};
    // Best play is there to be stepped through, and any other line to be carried on.
    prompt.AddOption(std::to_string(index + 1), {offer},
                     [this, index, discs = line.bestFrom.value_or(length)](const Dialog&) {
                       lines_.GoTo(index, discs);
                     });
  }
  core_.dialogs.Open(std::move(prompt));
}

void AnalysisBoard::AskPosition() {
  constexpr std::size_t longest = 2000;
  std::vector<Field> fields = ShapeFields(Position().GetShape());
  fields.insert(fields.begin(),
                TextField("moves", Tr("Moves"),
                          Position().DiscCount() > 0 ? FormatMoves(Position()) : "", longest));
  fields.front().detail =
      Tr("Columns such as 4453, or a link. Paste a drawn board on the page itself.");
  Prompt prompt({.kind = Dialog::Kind::Form, .title = Tr("Position"), .fields = fields});
  prompt.AddButton("cancel", Tr("Cancel"));
  prompt.AddButton("show", Tr("Show"), [this](const Dialog& form) {
    const connect4::Shape shape = ShapeIn(form);
    shape.Validate();
    SetUp(ReadAnyPosition(ValueOf(form, "moves"), shape));
  });
  core_.dialogs.Open(std::move(prompt));
}

void AnalysisBoard::AskOpponent() {
  connect4::Setup setup = setup_;
  setup.seed = core_.NextSeed();
  const connect4::Level usual = core_.store.GetSettings().LastSetup(core_.Player()).level;
  Prompt prompt({.kind = Dialog::Kind::Choice, .title = Tr("Opponent"), .chooseLabel = Tr("Play")});
  const auto add = [&](std::string_view word, Offer offer) {
    prompt.AddOption(std::string(word), {std::move(offer)}, [this, setup](const Dialog&) {
      core_.connectFour.Begin(GameFrom(Position(), setup));
    });
  };
  for (const connect4::Level level : connect4::allLevels) {
    if (level == usual) prompt.dialog.preferred = static_cast<int>(prompt.dialog.options.size());
    setup.level = level;
    add(LevelName(level), {.title = LevelTitle(level), .help = LevelDescription(level)});
  }
  setup.twoPlayers = true;
  add("person", {.title = Tr("Another person")});
  core_.dialogs.Open(std::move(prompt));
}

}  // namespace qd::app
