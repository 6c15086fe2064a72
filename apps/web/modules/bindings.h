#pragma once

#include <emscripten/val.h>

#include <string>

#include "web/host/worker.h"

namespace qd::web {

/// A Uint8Array with a copy of the bytes.
emscripten::val ToBytes(const std::string& bytes);

/// Passes progress to a function of the script.
PackedReporter ReportTo(const emscripten::val& report);

}  // namespace qd::web
