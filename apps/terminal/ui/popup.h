#pragma once

#include "terminal/ui/picker.h"
#include "terminal/ui/scroller.h"

namespace qd::terminal {

/// A framed screen in the middle of another: text that scrolls, items to choose from, and a note on
/// the selected one. Esc or a click beside it calls `close`.
class Popup : public Screen {
 public:
  Popup(std::string title, std::vector<Paragraph> text, std::vector<Item> items,
        std::function<void()> close);

  void Draw(Surface& surface) override;
  Bindings Keys() override;

 protected:
  std::string title_;
  std::vector<Paragraph> text_;
  Picker picker_;
  /// It takes the note's place.
  std::string error_;

 private:
  int WantedWidth() const;
  Paragraph NoteOn(const Item& item, bool described) const;

  std::function<void()> close_;
  Scroller scroller_;
};

}  // namespace qd::terminal
