#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "support/files.h"
#include "terminal/ui/geometry.h"

namespace qd::terminal {

/// A shell with job control on a terminal of 80x24, with a data folder of its own and no display.
/// Waiting a minute for it in vain throws.
class PseudoTerminal {
 public:
  /// Runs a script in which `$Q` is the real `quadrille`.
  explicit PseudoTerminal(const std::string& script);
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  void Type(std::string_view bytes) const;
  void Resize(Size size) const;
  /// Signals the job in the foreground.
  void Signal(int number) const;
  /// Waits for `marker`, and returns all new output up to and with it.
  std::string ReadUntil(std::string_view marker);
  /// Whether the terminal echoes and reads by the line, as a shell expects to find it.
  bool Cooked() const;
  /// Closes the terminal, as closing its window does, and returns the signal that ends the script.
  int HangUp();
  const std::string& Home() const { return home_.Path(); }

 private:
  test::TempFolder home_;
  int master_ = -1;
  pid_t shell_ = 0;
  std::string unread_;
};

}  // namespace qd::terminal
