#include "cli/play/plain_sudoku.h"

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"

namespace qd::cli {

bool PlainSudoku::Report(bool arrived) {
  if (arrived) {
    dialogue_.Say(Tr("Sudoku: {puzzle}. Type help for the commands.",
                     Arg("puzzle", Printable(app_.GetPage().subtitle))));
    ListRules();
  }
  const bool changed = std::exchange(shownRevision_, Shown().revision) != Shown().revision;
  if (changed || arrived) dialogue_.Say(DrawRegion(app_, Shown().board));
  std::erase_if(views_, [this](const auto& open) {
    return std::ranges::none_of(Shown().views, [&](const app::SudokuView& view) {
      return view.number == open.first && view.region == open.second.GetRegion();
    });
  });
  bool opened = false;
  for (const app::SudokuView& view : Shown().views) {
    opened |= views_.try_emplace(view.number, app_, view.region).second;
  }
  if (changed || opened) ReportViews();
  return changed;
}

std::vector<PlainPage::Query> PlainSudoku::Queries() const {
  return {{"show", Msg("The board again, with its notes")},
          {"board", Msg("The board on one line")},
          {"clues", Msg("A variant's rules again, with its cages, lines and other clues")},
          {"bookmarks", Msg("List the bookmarks")},
          {"time", Msg("Tell the clock")}};
}

bool PlainSudoku::Answer(const Request& request) {
  if (request.word == "show") {
    dialogue_.Say(DrawRegion(app_, Shown().board));
  } else if (request.word == "board") {
    dialogue_.Say(Shown().values.ToLine());
  } else if (request.word == "clues") {
    if (Shown().rules.empty()) dialogue_.Say(Tr("This puzzle has the classic rules."));
    ListRules();
  } else if (request.word == "bookmarks") {
    ListBookmarks();
  } else if (request.word == "time") {
    dialogue_.Say(FormatDuration(app_.Elapsed()));
  } else {
    return false;
  }
  return true;
}

std::optional<app::Action> PlainSudoku::Shorthand(const Request& request) const {
  std::string_view word = request.word;
  if (word.starts_with('r')) word.remove_prefix(1);
  if (word.empty() || word[0] < '0' || word[0] > '9' || Ended()) return std::nullopt;
  return app::Action{"sudoku.enter", request.line};
}

void PlainSudoku::Follow(const app::Action& action) {
  const bool listed = action.id == "hint.list" || action.id == "dialog.choose";
  const bool chosen = listed && Shown().hint && Shown().hint->kind == app::HintCard::Kind::Hint &&
                      Shown().hint != toldHint_;
  if (chosen || action.id == "hint.ask" || action.id == "hint.next" || action.id == "hint.previous")
    GiveHint();
  if (action.id == "cage.strike") {
    app_.Do({"cage.tell", action.argument});
    dialogue_.Say(app_.GetMessage().text);
  }
  if (action.id == "bookmark.remove") ListBookmarks();
  if (action.id == "sudoku.pause") dialogue_.Say(Tr("Paused. Any line goes on."));
  if (action.id == "view.close") {
    dialogue_.Say(Tr("Closed view {number}.", Arg("number", action.argument)));
  }
}

void PlainSudoku::ReportViews() {
  for (auto& [number, view] : views_) {
    const std::string news = view.TakeNews();
    if (news.empty()) continue;
    dialogue_.Say(fmt::format("View {}: {}\n{}", number, view.GetRegion().Name(), news));
  }
}

void PlainSudoku::ListRules() {
  const auto line = [](const app::RuleNote& note) {
    return Tr("{title}: {text}", Arg("title", note.title), Arg("text", note.text));
  };
  for (const app::RuleNote& rule : Shown().rules) dialogue_.Say(line(rule));
  if (!Shown().settersRules.empty()) dialogue_.Say(SafeLines(Shown().settersRules));
  for (const app::RuleNote& clue : app_.SudokuClues()) dialogue_.Say("  " + line(clue));
}

void PlainSudoku::GiveHint() {
  const std::optional<app::HintCard>& hint = Shown().hint;
  toldHint_ = hint;
  if (!hint) return;
  dialogue_.Say(hint->reason.empty()
                    ? hint->text
                    : Tr("{title}: {text}", Arg("title", hint->place), Arg("text", hint->reason)));
  if (hint->more) dialogue_.Say(Tr("(Type hint for more.)"));
  if (hint->more && hint->lesson)
    dialogue_.Say(Tr("(Type {word} for its lesson.)", Arg("word", hint->lesson->usage)));
  if (hint->next && hint->next->enabled) {
    if (!hint->reason.empty()) return;
    dialogue_.Say(Tr("(Type {word} for each reason in turn.)", Arg("word", hint->next->usage)));
  }
  if (hint->apply) dialogue_.Say(Tr("(Type {word} to do that.)", Arg("word", hint->apply->usage)));
}

void PlainSudoku::ListBookmarks() {
  int number = 0;
  for (const std::string& name : Shown().bookmarks) {
    dialogue_.Say(
        Tr("Bookmark {number}: {name}", Arg("number", ++number), Arg("name", Printable(name))));
  }
  if (number == 0) dialogue_.Say(Tr("There are no bookmarks."));
}

}  // namespace qd::cli
