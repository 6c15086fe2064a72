#pragma once

#include <QWidget>

namespace qd::desktop {

class AppLink;
class Choice;
class DigitPad;
class Label;

/// The input modes over the digit pad.
class InputControls : public QWidget {
 public:
  /// How much room they have. Only the full ones count digits, so a view's
  /// window stays still while other cells are filled.
  enum class Shape { Full, Wide, Tall };

  /// The pad acts on the cells of the view of that number, or with 0 on any.
  InputControls(AppLink& link, int view, Shape shape);

  void Refresh();
  /// Leaves out the line that explains the mode, or brings it back.
  void SetTerse(bool terse);

  /// The height that this saves.
  static constexpr int terseSaving = 26;

 private:
  AppLink& link_;
  Shape shape_;
  Choice* modes_;
  Label* help_;
  DigitPad* pad_;
  /// The colour with which notes are marked.
  DigitPad* swatches_;
};

}  // namespace qd::desktop
