#include "terminal/terminal.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <thread>

#include "terminal/paper.h"
#include "terminal/shell.h"
#include "terminal/tty/curses_terminal.h"
#include "terminal/tty/input_decoder.h"
#include "terminal/tty/signal_pipe.h"

namespace qd::terminal {
namespace {

/// Brings the host's wakes to the loop, for as long as it lives.
class News {
 public:
  News(host::NativeHost& host, const SignalPipe& signals) : host_(host) {
    host.OnWake([this, &signals] {
      waiting_ = true;
      signals.Wake();
    });
  }
  ~News() { host_.OnWake({}); }

  bool Take() { return waiting_.exchange(false); }

 private:
  host::NativeHost& host_;
  std::atomic<bool> waiting_ = false;
};

app::App& Begun(app::App& app, const app::Start& start) {
  app.Begin(start);
  return app;
}

/// Joins the shell to the real terminal. It sleeps until there is a key, a signal, news from
/// another thread, or a moment that a screen has asked for.
class Loop {
 public:
  Loop(host::NativeHost& host, const app::Start& start)
      : news_(host, signals_),
        app_(host.Get(), {.name = "terminal",
                          .copy = [this](const std::string& text) { terminal_.SetClipboard(text); },
                          .letterPaper = UsesLetterPaper(),
                          .languages = BuiltInChoice()}),
        shell_(Begun(app_, start), SteadyNow) {
    shell_.SetAbilities(terminal_.Able());
    shell_.Resize(terminal_.Measure());
  }

  /// Returns the signal that ended it, or 0 if the player quit.
  int Run() {
    while (ending_ == 0 && !app_.Done()) {
      if (news_.Take()) app_.Poll();
      CursesTerminal::FollowLanguage();
      const Duration wait = shell_.Update();
      terminal_.Show(shell_.Draw());
      Sleep(wait);
    }
    app_.Shutdown();
    return ending_;
  }

 private:
  void Sleep(Duration wait) {
    if (decoder_.Patience()) wait = std::clamp(flushAt_ - SteadyNow(), Duration(0), wait);
    std::array<pollfd, 2> ends = {{{STDIN_FILENO, POLLIN}, {signals_.Descriptor(), POLLIN}}};
    poll(ends.data(), ends.size(), static_cast<int>(wait.count()));
    if (ends[0].revents != 0) {
      Read();
    } else if (SteadyNow() >= flushAt_) {
      for (const Event& event : decoder_.Flush()) shell_.Handle(event);
    }
    TakeSignals();
  }

  void Read() {
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) ending_ = SIGHUP;
    if (count <= 0) return;
    for (const Event& event : decoder_.Feed({bytes.data(), bytes.data() + count})) {
      shell_.Handle(event);
    }
    flushAt_ = SteadyNow() + Duration(decoder_.Patience().value_or(0));
  }

  void TakeSignals() {
    bool continued = false;
    bool resized = false;
    // A job that is killed while it is stopped gets the signal as it goes on, and must then end
    // without touching the terminal.
    for (int number = signals_.Take(); number != 0 && ending_ == 0; number = signals_.Take()) {
      if (number == SIGTSTP) {
        shell_.Suspend();
        terminal_.Leave();
        SignalPipe::Obey(SIGTSTP);
        // Such a signal may have gone to another thread, which needs a moment to pass it on.
        if (tcgetpgrp(STDIN_FILENO) != getpgrp()) std::this_thread::sleep_for(Duration(250));
      }
      if (number == SIGTSTP || number == SIGCONT) {
        continued = true;
      } else if (number == SIGWINCH) {
        resized = true;
      } else {
        ending_ = number;
      }
    }
    if (ending_ != 0) return;
    if (continued) terminal_.Enter();
    if (continued || resized) shell_.Resize(terminal_.Measure());
  }

  // First, so that ncurses finds the signals taken and leaves them alone.
  SignalPipe signals_;
  News news_;
  app::App app_;
  Shell shell_;
  // After the start, so that one that fails leaves the terminal untouched.
  CursesTerminal terminal_;
  InputDecoder decoder_;
  Duration flushAt_{0};
  int ending_ = 0;
};

}  // namespace

void Run(host::NativeHost& host, const app::Start& start) {
  const int ending = Loop(host, start).Run();
  if (ending != 0) SignalPipe::Obey(ending);
}

}  // namespace qd::terminal
