#pragma once

#include <optional>

#include "app/core/presenter.h"
#include "sudoku/review/review.h"

namespace qd::app {

/// The review of a finished Sudoku: its moves on a time line, with remarks between them.
class Replay final : public Presenter {
 public:
  using Presenter::Presenter;

  /// Has the game looked through, and then goes to this page, at the game's start.
  void Open(sudoku::GameRecord record);

  /// Goes that many frames on or back, and stops at either end.
  void StepBy(int frames);
  /// Shows the board after that many moves.
  void GoToMove(std::string_view number);
  /// Goes to a place on the time line, or to a mark that is near it.
  void Seek(int place);
  void GoToMark(std::string_view number);
  /// The nearest frame with a remark after the present one, or with -1 before it.
  std::optional<int> MarkToward(int way) const;
  void GoToFrame(int frame);
  bool HasReasons() const;
  /// Shows the remark's next reason, and after the last the remark again.
  void NextReason();
  const std::string& Technique() const { return review_.technique; }
  /// Opens that technique's drills, or if it has none offers another puzzle of this kind.
  void Practise();
  void PlayAgain();

  void Reword() override;
  Page Present() const override;

 private:
  const sudoku::ReviewFrame& Frame() const { return review_.frames.at(frame_); }
  Diagram PresentBoard() const;
  TimeLine PresentTimeLine() const;

  std::optional<sudoku::GameRecord> record_;
  sudoku::Review review_;
  /// The frames that have a remark.
  std::vector<int> marks_;
  sudoku::BoardState board_;
  int frame_ = 0;
  int panel_ = 0;
};

}  // namespace qd::app
