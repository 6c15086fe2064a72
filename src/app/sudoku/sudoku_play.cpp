#include "app/sudoku/sudoku_play.h"

#include <algorithm>

#include "app/core/core.h"
#include "app/sudoku/hints.h"
#include "app/sudoku/rule_notes.h"
#include "app/sudoku/variant_aids.h"
#include "app/sudoku/victory.h"
#include "app/words.h"
#include "common/in_english.h"
#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/game/new_game.h"
#include "sudoku/rules/rule.h"

namespace qd::app {
namespace {

std::vector<Offer> ModeOffers(const Core& core) {
  std::vector<Offer> offers;
  for (const char* mode : {"digit", "corner", "centre", "colour", "note-colour"}) {
    offers.push_back(core.Describe(std::string("mode.") + mode));
  }
  return offers;
}

}  // namespace

SudokuPlay::SudokuPlay(Core& core)
    : Presenter(core), game_(core.frontEnd.now), controller_(game_) {}

void SudokuPlay::Begin(sudoku::GameRecord record) {
  const sudoku::Game::Action action(game_);
  record.late = record.daily && *record.daily < core_.Today();
  const bool keepViews = core_.Where() == AtSudoku && views_.Suit(record.puzzle.Rules());
  core_.store.Games().Begin(game_, std::move(record));
  Arrive(keepViews && game_.Record().views.empty());
}

void SudokuPlay::Resume(const std::string& id) {
  const sudoku::Game::Action action(game_);
  core_.store.Games().Resume(game_, id);
  Arrive(false);
}

void SudokuPlay::Arrive(bool keepViews) {
  keepViews ? views_.Save() : views_.Restore();
  const sudoku::PuzzleFacts& puzzle = game_.Record().puzzle.Facts();
  ruleScene_ = sudoku::RuleScene(puzzle.rules, puzzle.setter.drawings);
  announced_ = game_.Record().solved ? game_.Generation() : 0;
  const bool endsLesson = core_.Where() == AtCourse && game_.Record().practice;
  endsLesson ? core_.Visit(AtSudoku) : core_.Go(AtSudoku);
  const sudoku::SpotSet blanks = game_.Values().CellsWith(0);
  controller_.ToggleHighlight(0);
  controller_.Light({});
  controller_.SetMode(sudoku::InputMode::Digit);
  controller_.Select(blanks.Empty() ? blanks : sudoku::SpotSet{blanks.First()});
  const std::string notice = OpeningNotice(game_.Record());
  if (!notice.empty() && game_.Record().history.Moves().empty()) {
    core_.dialogs.Notify(Tr("Before you start"), notice, "opening");
  }
}

void SudokuPlay::Act(const std::function<void(sudoku::Controller&)>& act) {
  const std::int64_t before = game_.Revision();
  {
    const sudoku::Game::Action action(game_);
    views_.ForgetOpened();
    act(controller_);
    // Before the notification, which takes the message back if the board has changed.
    core_.Say(controller_.Message());
  }
  if (game_.Revision() != before && game_.GetStanding() == sudoku::Standing::FullButWrong) {
    core_.Say(JoinSentences({core_.GetMessage().text, StandingText(game_)}));
  }
}

void SudokuPlay::ActWithin(int view, const std::function<void(sudoku::Controller&)>& act) {
  Act([&](sudoku::Controller& controller) {
    controller.Confine(views_.RegionOf(view));
    act(controller);
  });
}

void SudokuPlay::UndoSinceError() {
  const sudoku::Rewind rewind = controller_.UndoSinceError();
  if (rewind.kind == sudoku::Rewind::Kind::NothingWrong) return core_.Say(rewind.Text());
  if (rewind.kind == sudoku::Rewind::Kind::NoCleanState) {
    return core_.dialogs.Confirm(Tr("Clear the wrong digits?"), rewind.Text(), Tr("Clear them"),
                                 [this] { Act(&sudoku::Controller::ClearWrongValues); });
  }
  ReportUndone(rewind);
}

void SudokuPlay::ReportUndone(const sudoku::Rewind& rewind) {
  const std::string where =
      Tr("The first mistake was in {cells}.", Arg("cells", NameCells(rewind.cells)));
  core_.Say(JoinSentences({rewind.Text(), where}),
            InEnglish([&] { return rewind.Text(); }) + '\n' + where);
}

void SudokuPlay::ApplyHint() {
  std::optional<sudoku::Rewind> undone;
  Act([&](sudoku::Controller& controller) { undone = controller.ApplyHint(); });
  if (undone) ReportUndone(*undone);
}

sudoku::Position SudokuPlay::Uncover() {
  game_.SetPaused(false);
  return game_.GetPosition();
}

sudoku::variants::Puzzle SudokuPlay::UncoverVariant() {
  game_.SetPaused(false);
  return game_.GetVariant();
}

void SudokuPlay::Enter() { game_.SetPaused(false); }

void SudokuPlay::Leave() {
  // A hint that is on show waits, since the player may only be reading its lesson.
  if (controller_.GetTutor().Searching()) controller_.DismissHint();
  searching_ = false;
  game_.SetPaused(true);
}

void SudokuPlay::FollowTutor() {
  const std::optional<sudoku::HintRequest>& wanted = controller_.GetTutor().Wanted();
  if (std::exchange(searching_, wanted.has_value()) == wanted.has_value()) return;
  if (!wanted) return core_.jobs.CancelBackground();
  core_.jobs.Background(*wanted, [this](JobResult result) {
    if (auto* hint = std::get_if<sudoku::Hint>(&result))
      return controller_.TakeHint(std::move(*hint));
    controller_.DismissHint();
    core_.dialogs.Notify(Tr("No hint was found"), std::get<JobFailure>(result).reason);
  });
}

void SudokuPlay::Settle() {
  FollowTutor();
  const Settings& settings = core_.settings;
  const sudoku::Preferences preferences{.cleanNotes = settings.IsOn("sudoku.cleanNotes"),
                                        .markWrong = settings.IsOn("sudoku.markWrong"),
                                        .highlight = settings.IsOn("sudoku.highlight"),
                                        .digitFirst = settings.IsOn("sudoku.digitFirst"),
                                        .shadePeers = settings.IsOn("sudoku.shadePeers")};
  if (preferences != controller_.GetPreferences()) controller_.SetPreferences(preferences);
  if (!game_.Record().solved || announced_ == game_.Generation()) return;
  announced_ = game_.Generation();
  controller_.Select({});
  ShowVictory(core_);
}

Page SudokuPlay::Present() const {
  const sudoku::GameRecord& record = game_.Record();
  SudokuPage page{.generation = game_.Generation(),
                  .revision = game_.Revision(),
                  .paused = game_.Paused(),
                  .solved = record.solved,
                  .moves = static_cast<int>(record.history.Done()),
                  .hints = record.tally.hints,
                  .board = Rules().Whole(),
                  .values = game_.Values(),
                  .mode = controller_.Mode(),
                  .modes = ModeOffers(core_),
                  .selection = controller_.Selection(),
                  .cursor = controller_.Cursor(),
                  .picked = controller_.PickedDigit(),
                  .highlight = controller_.Highlight(),
                  .colour = controller_.Colour(),
                  .keys = controller_.HighestKey(),
                  .hint = HintCardOf(core_),
                  .views = views_.Present(),
                  .openedView = views_.Opened()};
  if (page.cursor && !page.paused) {
    page.cursorText = Tr("{cell}: {state}", Arg("cell", page.cursor->Name()),
                         Arg("state", DescribeLook(game_.Look(*page.cursor))));
  }
  for (int digit = 1; digit <= Size(); ++digit) page.remaining.push_back(game_.Remaining(digit));
  PresentRules(page);
  const std::span<const sudoku::SpotLink> links = controller_.GetTutor().Links();
  page.links.assign(links.begin(), links.end());
  for (const sudoku::Bookmark& bookmark : record.bookmarks) page.bookmarks.push_back(bookmark.name);
  return {Tr("Sudoku"), SudokuSubtitle(record), std::move(page)};
}

void SudokuPlay::PresentRules(SudokuPage& page) const {
  page.rules = RuleNotes(Rules());
  page.settersRules = game_.Record().puzzle.Facts().setter.prose;
  page.shapes = WhyNoShapes(core_) == nullptr && core_.settings.IsOn("sudoku.shapes");
  page.awaitsUnits = controller_.AwaitsUnits();
  if (page.rules.empty() || !game_.Active()) return;
  page.sumText = SelectionSumText(game_, page.selection);
  if (page.cursor) page.cage = CageCardAt(game_, *page.cursor);
  for (const sudoku::Breach& breach : Rules().Breaches(page.values)) {
    const bool ofGrid = breach.source < 0;
    if (!ofGrid) page.broken.push_back(breach.source);
    const std::string_view rule =
        ofGrid ? "" : Rules().GetRules().constraints[breach.source].rule->name;
    std::ranges::find(page.rules, rule, &RuleNote::rule)->broken = true;
  }
}

const char* WhyInactive(const Core& core) {
  const sudoku::Game& game = core.sudoku.GetGame();
  if (game.Active()) return nullptr;
  return game.Paused() ? Msg("The game is paused.") : Msg("The puzzle is solved.");
}

}  // namespace qd::app
