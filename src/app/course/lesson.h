#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "app/course/syllabus.h"

namespace qd::app {

/// A lesson as it is taken: its slides, its drills, and at its end the ways on.
class Lesson final : public Activity {
 public:
  /// Starts with the slides.
  Lesson(Core& core, const Syllabus& syllabus, const LessonEntry& entry);
  /// Sets drills of a lesson or a technique, without an end. `entry` is the lesson, or null.
  Lesson(Core& core, const Syllabus& syllabus, const LessonEntry* entry, std::string topic,
         std::string title);

  Showing Show() override;
  void Settle() override;
  void Leave() override;
  void PointAt(sudoku::Spot cell) override { drill_->PointAt(cell); }
  void TypeDigit(int digit) override { drill_->TypeDigit(digit); }
  void Drop(int column) override { drill_->Drop(column); }
  std::vector<Action> Way() const override;

 private:
  enum class Phase : std::uint8_t { Slides, Drills, End };

  Showing ShowSlide();
  Showing ShowDrill();
  Showing ShowEnd();
  Button Finale();
  Button ToSlides();
  void Enter(Phase phase);
  void BeginDrills();
  void NextDrill();
  void PlayFinale();

  const Syllabus& syllabus_;
  const LessonEntry* entry_;
  std::string topic_;
  std::string title_;
  Phase phase_ = Phase::Slides;
  std::vector<Slide> slides_;
  bool slidesAsked_ = false;
  int slide_ = 0;
  std::unique_ptr<Drill> drill_;
  /// Whether the drill on show is among `solved_`, and whether the drills go on after five.
  bool counted_ = false;
  bool endless_ = false;
  int solved_ = 0;
};

}  // namespace qd::app
