#pragma once

#include "app/jobs/job.h"

// The jobs on the way to a first classic Sudoku. They stand apart so that a browser can run them
// before it has fetched the other engines.
namespace qd::app {

template <typename Job>
concept EarlyJob = std::is_same_v<Job, NewPuzzleJob> || std::is_same_v<Job, DailyJob> ||
                   std::is_same_v<Job, PositionJob> || std::is_same_v<Job, ReadJob>;

bool IsEarly(const JobRequest& request);

/// RunJob, for a request that IsEarly.
JobResult RunEarlyJob(const JobRequest& request, Host& host, const JobReporter& report,
                      CancelToken cancel);

/// What some work gives, or why it failed. Throws only Cancelled.
JobResult ResultOf(const std::function<JobResult()>& work);

}  // namespace qd::app
