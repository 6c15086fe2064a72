#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace qd::cli {

/// The program's exit status.
enum class Exit : std::uint8_t { Done = 0, BadInput = 1, Usage = 2 };

/// A wrong use of the command line, which ends the program with Exit::Usage. Any other exception
/// ends it with its message and Exit::BadInput.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Where a command declares what it takes. `names` is such as `-n,--count`; a name without a dash
/// is positional. A variable keeps its value unless the option is given.
class Options {
 public:
  virtual ~Options() = default;

  /// The text of `--help`. The example is a whole command line.
  virtual void Describe(const std::string& summary, const std::string& example) = 0;
  /// An option without a value.
  virtual void Flag(const std::string& names, bool& value, const std::string& help) = 0;
  /// Any text, shown in the help as `valueName`. Only free `TEXT` may be empty.
  virtual void Text(const std::string& names, std::string& value, const std::string& valueName,
                    const std::string& help) = 0;
  /// Any number of positional texts.
  virtual void Texts(const std::string& name, std::vector<std::string>& values,
                     const std::string& help) = 0;
  /// One of a list of words, in either case.
  virtual void Choice(const std::string& names, std::string& value,
                      const std::vector<std::string>& choices, const std::string& help) = 0;
  /// Any of a list of words, with commas between them.
  virtual void Choices(const std::string& names, std::vector<std::string>& values,
                       const std::vector<std::string>& choices, const std::string& help) = 0;
  /// A whole number within limits.
  virtual void Number(const std::string& names, std::int64_t& value, std::int64_t least,
                      std::int64_t most, const std::string& help) = 0;
  /// A time in seconds, above zero.
  virtual void Seconds(const std::string& names, double& value, const std::string& help) = 0;
  /// `--seed N`. Sets `value` to a fresh seed unless it is given.
  virtual void Seed(std::uint64_t& value) = 0;
  /// `--threads N`. Sets `value` to the number of cores unless it is given.
  virtual void Threads(int& value) = 0;
  /// `--json`.
  virtual void Json(bool& value) = 0;
  /// Makes the option declared last one that must be given.
  virtual void Require() = 0;
  /// Sets `given` if the option declared last is.
  virtual void Notice(bool& given) = 0;
};

/// One thing that the program can do, such as `sudoku solve`.
class Command {
 public:
  virtual ~Command() = default;

  /// Binds the command's variables to its options. Runs at every start, so it must be cheap.
  virtual void Declare(Options& options) = 0;
  /// Does the work, once the options are read.
  virtual Exit Run() = 0;
};

/// The names of some values, as Options::Choice takes them.
template <typename Values, typename Namer>
std::vector<std::string> NamesOf(const Values& values, Namer name) {
  std::vector<std::string> names;
  for (const auto& value : values) names.emplace_back(name(value));
  return names;
}

}  // namespace qd::cli
