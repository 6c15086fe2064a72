#include <algorithm>
#include <array>

#include "app/core/core.h"
#include "app/course/syllabus.h"
#include "app/puzzles/exercise_drill.h"
#include "app/puzzles/puzzles.h"
#include "common/translate.h"

namespace qd::app {
namespace {

using connect4::Topic;

constexpr const char* firstSteps = Msg("First steps");
constexpr const char* winningByForce = Msg("Winning by force");
constexpr const char* planningAhead = Msg("Planning ahead");

/// In the order of Topic.
constexpr std::array<LessonEntry, connect4::topicCount> fourLessons = {{
    {"threats", firstSteps, Msg("Threats"), Msg("Complete your line, and block theirs"),
     "win-in-one missed-win missed-block playing-under"},
    {"centre", firstSteps, Msg("The centre"), Msg("Where a disc is worth most"), ""},
    {"open-threes", firstSteps, Msg("Open threes"), Msg("Three in a line, with both ends free"),
     ""},
    {"double-threats", winningByForce, Msg("Double threats"), Msg("Two ways to win at once"),
     "double-threat"},
    {"stacked-threats", winningByForce, Msg("Stacked threats"), Msg("One threat on top of another"),
     "stacked-threats"},
    {"forced-sequences", winningByForce, Msg("Forced sequences"),
     Msg("Threats that leave only one reply"), "forced-sequence"},
    {"odd-and-even", planningAhead, Msg("Odd and even"), Msg("Who must give way in the end"),
     "odd-threat even-threat"},
    {"follow-up", planningAhead, Msg("Follow-up"), Msg("Answer on top, and count what you get"),
     "follow-up no-line-left"},
    {"opening", planningAhead, Msg("The winning opening"), Msg("The first moves of a sure win"),
     ""},
}};

Topic TopicOf(std::string_view lesson) {
  const auto entry = std::ranges::find(fourLessons, lesson, &LessonEntry::name);
  if (entry == fourLessons.end()) throw std::invalid_argument(Tr("There is no lesson on that."));
  return static_cast<Topic>(entry - fourLessons.begin());
}

void MakeFourSlides(Core& core, std::string_view lesson,
                    std::function<void(std::vector<Slide>)> done) {
  core.jobs.Background(connect4::TutorRequest(TopicOf(lesson)), [done = std::move(done)](
                                                                    JobResult result) {
    std::vector<Slide> slides;
    if (const auto* answer = std::get_if<connect4::TutorAnswer>(&result)) {
      for (const connect4::Exhibit& exhibit : std::get<std::vector<connect4::Exhibit>>(*answer)) {
        slides.push_back(
            {.rack = {{.board = exhibit.board, .marks = exhibit.marks}}, .text = exhibit.text});
      }
    }
    done(std::move(slides));
  });
}

std::unique_ptr<Drill> MakeFourDrill(Core& core, std::string_view lesson, int number) {
  return std::make_unique<ExerciseDrill>(
      core, connect4::DrillWish{TopicOf(lesson), number, core.NextSeed()});
}

void PlayFourFinale(Core& core, std::string_view lesson) {
  using connect4::Level;
  using connect4::PuzzleTheme;
  const auto play = [&](Level level) {
    core.connectFour.Begin({{.level = level, .seed = core.NextSeed()}});
  };
  switch (TopicOf(lesson)) {
    case Topic::Threats:
    case Topic::Centre:
      return play(Level::Beginner);
    case Topic::OpenThrees:
      return play(Level::Easy);
    case Topic::DoubleThreats:
      return OpenThemePuzzle(core, PuzzleTheme::DoubleThreat);
    case Topic::StackedThreats:
      return OpenThemePuzzle(core, PuzzleTheme::StackedThreats);
    case Topic::ForcedSequences:
      return OpenThemePuzzle(core, PuzzleTheme::ForcedSequence);
    case Topic::OddAndEven:
      return OpenThemePuzzle(core, PuzzleTheme::OddThreat);
    case Topic::FollowUp:
      return OpenThemePuzzle(core, PuzzleTheme::FollowUp);
    case Topic::Opening:
      return play(Level::Hard);
  }
}

}  // namespace

const Syllabus& ConnectFourSyllabus() {
  static const Syllabus syllabus{fourLessons, MakeFourSlides, MakeFourDrill, Msg("Use it in play"),
                                 PlayFourFinale};
  return syllabus;
}

}  // namespace qd::app
