#include "app/connect4/connect_four_play.h"

#include "app/connect4/judgements.h"
#include "app/core/core.h"
#include "app/pages/rack_looks.h"
#include "app/words.h"
#include "common/in_english.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "connect4/scene/mark_text.h"

namespace qd::app {
namespace {

using connect4::Token;

Side SideOf(const connect4::Setup& setup, Token player) {
  Side side{setup.ColourOf(player), ColourTitle(setup.ColourOf(player)), Tr("You")};
  if (setup.twoPlayers) side.who = Tr("Player {number}", Arg("number", static_cast<int>(player)));
  if (setup.IsComputer(player)) {
    side.who = Tr("Computer");
    side.level = LevelTitle(setup.level);
  }
  return side;
}

std::string SetupText(const connect4::Setup& setup) {
  return Dotted({setup.twoPlayers ? Tr("Two players") : LevelTitle(setup.level),
                 setup.shape.SizeName(),
                 Tr("{length} in a line", Arg("length", setup.shape.connect))});
}

}  // namespace

ConnectFourPlay::ConnectFourPlay(Core& core) : Presenter(core), controller_(game_) {}

void ConnectFourPlay::Begin(connect4::GameRecord record) {
  PutHelpAway();
  core_.store.Games().Begin(game_, std::move(record));
  Arrive();
  core_.Go(AtConnectFour);
}

void ConnectFourPlay::Resume(const std::string& id) {
  PutHelpAway();
  core_.store.Games().Resume(game_, id);
  Arrive();
  core_.Go(AtConnectFour);
}

void ConnectFourPlay::Review(const std::string& id) {
  PutHelpAway();
  core_.store.Games().Resume(game_, id);
  Arrive();
  core_.Visit(AtConnectFour);
  visiting_ = true;
  controller_.StartReview();
}

// What counts as help must not count against the next game.
void ConnectFourPlay::PutHelpAway() {
  controller_.ShowVerdicts(false);
  controller_.ShowThreats(false);
}

void ConnectFourPlay::Arrive() {
  ++generation_;
  Aim(game_.GetSetup().shape.width / 2);
  visiting_ = false;
}

void ConnectFourPlay::PlayFrom(const connect4::Board& position) {
  connect4::Setup setup = game_.GetSetup();
  setup.seed = Random(setup.seed).Next();
  Begin(GameFrom(position, setup));
}

void ConnectFourPlay::Drop(int column) {
  game_.Play(column);
  Aim(column);
}

void ConnectFourPlay::Aim(int column) {
  aim_ = column;
  typed_ = 0;
}

void ConnectFourPlay::TypeDigit(int digit) {
  const connect4::Shape& shape = game_.GetSetup().shape;
  if (!Wide()) return Drop(ParseColumn(std::to_string(digit), shape));
  typed_ = TypeColumnDigit(typed_, digit, shape);
  if (typed_ > 0) aim_ = typed_ - 1;
}

void ConnectFourPlay::AskHint() {
  controller_.RequestHint();
  aimedAtHint_ = false;
}

void ConnectFourPlay::EndReview() {
  controller_.EndReview();
  if (std::exchange(visiting_, false)) core_.Back();
}

void ConnectFourPlay::GoBack() { controller_.Reviewing() ? EndReview() : core_.Back(); }

void ConnectFourPlay::Leave() {
  controller_.ShowVerdicts(false);
  request_ = 0;
}

void ConnectFourPlay::FollowController() {
  if (std::exchange(request_, controller_.RequestNumber()) == controller_.RequestNumber()) return;
  if (!controller_.Wanted()) return core_.jobs.CancelBackground();
  const auto take = [this](JobResult result) {
    if (auto* answer = std::get_if<connect4::EngineAnswer>(&result)) {
      return controller_.Take(std::move(*answer));
    }
    core_.dialogs.Notify(Tr("The computer cannot go on"), std::get<JobFailure>(result).reason);
  };
  core_.jobs.Background(*controller_.Wanted(), take, [this](const JobProgress& progress) {
    if (progress.engine) controller_.Hear(*progress.engine);
  });
}

void ConnectFourPlay::Settle() {
  FollowController();
  const std::optional<connect4::Hint>& hint = controller_.GetHint();
  if (hint && !aimedAtHint_) Aim(hint->column);
  aimedAtHint_ = hint.has_value();
}

Page ConnectFourPlay::Present() const {
  const connect4::Setup& setup = game_.GetSetup();
  const bool reviewing = controller_.Reviewing();
  ConnectFourPage page{.generation = generation_,
                       .board = controller_.ShownBoard(),
                       .sides = {SideOf(setup, Token::First), SideOf(setup, Token::Second)},
                       .symbols = setup.Initials(),
                       .choosing = game_.PersonToMove() && !reviewing,
                       .aim = aim_,
                       .wide = Wide(),
                       .computerToMove = game_.ComputerToMove(),
                       .thinking = controller_.Wanted().has_value(),
                       .status = game_.StatusText(),
                       .advised = controller_.AdvisedSlot(),
                       .marks = controller_.ShownMarks(),
                       .threatsShown = controller_.ThreatsShown(),
                       .verdictsShown = controller_.VerdictsShown() && !reviewing,
                       .verdicts = PresentVerdicts(controller_.Verdicts(), setup)};
  if (page.marks.crossed) page.board.TakeBack();
  if (reviewing || page.advised) page.marksKey = MarksKey(RackLookOf(page, 1));
  page.statusForPrograms =
      game_.GetBoard().IsOver() ? InEnglish([this] { return game_.StatusText(); }) : page.status;
  page.advice = Advice(page);
  if (reviewing) page.review = PresentReview(game_, controller_);
  return {reviewing ? Tr("Review") : Tr("Connect Four"), SetupText(setup), std::move(page)};
}

std::string ConnectFourPlay::Advice(const ConnectFourPage& page) const {
  const connect4::Board& board = game_.GetBoard();
  const std::optional<connect4::EngineRequest>& wanted = controller_.Wanted();
  if (controller_.HintComment()) return controller_.HintComment()->text;
  if (controller_.GetHint()) return HintText(*controller_.GetHint(), game_.GetSetup().Names());
  if (wanted && wanted->kind == connect4::EngineRequest::Kind::Hint)
    return Tr("Looking for the best move…");
  if (board.IsOver()) return Tr("Review shows where the game turned.");
  if (game_.ComputerToMove()) return Tr("Thinking…");
  if (const std::optional<ColumnVerdict>& verdict = page.verdicts.at(aim_)) return verdict->text;
  if (page.threatsShown) {
    return page.marks.threats.empty() ? Tr("There are no threats yet.")
                                      : Tr("! is a threat: a cell that would complete a line.");
  }
  if (board.DiscCount() > 0) {
    return Tr("The last disc fell in column {column}.", Arg("column", board.Moves().back() + 1));
  }
  return Wide() ? Tr("Choose a column, or type its number and Enter.")
                : Tr("Choose a column, or press its number.");
}

}  // namespace qd::app
