#include "app/jobs/early_job.h"

#include "app/host.h"
#include "sudoku/game/new_game.h"

namespace qd::app {
namespace {

PuzzleList ReadSource(const Source& source, const Files& files, const JobReporter& report,
                      CancelToken cancel) {
  if (!source.isFile) return ReadPuzzleList(source.content, cancel);
  const auto progress = [&](std::int64_t done, std::int64_t total) { report({done, total}); };
  return ReadPuzzleList([&](const auto& take) { files.Read(source.content, take, progress); },
                        cancel);
}

}  // namespace

bool IsEarly(const JobRequest& request) {
  return std::visit([]<typename Job>(const Job& /*job*/) { return EarlyJob<Job>; }, request);
}

JobResult RunEarlyJob(const JobRequest& request, Host& host, const JobReporter& report,
                      CancelToken cancel) {
  return ResultOf([&]() -> JobResult {
    if (const auto* job = std::get_if<NewPuzzleJob>(&request)) {
      const auto make = job->chosenSeed ? sudoku::RandomGame : sudoku::VariedGame;
      return make(job->level, job->seed, cancel);
    }
    if (const auto* job = std::get_if<DailyJob>(&request)) {
      return sudoku::DailyGame(job->date, job->level, cancel);
    }
    if (const auto* job = std::get_if<PositionJob>(&request)) {
      return sudoku::GameFrom(job->position, cancel);
    }
    return ReadSource(std::get<ReadJob>(request).source, host.GetFiles(), report, cancel);
  });
}

JobResult ResultOf(const std::function<JobResult()>& work) {
  try {
    return work();
  } catch (const Cancelled&) {
    throw;
  } catch (const std::exception& error) {
    return JobFailure{FailureText(error)};
  }
}

}  // namespace qd::app
