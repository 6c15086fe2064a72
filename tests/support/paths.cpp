#include "support/paths.h"

#include <cstdlib>

namespace qd::test {

std::string SourcePath(const std::string& relative) { return SOURCE_FOLDER "/" + relative; }

std::string ProgramPath(const std::string& name) { return PROGRAM_FOLDER "/" + name; }

std::optional<std::string> PublicDataPath(const std::string& relative) {
  const char* folder = std::getenv("QUADRILLE_TEST_DATA");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return folder + ("/" + relative);
}

}  // namespace qd::test
