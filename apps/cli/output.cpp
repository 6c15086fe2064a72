#include "cli/output.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "common/text.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

bool WriteAll(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

/// At least as many as the columns that the status line covers; 0 while there is none.
std::atomic<std::size_t> statusLength = 0;

/// What wipes the status line, for one of that length to take its place. Spaces do it on any
/// terminal, which an escape sequence does not.
std::string WipeStatus(std::size_t nextLength) {
  const std::size_t length = statusLength.exchange(nextLength);
  return length == 0 ? "" : '\r' + std::string(length, ' ') + '\r';
}

}  // namespace

void Print(std::string_view text) {
  if (!WriteAll(STDOUT_FILENO, text)) {
    throw std::system_error(errno, std::generic_category(), Tr("cannot write the output"));
  }
}

void Complain(std::string_view message) {
  WriteAll(STDERR_FILENO, WipeStatus(0) + Printable(message) + '\n');
}

void ShowStatus(std::string_view line) {
  WriteAll(STDERR_FILENO, WipeStatus(line.size()).append(line));
}

bool InputIsTerminal() { return ::isatty(STDIN_FILENO) == 1; }
bool OutputIsTerminal() { return ::isatty(STDOUT_FILENO) == 1; }
bool ErrorIsTerminal() { return ::isatty(STDERR_FILENO) == 1; }

bool InputIsRedirected() {
  struct stat status{};
  return ::fstat(STDIN_FILENO, &status) == 0 &&
         (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode));
}

bool ReadyWithin(int descriptor, int milliseconds) {
  pollfd request{.fd = descriptor, .events = POLLIN};
  return ::poll(&request, 1, milliseconds) > 0;
}

}  // namespace qd::cli
