#include "common/subscription.h"

#include <gtest/gtest.h>

namespace qd {
namespace {

std::vector<int> Visited(const Subscribers<int>& subscribers) {
  std::vector<int> visited;
  subscribers.ForEach([&](int number) { visited.push_back(number); });
  return visited;
}

TEST(Subscription, EndsWithItsScopeOrWhenReplaced) {
  Subscribers<int> subscribers;
  Subscription first = subscribers.Add(1);
  {
    const Subscription second = subscribers.Add(2);
    EXPECT_EQ(Visited(subscribers), (std::vector{1, 2}));
  }
  first = subscribers.Add(3);
  EXPECT_EQ(Visited(subscribers), std::vector{3});
}

TEST(Subscribers, MayComeAndGoDuringAVisit) {
  Subscribers<int> subscribers;
  Subscription first = subscribers.Add(1);
  Subscription second = subscribers.Add(2);
  std::vector<int> visited;
  subscribers.ForEach([&](const int& number) {
    first.End();
    second = subscribers.Add(3);
    visited.push_back(number);
  });
  EXPECT_EQ(visited, std::vector{1});
  EXPECT_EQ(Visited(subscribers), std::vector{3});
}

TEST(Subscription, MayOutliveItsSource) {
  const auto held = std::make_shared<int>();
  Subscription subscription = Subscribers<std::shared_ptr<int>>().Add(held);
  subscription.End();
  EXPECT_EQ(held.use_count(), 1);
}

}  // namespace
}  // namespace qd
