#pragma once

#include <string>

namespace qd::cli {

/// Whether two paths name the same regular file.
bool AreOneFile(const std::string& first, const std::string& second);

/// Throws now what writing the file would throw after all the work.
void CheckWritable(const std::string& path);

}  // namespace qd::cli
