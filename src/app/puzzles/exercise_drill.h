#pragma once

#include <optional>
#include <string>

#include "app/study/activity.h"
#include "connect4/course/tutor.h"

namespace qd::app {

/// An exercise of Connect Four as it is tried: the task, the replies, the refutation of a wrong
/// move, a hint and the answer.
class ExerciseDrill : public Drill {
 public:
  /// Has the exercise made from a wish.
  ExerciseDrill(Core& core, connect4::TutorRequest wish) : Drill(core), wanted_(std::move(wish)) {}
  ExerciseDrill(Core& core, connect4::Exercise exercise, connect4::Colour firstColour)
      : Drill(core), exercise_(std::move(exercise)), firstColour_(firstColour) {}

  /// It has no button to go on with once it is over.
  Showing Show() override;
  void Settle() override;
  void Leave() override { running_ = false; }
  void Drop(int column) override;
  Outcome GetOutcome() const override { return outcome_; }

 protected:
  /// Hears of each response, before it is shown.
  virtual void OnResponse(connect4::Response::Kind /*kind*/) {}
  const std::optional<connect4::Exercise>& GetExercise() const { return exercise_; }
  /// Once it is over, adds a button for the lesson on the idea that explained it.
  void OfferLesson(Showing& shown);

 private:
  void Ask(connect4::Attempt::Kind kind, int column = 0);
  void Take(connect4::TutorAnswer answer);
  bool Refuted() const { return response_ && response_->kind == connect4::Response::Kind::Wrong; }
  StudyPage PresentBoard() const;
  void AddButtons(Showing& shown);

  /// What is waited for, and whether its job was started.
  std::optional<connect4::TutorRequest> wanted_;
  bool running_ = false;
  /// Why the last job came to nothing.
  std::string failure_;
  std::optional<connect4::Exercise> exercise_;
  connect4::Colour firstColour_ = connect4::Colour::Red;
  int played_ = 0;
  /// The one on show, and the index of its exhibit.
  std::optional<connect4::Response> response_;
  int step_ = 0;
  Outcome outcome_ = Outcome::Open;
};

}  // namespace qd::app
