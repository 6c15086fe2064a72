#include "store/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "common/random.h"
#include "common/text.h"
#include "store/database.h"

namespace qd::store {
namespace {

constexpr std::size_t largestFile = std::size_t{256} << 20;

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void Fail(std::string_view verb, const std::string& path, int error = errno) {
  throw std::system_error(error, std::generic_category(),
                          fmt::format("cannot {} {}", verb, Printable(path)));
}

bool NamesAnOpenStream(std::string_view path) {
  return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
}

/// Whether it is the database, one of its logs, or a damaged one that was set aside.
bool NamesTheDatabase(std::string_view path) {
  std::string_view name = path.substr(path.rfind('/') + 1);
  if (!name.starts_with(databaseName)) return false;
  name.remove_prefix(std::string_view(databaseName).size());
  return name.empty() || name == "-wal" || name == "-shm" || name == "-journal" ||
         name.starts_with(".damaged-");
}

bool Put(std::FILE* file, std::string_view content) {
  return std::fwrite(content.data(), 1, content.size(), file) == content.size() &&
         std::fflush(file) == 0;
}

}  // namespace

std::string ReadWholeFile(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rbe"));
  struct stat status{};
  if (!file || fstat(fileno(file.get()), &status) != 0) Fail("read", path);
  std::string content;
  std::array<char, 65536> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    content.append(buffer.data(), count);
    if (std::max<std::size_t>(content.size(), status.st_size) > largestFile) {
      throw std::runtime_error(Printable(path) + " is larger than the limit of 256 MiB");
    }
  }
  if (std::ferror(file.get()) != 0) Fail("read", path);
  return content;
}

void WriteWholeFile(const std::string& path, std::string_view content) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && (!S_ISREG(old.st_mode) || NamesAnOpenStream(path))) {
    // A pipe, a device or a redirected output must be written to, not replaced.
    const File stream(std::fopen(path.c_str(), "abe"));
    if (!stream || !Put(stream.get(), content)) Fail("write", path);
    return;
  }
  std::array<char, PATH_MAX> resolved{};
  const std::string target =
      exists && realpath(path.c_str(), resolved.data()) != nullptr ? resolved.data() : path;
  if (NamesTheDatabase(target)) {
    throw std::runtime_error(Printable(path) + " is where the games are kept, and is left alone");
  }
  const std::string draft = fmt::format("{}.{:x}.part", target, Random::FreshSeed());
  const File file(std::fopen(draft.c_str(), "wbxe"));
  if (!file) Fail("write", path);
  if (exists) fchmod(fileno(file.get()), old.st_mode);
  if (!Put(file.get(), content) || fsync(fileno(file.get())) != 0 ||
      std::rename(draft.c_str(), target.c_str()) != 0) {
    const int error = errno;
    std::remove(draft.c_str());
    Fail("write", path, error);
  }
}

}  // namespace qd::store
