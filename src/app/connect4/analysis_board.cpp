#include "app/connect4/analysis_board.h"

#include "app/core/core.h"
#include "app/words.h"
#include "common/lists.h"
#include "common/translate.h"
#include "connect4/coach/proof_marks.h"
#include "connect4/formats/page_link.h"
#include "connect4/formats/reader.h"

namespace qd::app {

using connect4::EngineRequest;

connect4::Board ReadAnyPosition(std::string_view text, const connect4::Shape& shape) {
  if (text.find(connect4::pageKey) != std::string_view::npos) return connect4::ReadPageLink(text);
  return connect4::ReadPosition(text, shape);
}

AnalysisBoard::AnalysisBoard(Core& core, connect4::Variations lines, connect4::Colour firstColour)
    : Activity(core), lines_(std::move(lines)), setup_{.colour = firstColour} {}

void AnalysisBoard::Settle() {
  if (!found_ || found_->board != Position()) {
    found_ = Findings{
        Position(), {}, connect4::Analysis(Position().GetShape().width), Position().IsOver()};
    proofStep_.reset();
    asking_ = bestWanted_ = false;
    core_.jobs.CancelBackground();
  }
  if (asking_ || found_->complete) return;
  Ask(found_->comments ? EngineRequest::Kind::Verdicts : EngineRequest::Kind::Position);
}

void AnalysisBoard::Ask(EngineRequest::Kind kind) {
  asking_ = true;
  const std::span<const int> along = lines_.BestAhead();
  const auto take = [this](JobResult result) {
    asking_ = false;
    if (auto* answer = std::get_if<connect4::EngineAnswer>(&result))
      return Take(std::move(*answer));
    found_->comments.emplace().summary.text = std::get<JobFailure>(result).reason;
    found_->complete = true;
  };
  const auto hear = [this](const JobProgress& progress) {
    if (progress.engine) found_->verdicts = progress.engine->verdicts;
  };
  core_.jobs.Background(EngineRequest{.kind = kind,
                                      .board = Position(),
                                      .names = setup_.Names(),
                                      .along = {along.begin(), along.end()}},
                        take, hear);
}

void AnalysisBoard::Take(connect4::EngineAnswer answer) {
  if (auto* verdicts = std::get_if<connect4::Analysis>(&answer)) {
    found_->verdicts = std::move(*verdicts);
    found_->complete = true;
  } else {
    found_->comments = std::get<connect4::PositionComments>(std::move(answer));
  }
  if (bestWanted_) PlayBest();
}

void AnalysisBoard::PlayBest() {
  bestWanted_ = false;
  if (found_->comments && !found_->comments->line.empty()) {
    const std::vector<int>& line = found_->comments->line;
    const std::span<const int> ahead = lines_.BestAhead();
    if (ahead.empty() || ahead.front() != line.front()) lines_.FollowBest(line, Tr("Best play"));
    return lines_.Step(1);
  }
  // Where nothing is solved, the column that looks best will have to do.
  if (!found_->complete) {
    bestWanted_ = true;
  } else if (const int column = BestColumn(found_->verdicts); column >= 0) {
    lines_.Play(column);
  }
}

void AnalysisBoard::SetUp(const connect4::Board& position) {
  if (position.GetShape() == Position().GetShape()) return lines_.Reach(position);
  lines_ = connect4::Variations(position);
}

bool AnalysisBoard::Paste(std::string_view text) {
  try {
    SetUp(ReadAnyPosition(text, Position().GetShape()));
  } catch (const connect4::IllegalMove& error) {
    core_.dialogs.Notify(Tr("That position cannot be played"), FailureText(error));
  }
  return true;
}

std::vector<Action> AnalysisBoard::Way() const {
  return {{"learn"}, {"connect4.analyse", PageFragment(Position())}};
}

Activity::Showing AnalysisBoard::Show() {
  Showing shown = proofStep_ ? ShowProof(*proofStep_) : ShowPosition();
  shown.title = Tr("Analysis");
  const connect4::Shape& shape = Position().GetShape();
  shown.subtitle =
      Dotted({shape.SizeName(), Tr("{length} in a line", Arg("length", shape.connect))});
  return shown;
}

std::string AnalysisBoard::Status() const {
  const connect4::PlayerNames names = setup_.Names();
  if (const connect4::Token winner = Position().GetWinner(); winner != connect4::Token::None) {
    return Tr("{colour} wins.", Arg("colour", names.Of(winner)));
  }
  if (Position().IsFull()) return Tr("Draw. The board is full.");
  return JoinSentences({Tr("{colour} to move, so the columns' verdicts are for {colour}.",
                           Arg("colour", names.Of(Position().ToMove()))),
                        found_ && found_->comments ? found_->comments->summary.text
                                                   : Tr("Looking for the reason…")});
}

Activity::Showing AnalysisBoard::ShowPosition() {
  const connect4::Board& board = Position();
  connect4::RackLook rack{.board = board, .firstColour = setup_.colour};
  if (found_ && !board.IsOver()) {
    for (const auto& verdict : found_->verdicts) {
      connect4::VerdictLook& look = rack.verdicts.emplace_back();
      if (!verdict) continue;
      look = LookOf(*verdict);
      look.text = VerdictText(*verdict, setup_.Names());
    }
    if (found_->comments) rack.marks = found_->comments->summary.marks;
  }
  if (threats_) rack.marks = ThreatMarks(board);
  const connect4::Variation& line = lines_.All()[lines_.Current()];
  const int steps = static_cast<int>(line.moves.size());
  const std::string place =
      Tr("Move {step} of {steps}", Arg("step", board.DiscCount()), Arg("steps", steps));
  return {.page = {.rack = std::move(rack),
                   .answering = !board.IsOver(),
                   .place = Dotted({line.title, place}),
                   .step = board.DiscCount(),
                   .steps = steps,
                   .text = Status()},
          .previous = Button{"previous", Tr("One move back"), [this] { lines_.Step(-1); },
                             board.DiscCount() > 0},
          .next = Button{"next", Tr("One move on"),
                         [this] { lines_.Ahead().empty() ? PlayBest() : lines_.Step(1); },
                         !board.IsOver()},
          .buttons = Tools()};
}

std::vector<Activity::Button> AnalysisBoard::Tools() {
  const bool open = !Position().IsOver();
  const bool proved = found_ && found_->comments && !found_->comments->steps.empty();
  return {{"why", Tr("Why?"), [this] { proofStep_ = 0; }, proved},
          {"best", Tr("Best move"), [this] { PlayBest(); }, open},
          {"threats", Tr("Threats"), [this] { threats_ = !threats_; }, true, threats_},
          {"lines", Tr("Lines…"), [this] { AskLine(); }},
          {"position", Tr("Position…"), [this] { AskPosition(); }},
          {"play", Tr("Play on…"), [this] { AskOpponent(); }, open}};
}

Activity::Showing AnalysisBoard::ShowProof(int step) {
  const std::vector<connect4::Comment>& steps = found_->comments->steps;
  const int count = static_cast<int>(steps.size());
  connect4::RackLook rack{
      .board = Position(), .firstColour = setup_.colour, .marks = steps[step].marks};
  // Only the moves of this sentence are still ghosts.
  if (step > 0) {
    PlayGhosts(rack.board, rack.marks, static_cast<int>(steps[step - 1].marks.ghosts.size()));
  }
  const auto go = [this, count](int to) {
    return [this, count, to] {
      proofStep_ = to >= 0 && to < count ? std::optional(to) : std::nullopt;
    };
  };
  const auto tryHere = [this, step] {
    const std::size_t played = found_->comments->steps[step].marks.ghosts.size();
    proofStep_.reset();
    if (played == 0) return;
    lines_.FollowBest(found_->comments->line, Tr("Best play"));
    lines_.Step(static_cast<int>(played));
  };
  return {
      .page = {.rack = std::move(rack),
               .place = Tr("Step {step} of {steps}", Arg("step", step + 1), Arg("steps", count)),
               .step = step + 1,
               .steps = count,
               .text = steps[step].text},
      .previous = Button{"previous", Tr("Previous"), go(step - 1)},
      .next = Button{"next", step + 1 < count ? Tr("Next") : Tr("Done"), go(step + 1)},
      .buttons = {{"try", Tr("Try it here"), tryHere}, {"close", Tr("Close"), go(count)}}};
}

}  // namespace qd::app
