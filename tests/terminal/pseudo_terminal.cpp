#include "terminal/pseudo_terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "support/paths.h"

namespace qd::terminal {

PseudoTerminal::PseudoTerminal(const std::string& script)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) {
    throw std::runtime_error("cannot make a pseudo-terminal");
  }
  Resize({80, 24});
  std::array<std::string, 7> texts = {"sh",
                                      "-mc",
                                      script,
                                      "Q=" + test::ProgramPath("quadrille"),
                                      "QUADRILLE_HOME=" + Home(),
                                      "TERM=xterm-256color",
                                      "LANG=C.UTF-8"};
  const std::array<char*, 4> words = {texts[0].data(), texts[1].data(), texts[2].data()};
  const std::array<char*, 5> settings = {texts[3].data(), texts[4].data(), texts[5].data(),
                                         texts[6].data()};
  // A test that runs in the background would pass on its ignoring of Ctrl+C.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, ptsname(master_), O_RDWR, 0);
  posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDERR_FILENO);
  const int error =
      posix_spawn(&shell_, "/bin/sh", &actions, &attributes, words.data(), settings.data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw std::runtime_error("cannot start a shell");
}

PseudoTerminal::~PseudoTerminal() {
  if (master_ >= 0) HangUp();
}

void PseudoTerminal::Type(std::string_view bytes) const {
  if (write(master_, bytes.data(), bytes.size()) < 0) throw std::runtime_error("cannot type");
}

void PseudoTerminal::Resize(Size size) const {
  const winsize window{static_cast<unsigned short>(size.height),
                       static_cast<unsigned short>(size.width)};
  ioctl(master_, TIOCSWINSZ, &window);
}

void PseudoTerminal::Signal(int number) const {
  const pid_t job = tcgetpgrp(master_);
  if (job <= 1) throw std::runtime_error("no job is in the foreground");
  killpg(job, number);
}

std::string PseudoTerminal::ReadUntil(std::string_view marker) {
  while (unread_.find(marker) == std::string::npos) {
    pollfd output{master_, POLLIN};
    std::array<char, 16384> buffer{};
    const ssize_t count =
        poll(&output, 1, 60'000) > 0 ? read(master_, buffer.data(), buffer.size()) : 0;
    if (count <= 0) throw std::runtime_error(std::string(marker) + " never came after: " + unread_);
    unread_.append(buffer.data(), count);
  }
  std::string text = unread_.substr(0, unread_.find(marker) + marker.size());
  unread_.erase(0, text.size());
  return text;
}

bool PseudoTerminal::Cooked() const {
  termios modes{};
  tcgetattr(master_, &modes);
  return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0 &&
         (modes.c_iflag & IXON) != 0;
}

int PseudoTerminal::HangUp() {
  close(std::exchange(master_, -1));
  int status = 0;
  waitpid(shell_, &status, 0);
  return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

}  // namespace qd::terminal
