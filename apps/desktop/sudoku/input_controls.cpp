#include "desktop/sudoku/input_controls.h"

#include "desktop/look/theme.h"
#include "desktop/shell/action_buttons.h"
#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"
#include "desktop/sudoku/digit_pad.h"
#include "desktop/widgets/choice.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {
namespace {

constexpr int helpHeight = 30;

}  // namespace

InputControls::InputControls(AppLink& link, int view, Shape shape)
    : link_(link),
      shape_(shape),
      modes_(ChoiceOf(link, link.Shown<app::SudokuPage>().modes,
                      {"digit", "corner", "centre", "colour", "pencil"})),
      help_(new Label(Label::Role::Note)),
      pad_(new DigitPad(
          shape == Shape::Wide ? DigitPad::Layout::Line : DigitPad::Layout::Block,
          [&link, view](int digit) { link.Do({"sudoku.pad", std::to_string(digit), view}); })),
      swatches_(new DigitPad(DigitPad::Layout::Line, [&link](int colour) {
        link.Do({"sudoku.pickColour", std::to_string(colour)});
      })) {
  modes_->setAccessibleName(QTr("Input mode"));
  help_->setFont(Font(12));
  help_->setAlignment(Qt::AlignCenter);
  help_->setFixedHeight(helpHeight);
  swatches_->setFixedHeight(28);
  // The swatches take their room from the pad, so nothing else moves when they come.
  QWidget* keys = Holding(Column(4, Grow{pad_}, swatches_));
  keys->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  setLayout(Column(0, modes_, help_, Grow{keys}));
  if (shape != Shape::Full) modes_->HideNames();
  SetTerse(false);
}

void InputControls::SetTerse(bool terse) {
  const int saved = terse ? terseSaving : 0;
  help_->setVisible(!terse);
  layout()->setSpacing(terse ? helpHeight - terseSaving : 0);
  if (shape_ != Shape::Full) setFixedHeight((shape_ == Shape::Wide ? 126 : 216) - saved);
}

void InputControls::Refresh() {
  using sudoku::InputMode;
  const auto& page = link_.Shown<app::SudokuPage>();
  const bool counted = shape_ == Shape::Full && page.mode != InputMode::Colour && !page.paused;
  modes_->Set(CheckedIndex(page.modes));
  help_->setText(Text(page.modes.at(modes_->Current()).help));
  swatches_->setVisible(page.mode == InputMode::NoteColour);
  const bool colours = page.mode == InputMode::Colour;
  pad_->SetCount(page.keys);
  for (int digit = 1; digit <= page.keys; ++digit) {
    pad_->SetFace(digit, {counted ? page.remaining.at(digit - 1) : -1, page.picked == digit,
                          colours, page.shapes && !colours});
  }
  for (int colour = 1; colour <= scene::markCount; ++colour) {
    swatches_->SetFace(colour, {.picked = page.colour == colour, .colour = true});
  }
}

}  // namespace qd::desktop
