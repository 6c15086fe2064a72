#include "cli/connect4/position_reader.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "cli/command.h"
#include "cli/output.h"
#include "common/text.h"

namespace qd::cli {
namespace {

constexpr std::string_view standardInput = "-";

[[noreturn]] void ThrowUnreadable(const std::string& name) {
  throw std::runtime_error(
      fmt::format("{}: cannot be read: {}", name, std::generic_category().message(errno)));
}

void DropPrefix(std::string& word, std::string_view prefix) {
  if (word.starts_with(prefix)) word.erase(0, prefix.size());
}

}  // namespace

PositionReader::PositionReader(std::vector<std::string> arguments, std::string file)
    : arguments_(std::move(arguments)), file_(std::move(file)) {
  const bool dash = std::erase(arguments_, standardInput) > 0;
  if (file_.empty() && (dash || arguments_.empty())) file_ = standardInput;
  if (dash && file_ != standardInput) throw UsageError("give - or --file, not both");
}

PositionReader::~PositionReader() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::optional<MovesRecord> PositionReader::Next() {
  if (nextArgument_ < arguments_.size()) {
    const std::string& moves = arguments_[nextArgument_++];
    return MovesRecord{fmt::format("argument {}", nextArgument_), moves};
  }
  if (!std::exchange(opened_, true) && !file_.empty()) Open();
  while (auto word = NextWord()) {
    ++line_;
    if (word->empty() || word->starts_with('#')) continue;
    return MovesRecord{fmt::format("{}:{}", file_, line_), std::move(*word)};
  }
  return std::nullopt;
}

bool PositionReader::HasMoreNow() const {
  if (nextArgument_ < arguments_.size()) return true;
  return !Trim(std::string_view(buffer_).substr(offset_)).empty();
}

void PositionReader::Open() {
  if (file_ == standardInput) {
    file_ = "stdin";
    descriptor_ = ::dup(STDIN_FILENO);
    if (InputIsTerminal()) Complain("Type moves such as 4453, a position a line; Ctrl-D ends.");
  } else {
    descriptor_ = ::open(file_.c_str(), O_RDONLY | O_CLOEXEC);
  }
  if (descriptor_ < 0) ThrowUnreadable(file_);
}

/// The first word of the next line, which may be empty.
std::optional<std::string> PositionReader::NextWord() {
  std::string word;
  bool ended = false;
  while (const auto letter = NextLetter()) {
    const bool secondHalfOfBreak = afterReturn_ && *letter == '\n';
    afterReturn_ = *letter == '\r';
    if (secondHalfOfBreak) continue;
    if (*letter == '\n' || *letter == '\r') return word;
    if (*letter == ' ' || *letter == '\t') {
      const bool betweenMoves = *letter == ' ' && word.ends_with(',');
      if (!word.empty() && !betweenMoves) ended = true;
    } else if (!ended && word.size() <= longestMoves) {
      word += *letter;
      // Byte order marks. Moves are ASCII, so UTF-16 only adds zeros to them.
      if (line_ == 0 && (word == "\xff\xfe" || word == "\xfe\xff")) {
        utf16_ = true;
        word.clear();
      }
      DropPrefix(word, "\xef\xbb\xbf");
    }
  }
  if (word.empty()) return std::nullopt;
  return word;
}

std::optional<char> PositionReader::NextLetter() {
  while (descriptor_ >= 0) {
    if (offset_ < buffer_.size()) {
      const char letter = buffer_[offset_++];
      if (letter != '\0' || !utf16_) return letter;
      continue;
    }
    buffer_.resize(1 << 14);
    const ssize_t size = ::read(descriptor_, buffer_.data(), buffer_.size());
    if (size < 0 && errno != EINTR) ThrowUnreadable(file_);
    buffer_.resize(size < 0 ? 0 : size);
    offset_ = 0;
    if (size != 0) continue;
    ::close(descriptor_);
    descriptor_ = -1;
  }
  return std::nullopt;
}

}  // namespace qd::cli
