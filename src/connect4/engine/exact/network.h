#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "connect4/engine/exact/features.h"

namespace qd::connect4 {

/// A network with one hidden layer that guesses which move reaches the goal with the least search.
/// It only orders moves, so it decides the speed and never a score. Whole numbers make the search
/// the same on every processor.
struct Network {
  static constexpr int neurons = 16;
  /// The weight that stands for 1.
  static constexpr int unit = 256;
  using Layer = std::array<std::int16_t, neurons>;

  /// The promise of a move, in `unit`s: one more means e times the odds of being the best.
  int Promise(const Features& features) const {
    using Lanes [[gnu::vector_size(sizeof(Layer))]] = std::uint16_t;
    Lanes sums;
    std::memcpy(&sums, &biases, sizeof sums);
#pragma GCC unroll 32
    for (int feature = 0; feature < featureCount; ++feature) {
      Lanes row;
      std::memcpy(&row, &weights[feature], sizeof row);
      sums += row * features[feature];
    }
    Layer hidden;
    std::memcpy(&hidden, &sums, sizeof hidden);
    int promise = 0;
#pragma GCC unroll 1
    for (int neuron = 0; neuron < neurons; ++neuron) {
      promise += std::max<std::int16_t>(hidden[neuron], 0) * outputs[neuron];
    }
    return promise / unit;
  }

  alignas(sizeof(Layer)) std::array<Layer, featureCount> weights;
  Layer biases;
  Layer outputs;
};

/// A network for each role, laid out as in data/connect4-ordering.bin.
using Networks = std::array<Network, roleCount>;

/// The networks that are built into the program.
Networks BuiltInNetworks();

}  // namespace qd::connect4
