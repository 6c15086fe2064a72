#pragma once

#include <string>
#include <string_view>

namespace qd::store {

/// All of a file for Store::Import. Throws std::runtime_error if it cannot be read or is past
/// 256 MiB.
std::string ReadWholeFile(const std::string& path);

/// Writes a file whole or not at all, so that a failure leaves the old one. Throws on failure.
void WriteWholeFile(const std::string& path, std::string_view content);

}  // namespace qd::store
