#include "desktop/sudoku/input_controls.h"

#include <algorithm>

#include "desktop/sudoku/digit_pad.h"
#include "desktop/sudoku/table.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {

using sudoku::InputMode;

InputControls::InputControls(Table& table, const sudoku::Region& view, Shape shape)
    : table_(table), shape_(shape) {
  modes_ = new Choice({tr("Digit"), tr("Corner"), tr("Centre"), tr("Colour"), tr("Mark")}, 0,
                      [this](int index) { table_.controller.SetMode(Table::modes.at(index)); },
                      {Icon::Digit, Icon::Corner, Icon::Centre, Icon::Colour, Icon::Pencil});
  modes_->setAccessibleName(tr("Input mode"));
  pad_ = new DigitPad(shape == Shape::Wide ? 9 : 3, [this, view](int digit) {
    table_.DoWithin(this, view, [&] { table_.controller.PressPad(digit); });
  });
  swatches_ = new DigitPad(9, [this](int colour) { table_.controller.PickColour(colour); });
  swatches_->setFixedHeight(30);
  if (shape != Shape::Full) {
    modes_->HideNames();
    pad_->setFixedHeight(shape == Shape::Wide ? 36 : 132);
  }
  setLayout(Column(shape == Shape::Full ? 8 : 6, modes_, Grow{pad_}, swatches_));
  status_ = table.game.SubscribeToStatus([this] { Refresh(); });
  Refresh();
}

void InputControls::Refresh() {
  const sudoku::Controller& controller = table_.controller;
  const InputMode mode = controller.Mode();
  const bool counted = shape_ == Shape::Full && mode != InputMode::Colour && !table_.game.Paused();
  modes_->Set(static_cast<int>(std::find(Table::modes.begin(), Table::modes.end(), mode) -
                               Table::modes.begin()));
  swatches_->setVisible(mode == InputMode::NoteColour);
  for (const int digit : sudoku::DigitSet::All()) {
    pad_->SetFace(digit, {counted ? table_.game.Remaining(digit) : -1,
                          controller.PickedDigit() == digit, mode == InputMode::Colour});
    swatches_->SetFace(digit, {.picked = controller.Colour() == digit, .colour = true});
  }
}

}  // namespace qd::desktop
