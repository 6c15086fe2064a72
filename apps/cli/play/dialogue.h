#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace qd::cli {

/// The two ends of line-by-line play.
class Dialogue {
 public:
  virtual ~Dialogue() = default;

  /// The player's next line, trimmed, or nothing at the end of the input. While it waits it calls
  /// `idle` about once a second.
  virtual std::optional<std::string> Listen(const std::function<void()>& idle = {}) = 0;
  /// Shows some text at once, and ends its line.
  virtual void Say(std::string_view text) = 0;
};

/// A dialogue on stdin and stdout.
class StandardDialogue final : public Dialogue {
 public:
  /// A longer line is refused.
  static constexpr std::size_t longestLine = 4096;

  std::optional<std::string> Listen(const std::function<void()>& idle = {}) override;
  void Say(std::string_view text) override;
  /// Whether more input comes within a moment.
  bool HasMore() const;
  /// Makes a line the next that Listen gives.
  void PutBack(const std::string& line) { unread_.insert(0, line + '\n'); }

 private:
  bool Fetch(const std::function<void()>& idle);

  std::string unread_;
};

/// A library's message as a sentence, with a capital and a full stop, and safe on a terminal.
std::string AsSentence(std::string_view message);

/// A line of play, split after its first word.
struct Request {
  explicit Request(std::string_view line);

  /// Whether it is `y` or `yes`; `n`, `no` or a way to quit; `q`, `quit` or `exit`.
  bool IsYes() const { return word == "y" || word == "yes"; }
  bool IsNo() const { return word == "n" || word == "no" || IsQuit(); }
  bool IsQuit() const { return word == "q" || word == "quit" || word == "exit"; }
  /// The rest, without quotes round it as a shell would need them.
  std::string Unquoted() const;

  /// In lower case.
  std::string word;
  /// As it was typed.
  std::string rest;
};

}  // namespace qd::cli
