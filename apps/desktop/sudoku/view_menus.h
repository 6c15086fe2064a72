#pragma once

#include "sudoku/grid/region.h"

class QPoint;
class QWidget;

namespace qd::desktop {

class Table;

/// Opens a cell's context menu: the views that hold it, and what can be done to the selection.
void ShowCellMenu(Table& table, QWidget* owner, sudoku::Cell cell, QPoint where);

/// Opens a menu of every region of a numbered kind, below a button.
void ShowKindMenu(Table& table, QWidget* button, const sudoku::NumberedKind& kind);

}  // namespace qd::desktop
