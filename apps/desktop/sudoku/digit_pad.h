#pragma once

#include <QWidget>
#include <functional>
#include <vector>

namespace qd::desktop {

/// The digit keys on the screen.
class DigitPad : public QWidget {
 public:
  /// What one key shows.
  struct Face {
    /// How many of the digit are still to be placed; negative where that is not shown.
    int left = -1;
    bool picked = false;
    /// The key stands for the colour of its number.
    bool colour = false;
    /// It shows its shape.
    bool shape = false;

    bool operator==(const Face&) const = default;
  };

  enum class Layout { Block, Line };

  /// It starts with nine keys.
  DigitPad(Layout layout, std::function<void(int)> pressed);

  void SetCount(int keys);

  /// Repaints the key if its face is new.
  void SetFace(int digit, Face face);

 private:
  class Key;

  Layout layout_;
  std::function<void(int)> pressed_;
  std::vector<Key*> keys_;
  int count_ = 0;
};

}  // namespace qd::desktop
