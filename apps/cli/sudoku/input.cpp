#include "cli/sudoku/input.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "cli/input_messages.h"
#include "cli/output.h"
#include "common/ascii.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/variant_record.h"
#include "sudoku/variant_formats/formats.h"

namespace qd::cli {
namespace {

constexpr std::int64_t largestRead = 1 << 16;

/// Whether an argument that names no file was meant as a puzzle, even a mistyped one.
bool LooksTyped(std::string_view argument) {
  const auto cells = std::ranges::count_if(argument, [](char letter) {
    return std::string_view("0123456789.").find(letter) != std::string_view::npos;
  });
  if (cells >= 20 && 2 * cells >= std::ssize(argument)) return true;
  // With any other sign for a blank.
  if (cells >= 17 && argument.size() >= 72 &&
      argument.find_first_of("/.") == std::string_view::npos) {
    return true;
  }
  if (cells >= 17 && HasAnyOf(argument.substr(0, 1), "[{")) return true;
  if (sudoku::VariantRecord(1, [&] { return sudoku::variants::ReadLine(argument); })) return true;
  return argument.find('\n') != std::string_view::npos ||
         argument.find("://") != std::string_view::npos ||
         std::ranges::any_of(sudoku::ReadText(argument),
                             [](const sudoku::Record& record) { return record.error.empty(); });
}

/// The size of all the inputs, or 0 unless every one is a regular file.
std::int64_t TotalSize(const std::vector<std::string>& inputs) {
  std::int64_t total = 0;
  for (const std::string& input : inputs) {
    struct stat status{};
    const int result =
        input == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(input.c_str(), &status);
    if (result != 0 || !S_ISREG(status.st_mode)) return 0;
    total += status.st_size;
  }
  return total;
}

/// Reads one INPUT argument after another for a listener.
class InputWalk {
 public:
  InputWalk(InputListener& listener, std::int64_t total) : listener_(listener), total_(total) {
    // Small files are read in small pieces, or a progress bar would have no steps to show.
    buffer_.resize(total == 0 ? largestRead
                              : std::clamp<std::int64_t>(total / 50, 512, largestRead));
  }

  void Read(const std::string& input, std::size_t number) {
    if (input == "-") {
      if (InputIsTerminal()) Complain(Tr("Type or paste puzzles; Ctrl-D ends the input."));
      Stream(STDIN_FILENO, "stdin");
      return;
    }
    const int descriptor = ::open(input.c_str(), O_RDONLY | O_CLOEXEC);
    const int cause = errno;
    if (descriptor >= 0) {
      const auto close = [](const int* open) { ::close(*open); };
      const std::unique_ptr<const int, decltype(close)> closer(&descriptor);
      Stream(descriptor, input);
    } else if (cause == ENAMETOOLONG || (cause != EACCES && LooksTyped(input))) {
      listener_.Begin(ArgumentName(number));
      for (const sudoku::Record& record : sudoku::ReadText(input)) listener_.Take(record);
    } else {
      Fail(input, cause);
    }
  }

 private:
  void Fail(const std::string& name, int cause) { listener_.Fail(Unreadable(name, cause)); }

  void AwaitBytes(int descriptor, sudoku::Reader& reader) {
    if (total_ > 0 || ReadyWithin(descriptor, 0)) return;
    listener_.Idle();
    if (ReadyWithin(descriptor, pauseMilliseconds)) return;
    reader.Pause();
    listener_.Idle();
    if (listener_.WantsMore()) ReadyWithin(descriptor, -1);
  }

  void Stream(int descriptor, const std::string& name) {
    listener_.Begin(name);
    bool empty = true;
    sudoku::Reader reader([&](const sudoku::Record& record) {
      empty = false;
      listener_.Take(record);
    });
    while (listener_.WantsMore()) {
      AwaitBytes(descriptor, reader);
      if (!listener_.WantsMore()) return;
      const ssize_t size = ::read(descriptor, buffer_.data(), buffer_.size());
      if (size < 0 && (errno == EINTR || errno == EAGAIN)) continue;
      if (size < 0) return Fail(name, errno);
      listener_.Advance(done_ += size, total_);
      if (size == 0 || !reader.Feed({buffer_.data(), static_cast<std::size_t>(size)})) break;
    }
    reader.Finish();
    if (empty) listener_.Empty(name);
    // Opening a named pipe, which may come next, waits for its writer.
    if (total_ == 0) listener_.Idle();
  }

  InputListener& listener_;
  const std::int64_t total_;
  std::int64_t done_ = 0;
  std::string buffer_;
};

}  // namespace

void InputListener::Empty(const std::string& name) { Complain(HoldsNoPuzzle(name)); }

void DeclareInputs(Options& options, std::vector<std::string>& inputs) {
  options.Texts("INPUT", inputs,
                Tr("Puzzle files in any format, puzzles typed out, or - for stdin"));
}

void ReadInputs(const std::vector<std::string>& inputs, InputListener& listener) {
  if (inputs.empty()) return ReadInputs({"-"}, listener);
  InputWalk walk(listener, TotalSize(inputs));
  for (std::size_t index = 0; index < inputs.size() && listener.WantsMore(); ++index) {
    walk.Read(inputs[index], index + 1);
  }
}

std::string Located(std::string_view name, std::int64_t line, std::string_view cause) {
  return fmt::format("{}:{}: {}", name, line, cause);
}

}  // namespace qd::cli
