#pragma once

#include <optional>
#include <string>

#include "app/start.h"
#include "host/native_host.h"
#include "support/files.h"
#include "support/puzzles.h"
#include "terminal/shell.h"
#include "terminal/sudoku/board_layout.h"

/// Checks that a text is on the screen, and prints the screen if it is not.
#define EXPECT_SHOWS(driver, text) EXPECT_TRUE((driver).Shows(text)) << (driver).Text()

namespace qd::terminal {

using app::Start;

/// Starts on a puzzle given as one line.
Start Playing(const char* puzzle = test::easyPuzzle);

/// Starts a game of Connect Four without a question.
Start Playing(const connect4::Setup& setup);

/// Plays the shell as a person would, with a store of its own and a clock that only it moves.
class Driver {
 public:
  explicit Driver(const Start& start = {}, const Abilities& abilities = {},
                  const std::string& folder = {});

  /// Quits, and starts again with the same store.
  void Restart(const Start& start = {});
  /// Types bytes, escape sequences too.
  void Type(std::string_view bytes);
  void Send(const Event& event) { shell_->Handle(event); }
  /// A single click, long after the last one.
  void Click(Point at, Pointer::Kind kind = Pointer::Kind::Press);
  void Click(std::string_view text) { Click(Find(text)); }
  /// Moves the cursor of a Sudoku to a cell with the arrow keys, from that cell.
  void Walk(sudoku::Spot from, sudoku::Spot to);
  void Resize(Size size) { shell_->Resize(size); }
  /// Moves the clock, and nothing else.
  void Advance(Duration time) { now_ += time; }
  /// Lets time pass, takes in any news, and returns what Shell::Update does.
  Duration Pass(Duration time);
  /// Waits until all background work is done, and all discs have landed.
  void Wait();

  const Canvas& Shown() { return shell_->Draw(); }
  std::string Text() { return Shown().Text(); }
  bool Shows(std::string_view text) { return Text().find(text) != std::string::npos; }
  /// Where a text first stands. Throws if it is not on the screen.
  Point Find(std::string_view text);
  /// The area of a cell of the main board at that scale.
  Rect RectOf(sudoku::Spot cell, Scale scale = Scale::Wide);
  /// The characters of one row of an area.
  std::string Read(Rect row);

  app::App& GetApp() { return *app_; }
  Shell& GetShell() { return *shell_; }
  const app::SudokuPage& Sudoku() const {
    return std::get<app::SudokuPage>(app_->GetPage().content);
  }
  const app::ConnectFourPage& ConnectFour() const {
    return std::get<app::ConnectFourPage>(app_->GetPage().content);
  }
  const std::string& Clipboard() const { return clipboard_; }

 private:
  test::TempFolder folder_;
  host::NativeHost host_;
  Abilities abilities_;
  Duration now_{0};
  std::string clipboard_;
  std::optional<app::App> app_;
  std::optional<Shell> shell_;
};

}  // namespace qd::terminal
