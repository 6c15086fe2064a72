#include "app/puzzles/exercise_drill.h"

#include "app/core/core.h"
#include "common/translate.h"

namespace qd::app {

using connect4::Attempt;
using connect4::Response;

Activity::Showing ExerciseDrill::Show() {
  Showing shown;
  if (exercise_) {
    shown.page = PresentBoard();
    AddButtons(shown);
  } else if (wanted_) {
    shown.page.text = Tr("Making a puzzle…");
  }
  if (!failure_.empty()) shown.page.feedback = failure_;
  return shown;
}

StudyPage ExerciseDrill::PresentBoard() const {
  StudyPage page{.rack = {{.board = exercise_->BoardAfter(played_), .firstColour = firstColour_}},
                 .answering = outcome_ == Outcome::Open && !wanted_ && !Refuted(),
                 .text = exercise_->task};
  connect4::Board& board = page.rack->board;
  if (response_) {
    const connect4::Exhibit& exhibit = response_->exhibits[step_];
    board = exhibit.board;
    page.rack->marks = exhibit.marks;
    page.feedback = exhibit.text;
    if (step_ > 0) return page;
    if (Refuted()) page.mood = Mood::Bad;
    if (response_->kind <= Response::Kind::Solved) page.mood = Mood::Good;
  } else if (const auto* attempt = wanted_ ? std::get_if<Attempt>(&*wanted_) : nullptr) {
    if (attempt->kind == Attempt::Kind::Move) board.Play(attempt->column);
  } else if (board.DiscCount() > 0) {
    page.feedback =
        Tr("The last disc fell in column {column}.", Arg("column", board.Moves().back() + 1));
  }
  return page;
}

void ExerciseDrill::AddButtons(Showing& shown) {
  // These two come first, so that they keep their places while the exercise is open.
  if (outcome_ == Outcome::Open) {
    const bool hinted = response_ && response_->kind == Response::Kind::Hint;
    shown.buttons = {
        {"hint", Tr("Hint"), [this] { Ask(Attempt::Kind::Hint); }, !wanted_ && !hinted},
        {"answer", Tr("Show me"), [this] { Ask(Attempt::Kind::GiveUp); }, !wanted_}};
  }
  const Button retry = {"retry", Tr("Try again"), [this] {
                          response_.reset();
                          step_ = 0;
                        }};
  const int steps = response_ ? static_cast<int>(response_->exhibits.size()) : 0;
  if (Refuted()) shown.next = retry;
  if (step_ > 0) shown.previous = {"previous", Tr("Previous"), [this] { --step_; }};
  if (step_ == 0 && steps > 1) shown.buttons.push_back({"why", Tr("Why?"), [this] { ++step_; }});
  if (step_ > 0 && step_ + 1 < steps) {
    shown.next = {"next", Tr("Next"), [this] { ++step_; }};
    if (Refuted()) shown.buttons.push_back(retry);
  }
}

void ExerciseDrill::OfferLesson(Showing& shown) {
  if (outcome_ == Outcome::Open || !response_) return;
  const connect4::Idea idea = response_->proof.idea;
  if (idea == connect4::Idea::Search) return;
  shown.buttons.push_back(
      {"lesson", Tr("Lesson"), [this, idea] {
         ActionWithId("lesson.about").run(core_, {"lesson.about", std::string(IdeaName(idea))});
       }});
}

void ExerciseDrill::Settle() {
  if (!wanted_ || std::exchange(running_, true)) return;
  core_.jobs.Background(*wanted_, [this](JobResult result) {
    wanted_.reset();
    running_ = false;
    if (const auto* failure = std::get_if<JobFailure>(&result)) {
      failure_ = failure->reason;
    } else {
      Take(std::get<connect4::TutorAnswer>(std::move(result)));
    }
  });
}

void ExerciseDrill::Drop(int column) {
  // The board refuses a full column.
  exercise_->BoardAfter(played_).Play(column);
  Ask(Attempt::Kind::Move, column);
}

void ExerciseDrill::Ask(Attempt::Kind kind, int column) {
  wanted_ = Attempt{*exercise_, played_, kind, column};
  response_.reset();
  step_ = 0;
  failure_.clear();
}

void ExerciseDrill::Take(connect4::TutorAnswer answer) {
  if (auto* exercise = std::get_if<connect4::Exercise>(&answer)) {
    exercise_ = std::move(*exercise);
    return;
  }
  response_ = std::get<Response>(std::move(answer));
  const Response::Kind kind = response_->kind;
  if (kind == Response::Kind::Right) played_ += 2;
  if (kind == Response::Kind::Solved) outcome_ = Outcome::Solved;
  if (kind == Response::Kind::Shown) outcome_ = Outcome::Shown;
  OnResponse(kind);
}

}  // namespace qd::app
