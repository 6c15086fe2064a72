#include "app/course/lesson.h"

#include "app/core/core.h"
#include "app/course/progress.h"
#include "common/translate.h"

namespace qd::app {

Lesson::Lesson(Core& core, const Syllabus& syllabus, const LessonEntry& entry)
    : Activity(core), syllabus_(syllabus), entry_(&entry), topic_(entry.name) {}

Lesson::Lesson(Core& core, const Syllabus& syllabus, const LessonEntry* entry, std::string topic,
               std::string title)
    : Activity(core),
      syllabus_(syllabus),
      entry_(entry),
      topic_(std::move(topic)),
      title_(std::move(title)),
      phase_(Phase::Drills),
      drill_(syllabus.makeDrill(core, topic_, 0)),
      endless_(true) {}

Activity::Showing Lesson::Show() {
  Showing shown = phase_ == Phase::Slides   ? ShowSlide()
                  : phase_ == Phase::Drills ? ShowDrill()
                                            : ShowEnd();
  shown.title = title_.empty() ? Tr(entry_->title) : title_;
  shown.subtitle = entry_ != nullptr ? Tr(entry_->section) : "";
  return shown;
}

void Lesson::Settle() {
  if (phase_ == Phase::Slides && slides_.empty() && !std::exchange(slidesAsked_, true)) {
    syllabus_.makeSlides(core_, entry_->name, [this](std::vector<Slide> slides) {
      slides_ = std::move(slides);
      if (slides_.empty()) slides_.push_back({.text = Tr("No example was found.")});
    });
  }
  if (phase_ != Phase::Drills) return;
  drill_->Settle();
  if (drill_->GetOutcome() != Drill::Outcome::Solved || std::exchange(counted_, true)) return;
  ++solved_;
  if (entry_ != nullptr) ProgressOf(core_).CountDrill(*entry_);
}

void Lesson::Leave() {
  slidesAsked_ = false;
  if (drill_ != nullptr) drill_->Leave();
}

std::vector<Action> Lesson::Way() const {
  if (endless_ && phase_ == Phase::Drills) return {{"learn"}, {"lesson.drill", topic_}};
  std::vector<Action> way = {{"learn"}, {"lesson.open", std::string(entry_->name)}};
  if (phase_ == Phase::Drills) way.push_back({"study.press", "drills"});
  return way;
}

Activity::Showing Lesson::ShowSlide() {
  Showing shown;
  const int count = static_cast<int>(slides_.size());
  const bool last = slide_ + 1 == count;
  if (count > 0) {
    const Slide& slide = slides_[slide_];
    shown.page = {
        .sudoku = slide.sudoku,
        .rack = slide.rack,
        .place = Tr("Slide {number} of {count}", Arg("number", slide_ + 1), Arg("count", count)),
        .step = slide_ + 1,
        .steps = count,
        .text = slide.text};
  }
  shown.previous = {"previous", Tr("Previous"), [this] { --slide_; }, slide_ > 0};
  shown.next = {"next", last ? Tr("Try it") : Tr("Next"),
                [this, last] { last ? BeginDrills() : void(++slide_); }, count > 0};
  if (!last)
    shown.buttons.push_back({"drills", Tr("Skip to the drills"), [this] { BeginDrills(); }});
  if (ProgressOf(core_).HasFinished(*entry_)) shown.buttons.push_back(Finale());
  return shown;
}

Activity::Showing Lesson::ShowDrill() {
  Showing shown = drill_->Show();
  const int number = solved_ + (counted_ ? 0 : 1);
  shown.page.place = endless_ ? Tr("Drill {number}", Arg("number", number))
                              : Tr("Drill {number} of {count}", Arg("number", number),
                                   Arg("count", drillsPerLesson));
  shown.page.step = endless_ ? 0 : solved_;
  shown.page.steps = endless_ ? 0 : drillsPerLesson;
  // The drill may still have the steps of an explanation to go through.
  if (drill_->GetOutcome() != Drill::Outcome::Open && !(shown.next && shown.next->enabled)) {
    const bool last = !endless_ && solved_ == drillsPerLesson;
    const char* onward = counted_ ? Msg("Next drill") : Msg("Try another");
    shown.next = {"next", Tr(last ? Msg("Finish") : onward),
                  [this, last] { last ? Enter(Phase::End) : NextDrill(); }};
  }
  if (entry_ != nullptr) shown.buttons.push_back(ToSlides());
  return shown;
}

Activity::Showing Lesson::ShowEnd() {
  const StudyPage last = drill_->Show().page;
  Showing shown{.page = {.sudoku = last.sudoku,
                         .rack = last.rack,
                         .step = drillsPerLesson,
                         .steps = drillsPerLesson,
                         .feedback = Tr("You have finished this lesson."),
                         .mood = Mood::Good}};
  shown.next = Finale();
  shown.buttons.push_back({"more", Tr("More drills"), [this] {
                             endless_ = true;
                             NextDrill();
                           }});
  if (const LessonEntry* following = entry_ + 1;
      following != std::to_address(syllabus_.lessons.end())) {
    shown.buttons.push_back({"on", Tr("Next lesson"), [this, following] {
                               core_.study.Open(
                                   std::make_unique<Lesson>(core_, syllabus_, *following));
                             }});
  }
  return shown;
}

Activity::Button Lesson::Finale() {
  return {"play", Tr(syllabus_.finaleTitle), [this] { PlayFinale(); }};
}

Activity::Button Lesson::ToSlides() {
  return {"slides", Tr("Slides"), [this] {
            slide_ = 0;
            Enter(Phase::Slides);
          }};
}

void Lesson::Enter(Phase phase) {
  core_.jobs.CancelBackground();
  Leave();
  phase_ = phase;
}

void Lesson::BeginDrills() {
  CourseProgress progress = ProgressOf(core_);
  progress.MarkRead(*entry_);
  if (drill_ != nullptr) return Enter(Phase::Drills);
  solved_ = progress.Solved(*entry_) % drillsPerLesson;
  NextDrill();
}

void Lesson::NextDrill() {
  Enter(Phase::Drills);
  drill_ = syllabus_.makeDrill(core_, topic_, solved_);
  counted_ = false;
}

void Lesson::PlayFinale() {
  core_.Visit(AtCourse);
  core_.DropFromTrail(AtStudy);
  syllabus_.playFinale(core_, entry_->name);
}

}  // namespace qd::app
