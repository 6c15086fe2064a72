#include "cli/play/console.h"

#include "app/offer_words.h"
#include "cli/play/page_text.h"
#include "cli/play/plain_dialog.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::cli {

Console::Console(app::App& app, Dialogue& dialogue)
    : app_(app),
      dialogue_(dialogue),
      sudoku_(app, dialogue),
      connectFour_(app, dialogue),
      study_(app, dialogue),
      reading_(app, dialogue) {}

void Console::Run() {
  Report();
  while (PlayerTurn()) {
  }
}

bool Console::PlayerTurn() {
  for (boardChanged_ = false; !boardChanged_;) {
    const std::optional<std::string> line = dialogue_.Listen([this] { app_.Tick(); });
    if (!line || !Handle(Request(*line))) return false;
  }
  return true;
}

PlainPage& Console::CurrentPage() {
  const app::Page::Content& page = app_.GetPage().content;
  if (std::holds_alternative<app::SudokuPage>(page)) return sudoku_;
  if (std::holds_alternative<app::ConnectFourPage>(page)) return connectFour_;
  if (std::holds_alternative<app::StudyPage>(page)) return study_;
  return reading_;
}

bool Console::Handle(const Request& request) {
  // Trouble may have come up while the player thought.
  app_.Poll();
  ReportNotices();
  if (request.IsQuit()) return false;
  if (request.word.starts_with('#')) return true;
  if (const app::Dialog* dialog = app_.GetDialog()) {
    if (HandleInDialog(app::Dialog(*dialog), request)) return true;
  }
  const auto* board = std::get_if<app::SudokuPage>(&app_.GetPage().content);
  if (board != nullptr && board->paused) app_.Do({"sudoku.pause"});

  const bool ended = CurrentPage().Ended();
  if (ended && request.IsNo()) return false;
  if (request.word == "help" || request.word == "?") {
    Help();
  } else if (CurrentPage().Answer(request)) {
    return true;
  } else if (const std::optional<app::Action> action = ActionFor(request)) {
    Send(*action);
  } else if (!request.line.empty() && ended && &CurrentPage() == &sudoku_) {
    dialogue_.Say(PlainPage::playAgain);
  } else if (!request.line.empty()) {
    dialogue_.Say(ended ? Tr("Type y for another game, or n to stop.")
                        : Tr("{line} is not a command. Type help for the list.",
                             Arg("line", Quoted(request.line))));
  }
  return true;
}

bool Console::HandleInDialog(const app::Dialog& dialog, const Request& request) {
  const std::vector<app::Action> answer = AnswerTo(dialog, request);
  for (const app::Action& action : answer) {
    Send(action);
    if (app_.GetDialog() != nullptr && !app_.GetDialog()->error.empty()) break;
  }
  if (!answer.empty()) return true;
  // A command leaves a dialog, so that a program which does not expect the question goes on.
  const bool leaves = dialog.kind == app::Dialog::Kind::Question || request.word == "help" ||
                      request.word == "show" || app_.Find(request.word, "");
  if (leaves && !AsksColour(dialog)) {
    // Closing an inner list brings back the outer one.
    do {
      app_.Do({"dialog.close"});
    } while (app_.GetDialog() != nullptr && app_.GetDialog()->kind == app::Dialog::Kind::Choice);
    return false;
  }
  dialogue_.Say(NoAnswerText(dialog, request));
  return true;
}

std::optional<app::Action> Console::ActionFor(const Request& request) {
  const bool ended = CurrentPage().Ended();
  if (ended && request.IsYes()) return app_.Find("new", "");
  const std::optional<app::Action> named = app_.Find(request.word, request.rest);
  if (!named || CurrentPage().Claims(request)) return CurrentPage().Shorthand(request);
  return ended && !app_.Describe(named->id).enabled ? std::nullopt : named;
}

void Console::Send(const app::Action& action) {
  PlainPage& before = CurrentPage();
  const bool done = app_.Do(action);
  Report();
  if (done && &before == &CurrentPage()) before.Follow(action);
}

void Console::Report() {
  // The player's disc is shown before the computer is waited for.
  const auto* four = std::get_if<app::ConnectFourPage>(&app_.GetPage().content);
  const app::Dialog* dialog = app_.GetDialog();
  const bool working = dialog != nullptr && dialog->kind == app::Dialog::Kind::Progress;
  if (four == nullptr || !four->computerToMove || working) app_.Wait();
  const app::Message message = app_.GetMessage();
  ReportPage();
  if (std::exchange(message_, message.serial) != message.serial && !message.text.empty()) {
    dialogue_.Say(SafeLines(message.forPrograms.empty() ? message.text : message.forPrograms));
  }
  ReportNotices();
  ReportDialog();
}

void Console::ReportPage() {
  // Under a question at the start there is nothing that the player has asked to see.
  if (page_ < 0 && app_.GetPage().serial == 0) {
    ReportNotices();
    if (app_.GetDialog() != nullptr) return;
  }
  // The end of a review leads to another page.
  do {
    const bool arrived = std::exchange(page_, app_.GetPage().serial) != app_.GetPage().serial;
    boardChanged_ |= CurrentPage().Report(arrived);
  } while (page_ != app_.GetPage().serial);
}

void Console::ReportNotices() {
  while (const app::Dialog* dialog = app_.GetDialog()) {
    if (dialog->name == "victory") {
      dialogue_.Say(dialog->forPrograms);
      const app::Offer review = app_.Describe("sudoku.review");
      dialogue_.Say(HelpLine(review.usage, app::Explanation(review)));
      dialogue_.Say(PlainPage::playAgain);
    } else if (dialog->name == "trouble") {
      dialogue_.Warn("quadrille: " + SafeLines(dialog->text));
    } else if (dialog->name == "opening") {
      dialogue_.Warn(dialog->text);
    } else if (dialog->kind == app::Dialog::Kind::Notice) {
      dialogue_.Say(SafeLines(dialog->title + '\n' + dialog->text));
    } else {
      return;
    }
    app_.Do({"dialog.close"});
  }
}

void Console::ReportDialog() {
  const app::Dialog* dialog = app_.GetDialog();
  if (dialog == nullptr) return;
  if (!dialog->error.empty()) {
    dialogue_.Say(SafeLines(dialog->error));
  } else if (dialog_ != dialog->serial || dialog->fields.size() > 1) {
    dialogue_.Say(DialogText(*dialog));
  }
  dialog_ = dialog->serial;
}

void Console::Help() {
  const auto lines = [this](app::App::Reach reach) {
    std::string text;
    for (const app::Offer& offer : app_.Commands(reach)) {
      text += HelpLine(offer.usage, app::Explanation(offer));
    }
    return text;
  };
  std::string text = Tr("Commands, one a line:") + '\n' + lines(app::App::Reach::ThisPage);
  for (const auto& [word, help] : CurrentPage().Queries()) text += HelpLine(word, Tr(help));
  text += Tr("And anywhere:") + '\n' + lines(app::App::Reach::Anywhere);
  dialogue_.Say(text + HelpLine("help, quit", Tr("This list; the end")));
}

}  // namespace qd::cli
