// Puzzles and games as links to the page.

#include "app/records/links.h"

#include "app/core/core.h"
#include "app/sudoku/new_sudoku.h"
#include "common/links.h"
#include "common/text.h"
#include "common/translate.h"
#include "connect4/formats/page_link.h"
#include "sudoku/formats/page_link.h"
#include "sudoku/formats/variant_record.h"

namespace qd::app {
namespace {

/// The key of the game between two people that the position is, or goes on from by one move.
std::string GameLeadingTo(Core& core, const connect4::Board& position) {
  constexpr std::size_t mostGames = 50;
  store::SavedGames& games = core.store.Games();
  connect4::Board before = position;
  before.TakeBack();
  for (const store::Save& save :
       games.Unfinished({store::GameKind::ConnectFour, core.Player(), mostGames})) {
    const auto* facts = std::get_if<store::ConnectFourFacts>(&save.facts);
    if (facts == nullptr || !facts->setup.twoPlayers) continue;
    const connect4::GameRecord record = games.LoadConnectFour(save.id);
    const connect4::Board board = record.Replay();
    // A new move would take the place of those that can be redone.
    if (board == position || (board == before && !record.history.CanRedo())) return save.id;
  }
  return {};
}

void OpenConnectFourLink(Core& core, const connect4::Board& position) {
  const std::string id = GameLeadingTo(core, position);
  if (id.empty()) {
    connect4::GameRecord record = GameFrom(position, {.twoPlayers = true});
    record.practice = true;
    return core.connectFour.Begin(std::move(record));
  }
  core.connectFour.Resume(id);
  if (core.connectFour.GetGame().GetBoard() != position) {
    core.connectFour.Drop(position.Moves().back());
  }
}

/// The puzzle without the player's digits and notes.
sudoku::variants::Puzzle Untouched(sudoku::variants::Puzzle puzzle) {
  std::ranges::fill(puzzle.entries, 0);
  std::ranges::fill(puzzle.notes, 0);
  return puzzle;
}

/// The key of the unfinished game on that puzzle, or nothing.
std::string GameOn(Core& core, const sudoku::variants::Puzzle& puzzle) {
  store::SavedGames& games = core.store.Games();
  const auto givens = sudoku::DigitGrid::Of(puzzle.rules.size, puzzle.givens);
  for (const std::string& id : games.UnderWay(givens, puzzle.rules)) {
    // Puzzles whose rules are only told or drawn may differ in nothing else.
    const sudoku::PuzzleFacts facts = games.LoadSudoku(id).puzzle.Facts();
    if (facts.setter.prose != puzzle.prose || facts.setter.drawings != puzzle.drawings) continue;
    if (puzzle.solution.empty() || puzzle.solution == facts.solution.ByRows()) return id;
  }
  return {};
}

void PlayLinkedPuzzle(Core& core, const sudoku::AnyPosition& position) {
  const auto* classic = std::get_if<sudoku::Position>(&position);
  const auto puzzle =
      classic != nullptr ? AsVariant(*classic) : std::get<sudoku::variants::Puzzle>(position);
  const std::string id = puzzle == Untouched(puzzle) ? GameOn(core, puzzle) : "";
  id.empty() ? PlayPosition(core, position) : core.sudoku.Resume(id);
}

void HandOut(Core& core, const std::string& fragment) {
  const std::string link = core.host.PageAddress() + fragment;
  if (link.size() > longestLink) {
    throw std::invalid_argument(Tr("This puzzle is too large for a link. Save it to a file."));
  }
  if (core.frontEnd.share) return core.frontEnd.share(link);
  if (!core.frontEnd.copy) return core.Say(link);
  core.frontEnd.copy(link);
  core.Say(Tr("The link was sent to the clipboard."));
}

void ShareSudoku(Core& core) {
  const sudoku::variants::Puzzle played = core.sudoku.UncoverVariant();
  const sudoku::variants::Puzzle bare = Untouched(played);
  if (played == bare) return HandOut(core, sudoku::PageFragment(bare));
  Prompt prompt(
      {.kind = Dialog::Kind::Choice, .title = Tr("Share a link"), .chooseLabel = Tr("Share")});
  prompt.AddOption("puzzle", {{.title = Tr("This puzzle"), .help = Tr("Only the givens")}},
                   [&core, bare](const Dialog&) { HandOut(core, sudoku::PageFragment(bare)); });
  prompt.AddOption("played",
                   {{.title = Tr("As played"), .help = Tr("With your digits and centre notes")}},
                   [&core, played](const Dialog&) { HandOut(core, sudoku::PageFragment(played)); });
  core.dialogs.Open(std::move(prompt));
}

void ShareGame(Core& core, const Action& /*action*/) {
  if (core.Where() == AtSudoku) return ShareSudoku(core);
  HandOut(core, PageFragment(core.connectFour.GetController().ShownBoard()));
}

void OpenGivenLink(Core& core, const Action& action) {
  if (OpenLink(core, action.argument)) return;
  core.dialogs.Notify(Tr("This link cannot be opened"), Tr("It holds no puzzle and no game."));
}

}  // namespace

bool OpenLink(Core& core, const std::string& text) {
  const std::string_view link = Trim(text);
  const bool sudoku = FragmentValue(link, sudoku::pageKey).has_value();
  if (!sudoku && !FragmentValue(link, connect4::pageKey)) return false;
  // Several lines are a list, which the reader of puzzles takes.
  if (link.find('\n') != std::string_view::npos) return false;
  const std::string failed = Tr("This link cannot be opened");
  if (link.size() > longestLink) {
    core.dialogs.Notify(failed, Tr("A link has {most} characters at most, and this has {length}.",
                                   Arg("most", longestLink), Arg("length", link.size())));
  } else if (sudoku) {
    core.jobs.Await({Tr("Reading"), failed}, ReadJob{{std::string(link)}},
                    [&core](JobResult result) {
                      PlayLinkedPuzzle(core, std::get<PuzzleList>(result).puzzles.front());
                    });
  } else {
    try {
      OpenConnectFourLink(core, connect4::ReadPageLink(link));
    } catch (const std::invalid_argument& error) {
      core.dialogs.Notify(failed, FailureText(error));
    }
  }
  return true;
}

ActionRows LinkActions() {
  return {{.id = "link.share",
           .places = AtSudoku | AtConnectFour,
           .title = Msg("Share a link"),
           .label = Msg("Share"),
           .help = Msg("A link that opens this game in a browser"),
           .icon = "share",
           .group = Group::Exchange,
           .usage = "share",
           .needs = Ability::Link,
           .run = ShareGame},
          {.id = "link.open", .places = Anywhere | OverDialogs, .run = OpenGivenLink}};
}

}  // namespace qd::app
