#include "cli/paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "common/text.h"
#include "common/translate.h"

namespace qd::cli {

bool AreOneFile(const std::string& first, const std::string& second) {
  struct stat one{};
  struct stat other{};
  return ::stat(first.c_str(), &one) == 0 && ::stat(second.c_str(), &other) == 0 &&
         S_ISREG(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

void CheckWritable(const std::string& path) {
  const auto fail = [&path](int error) {
    throw std::system_error(error, std::generic_category(),
                            Tr("cannot write {file}", Arg("file", Printable(path))));
  };
  struct stat status{};
  if (::stat(path.c_str(), &status) == 0) {
    if (S_ISDIR(status.st_mode)) fail(EISDIR);
    if (::access(path.c_str(), W_OK) == 0) return;
  } else if (errno != ENOENT) {
    fail(errno);
  }
  if (::access((std::filesystem::path(path).parent_path() / ".").c_str(), W_OK) != 0) fail(errno);
}

}  // namespace qd::cli
