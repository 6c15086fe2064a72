#include "app/jobs/job.h"

#include <sstream>

#include "app/host.h"
#include "app/jobs/early_job.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/game/new_game.h"
#include "sudoku/generator/practice.h"
#include "sudoku/variant_formats/formats.h"

namespace qd::app {
namespace {

std::string RatingText(const sudoku::Grid& givens, CancelToken cancel) {
  using Kind = sudoku::EntryVerdict::Kind;
  const Kind kind = sudoku::JudgeEntry(givens).kind;
  if (kind == Kind::Proper) return LevelTitle(sudoku::LevelOf(givens, cancel));
  if (kind == Kind::Several) return Tr("Several solutions");
  return kind == Kind::Complete ? Tr("Already full") : Tr("No solution");
}

/// What each kind of job does.
struct Worker {
  Host& host;
  const JobReporter& report;
  CancelToken cancel;
  store::Progress progress = [&to = report](std::int64_t done, std::int64_t total) {
    to({done, total});
  };

  JobResult operator()(const sudoku::HintRequest& request) const {
    return FindHint(request, cancel);
  }

  JobResult operator()(const HintListJob& job) const {
    return ListHints(job.request, job.techniques, cancel);
  }

  JobResult operator()(const connect4::EngineRequest& request) const {
    const auto pass = [this](const connect4::EngineNews& news) { report({.engine = news}); };
    return AskEngine(host.GetEngine(), request, pass, cancel);
  }

  JobResult operator()(const connect4::TutorRequest& request) const {
    return AskTutor(host.GetEngine(), request, cancel);
  }

  template <EarlyJob Job>
  JobResult operator()(const Job& job) const {
    return RunEarlyJob(job, host, report, cancel);
  }

  JobResult operator()(const PracticeJob& job) const {
    return sudoku::PracticeGame(job.technique, job.seed, cancel);
  }

  JobResult operator()(const sudoku::course::SlidesRequest& request) const {
    return MakeSlides(request, cancel);
  }

  JobResult operator()(const sudoku::course::ExerciseRequest& request) const {
    return MakeExercise(request, cancel);
  }

  JobResult operator()(const sudoku::course::AnswerRequest& request) const {
    return CheckAnswer(request, cancel);
  }

  JobResult operator()(const sudoku::course::FinaleRequest& request) const {
    return MakeFinale(request, cancel);
  }

  JobResult operator()(const NewVariantJob& job) const {
    return sudoku::VariantGame(job.wish, job.seed, cancel);
  }

  JobResult operator()(const DailyVariantJob& job) const {
    return sudoku::DailyVariantGame(job.date, cancel);
  }

  JobResult operator()(const VariantJob& job) const {
    return sudoku::GameFromVariant(job.position, cancel);
  }

  JobResult operator()(const VerdictJob& job) const {
    return sudoku::JudgeVariant(job.position, cancel);
  }

  JobResult operator()(const PuzzleLinkJob& job) const {
    return PuzzleLink{std::string(Trim(WriteFpuzzlesLink(job.position)))};
  }

  JobResult operator()(const ImportJob& job) const {
    const std::string& content = job.source.content;
    if (job.source.isFile)
      return host.GetFiles().Import(host.GetStore(), content, progress, cancel);
    std::istringstream text(content);
    return host.GetStore().GetExchange().Import(text, store::Purpose::Play, std::ssize(content),
                                                progress, cancel);
  }

  JobResult operator()(const ExportJob& job) const {
    return Written{job.file, host.GetFiles().Export(host.GetStore(), job.file, progress, cancel)};
  }

  JobResult operator()(const sudoku::ReviewRequest& request) const {
    return ReviewGame(request.record, progress, cancel);
  }

  JobResult operator()(const RateJob& job) const {
    Ratings ratings;
    for (const sudoku::Grid& givens : job.puzzles) ratings.push_back(RatingText(givens, cancel));
    return ratings;
  }

  JobResult operator()(const ExampleJob& job) const {
    const sudoku::Technique& technique = *sudoku::FindTechnique(job.technique);
    const sudoku::Position position = sudoku::PracticePosition(technique.name, 1, cancel);
    const sudoku::Step step = sudoku::NextStep(position, technique, cancel).value();
    const sudoku::Hint hint = HintOf(step);
    const auto look = sudoku::BoardLook::Of(sudoku::BoardOf(position), position.givens.Filled(), {},
                                            {.hint = hint.LookAt(hint.stages.size() - 1)});
    return Example{{look, hint.step.links}, step.text};
  }

  JobResult operator()(const BookletJob& job) const {
    if (!job.file.empty()) host.GetFiles().CheckWritable(job.file);
    const auto* order = std::get_if<sudoku::PuzzleOrder>(&job.content);
    const std::vector<sudoku::BookletPuzzle> puzzles =
        order != nullptr ? sudoku::NewPuzzles(*order, progress, cancel)
                         : std::vector{std::get<sudoku::BookletPuzzle>(job.content)};
    if (job.file.empty()) return sudoku::BookletPages(puzzles, job.options, {}, cancel);
    host.GetFiles().Write(job.file, host.GetPdfMaker()(puzzles, job.options, {}, cancel));
    return Written{job.file};
  }
};

}  // namespace

bool ProgressPace::IsNews(const JobProgress& progress) {
  // A bar need not move at every step, but the engine's next word may be long in coming.
  if (!progress.engine && SteadyNow() < quietUntil_) return false;
  quietUntil_ = SteadyNow() + Duration(100);
  return true;
}

bool UsesStore(const JobRequest& request) {
  return std::holds_alternative<ImportJob>(request) || std::holds_alternative<ExportJob>(request);
}

bool UsesEngine(const JobRequest& request) {
  return std::holds_alternative<connect4::EngineRequest>(request) ||
         std::holds_alternative<connect4::TutorRequest>(request);
}

JobResult RunJob(const JobRequest& request, Host& host, const JobReporter& report,
                 CancelToken cancel) {
  return ResultOf([&] { return std::visit(Worker{host, report, cancel}, request); });
}

std::string FailureText(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
    return Tr("There is not enough memory for that.");
  }
  return Sentence(error.what());
}

}  // namespace qd::app
