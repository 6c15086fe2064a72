#pragma once

#include <cstddef>
#include <cstdint>

/// Reads the bytes as a puzzle file, and aborts if the reader or a writer breaks a promise.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
