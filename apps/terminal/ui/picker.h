#pragma once

#include <functional>
#include <string>
#include <vector>

#include "terminal/ui/screen.h"

namespace qd::terminal {

/// A row of a picker. With neither function it is a heading, or without a label a gap.
struct Item {
  /// The key that chooses it at once, or 0.
  Key key = 0;
  std::string label;
  /// Quiet text after the label; with `adjust` or `typed`, the present value.
  std::string detail;
  std::function<void()> choose;
  /// Steps its value by -1 or 1.
  std::function<void(int)> adjust;
  /// An explanation for a popup to show while it is selected.
  std::string note;
  /// Whether its value is drawn as a line to type in, which a click only selects.
  bool typed = false;
  bool dim = false;
  /// It stands in for an empty `detail`, if the list has room for those of all its items.
  std::string description;

  bool Selectable() const { return choose || adjust; }
};

/// The keys that move through a list. `move` gets the rows to go, which may be more than there are.
Binding ListKeys(int shown, std::function<void(int rows)> move);

/// The first row to show so that the selected one is in sight, as near to `first` as can be.
int FirstInSight(int first, int selected, int shown, int count);

/// A list to choose from, with keys or the mouse. It scrolls if it must.
class Picker {
 public:
  /// Replaces the items, and keeps the selection as near as it can.
  void SetItems(std::vector<Item> items);
  const std::vector<Item>& Items() const { return items_; }
  /// The room in which nothing is cut.
  Size Wanted() const { return wanted_; }
  /// Whether the descriptions fit rows of that width. If not, they are left out from now on, and it
  /// is for the caller to show the selected one.
  bool FitDescriptions(int width);
  void Draw(Surface& surface, Rect area);
  /// Moving, choosing under that label, and the items' own keys.
  Bindings Keys(std::string label);

  /// Selects that item, or failing that the nearest in the direction of `step`.
  void Select(int index, int step = 1);
  /// The index of the selected item, or -1 if none can be.
  int Selected() const { return selected_; }

 private:
  void DrawItem(Surface& surface, Rect row, int index);
  const std::string& DetailOf(const Item& item) const;
  int DetailColumn(int index, int width) const;
  void Move(int rows);
  void Activate(int index, int step);
  int Count() const { return static_cast<int>(items_.size()); }

  std::vector<Item> items_;
  Size wanted_;
  int labelWidth_ = 0;
  int selected_ = -1;
  int first_ = 0;
  int shown_ = 1;
  bool described_ = true;
};

}  // namespace qd::terminal
