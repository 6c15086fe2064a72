#pragma once

#include <functional>
#include <string>
#include <vector>

#include "terminal/ui/menu.h"
#include "terminal/ui/scroller.h"

namespace qd::terminal {

/// A framed screen in the middle of another, which Esc or a click beside it closes.
class Dialog : public Screen {
 public:
  Dialog(ScreenStack& screens, std::string title) : screens_(screens), title_(std::move(title)) {}

  bool IsDialog() const override { return true; }

 protected:
  /// The widest content that fits, up to `wanted`.
  static int FitWidth(const Page& page, int wanted);
  /// Draws the frame round content of that size, and returns the room that there is for it.
  Rect DrawFrame(Page& page, Size content);
  /// Esc and q, under that label.
  Binding CloseKeys(std::string label);
  void Close() { screens_.Close(*this); }

 private:
  ScreenStack& screens_;
  std::string title_;
};

/// What a menu in a dialog offers.
struct Choices {
  std::string title;
  /// Shown above the items; may be empty.
  std::string text;
  /// Called again after every event, so that the items show the present values.
  std::function<std::vector<MenuItem>()> items;
  int selected = 0;
  /// Whether the dialog stays open when an item is chosen.
  bool stays = false;
};

/// Opens a dialog with a menu.
void OpenMenu(ScreenStack& screens, Choices choices);

/// Asks before something is done. Enter alone declines.
void OpenConfirmation(ScreenStack& screens, std::string title, std::string text, std::string verb,
                      std::function<void()> action);

/// Opens a dialog with text that scrolls.
void OpenText(ScreenStack& screens, std::string title, std::vector<Paragraph> text);

/// Lists the bindings that have a line of help.
void OpenKeyHelp(ScreenStack& screens, const Bindings& bindings);

/// Asks for a line of text. If `accept` throws std::invalid_argument, the dialog stays and says
/// why.
void OpenPrompt(ScreenStack& screens, std::string title, std::string question, std::string text,
                std::function<void(const std::string&)> accept);

}  // namespace qd::terminal
