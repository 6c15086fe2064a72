#pragma once

#include <string_view>

#include "common/history.h"
#include "sudoku/board/spot_set.h"
#include "sudoku/rules/puzzle.h"

namespace qd::sudoku {

/// What sort of puzzle is being typed in.
struct EntryKind {
  int size = classicSize;
  bool killer = false;
  bool jigsaw = false;
  bool diagonals = false;

  bool operator==(const EntryKind&) const = default;
};

/// A puzzle that someone is typing in, row by row. The cursor stops at the first and last cells.
class EntryForm {
 public:
  /// The puzzle, and whatever else came with a pasted one that has not been changed since.
  const variants::Puzzle& Typed() const { return Current().position; }
  const EntryKind& Kind() const { return Current().kind; }
  int Size() const { return Kind().size; }
  Spot Cursor() const { return cursor_; }
  /// The cursor's cell, and those picked with it for a cage or a region.
  SpotSet Selection() const { return others_ | SpotSet{cursor_}; }
  /// How many of a jigsaw's regions are still to be drawn.
  int MissingRegions() const;

  /// With `extend` the selection grows.
  void MoveTo(Spot cell, bool extend = false);
  /// Writes a digit, or 0 for a blank, and goes to the next cell.
  void Type(int digit);
  /// Types a pasted row or a few. False, with nothing typed, for any other text.
  bool TypeRows(std::string_view text);
  /// Empties the cursor's cell.
  void Erase() { Write(0); }
  /// Empties the cursor's cell, or if that is blank the one before.
  void Backspace();

  // Each of these is one step that can be undone.
  /// Replaces everything.
  void Load(const variants::Puzzle& position);
  /// Keeps only the kind.
  void Clear();
  /// Keeps what the other kind has a place for.
  void SetKind(const EntryKind& kind);
  /// These two make one of the selection, in place of those that it meets, and go on to the first
  /// cell that is in none. They throw std::invalid_argument, with the reason, if it cannot be one.
  void MakeCage(int sum);
  void MakeRegion();
  /// Takes away the cages that the selection meets, or failing that its regions.
  void Ungroup();

  /// These go to the cell that they change, and do nothing at either end of the history.
  void Undo();
  void Redo();

 private:
  struct Edit {
    variants::Puzzle position = variants::Puzzle::OfSize(classicSize);
    EntryKind kind;
    Spot cursor;
  };

  const Edit& Current() const;
  /// The puzzle without what a change makes untrue.
  variants::Puzzle Changeable() const;
  void Record(const variants::Puzzle& position, const EntryKind& kind);
  void Write(int digit);
  void Step(int cells);
  void MoveToFirstOutside(const SpotSet& taken);

  History<Edit> history_;
  Spot cursor_;
  SpotSet others_;
};

}  // namespace qd::sudoku
