#pragma once

#include <string>
#include <vector>

#include "terminal/ui/screen.h"

namespace qd::terminal {

/// A paragraph in one style, with an optional term in a column before it.
struct Paragraph {
  std::string text;
  Style style;
  std::string term;
};

/// Shows text that may be longer than its area, and remembers how far it is scrolled.
class Scroller {
 public:
  /// The rows that the text takes at that width.
  static int Height(const std::vector<Paragraph>& text, int width);

  /// Draws one wrapped line in its row.
  using Writer = std::function<void(Rect row, const std::string& line, Style style)>;

  /// Wraps and draws the text, with a scroll bar if it does not fit, and takes the wheel.
  void Draw(Surface& surface, Rect area, const std::vector<Paragraph>& text,
            const Writer& write = {});
  /// Scrolls by rows; the next Draw keeps that within the text.
  void Scroll(int rows) { first_ += rows; }
  void Rewind() { first_ = 0; }
  /// The page keys, and `[` and `]`, labelled if there was more than fitted.
  Binding Keys();

 private:
  int first_ = 0;
  int shown_ = 1;
  bool overflows_ = false;
};

}  // namespace qd::terminal
