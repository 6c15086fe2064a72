#include "common/task.h"

#include <gtest/gtest.h>

namespace qd {
namespace {

int WorkUntilCancelled(CancelToken cancel) {
  for (;;) cancel.ThrowIfRequested();
}

TEST(CancelToken, FollowsItsSource) {
  CancelSource source;
  const CancelToken token(source);
  EXPECT_FALSE(token.Requested());
  source.Cancel();
  EXPECT_THROW(token.ThrowIfRequested(), Cancelled);
  EXPECT_FALSE(CancelToken().Requested());
  EXPECT_STREQ(Cancelled().what(), "cancelled");
}

TEST(Task, WakesAndGivesItsResultOnce) {
  std::atomic<int> wakes = 0;
  Task<int> task([&] { ++wakes; });
  task.Start([](CancelToken) { return 42; });
  task.Wait();
  EXPECT_TRUE(task.Busy());
  EXPECT_EQ(task.Take(), 42);
  EXPECT_FALSE(task.Take());
  EXPECT_FALSE(task.Busy());
  EXPECT_EQ(wakes, 1);
}

TEST(Task, NewWorkCancelsTheOld) {
  std::atomic<int> wakes = 0;
  Task<int> task([&] { ++wakes; });
  task.Start(WorkUntilCancelled);
  EXPECT_FALSE(task.Take());
  task.Start([](CancelToken) { return 2; });
  task.Wait();
  EXPECT_EQ(task.Take(), 2);
  EXPECT_EQ(wakes, 1);
}

TEST(Task, PassesOnWhatTheWorkThrew) {
  Task<int> task;
  task.Start([](CancelToken) -> int { throw std::range_error("no"); });
  task.Wait();
  EXPECT_THROW(task.Take(), std::range_error);
  EXPECT_FALSE(task.Busy());
}

}  // namespace
}  // namespace qd
