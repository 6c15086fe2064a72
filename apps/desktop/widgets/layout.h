#pragma once

#include <QBoxLayout>

namespace qd::desktop {

/// In a Row or a Column: empty room that takes what is left over.
struct Stretch {
  int share = 1;
};

/// In a Row or a Column: a widget or a layout that takes what is left over.
template <typename Item>
struct Grow {
  Item* item;
  int share = 1;
};
template <typename Item>
Grow(Item*) -> Grow<Item>;
template <typename Item>
Grow(Item*, int) -> Grow<Item>;

/// Adds one item to a layout. A number is a gap of so many pixels.
inline void Append(QBoxLayout* box, QWidget* widget, int share = 0) {
  box->addWidget(widget, share);
}
inline void Append(QBoxLayout* box, QLayout* inner, int share = 0) { box->addLayout(inner, share); }
inline void Append(QBoxLayout* box, Stretch stretch) { box->addStretch(stretch.share); }
inline void Append(QBoxLayout* box, int gap) { box->addSpacing(gap); }
template <typename Item>
void Append(QBoxLayout* box, Grow<Item> grow) {
  Append(box, grow.item, grow.share);
}

/// Items in a line, `spacing` apart and with no margin.
template <typename... Items>
QBoxLayout* Line(QBoxLayout::Direction direction, int spacing, Items... items) {
  auto* box = new QBoxLayout(direction);
  box->setContentsMargins(0, 0, 0, 0);
  box->setSpacing(spacing);
  (Append(box, items), ...);
  return box;
}

/// Items from left to right.
template <typename... Items>
QBoxLayout* Row(int spacing, Items... items) {
  return Line(QBoxLayout::LeftToRight, spacing, items...);
}

/// Items from top to bottom.
template <typename... Items>
QBoxLayout* Column(int spacing, Items... items) {
  return Line(QBoxLayout::TopToBottom, spacing, items...);
}

/// The same layout, with a margin.
inline QBoxLayout* Padded(QBoxLayout* box, QMargins margins) {
  box->setContentsMargins(margins);
  return box;
}

}  // namespace qd::desktop
