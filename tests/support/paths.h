#pragma once

#include <optional>
#include <string>

namespace qd::test {

/// A file of the project, such as `tests/store/samples/v1.json`.
std::string SourcePath(const std::string& relative);

/// A program of this build, such as `quadrille`.
std::string ProgramPath(const std::string& name);

/// A file of the public data in $QUADRILLE_TEST_DATA. A test skips if there is none.
std::optional<std::string> PublicDataPath(const std::string& relative);

}  // namespace qd::test
