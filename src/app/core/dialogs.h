#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/dialog.h"

namespace qd::app {

/// A dialog, and what its answers do.
struct Prompt {
  /// Runs after the dialog has closed, with its last values. If it throws std::invalid_argument in
  /// a form, the form comes back with the reason.
  using Reply = std::function<void(const Dialog& dialog)>;

  explicit Prompt(Dialog shown) : dialog(std::move(shown)) {}

  /// `word` is how it is typed in line-by-line play.
  void AddOption(std::string word, Option option, Reply reply);
  void AddButton(std::string word, std::string title, Reply reply = {});

  Dialog dialog;
  std::vector<Reply> onOption;
  std::vector<Reply> onButton;
  /// Runs when a form opens, without a key, and after each change, with that field's key.
  std::function<void(Dialog& dialog, std::string_view key)> onChange;
  /// Runs when the player dismisses it without an answer.
  Reply onDismiss;
  /// Runs when the dialog goes, for whatever reason.
  std::function<void()> onEnd;
};

/// The one dialog that is open. Word of trouble with the saved games stands over it until it is
/// read.
class Dialogs {
 public:
  /// Shows it in place of the one that is open.
  void Open(Prompt prompt);
  void Notify(std::string title, std::string text, std::string name = {});
  void Confirm(std::string title, std::string text, std::string yes, std::function<void()> act);
  /// Asks for one line.
  void AskText(std::string title, Field field, std::string button,
               std::function<void(const std::string& text)> act);
  void ReportTrouble(const std::string& text);
  void SetProgress(std::int64_t done, std::int64_t total);
  /// Replaces the preview of a form that has one.
  void SetPreview(const scene::Page& page);
  /// Ends the dialog, but not word of trouble.
  void Close();

  /// The one on top, or null.
  const Dialog* Shown() const;
  // The player's answers to that one. A bad argument throws std::invalid_argument.
  void Dismiss();
  void Choose(std::string_view number);
  void Press(std::string_view number);
  /// Takes a field's key or number, a space, and the value.
  void Set(std::string_view assignment);

 private:
  void Answer(const Prompt::Reply& reply);

  std::optional<Prompt> open_;
  std::optional<Dialog> trouble_;
  int serial_ = 0;
};

}  // namespace qd::app
