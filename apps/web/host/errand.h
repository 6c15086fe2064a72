#pragma once

#include <string>
#include <string_view>

#include "app/jobs/job.h"
#include "web/host/browser_files.h"
#include "web/host/records.h"

// What passes between the page and a worker, which share no memory. Both come from one build, so
// the bytes need no version.
namespace qd::web {

/// A job, with all that it may read.
struct Errand {
  app::JobRequest request;
  FileTexts files;
  /// Empty unless the job uses the store.
  Records records;
};

/// Its result, with all that it wrote.
struct Reply {
  app::JobResult result;
  FileTexts downloads;
  Changes changes;
};

std::string Pack(Errand errand);
std::string Pack(Reply reply);
std::string Pack(app::JobProgress progress);
Errand UnpackErrand(std::string bytes);
Reply UnpackReply(std::string bytes);
app::JobProgress UnpackProgress(std::string bytes);

}  // namespace qd::web
