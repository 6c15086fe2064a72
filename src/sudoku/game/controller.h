#pragma once

#include <optional>
#include <string>

#include "sudoku/game/game.h"
#include "sudoku/game/input_mode.h"
#include "sudoku/game/preferences.h"
#include "sudoku/game/tutor.h"

namespace qd::sudoku {

/// What keys and clicks mean. All the views of a game share one controller, and so one selection,
/// mode and hint. Each call is one action: the views that it changes are told once, and the game's
/// status callbacks run, so a front end only redraws from those.
class Controller {
 public:
  explicit Controller(Game& game, Preferences preferences = {});

  /// A click on a cell. With a digit picked first, a plain click also writes it, or takes it out,
  /// in the given mode or else the latched one.
  void Click(Spot cell, Pick pick = Pick::Replace, std::optional<InputMode> mode = {});
  /// Moves the cursor within a view, wrapping round. With `extend` the selection grows.
  void MoveCursor(const Region& view, int rows, int columns, bool extend = false);
  /// Keeps the cursor and the selection within a view. Call it before passing on that view's keys.
  void Confine(const Region& view);
  /// Selects these cells; none clears the selection and hides the cursor.
  void Select(SpotSet cells);

  /// A digit key, in the given mode (from a modifier) or else the latched one. A digit for
  /// several cells of one house becomes a corner note. With nothing selected it highlights. 0
  /// erases.
  void TypeDigit(int digit, std::optional<InputMode> mode = {});
  /// On a board with digits above 9, makes the next action, if it is a digit key, count ten more.
  void PressTen();
  /// A digit of the pad: typed, or with digit-first entry picked, or put down if it was picked.
  void PressPad(int digit);
  /// Empties the selected cells: entries first, then notes, then colours.
  void Erase();
  /// Writes a digit in one cell, whatever the mode; 0 erases it.
  void Enter(Spot cell, int digit);
  /// Toggles a note in one cell, whatever the mode.
  void ToggleNote(Spot cell, NoteKind kind, int digit);
  /// Paints one note with the colour picked last, or takes that off.
  void ColourNote(Spot cell, int digit);
  /// Notes every candidate of every blank cell.
  void FillCandidates();
  void ClearNotes();
  void ClearColours();

  // These do as Game's do, and say what happened in Message.
  void Undo();
  void Redo();
  /// Selects the cell that was wrong. If the result is NoCleanState, offer ClearWrongValues.
  Rewind UndoSinceError();
  void ClearWrongValues();
  void Cheat();
  void Restart();
  void AddBookmark(const std::string& name = {});
  void ReturnToBookmark(std::size_t index);

  /// Marks the wrong ones of the player's values in these cells, until they change. Counts as a
  /// hint.
  void Check(SpotSet cells);
  /// Writes the cell's true digit. Counts as a hint.
  void Reveal(Spot cell);

  /// Asks for a hint, or shows the next stage or reason of the one on show.
  void AskHint();
  // These do as the tutor's GoToReason, Point and Present.
  void GoToReason(std::size_t reason);
  void PointAt(const SpotSet& cells);
  void PresentHint(Hint hint);
  /// Does what the tutor's ApplyLabel says. If that undid moves, returns which.
  std::optional<Rewind> ApplyHint();
  /// Cancels the search for a hint, or takes it away.
  void DismissHint();
  /// Shows the hint that the tutor wanted.
  void TakeHint(Hint hint);

  /// Takes back one thing that stands on the board: the hint, else what stands out or is lit, else
  /// a selection of several cells, else the mode, else the cursor.
  void Escape();
  /// Latches a mode.
  void SetMode(InputMode mode);
  /// Picks the colour for notes, from 1, without painting anything.
  void PickColour(int colour);
  /// Makes a digit stand out until it is toggled again, or another is; 0 for none.
  void ToggleHighlight(int digit);
  /// Lights the cells of a rule, in place of those that were lit.
  void Light(const SpotSet& cells);
  void SetPreferences(const Preferences& preferences);

  InputMode Mode() const { return mode_; }
  SpotSet Selection() const { return selection_; }
  std::optional<Spot> Cursor() const { return cursor_; }
  /// The digit picked for digit-first entry, or 0.
  int PickedDigit() const { return picked_; }
  /// The digit that was made to stand out, or 0.
  int Highlight() const { return highlight_; }
  /// Whether the last action was PressTen.
  bool AwaitsUnits() const { return ten_; }
  /// The highest digit that a key can give in the latched mode.
  int HighestKey() const { return HighestKeyIn(mode_); }
  /// The colour picked last, from 1.
  int Colour() const { return colour_; }
  const Preferences& GetPreferences() const { return preferences_; }
  const Tutor& GetTutor() const { return tutor_; }
  /// What the last action has to say, such as why it did nothing; often empty.
  const std::string& Message() const { return message_; }

 private:
  class Action;

  void Write(SpotSet cells, int digit, InputMode mode);
  void Edit(Command command, std::string whenIdle = {});
  bool RefusedAsGivens(SpotSet cells);
  bool Refused();
  const Rulebook* CleanBy() const;
  int HighestKeyIn(InputMode mode) const;
  bool RefusedAsTooHigh(int digit, int highest);
  void NameBrokenRule(const SpotSet& cells);
  void FitToBoard();
  SpotSet MarkedWrong();
  int StandingOut() const;
  void Show();

  Game& game_;
  Preferences preferences_;
  Tutor tutor_;
  SpotSet selection_;
  std::optional<Spot> cursor_;
  /// Where the cursor comes back after it was hidden.
  std::optional<Spot> lastCursor_;
  /// The values that a check has found wrong, in the game of that generation.
  DigitGrid foundWrong_ = DigitGrid::Of(largestSize);
  int checkedGeneration_ = 0;
  InputMode mode_ = InputMode::Digit;
  SpotSet lit_;
  bool ten_ = false;
  int picked_ = 0;
  int highlight_ = 0;
  int colour_ = 1;
  std::string message_;
  std::int64_t revision_ = 0;
  Subscription subscription_;
};

}  // namespace qd::sudoku
