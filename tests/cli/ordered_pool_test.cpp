#include "cli/ordered_pool.h"

#include <gtest/gtest.h>

#include <numeric>
#include <semaphore>

namespace qd::cli {
namespace {

TEST(OrderedPool, DeliversInOrderWithFewJobsUnderWay) {
  for (const int threads : {1, 2, 5}) {
    std::vector<int> delivered;
    std::atomic<int> underWay = 0;
    OrderedPool pool(threads, 100);
    for (int number = 0; number < 300; ++number) {
      ASSERT_LE(++underWay, threads * 10);
      pool.Submit(pool.JobSize(), [&, number] {
        return [&, number] {
          delivered.push_back(number);
          --underWay;
        };
      });
      ASSERT_TRUE(pool.JobSize() >= 1 && pool.JobSize() <= 100);
    }
    pool.Drain();
    std::vector<int> expected(300);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(delivered, expected);
  }
}

TEST(OrderedPool, HoldsBackAResultThatIsReadyBeforeItsTurn) {
  std::binary_semaphore secondRan(0);
  std::string order;
  OrderedPool pool(2, 1);
  pool.Submit(1, [&] {
    secondRan.acquire();
    return [&] { order += "first "; };
  });
  pool.Submit(1, [&] {
    secondRan.release();
    return [&] { order += "second"; };
  });
  pool.Drain();
  EXPECT_EQ(order, "first second");
}

TEST(OrderedPool, DeliversUpToAFailureAndThenThrowsIt) {
  for (const int threads : {1, 3}) {
    int delivered = 0;
    const auto run = [&] {
      OrderedPool pool(threads, 1);
      for (int number = 0; number < 200; ++number) {
        pool.Submit(1, [&, number] {
          if (number == 20) throw std::range_error("job 20");
          return [&] { ++delivered; };
        });
      }
      pool.Drain();
    };
    EXPECT_THROW(run(), std::range_error);
    EXPECT_EQ(delivered, 20);
  }
}

}  // namespace
}  // namespace qd::cli
