#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <memory>
#include <string>

#include "desktop/shell/main_window.h"
#include "support/files.h"

class QAbstractButton;

namespace qd::desktop {

class BoardView;
class SudokuScreen;
class ViewFrame;

/// The solution of the tests' puzzles.
sudoku::DigitGrid Solution();

/// That solution without the given cells.
sudoku::DigitGrid PuzzleWithout(sudoku::SpotSet blanks);

/// The real main window on a data folder of its own, and a player's means of working it.
class Desk : public testing::Test {
 protected:
  Desk();

  /// Quits the program and starts it again.
  void Restart();
  /// Lets background work end, and all events be handled.
  void Settle();
  /// Handles events until the condition holds. Fails the test after a minute.
  static void WaitUntil(const std::function<bool()>& condition);

  /// Starts a Sudoku that lacks the third row and the third column.
  void PlayCross();
  void Play(const sudoku::DigitGrid& givens);
  /// Starts Connect Four with these fields of the form set, such as "opponent person".
  void PlayFour(const std::vector<std::string>& fields);
  /// Sends an action past the widgets.
  void Do(const std::string& id, const std::string& argument = "");
  const app::App& App() { return *window_->Link().operator->(); }
  const app::SudokuPage& Game() { return window_->Link().Shown<app::SudokuPage>(); }
  sudoku::CellLook Shows(const std::string& cell);
  SudokuScreen& GameScreen();
  BoardView& Board();
  ViewFrame& OpenView(const std::string& region);
  ViewFrame& TearOff(const std::string& region);
  std::vector<ViewFrame*> Frames();

  /// Presses a key in the window that has the keyboard.
  void Key(int key, Qt::KeyboardModifiers modifiers = {});
  void Type(const QString& text);
  /// Activates the widget's window and clicks.
  void ClickAt(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers = {});
  void DoubleClickAt(QWidget& widget, QPoint point);
  void Click(BoardView& view, const std::string& cell, Qt::KeyboardModifiers modifiers = {});
  void Drag(BoardView& view, const std::vector<std::string>& cells);
  /// Clicks the button of that name, on the dialog if one is open. Throws if there is none.
  void Press(const QString& name, QWidget* within = nullptr);
  QAbstractButton* FindButton(const QString& name, QWidget* within = nullptr);
  /// Picks an item of the menu that is open.
  void Choose(const QString& item);
  /// Answers the file dialog that is open.
  void ChooseFile(const std::string& path);
  void Paste(const std::string& text);

  /// The title of the open dialog; empty if there is none.
  std::string DialogTitle();
  /// The words of every label, toast and list in sight, a line each.
  std::string Words(QWidget* within = nullptr);

  test::TempFolder folder_;
  /// What the application's clock shows.
  Duration now_{0};
  std::unique_ptr<MainWindow> window_;
};

/// The cell of that name.
sudoku::Spot At(const std::string& name);

}  // namespace qd::desktop
