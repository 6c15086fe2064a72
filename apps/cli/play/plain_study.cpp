#include "cli/play/plain_study.h"

#include "cli/play/page_text.h"
#include "cli/play/text_view.h"
#include "common/text.h"
#include "common/translate.h"
#include "connect4/scene/mark_text.h"

namespace qd::cli {
namespace {

std::vector<app::Offer> EnabledButtons(const app::StudyPage& page) {
  std::vector<app::Offer> buttons = page.buttons;
  for (const auto& step : {page.previous, page.next}) {
    if (step) buttons.insert(buttons.begin(), *step);
  }
  std::erase_if(buttons, [](const app::Offer& button) { return !button.enabled; });
  return buttons;
}

std::string StudyBoard(const app::StudyPage& page) {
  if (page.rack) return RackText(*page.rack);
  std::string text = page.sudoku ? DrawDiagram(*page.sudoku) : "";
  for (const app::RuleNote& clue : page.clues) text += HelpLine(clue.title, clue.text);
  return text;
}

std::string StudyWords(const app::StudyPage& page) {
  std::string text;
  for (const std::string& line : {page.place, page.text, page.feedback}) {
    if (!line.empty()) text += line + '\n';
  }
  std::vector<std::string> commands;
  if (page.answering) {
    commands.push_back(page.rack ? Tr("a column's number")
                                 : Tr("a cell and a digit, as in r3c4 2"));
  }
  for (const app::Offer& button : EnabledButtons(page)) {
    commands.push_back(TitledCommand(button));
  }
  commands.emplace_back("back");
  return text + CommandsLine(commands);
}

}  // namespace

bool PlainStudy::Report(bool arrived) {
  if (arrived) dialogue_.Say(PageHeading(app_));
  const bool boardChanged = std::exchange(board_, StudyBoard(Shown())) != board_ || arrived;
  if (boardChanged && !board_.empty()) dialogue_.Say(board_);
  if (std::exchange(words_, StudyWords(Shown())) != words_ || boardChanged) dialogue_.Say(words_);
  return false;
}

std::optional<app::Action> PlainStudy::ButtonFor(const Request& request) const {
  for (const app::Offer& button : EnabledButtons(Shown())) {
    if (button.usage == request.word && request.rest.empty()) return button.action;
  }
  return std::nullopt;
}

std::optional<app::Action> PlainStudy::Shorthand(const Request& request) const {
  if (request.line.empty()) return app::Action{"study.next"};
  if (auto button = ButtonFor(request)) return button;
  if (request.line.find_first_of("0123456789") == std::string::npos) return std::nullopt;
  return app::Action{Shown().rack ? "study.column" : "study.entry", request.line};
}

}  // namespace qd::cli
