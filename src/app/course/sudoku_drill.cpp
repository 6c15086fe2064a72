#include "app/course/sudoku_drill.h"

#include "app/core/core.h"
#include "common/translate.h"

namespace qd::app {
namespace {

/// The task's words stay on show, so what they point at must too.
void KeepShading(const Diagram& task, Diagram& board) {
  for (const sudoku::Spot cell : board.region.Cells()) {
    sudoku::HintShade& shade = board.look.cells[cell].shade;
    if (shade == sudoku::HintShade::None) shade = task.look.cells[cell].shade;
  }
}

}  // namespace

Activity::Showing SudokuDrill::Show() {
  if (!exercise_)
    return {.page = {.text = failure_.empty() ? Tr("Preparing the puzzle") : failure_}};
  const sudoku::course::Frame& frame = CurrentFrame();
  const bool open = outcome_ == Outcome::Open;
  Showing shown{.page = {.sudoku = frame.board,
                         .answering = open,
                         .keys = open ? exercise_->setting.rules.size : 0,
                         .text = open ? exercise_->task.text : "",
                         .feedback = &frame == &exercise_->task ? "" : frame.text},
                .buttons = Buttons()};
  if (open) {
    Diagram& board = *shown.page.sudoku;
    KeepShading(exercise_->task.board, board);
    for (const sudoku::Spot cell : board.region.Cells()) {
      sudoku::CellLook& look = board.look.cells[cell];
      look.cursor = look.selected = cell == cursor_;
    }
  }
  if (outcome_ == Outcome::Solved && frame_ == 0) shown.page.mood = Mood::Good;
  if (verdict_ && verdict_->kind == sudoku::course::Verdict::Kind::Wrong) {
    shown.page.mood = Mood::Bad;
  }
  return shown;
}

void SudokuDrill::Settle() {
  if (working_ || !failure_.empty() || (exercise_ && !answer_)) return;
  working_ = true;
  core_.jobs.Background(
      exercise_ ? JobRequest(sudoku::course::AnswerRequest{exercise_->setting, *answer_})
                : request_,
      [this](JobResult result) { Take(std::move(result)); });
}

void SudokuDrill::PointAt(sudoku::Spot cell) {
  cursor_ = cell;
  verdict_.reset();
}

void SudokuDrill::TypeDigit(int digit) {
  if (!cursor_) throw std::invalid_argument(Tr("Choose a cell first."));
  answer_ = {*cursor_, digit};
  working_ = false;
}

void SudokuDrill::Take(JobResult result) {
  working_ = false;
  answer_.reset();
  if (auto* made = std::get_if<sudoku::course::Exercise>(&result)) {
    exercise_ = std::move(*made);
  } else if (auto* verdict = std::get_if<sudoku::course::Verdict>(&result)) {
    if (outcome_ != Outcome::Open) return;
    if (verdict->kind == sudoku::course::Verdict::Kind::Right) outcome_ = Outcome::Solved;
    verdict_ = std::move(*verdict);
  } else if (exercise_) {
    core_.Say(std::get<JobFailure>(result).reason);
  } else {
    failure_ = std::get<JobFailure>(result).reason;
    outcome_ = Outcome::Shown;
  }
}

void SudokuDrill::GiveHint() {
  verdict_.reset();
  hintsGiven_ = std::min(hintsGiven_ + 1, exercise_->hints.size());
  if (const std::optional<sudoku::Spot> named = CursorOn(CurrentFrame().board)) cursor_ = named;
}

void SudokuDrill::ShowAnswer() {
  verdict_ = exercise_->answer;
  outcome_ = Outcome::Shown;
}

const sudoku::course::Frame& SudokuDrill::CurrentFrame() const {
  if (verdict_) return verdict_->frames[frame_];
  return hintsGiven_ > 0 ? exercise_->hints[hintsGiven_ - 1] : exercise_->task;
}

std::vector<Activity::Button> SudokuDrill::Buttons() {
  if (outcome_ == Outcome::Open) {
    return {{"hint", Tr("Hint"), [this] { GiveHint(); },
             verdict_ || hintsGiven_ < exercise_->hints.size()},
            {"answer", Tr("Show me"), [this] { ShowAnswer(); }}};
  }
  const std::size_t frames = verdict_->frames.size();
  if (frames == 1) return {};
  const char* onward = frame_ + 1 < frames ? Msg("Next reason") : Msg("Conclusion");
  return {{"why", Tr(frame_ == 0 ? Msg("Why?") : onward),
           [this, frames] { frame_ = (frame_ + 1) % frames; }}};
}

}  // namespace qd::app
