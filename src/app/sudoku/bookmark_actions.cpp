// Points in a Sudoku that the player can come back to.

#include "app/core/core.h"
#include "app/core/fields.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::app {
namespace {

void ShowBookmarks(Core& core);

std::size_t BookmarkIndex(const Core& core, const Action& action) {
  const std::int64_t number = ParseInteger(action.argument).value_or(0);
  if (number >= 1 && number <= std::ssize(core.sudoku.GetGame().Record().bookmarks))
    return number - 1;
  throw std::invalid_argument(Tr("There is no such bookmark."));
}

void SetBookmark(Core& core, const std::string& name) {
  core.sudoku.Act([&](sudoku::Controller& input) { input.AddBookmark(name); });
}

void GoToBookmark(Core& core, std::size_t index) {
  core.sudoku.Act([&](sudoku::Controller& input) { input.ReturnToBookmark(index); });
}

void RemoveAndList(Core& core, std::size_t index) {
  core.sudoku.GetGame().RemoveBookmark(index);
  ShowBookmarks(core);
}

Prompt BookmarkChoice(Core& core, std::string title, std::string chooseLabel,
                      void (*choose)(Core&, std::size_t)) {
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .name = "bookmarks",
                 .title = std::move(title),
                 .chooseLabel = std::move(chooseLabel)});
  for (const sudoku::Bookmark& bookmark : core.sudoku.GetGame().Record().bookmarks) {
    const sudoku::SpotSet filled = sudoku::ValuesOf(bookmark.board).Filled();
    const std::size_t index = prompt.dialog.options.size();
    const std::string detail =
        TrPlural("{count} cell is filled", "{count} cells are filled", filled.Size());
    prompt.AddOption("",
                     {{.title = bookmark.name, .help = detail}, {{filled, bookmark.board.size}}},
                     [&core, choose, index](const Dialog&) { choose(core, index); });
    prompt.dialog.preferred = static_cast<int>(index);
  }
  return prompt;
}

void ShowBookmarks(Core& core) {
  Prompt prompt = BookmarkChoice(core, Tr("Bookmarks"), Tr("Return to it"), GoToBookmark);
  if (prompt.dialog.options.empty()) {
    prompt.dialog.text =
        Tr("Set a bookmark before you try a guess, and come back to it if the guess fails.");
  } else {
    prompt.dialog.text = Tr("Going back to one is a move that can be undone.");
    prompt.AddButton("remove", Tr("Remove one…"), [&core](const Dialog&) {
      core.dialogs.Open(BookmarkChoice(core, Tr("Remove a bookmark"), Tr("Remove"), RemoveAndList));
    });
  }
  prompt.AddButton("add", Tr("Set one here…"), [&core](const Dialog&) {
    core.dialogs.AskText(
        Tr("Set a bookmark"), TextField("name", Tr("A name, if you like"), "", store::longestName),
        Tr("Set it"), [&core](const std::string& name) { SetBookmark(core, name); });
  });
  core.dialogs.Open(std::move(prompt));
}

void ForgetBookmark(Core& core, const Action& action) {
  core.sudoku.GetGame().RemoveBookmark(BookmarkIndex(core, action));
}

}  // namespace

ActionRows BookmarkActions() {
  return {
      {.id = "bookmark.add",
       .places = AtSudoku,
       .title = Msg("Set a bookmark"),
       .help = Msg("Remember this point"),
       .icon = "bookmark",
       .usage = "bookmark [NAME]",
       .refusal = WhyInactive,
       .run = [](Core& core, const Action& action) { SetBookmark(core, action.argument); }},
      {.id = "bookmark.list",
       .places = AtSudoku,
       .title = Msg("Bookmarks…"),
       .label = Msg("Bookmarks"),
       .help = Msg("Remember this point, or go back to an earlier one"),
       .icon = "bookmark",
       .group = Group::Board,
       .refusal = WhyInactive,
       .run = [](Core& core, const Action&) { ShowBookmarks(core); }},
      {.id = "bookmark.return",
       .places = AtSudoku,
       .title = Msg("Go back to a bookmark"),
       .usage = "return 1",
       .refusal = WhyInactive,
       .run = [](Core& core,
                 const Action& action) { GoToBookmark(core, BookmarkIndex(core, action)); }},
      {.id = "bookmark.remove",
       .places = AtSudoku,
       .title = Msg("Remove a bookmark"),
       .usage = "forget 1",
       .run = ForgetBookmark},
  };
}

}  // namespace qd::app
