#include "terminal/tty/signal_pipe.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <system_error>

namespace qd::terminal {
namespace {

// A signal handler has no other way to learn where to write.
std::atomic<int> writingEnd = -1;

void Note(int number) {
  const int before = errno;
  const auto byte = static_cast<unsigned char>(number);
  // A full pipe is readable already.
  [[maybe_unused]] const ssize_t written = write(writingEnd, &byte, 1);
  errno = before;
}

}  // namespace

SignalPipe::SignalPipe() {
  if (pipe2(ends_.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  writingEnd = ends_[1];
  struct sigaction action{};
  // Without SA_RESTART: Ctrl+C empties the terminal's queue, so a read that poll had promised
  // would block.
  action.sa_handler = Note;
  for (std::size_t index = 0; index < watched.size(); ++index) {
    sigaction(watched[index], nullptr, &before_[index]);
    if (before_[index].sa_handler != SIG_IGN) sigaction(watched[index], &action, nullptr);
  }
}

SignalPipe::~SignalPipe() {
  for (std::size_t index = 0; index < watched.size(); ++index) {
    sigaction(watched[index], &before_[index], nullptr);
  }
  writingEnd = -1;
  for (const int end : ends_) close(end);
}

void SignalPipe::Wake() const { Note(0); }

int SignalPipe::Take() const {
  for (unsigned char byte = 0; read(ends_[0], &byte, 1) == 1;) {
    if (byte != 0) return byte;
  }
  return 0;
}

void SignalPipe::Obey(int number) {
  struct sigaction plain{};
  struct sigaction ours{};
  plain.sa_handler = SIG_DFL;
  sigaction(number, &plain, &ours);
  raise(number);
  sigaction(number, &ours, nullptr);
}

}  // namespace qd::terminal
