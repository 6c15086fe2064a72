#include <fmt/core.h>

#include <fstream>
#include <string>

#include "common/text.h"
#include "tools/arguments.h"
#include "trainer.h"

namespace qd::connect4 {
namespace {

constexpr std::string_view usage = R"(Trains the networks that order the exact solver's moves.

  quadrille-ordering sample SAMPLES DISCS FIRST-SEED GAMES
      Adds to the file SAMPLES what the moves cost in the proofs of random games.
  quadrille-ordering train SAMPLES STEPS data/connect4-ordering.bin
      Fits new networks to nine tenths of them, and tests them on the rest.
)";

void Write(const std::string& path, std::ios::openmode mode, const void* data, std::size_t bytes) {
  std::ofstream file(path, std::ios::binary | mode);
  file.write(static_cast<const char*>(data), static_cast<std::streamsize>(bytes)).flush();
  if (!file) throw std::runtime_error("cannot write " + Quoted(path));
}

void AddSamples(const std::string& path, int discs, int firstSeed, int games) {
  std::size_t count = 0;
  for (int game = 0; game < games; ++game) {
    const std::vector<Sample> samples = SampleProof(discs, firstSeed + game);
    Write(path, std::ios::app, samples.data(), samples.size() * sizeof(Sample));
    count += samples.size();
  }
  fmt::print("Added {} samples.\n", count);
}

void TrainOn(const std::string& path, int steps, const std::string& output) {
  // Neighbours come from one game, so they are held back in long runs.
  constexpr std::size_t run = 2000;
  std::vector<Sample> training;
  std::vector<Sample> heldBack;
  std::ifstream file(path, std::ios::binary);
  for (Sample sample; file.read(reinterpret_cast<char*>(&sample), sizeof sample);) {
    const bool hold = (training.size() + heldBack.size()) / run % 10 == 9;
    (hold ? heldBack : training).push_back(sample);
  }
  if (heldBack.empty()) throw std::runtime_error("too few samples in " + Quoted(path));
  const Networks networks = Train(training, steps);
  Write(output, std::ios::trunc, &networks, sizeof networks);
  fmt::print("Mean regret: {:.4f} in training, {:.4f} held back, {:.4f} with the built-in ones.\n",
             MeanRegret(networks, training), MeanRegret(networks, heldBack),
             MeanRegret(BuiltInNetworks(), heldBack));
}

int Run(const std::vector<std::string>& words) {
  constexpr int billion = 1'000'000'000;
  if (words.size() == 5 && words[0] == "sample") {
    AddSamples(words[1], NumberArgument(words[2], 0, 30), NumberArgument(words[3], 0, billion),
               NumberArgument(words[4], 0, billion));
  } else if (words.size() == 4 && words[0] == "train") {
    TrainOn(words[1], NumberArgument(words[2], 0, billion), words[3]);
  } else {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace qd::connect4

int main(int argc, char** argv) {
  return qd::RunTool("quadrille-ordering", argc, argv, qd::connect4::Run);
}
