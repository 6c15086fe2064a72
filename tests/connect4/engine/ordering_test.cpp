#include <gtest/gtest.h>

#include "trainer.h"

namespace qd::connect4 {
namespace {

TEST(Ordering, TrainingBeatsNoOrderAndSoDoTheBuiltInNetworks) {
  std::vector<Sample> samples;
  for (std::uint64_t seed = 0; samples.size() < 500; ++seed) {
    for (const Sample& sample : SampleProof(20, seed)) samples.push_back(sample);
  }
  double unordered = 0;
  for (const Sample& sample : samples) {
    for (const float regret : sample.regrets) unordered += regret / sample.moves / samples.size();
  }
  EXPECT_LT(MeanRegret(Train(samples, 6000), samples), 0.7 * unordered);
  EXPECT_LT(MeanRegret(BuiltInNetworks(), samples), 0.7 * unordered);
}

}  // namespace
}  // namespace qd::connect4
