#include "app/study/study.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/sudoku/rule_notes.h"
#include "common/translate.h"
#include "connect4/scene/mark_text.h"

namespace qd::app {
namespace {

Offer OfferOf(const Activity::Button& button, Action action) {
  return {.action = std::move(action),
          .title = button.title,
          .label = button.title,
          .usage = button.word,
          .enabled = button.enabled,
          .checked = button.checked};
}

void PressIfEnabled(const std::optional<Activity::Button>& button) {
  if (button && button->enabled) button->press();
}

void PressStudyButton(Core& core, const Action& action) {
  Activity::Showing shown = core.study.Current().Show();
  for (const auto& button : {shown.previous, shown.next}) {
    if (button) shown.buttons.push_back(*button);
  }
  std::vector<std::string> words;
  for (const Activity::Button& button : shown.buttons) words.push_back(button.word);
  PressIfEnabled(shown.buttons[ReadChoice(action.argument, words)]);
}

void PressHintIfAny(Core& core, const Action& /*action*/) {
  for (const Activity::Button& button : core.study.Current().Show().buttons) {
    if (button.word == "hint") PressIfEnabled(button);
  }
}

/// The board that takes an answer. Throws if there is none.
template <typename Board>
Board AskingBoard(const Core& core, std::optional<Board> StudyPage::* board) {
  const StudyPage page = core.study.Current().Show().page;
  if (!page.answering || !(page.*board)) {
    throw std::invalid_argument(Tr("There is nothing to answer just now."));
  }
  return *(page.*board);
}

void PickStudyCell(Core& core, const Action& action) {
  const Diagram board = AskingBoard(core, &StudyPage::sudoku);
  const std::optional<sudoku::Spot> cursor = CursorOn(board);
  core.study.Current().PointAt(action.argument.empty()
                                   ? cursor.value_or(board.region.TopLeft())
                                   : ReadCell(action.argument, board.region.Rows()));
}

void MoveStudyCursor(Core& core, const Action& action) {
  const Diagram board = AskingBoard(core, &StudyPage::sudoku);
  const int size = board.region.Rows();
  const auto moved = [&](int from, std::size_t word) {
    return (from + size + ReadNumber(WordAt(action.argument, word), -1, 1)) % size;
  };
  const std::optional<sudoku::Spot> cursor = CursorOn(board);
  core.study.Current().PointAt(
      cursor ? sudoku::Spot::Numbered(moved(cursor->Row(), 0) * size + moved(cursor->Column(), 1),
                                      size)
             : board.region.TopLeft());
}

void TypeStudyDigit(Core& core, const Action& action) {
  const int size = AskingBoard(core, &StudyPage::sudoku).region.Rows();
  core.study.Current().TypeDigit(ReadNumber(action.argument, 1, size));
}

void AnswerWithEntry(Core& core, const Action& action) {
  const int size = AskingBoard(core, &StudyPage::sudoku).region.Rows();
  const sudoku::SpotDigit entry = ReadEntry(action.argument, size);
  const int digit = ReadNumber(std::to_string(entry.digit), 1, size);
  core.study.Current().PointAt(entry.cell);
  core.study.Current().TypeDigit(digit);
}

int StudyColumns(const Core& core) {
  return AskingBoard(core, &StudyPage::rack).board.GetShape().width;
}

void AimStudyDisc(Core& core, const Action& action) {
  core.study.AimAt(static_cast<int>(ReadIndex(action.argument, StudyColumns(core))));
}

void ShiftStudyAim(Core& core, const Action& action) {
  const int columns = StudyColumns(core);
  core.study.AimAt((core.study.Aim() + columns + ReadNumber(action.argument, -1, 1)) % columns);
}

void DropStudyDisc(Core& core, const Action& action) {
  const int columns = StudyColumns(core);
  if (!action.argument.empty()) AimStudyDisc(core, action);
  core.study.Current().Drop(std::min(core.study.Aim(), columns - 1));
}

}  // namespace

std::optional<sudoku::Spot> CursorOn(const Diagram& diagram) {
  for (const sudoku::Spot cell : diagram.region.Cells()) {
    if (diagram.look.Look(cell).cursor) return cell;
  }
  return std::nullopt;
}

void Study::Open(std::unique_ptr<Activity> activity) {
  // The activity on show, if any, is told that its page is left.
  core_.Visit(AtStudy);
  retired_.push_back(std::exchange(activity_, std::move(activity)));
}

void Study::Reword() {
  core_.DropFromTrail(AtStudy);
  if (core_.Where() != AtStudy) return;
  const std::vector<Action> way = activity_->Way();
  core_.Go(AtHome);
  for (const Action& action : way) ActionWithId(action.id).run(core_, action);
}

void Study::Settle() {
  retired_.clear();
  activity_->Settle();
}

Page Study::Present() const {
  Activity::Showing shown = activity_->Show();
  StudyPage& page = shown.page;
  if (shown.previous) page.previous = OfferOf(*shown.previous, {"study.previous"});
  if (shown.next) page.next = OfferOf(*shown.next, {"study.next"});
  for (const Activity::Button& button : shown.buttons) {
    page.buttons.push_back(OfferOf(button, {"study.press", button.word}));
  }
  if (page.sudoku && !page.sudoku->rules.constraints.empty()) {
    page.clues = ClueNotes(sudoku::Rulebook(page.sudoku->rules));
  }
  if (page.rack) page.marksKey = MarksKey(*page.rack);
  if (page.rack && page.answering) {
    page.rack->cursor = std::min(aim_, page.rack->board.GetShape().width - 1);
  }
  return {std::move(shown.title), std::move(shown.subtitle), std::move(page)};
}

ActionRows StudyActions() {
  return {
      {.id = "study.previous",
       .places = AtStudy,
       .title = Msg("Previous"),
       .run = [](Core& core,
                 const Action&) { PressIfEnabled(core.study.Current().Show().previous); }},
      {.id = "study.next",
       .places = AtStudy,
       .title = Msg("Next"),
       .run = [](Core& core, const Action&) { PressIfEnabled(core.study.Current().Show().next); }},
      {.id = "study.hint", .places = AtStudy, .title = Msg("Hint"), .run = PressHintIfAny},
      {.id = "study.press", .places = AtStudy, .run = PressStudyButton},
      {.id = "study.cell",
       .places = AtStudy,
       .title = Msg("Choose the cell"),
       .run = PickStudyCell},
      {.id = "study.move", .places = AtStudy, .run = MoveStudyCursor},
      {.id = "study.digit", .places = AtStudy, .run = TypeStudyDigit},
      {.id = "study.entry", .places = AtStudy, .run = AnswerWithEntry},
      {.id = "study.aim", .places = AtStudy, .run = AimStudyDisc},
      {.id = "study.shift", .places = AtStudy, .run = ShiftStudyAim},
      {.id = "study.column",
       .places = AtStudy,
       .title = Msg("Drop the disc"),
       .run = DropStudyDisc},
  };
}

}  // namespace qd::app
