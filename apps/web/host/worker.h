#pragma once

#include <functional>
#include <string>

#include "connect4/engine/engine.h"

// A worker's side of a job: a packed Errand in, and a packed Reply out. Nothing cancels it, since
// the page ends the worker.
namespace qd::web {

/// Is given packed progress.
using PackedReporter = std::function<void(const std::string& progress)>;

/// For a job that app::IsEarly. It links neither the other engines nor streams.
std::string RunEarlyErrand(std::string errand, const PackedReporter& report);

std::string RunErrand(std::string errand, connect4::Engine& engine, const PackedReporter& report);

}  // namespace qd::web
