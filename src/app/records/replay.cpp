#include "app/records/replay.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/sudoku/gallery.h"
#include "app/words.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"

namespace qd::app {

void Replay::Open(sudoku::GameRecord record) {
  record_ = std::move(record);
  core_.jobs.Await({Tr("Looking through the game"), Tr("That did not work")},
                   sudoku::ReviewRequest{*record_}, [this](JobResult result) {
                     review_ = std::get<sudoku::Review>(std::move(result));
                     board_ = record_.value().start;
                     frame_ = panel_ = 0;
                     marks_.clear();
                     for (int frame = 0; frame < std::ssize(review_.frames); ++frame) {
                       if (review_.frames[frame].remark) marks_.push_back(frame);
                     }
                     core_.Go(AtReplay);
                   });
}

void Replay::Reword() {
  core_.DropFromTrail(AtReplay);
  if (core_.Where() != AtReplay) return;
  core_.jobs.Background(sudoku::ReviewRequest{record_.value()}, [this](JobResult result) {
    // The same game gives the same frames.
    if (auto* review = std::get_if<sudoku::Review>(&result)) review_ = std::move(*review);
    panel_ = 0;
  });
}

void Replay::GoToFrame(int frame) {
  while (frame_ < frame) review_.frames.at(++frame_).change.Execute(board_);
  while (frame_ > frame) review_.frames.at(frame_--).change.Undo(board_);
  panel_ = 0;
}

void Replay::StepBy(int frames) {
  GoToFrame(frame_ +
            std::clamp(frames, -frame_, static_cast<int>(review_.frames.size()) - 1 - frame_));
}

void Replay::GoToMove(std::string_view number) {
  const std::vector<sudoku::ReviewFrame>& frames = review_.frames;
  const int move = ReadNumber(number, 0, frames.back().move);
  GoToFrame(static_cast<int>(std::ranges::find(frames, move, &sudoku::ReviewFrame::move) -
                             frames.begin()));
}

void Replay::Seek(int place) {
  const std::vector<sudoku::ReviewFrame>& frames = review_.frames;
  int wanted = 0;
  while (wanted + 1 < std::ssize(frames) && frames[wanted + 1].place <= place) ++wanted;
  // A finger is wider than a mark. A pause needs no such help, being the frame that lasts.
  int nearest = TimeLine::span / 40;
  for (const int mark : marks_) {
    const int distance = std::abs(frames[mark].place - place);
    if (distance >= nearest || frames[mark].remark.value().kind == TimeMark::Kind::Pause) continue;
    nearest = distance;
    wanted = mark;
  }
  GoToFrame(wanted);
}

void Replay::GoToMark(std::string_view number) {
  GoToFrame(marks_[ReadIndex(number, marks_.size())]);
}

std::optional<int> Replay::MarkToward(int way) const {
  std::optional<int> found;
  for (const int mark : marks_) {
    if (way < 0 ? mark < frame_ : mark > frame_ && !found) found = mark;
  }
  return found;
}

bool Replay::HasReasons() const {
  const std::optional<sudoku::ReviewRemark>& remark = Frame().remark;
  return remark && remark->panels.size() > 1;
}

void Replay::NextReason() {
  panel_ = (panel_ + 1) % static_cast<int>(Frame().remark.value().panels.size());
}

void Replay::Practise() {
  try {
    ActionWithId("lesson.drill").run(core_, {"lesson.drill", review_.technique});
  } catch (const std::invalid_argument&) {
    OfferLevelsOf(core_, sudoku::KindOf(record_.value().puzzle.Facts().rules));
  }
}

void Replay::PlayAgain() { core_.sudoku.Begin(record_.value().Unplayed()); }

Diagram Replay::PresentBoard() const {
  const sudoku::Puzzle& puzzle = record_.value().puzzle;
  const std::optional<sudoku::ReviewRemark>& remark = Frame().remark;
  const sudoku::BoardState& board = remark ? remark->board : board_;
  const sudoku::HintReason panel = remark ? remark->panels.at(panel_) : sudoku::HintReason();
  return {.look = sudoku::BoardLook::Of(
              board, puzzle.Givens().Filled(), puzzle.WrongCells(ValuesOf(board)),
              {.selection = Frame().cells, .checked = sudoku::SpotSet::All(), .hint = panel.look},
              puzzle.Rules()),
          .links = panel.links,
          .region = puzzle.Rules().Whole(),
          .rules = puzzle.Facts().rules,
          .drawings = puzzle.Facts().setter.drawings};
}

TimeLine Replay::PresentTimeLine() const {
  constexpr std::array signs = {"×", "?", "…", "★"};
  TimeLine line{.filled = review_.filled, .now = Frame().place};
  for (const int mark : marks_) {
    const sudoku::ReviewFrame& frame = review_.frames[mark];
    const sudoku::ReviewRemark& remark = frame.remark.value();
    const bool lasts = remark.kind == TimeMark::Kind::Pause;
    if (mark == frame_) line.current = static_cast<int>(line.marks.size());
    line.marks.push_back({remark.kind, frame.place, review_.frames.at(mark + (lasts ? 1 : 0)).place,
                          signs.at(static_cast<int>(remark.kind)), remark.heading,
                          frame.at ? FormatDuration(*frame.at) : ""});
    if (remark.kind != TimeMark::Kind::Advice) continue;
    line.marks.back().title = Tr("What to practise");
    line.marks.back().time.clear();
  }
  return line;
}

Page Replay::Present() const {
  const sudoku::GameRecord& record = record_.value();
  const sudoku::ReviewFrame& frame = Frame();
  ReplayPage page{.board = PresentBoard(),
                  .line = PresentTimeLine(),
                  .step = frame_,
                  .steps = static_cast<int>(review_.frames.size()) - 1,
                  .place = Dotted({Tr("Move {step} of {steps}", Arg("step", frame.move),
                                      Arg("steps", review_.frames.back().move)),
                                   frame.at ? FormatDuration(*frame.at) : ""}),
                  .text = frame.text,
                  .onward = core_.Describe("replay.later")};
  if (frame.remark) {
    page.heading = frame.remark->heading;
    page.text = frame.remark->panels.at(panel_).text;
    if (frame.remark->kind == TimeMark::Kind::Advice) {
      // Its board is from earlier in the game, or from the coach's own way through the puzzle.
      page.place = Tr("An example");
      page.onward = core_.Describe("replay.practise");
    }
    if (HasReasons()) page.why = core_.Describe("replay.why");
    if (page.why && panel_ > 0) {
      page.why->label = page.why->title = Tr("Reason {step} of {steps}", Arg("step", panel_),
                                             Arg("steps", frame.remark->panels.size() - 1));
    }
  }
  return {Tr("Review"), Dotted({SudokuSubtitle(record), FormatDuration(record.tally.elapsed)}),
          std::move(page)};
}

}  // namespace qd::app
