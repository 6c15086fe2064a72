#pragma once

#include <functional>
#include <string>
#include <vector>

#include "terminal/ui/screen.h"

namespace qd::terminal {

/// A row of a menu. With neither function it is a heading, or without a label a gap.
struct MenuItem {
  /// The key that chooses it at once, or 0.
  Key key = 0;
  std::string label;
  /// Quiet text after the label; with `adjust`, the present value.
  std::string detail;
  std::function<void()> choose;
  /// Steps its value by -1 or 1.
  std::function<void(int)> adjust;

  bool Selectable() const { return choose || adjust; }
};

/// A list to choose from, with keys or the mouse. It scrolls if it must.
class Menu {
 public:
  /// Replaces the items, and keeps the selection as near as it can.
  void SetItems(std::vector<MenuItem> items);
  /// The room in which nothing is cut.
  Size Wanted() const;
  void Draw(Page& page, Rect area);
  /// Moving, choosing under that label, and the items' own keys.
  Bindings Keys(std::string label = "choose");

  /// Selects that item, or failing that the nearest in the direction of `step`.
  void Select(int index, int step = 1);
  /// The index of the selected item, or -1 if none can be.
  int Selected() const { return selected_; }

 private:
  void DrawItem(Page& page, Rect row, int index, int detailAt);
  void Move(Key key);
  void Activate(int index, int step);
  int Count() const { return static_cast<int>(items_.size()); }
  int Widest(std::string MenuItem::* text) const;

  std::vector<MenuItem> items_;
  int selected_ = -1;
  int first_ = 0;
  int shown_ = 1;
};

/// The value `step` places on from `value` among `count`, wrapping round.
template <typename Value>
Value Cycled(Value value, int step, std::size_t count) {
  const int size = static_cast<int>(count);
  return static_cast<Value>((static_cast<int>(value) + step + size) % size);
}

}  // namespace qd::terminal
