#include "sudoku/review/review.h"

#include <algorithm>
#include <set>

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/review/chronicle.h"
#include "sudoku/review/needs.h"
#include "sudoku/review/reach.h"
#include "sudoku/review/summary.h"

namespace qd::sudoku::review {
namespace {

/// The cells whose digit a move changed, or failing that all that it touched.
SpotSet TouchedBy(const Command& move) {
  SpotSet cells;
  for (const SpotDigit written : move.Digits()) cells.Add(written.cell);
  if (!cells.Empty()) return cells;
  for (const CellChange& change : move.Changes()) cells.Add(change.cell);
  return cells;
}

std::string TurnText(const Turn& turn, const SpotSet& wrong) {
  if (turn.undoes > 0) {
    return TrPlural("{count} move was undone.", "{count} moves were undone.", turn.undoes);
  }
  if (turn.change.Empty()) return Tr("Notes or colours were changed.");
  const std::vector<SpotDigit> digits = turn.change.Digits();
  const std::string names = NameCells(TouchedBy(turn.change));
  if (digits.empty()) {
    return Tr("The notes or colours of {cells} were changed.", Arg("cells", names));
  }
  if (digits.size() > 1) return Tr("The digits of {cells} were changed.", Arg("cells", names));
  const auto [cell, digit] = digits.front();
  if (digit == 0) return Tr("{cell} was erased.", Arg("cell", names));
  return Tr(wrong.Has(cell) ? Msg("{digit} went into {cell}, which was a mistake.")
                            : Msg("{digit} went into {cell}."),
            Arg("digit", DigitName(digit)), Arg("cell", names));
}

/// Goes through one game, turn by turn.
class Reviewer {
 public:
  Reviewer(const GameRecord& record, CancelToken cancel)
      : record_(record),
        cancel_(cancel),
        level_(record.level.value_or(Level::Extreme)),
        chronicle_(Chronicle::Of(record)),
        longPause_(chronicle_.LongPause()),
        guide_(record.puzzle, cancel),
        board_(record.start),
        wrong_(record.puzzle.WrongCells(ValuesOf(board_))) {}

  Review Run(const ReviewProgress& progress) {
    AddFrame({});
    for (std::int64_t done = 0; const Turn& turn : chronicle_.turns) {
      cancel_.ThrowIfRequested();
      if (progress) progress(done++, std::ssize(chronicle_.turns));
      WaitFor(turn);
      Make(turn);
    }
    Advise();
    review_.frames.front().text = summary_.Text();
    DrawTimeLine();
    // The time that placed an undo on the line is that of the move after it.
    for (const std::size_t frame : undoFrames_) review_.frames[frame].at.reset();
    return std::move(review_);
  }

 private:
  void WaitFor(const Turn& turn) {
    const Duration wait = turn.at - now_;
    const bool isPause = wait >= longPause_ && !turn.afterGap;
    if (isPause) AddPause(wait, turn);
    if (!wrong_.Empty()) {
      summary_.astray += wait;
      summary_.astrayAtMost |= turn.undoes > 0;
    } else if (isPause) {
      ++summary_.pauses;
      summary_.inPauses += wait;
    } else if (turn.undoes == 0 && turn.change.Digits().empty()) {
      summary_.onNotes += wait;
    }
    now_ = turn.at;
  }

  void AddPause(Duration length, const Turn& next) {
    Finding pause = teacher_.Pause(board_, length);
    if (next.undoes > 0) {
      AppendSentence(pause.remark.panels.front().text,
                     Tr("At some time in this pause you used Undo."));
    }
    AddRemark(std::move(pause), length);
  }

  void Make(const Turn& turn) {
    const BoardState before = board_;
    turn.change.Execute(board_);
    const bool wasSound = wrong_.Empty();
    wrong_ = record_.puzzle.WrongCells(ValuesOf(board_));
    if (turn.undoes == 0) ++moves_;
    AddFrame(
        {.change = turn.change, .text = TurnText(turn, wrong_), .cells = TouchedBy(turn.change)});
    if (turn.undoes > 0) return undoFrames_.push_back(review_.frames.size() - 1);

    const std::vector<SpotDigit> digits = turn.change.Digits();
    if (turn.helped && wasSound && digits.size() <= 1 && !helped_) {
      if (const auto obstacle = teacher_.Obstacle(before)) needs_.Add(*obstacle, Needs::slip);
    }
    helped_ |= turn.helped;
    for (const SpotDigit written : digits) {
      if (written.digit == 0) continue;
      // A bookmark or a restart brings back many digits, which were judged when they were new.
      const bool isNew = written_.insert(written).second;
      const bool alone = digits.size() == 1;
      if (wrong_.Has(written.cell)) {
        if (alone || isNew) AddMistake(before, written);
      } else if (alone && isNew && wasSound && IsGuess(before, written.cell)) {
        ++summary_.guesses;
        AddRemark(teacher_.Guess(before, written), Needs::slip);
        review_.frames.back().cells = {written.cell};
      }
    }
    if (digits.empty()) return;
    helped_ = false;
    if (wrong_.Empty()) lastDigit_ = now_;
  }

  void AddMistake(const BoardState& before, SpotDigit written) {
    ++summary_.mistakes;
    AddRemark(teacher_.Mistake(before, written), Needs::slip);
  }

  bool IsGuess(const BoardState& before, Spot cell) {
    if (helped_ || !record_.puzzle.IsProper()) return false;
    const auto thought = chronicle_.timed ? std::optional(now_ - lastDigit_) : std::nullopt;
    return !reach_.Finds(guide_.Sound(before), cell, Allowance::For(thought, level_));
  }

  void Advise() {
    const Needs::Need* need = needs_.Greatest();
    const std::optional<Example> example =
        need != nullptr ? need->example : Teacher(guide_, level_).Crux(record_.start);
    if (!example) return;
    review_.technique = example->step.method.name;
    AddFrame({.remark = Teacher::Advice(*example, need != nullptr ? need->times : 0)});
  }

  void AddRemark(Finding finding, Duration cost) {
    if (finding.lacked) needs_.Add(*finding.lacked, cost);
    AddFrame({.remark = std::move(finding.remark)});
  }

  void AddFrame(ReviewFrame frame) {
    frame.move = moves_;
    if (chronicle_.timed) frame.at = now_;
    review_.frames.push_back(std::move(frame));
    const int blanks = record_.puzzle.Givens().CellsWith(0).Size();
    const int open = ValuesOf(board_).CellsWith(0).Size() + wrong_.Size();
    filled_.push_back(100 * (blanks - open) / std::max(blanks, 1));
  }

  void DrawTimeLine() {
    constexpr int samples = 100;
    std::vector<ReviewFrame>& frames = review_.frames;
    for (ReviewFrame& frame : frames) {
      frame.place = static_cast<int>(frame.at ? Review::span * *frame.at / now_
                                              : Review::span * frame.move / std::max(moves_, 1));
    }
    for (int sample = 0; sample <= samples; ++sample) {
      const auto after = std::ranges::upper_bound(frames, Review::span * sample / samples, {},
                                                  &ReviewFrame::place);
      review_.filled.push_back(filled_[after - frames.begin() - 1]);
    }
  }

  const GameRecord& record_;
  const CancelToken cancel_;
  const Level level_;
  const Chronicle chronicle_;
  const Duration longPause_;
  const Guide guide_;
  Teacher teacher_{guide_, level_};
  Reach reach_{guide_};
  Needs needs_;
  Summary summary_;
  Review review_;
  /// For each frame.
  std::vector<int> filled_;
  std::vector<std::size_t> undoFrames_;

  BoardState board_;
  SpotSet wrong_;
  std::set<SpotDigit> written_;
  int moves_ = 0;
  Duration now_{0};
  Duration lastDigit_{0};
  /// Whether help has come since the last digit.
  bool helped_ = false;
};

}  // namespace
}  // namespace qd::sudoku::review

namespace qd::sudoku {

Review ReviewGame(const GameRecord& record, const ReviewProgress& progress, CancelToken cancel) {
  return review::Reviewer(record, cancel).Run(progress);
}

}  // namespace qd::sudoku
