#include "cli/play/plain_reading.h"

#include "cli/play/page_text.h"
#include "common/text.h"

namespace qd::cli {

bool PlainReading::Report(bool arrived) {
  if (const std::string heading = arrived ? PageHeading(app_) : ""; !heading.empty()) {
    dialogue_.Say(heading);
  }
  const std::string before = std::exchange(body_, PageBody(app_));
  if (arrived || before != body_) dialogue_.Say(body_);
  if (const std::string prompt = arrived ? PagePrompt(app_) : ""; !prompt.empty()) {
    dialogue_.Say(prompt);
  }
  return false;
}

std::optional<app::Action> PlainReading::Shorthand(const Request& request) const {
  const app::Page::Content& page = app_.GetPage().content;
  if (std::holds_alternative<app::HomePage>(page)) {
    if (request.word == "1") return app::Action{"sudoku.start"};
    if (request.word == "2" || request.word.starts_with("connect"))
      return app::Action{"connect4.start"};
  }
  if (std::holds_alternative<app::ReplayPage>(page) && request.line.empty()) {
    return app::Action{"replay.next"};
  }
  if (std::holds_alternative<app::EntryPage>(page) && !request.line.empty() &&
      request.line.find_first_not_of("0123456789. ") == std::string::npos) {
    return app::Action{"entry.type", request.line};
  }
  if (!ParseInteger(request.line)) return std::nullopt;
  if (std::holds_alternative<app::ReplayPage>(page))
    return app::Action{"replay.mark", request.line};
  if (std::holds_alternative<app::ReferencePage>(page))
    return app::Action{"reference.select", request.line};
  if (std::holds_alternative<app::CoursePage>(page))
    return app::Action{"lesson.open", request.line};
  const auto* list = std::get_if<app::ListPage>(&page);
  if (list == nullptr) return std::nullopt;
  return app::Action{list->rowActions.front().action.id, request.line};
}

}  // namespace qd::cli
