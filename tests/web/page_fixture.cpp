#include "page_fixture.h"

namespace qd::web {

void PageTest::Work(int job, bool early) {
  lateJobs += early ? 0 : 1;
  const auto hear = [&](const std::string& progress) { session->Hear(job, progress); };
  const std::string errand = session->TakeErrand(job);
  session->Finish(job, early ? RunEarlyErrand(errand, hear) : RunErrand(errand, engine, hear));
}

}  // namespace qd::web
