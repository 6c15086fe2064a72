#pragma once

#include <vector>

#include "connect4/engine/exact/network.h"
#include "sampler.h"

namespace qd::connect4 {

/// Fits a network for each role to the samples, from random weights, in that many steps each.
Networks Train(const std::vector<Sample>& samples, int steps);

/// The mean regret of the moves that the networks favour, with dear positions weighing more.
double MeanRegret(const Networks& networks, const std::vector<Sample>& samples);

}  // namespace qd::connect4
