#include "app/core/core.h"
#include "app/course/sudoku_drill.h"
#include "app/course/syllabus.h"
#include "app/sudoku/new_sudoku.h"
#include "common/translate.h"
#include "sudoku/course/lessons.h"

namespace qd::app {
namespace {

void MakeSudokuSlides(Core& core, std::string_view lesson,
                      std::function<void(std::vector<Slide>)> done) {
  core.jobs.Background(sudoku::course::SlidesRequest{std::string(lesson)},
                       [done = std::move(done)](JobResult result) {
                         std::vector<Slide> slides;
                         if (const auto* made = std::get_if<sudoku::course::Slides>(&result)) {
                           for (const auto& [board, text] : made->frames) {
                             slides.push_back({.sudoku = board, .text = text});
                           }
                         }
                         done(std::move(slides));
                       });
}

std::unique_ptr<Drill> MakeSudokuDrill(Core& core, std::string_view lesson, int number) {
  return std::make_unique<SudokuDrill>(
      core, sudoku::course::ExerciseRequest{std::string(lesson), number, core.NextSeed()});
}

void PlaySudokuFinale(Core& core, std::string_view lesson) {
  PlayWhenReady(core, sudoku::course::FinaleRequest{std::string(lesson), core.NextSeed()});
}

}  // namespace

const Syllabus& SudokuSyllabus() {
  static const Syllabus syllabus{sudoku::course::AllLessons(), MakeSudokuSlides, MakeSudokuDrill,
                                 Msg("Play a whole puzzle"), PlaySudokuFinale};
  return syllabus;
}

}  // namespace qd::app
