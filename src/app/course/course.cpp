#include "app/course/course.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/course/lesson.h"
#include "app/course/progress.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/coach/technique.h"

namespace qd::app {
namespace {

/// One game's part of the course.
struct Subject {
  std::string_view name;
  const char* title;
  const Syllabus& (*syllabus)();
  /// The id of the action that is offered beside its lessons and its rules.
  std::string_view extra;
};

constexpr std::array subjects = {
    Subject{"sudoku", Msg("Sudoku"), SudokuSyllabus, "reference"},
    Subject{"connect4", Msg("Connect Four"), ConnectFourSyllabus, "connect4.analyse"}};

/// The setting that holds the subject that the player looked at last.
constexpr const char* subjectKey = "learn.game";

const Subject& SubjectOf(const Core& core) {
  const std::string name = core.store.GetSettings().GetFor(core.Player(), subjectKey);
  return subjects[name == subjects[1].name ? 1 : 0];
}

void TurnTo(Core& core, const Subject& subject) {
  core.store.GetSettings().SetFor(core.Player(), subjectKey, std::string(subject.name));
}

struct FoundLesson {
  const Subject* subject = nullptr;
  const LessonEntry* entry = nullptr;
};

/// The lesson of that name, or else the first that teaches the technique of that name.
FoundLesson FindLesson(std::string_view name) {
  FoundLesson teaching;
  for (const Subject& subject : subjects) {
    for (const LessonEntry& entry : subject.syllabus().lessons) {
      if (entry.name == name) return {&subject, &entry};
      if (teaching.entry == nullptr && std::ranges::count(Split(entry.teaches, ' '), name) > 0)
        teaching = {&subject, &entry};
    }
  }
  return name.empty() ? FoundLesson() : teaching;
}

void TakeLesson(Core& core, const FoundLesson& found) {
  TurnTo(core, *found.subject);
  core.course.opened = found.entry;
  core.study.Open(std::make_unique<Lesson>(core, found.subject->syllabus(), *found.entry));
}

void OpenLesson(Core& core, const Action& action) {
  if (const FoundLesson found = FindLesson(action.argument); found.entry != nullptr) {
    return TakeLesson(core, found);
  }
  const Subject& subject = core.Where() == AtSudoku        ? subjects[0]
                           : core.Where() == AtConnectFour ? subjects[1]
                                                           : SubjectOf(core);
  const std::span<const LessonEntry> lessons = subject.syllabus().lessons;
  const LessonEntry* entry = action.argument.empty()
                                 ? ProgressOf(core).Next(subject.syllabus())
                                 : &lessons[ReadIndex(action.argument, lessons.size())];
  TakeLesson(core, {&subject, entry != nullptr ? entry : lessons.data()});
}

[[noreturn]] void RefuseTopic() { throw std::invalid_argument(Tr("There is no lesson on that.")); }

void OpenLessonAbout(Core& core, const Action& action) {
  if (const FoundLesson found = FindLesson(action.argument); found.entry != nullptr) {
    return TakeLesson(core, found);
  }
  if (sudoku::FindTechnique(action.argument) == nullptr) RefuseTopic();
  core.Visit(AtReference);
  core.reference.Select(action.argument);
}

void OpenDrills(Core& core, const Action& action) {
  const FoundLesson found = FindLesson(action.argument);
  const bool named = found.entry != nullptr && found.entry->name == action.argument;
  const sudoku::Technique* technique = named ? nullptr : sudoku::FindTechnique(action.argument);
  if (technique != nullptr) {
    return core.study.Open(std::make_unique<Lesson>(
        core, SudokuSyllabus(), found.entry, std::string(technique->name), technique->Title()));
  }
  if (found.entry == nullptr) RefuseTopic();
  core.study.Open(std::make_unique<Lesson>(core, found.subject->syllabus(), found.entry,
                                           std::string(found.entry->name), ""));
}

void ChooseSubject(Core& core, const Action& action) {
  TurnTo(core, subjects.at(ReadChoice(action.argument, {"sudoku", "connect4"})));
}

void PractiseTechnique(Core& core, const Action& action) {
  if (!action.argument.empty()) core.reference.Select(action.argument);
  OpenDrills(core, {"", std::string(core.reference.Selected())});
}

}  // namespace

Page Course::Present() const {
  const Subject& shown = SubjectOf(core_);
  const CourseProgress progress = ProgressOf(core_);
  const LessonEntry* next = progress.Next(shown.syllabus());
  for (const LessonEntry& entry : shown.syllabus().lessons) {
    if (&entry == opened && !progress.HasFinished(entry)) next = opened;
  }
  CoursePage page;
  for (const Subject& subject : subjects) {
    page.games.push_back(
        core_.Alternative("learn.game", subject.name, Tr(subject.title), &subject == &shown));
  }
  int finished = 0;
  for (const LessonEntry& entry : shown.syllabus().lessons) {
    if (&entry == next) page.next = static_cast<int>(page.rows.size());
    const bool done = progress.HasFinished(entry);
    finished += done ? 1 : 0;
    CourseRow& row = page.rows.emplace_back(CourseRow{
        core_.Alternative("lesson.open", entry.name, Tr(entry.title), done), Tr(entry.section)});
    row.open.help = Tr(entry.summary);
    if (done || !progress.HasRead(entry)) continue;
    row.progress = Tr("{number} of {count} drills", Arg("number", progress.Solved(entry)),
                      Arg("count", drillsPerLesson));
  }
  const std::string summary = Tr("{number} of {count} lessons finished", Arg("number", finished),
                                 Arg("count", page.rows.size()));
  page.extras = {core_.Describe("rules"), core_.Describe(shown.extra)};
  page.extras.front().action.argument = shown.name;
  return {Tr("Learn"), summary, std::move(page)};
}

std::string NextLessonText(const Core& core) {
  const CourseProgress progress = ProgressOf(core);
  const LessonEntry* next = progress.Next(SubjectOf(core).syllabus());
  for (const Subject& subject : subjects) {
    if (next == nullptr) next = progress.Next(subject.syllabus());
  }
  return next != nullptr ? Tr("Next: {lesson}", Arg("lesson", Tr(next->title)))
                         : Tr("Lessons and practice");
}

ActionRows CourseActions() {
  return {
      {.id = "learn",
       .title = Msg("Learn"),
       .help = Msg("Lessons and practice"),
       .icon = "learn",
       .group = Group::Tile,
       .usage = "learn",
       .run = [](Core& core, const Action&) { core.Go(AtCourse); }},
      {.id = "learn.game",
       .places = AtCourse,
       .title = Msg("Choose the game"),
       .usage = "game connect4",
       .run = ChooseSubject},
      {.id = "lesson.open",
       .title = Msg("Take a lesson"),
       .label = Msg("Start"),
       .help = Msg("Take the next lesson, or the one with that number"),
       .icon = "play",
       .usage = "lesson 3",
       .run = OpenLesson},
      {.id = "lesson.about", .title = Msg("Lesson"), .icon = "learn", .run = OpenLessonAbout},
      {.id = "lesson.drill", .title = Msg("Practise"), .icon = "play", .run = OpenDrills},
      {.id = "reference.practise",
       .places = AtReference,
       .title = Msg("Practise"),
       .help = Msg("Solve drills of this technique"),
       .icon = "play",
       .usage = "practise",
       .run = PractiseTechnique},
  };
}

}  // namespace qd::app
