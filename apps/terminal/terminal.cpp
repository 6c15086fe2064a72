#include "terminal/terminal.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "common/random.h"
#include "terminal/app.h"
#include "terminal/tty/curses_terminal.h"
#include "terminal/tty/input_decoder.h"
#include "terminal/tty/signal_pipe.h"

namespace qd::terminal {
namespace {

/// Joins the app to the real terminal. It sleeps until there is a key, a signal, news from another
/// thread, or a moment that a screen has asked for.
class Loop {
 public:
  Loop(store::Store& store, std::vector<std::string>& warnings, Start start)
      : app_({store, warnings, [this] { signals_.Wake(); }, SteadyNow, Random::FreshSeed()},
             terminal_.Able(), std::move(start)) {
    app_.Resize(terminal_.Measure());
  }

  /// Returns the signal that ended it, or 0 if the player quit.
  int Run() {
    while (ending_ == 0 && !app_.Done()) {
      const std::optional<Duration> wait = app_.Update();
      if (const std::string text = app_.TakeClipboard(); !text.empty()) {
        terminal_.SetClipboard(text);
      }
      terminal_.Show(app_.Draw());
      Sleep(wait);
    }
    return ending_;
  }

 private:
  void Sleep(std::optional<Duration> wait) {
    if (decoder_.Patience()) {
      const Duration left = std::max(flushAt_ - SteadyNow(), Duration(0));
      wait = std::min(wait.value_or(left), left);
    }
    std::array<pollfd, 2> ends = {{{STDIN_FILENO, POLLIN}, {signals_.Descriptor(), POLLIN}}};
    poll(ends.data(), ends.size(), wait ? static_cast<int>(wait->count()) : -1);
    if (ends[0].revents != 0) {
      Read();
    } else if (SteadyNow() >= flushAt_) {
      for (const Event& event : decoder_.Flush()) app_.Handle(event);
    }
    TakeSignals();
  }

  void Read() {
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) ending_ = SIGHUP;
    if (count <= 0) return;
    for (const Event& event : decoder_.Feed({bytes.data(), bytes.data() + count})) {
      app_.Handle(event);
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
        app_.Pause();
        terminal_.Leave();
        SignalPipe::Obey(SIGTSTP);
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
    if (continued || resized) app_.Resize(terminal_.Measure());
  }

  // First, so that ncurses finds the signals taken and leaves them alone.
  SignalPipe signals_;
  CursesTerminal terminal_;
  InputDecoder decoder_;
  App app_;
  Duration flushAt_{0};
  int ending_ = 0;
};

}  // namespace

bool Run(store::Store& store, std::vector<std::string>& warnings, Start start) {
  if (!CursesTerminal::Usable()) return false;
  const int ending = Loop(store, warnings, std::move(start)).Run();
  // A signal ends the process before the store's own last try.
  store.CatchUp();
  if (ending != 0) SignalPipe::Obey(ending);
  return true;
}

}  // namespace qd::terminal
