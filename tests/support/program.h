#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"

namespace qd::test {

using Strings = std::vector<std::string>;

/// What a run of the program left behind. A signal gives the status 128 plus its number.
struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// The real `quadrille`, running on pipes, with a data folder of its own unless `environment`
/// (`NAME=VALUE` each) names another. Waiting a minute for it in vain throws.
class Program {
 public:
  explicit Program(const Strings& arguments, const Strings& environment = {});
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  /// Types into its stdin.
  void Send(std::string_view text);
  /// Waits for `marker` on its stdout, and returns all new output up to and with it.
  std::string ReadUntil(std::string_view marker);
  void Signal(int number) const;
  /// Closes its stdin and waits for its end. `out` is what ReadUntil has not returned.
  Outcome Finish();

 private:
  void Exchange(std::string_view& unsent);

  TempFolder home_;
  pid_t process_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
};

/// Runs `quadrille` to its end on the given input.
Outcome RunQuadrille(const Strings& arguments, std::string_view input = {},
                     const Strings& environment = {});

}  // namespace qd::test
