#pragma once

#include <array>
#include <csignal>

namespace qd::terminal {

/// Turns the signals that concern a full-screen program, and calls from other threads, into bytes
/// on a pipe, so that one loop can sleep on them and on the keyboard. One may exist at a time.
class SignalPipe {
 public:
  /// Leaves alone a signal that the process was told to ignore.
  SignalPipe();
  SignalPipe(const SignalPipe&) = delete;
  SignalPipe& operator=(const SignalPipe&) = delete;
  ~SignalPipe();

  /// Readable when there is something to Take.
  int Descriptor() const { return ends_[0]; }
  /// Makes it readable, from any thread.
  void Wake() const;
  /// The next signal that has come, or 0 once the pipe is empty.
  int Take() const;
  /// Lets a signal do what it would have done: end the process, or stop it until it is continued.
  static void Obey(int number);

 private:
  static constexpr std::array watched = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                         SIGTSTP, SIGCONT, SIGWINCH};

  std::array<int, 2> ends_{};
  std::array<struct sigaction, watched.size()> before_{};
};

}  // namespace qd::terminal
