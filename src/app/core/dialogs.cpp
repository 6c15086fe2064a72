#include "app/core/dialogs.h"

#include <algorithm>
#include <stdexcept>

#include "app/core/arguments.h"
#include "app/core/fields.h"
#include "common/text.h"
#include "common/translate.h"
#include "scene/scene.h"

namespace qd::app {
namespace {

Offer ButtonOffer(std::size_t index, std::string word, const std::string& title) {
  return {.action = OnItem("dialog.press", index),
          .title = title,
          .label = title,
          .usage = std::move(word)};
}

}  // namespace

void Prompt::AddOption(std::string word, Option option, Reply reply) {
  option.offer.action = OnItem("dialog.choose", onOption.size());
  option.offer.label = option.offer.title;
  option.offer.usage = std::move(word);
  dialog.options.push_back(std::move(option));
  onOption.push_back(std::move(reply));
}

void Prompt::AddButton(std::string word, std::string title, Reply reply) {
  dialog.buttons.push_back(ButtonOffer(onButton.size(), std::move(word), title));
  onButton.push_back(std::move(reply));
}

void Dialogs::Open(Prompt prompt) {
  Close();
  prompt.dialog.serial = ++serial_;
  if (prompt.onChange) prompt.onChange(prompt.dialog, {});
  open_ = std::move(prompt);
}

void Dialogs::Notify(std::string title, std::string text, std::string name) {
  Prompt prompt({.name = std::move(name), .title = std::move(title), .text = std::move(text)});
  prompt.AddButton("ok", Tr("OK"));
  Open(std::move(prompt));
}

void Dialogs::Confirm(std::string title, std::string text, std::string yes,
                      std::function<void()> act) {
  Prompt prompt(
      {.kind = Dialog::Kind::Question, .title = std::move(title), .text = std::move(text)});
  prompt.AddButton("no", Tr("Cancel"));
  prompt.AddButton("yes", std::move(yes), [act = std::move(act)](const Dialog&) { act(); });
  Open(std::move(prompt));
}

void Dialogs::AskText(std::string title, Field field, std::string button,
                      std::function<void(const std::string& text)> act) {
  Prompt prompt(
      {.kind = Dialog::Kind::Form, .title = std::move(title), .fields = {std::move(field)}});
  prompt.AddButton("cancel", Tr("Cancel"));
  prompt.AddButton("ok", std::move(button), [act = std::move(act)](const Dialog& dialog) {
    act(std::string(Trim(dialog.fields.front().value)));
  });
  Open(std::move(prompt));
}

void Dialogs::ReportTrouble(const std::string& text) {
  trouble_ = Dialog{.name = "trouble",
                    .title = Tr("About your saved games"),
                    .text = trouble_ ? trouble_->text + '\n' + text : text,
                    .buttons = {ButtonOffer(0, "ok", Tr("OK"))},
                    .serial = ++serial_};
}

void Dialogs::SetProgress(std::int64_t done, std::int64_t total) {
  if (!open_) return;
  open_->dialog.done = done;
  open_->dialog.total = total;
}

void Dialogs::SetPreview(const scene::Page& page) {
  if (open_ && open_->dialog.preview) open_->dialog.preview = std::make_shared<scene::Page>(page);
}

void Dialogs::Close() {
  const std::optional<Prompt> ended = std::exchange(open_, std::nullopt);
  if (ended && ended->onEnd) ended->onEnd();
}

const Dialog* Dialogs::Shown() const {
  if (trouble_) return &*trouble_;
  return open_ ? &open_->dialog : nullptr;
}

void Dialogs::Dismiss() {
  if (std::exchange(trouble_, std::nullopt) || !open_) return;
  open_->onDismiss ? Answer(open_->onDismiss) : Close();
}

void Dialogs::Choose(std::string_view number) {
  if (open_ && !trouble_) Answer(open_->onOption[ReadIndex(number, open_->onOption.size())]);
}

void Dialogs::Press(std::string_view number) {
  if (trouble_ || !open_) return Dismiss();
  Answer(open_->onButton[ReadIndex(number, open_->onButton.size())]);
}

void Dialogs::Set(std::string_view assignment) {
  if (trouble_ || !open_) return;
  Dialog& dialog = open_->dialog;
  const std::size_t gap = std::min(assignment.find(' '), assignment.size());
  dialog.error.clear();
  try {
    Field& field = FindField(dialog, assignment.substr(0, gap));
    AssignField(field, assignment.substr(std::min(gap + 1, assignment.size())));
    if (open_->onChange) open_->onChange(dialog, std::string(field.key));
  } catch (const std::invalid_argument& refusal) {
    dialog.error = Sentence(refusal.what());
  }
}

void Dialogs::Answer(const Prompt::Reply& reply) {
  const Prompt::Reply kept = reply;
  Prompt answered = *open_;
  Close();
  try {
    if (kept) kept(answered.dialog);
  } catch (const std::invalid_argument& refusal) {
    if (answered.dialog.kind != Dialog::Kind::Form) throw;
    answered.dialog.error = Sentence(refusal.what());
    Close();
    open_ = std::move(answered);
  }
}

}  // namespace qd::app
