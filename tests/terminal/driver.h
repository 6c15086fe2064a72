#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/puzzles.h"
#include "terminal/app.h"
#include "terminal/sudoku/board_layout.h"

/// Checks that a text is on the screen, and prints the screen if it is not.
#define EXPECT_SHOWS(driver, text) EXPECT_TRUE((driver).Shows(text)) << (driver).Text()

namespace qd::terminal {

/// Starts on a puzzle given as one line.
Start Playing(const char* puzzle = test::easyPuzzle);

/// Starts a game of Connect Four without a question.
Start Playing(const connect4::Setup& setup);

/// Plays the app as a person would, with a store of its own and a clock that only it moves.
class Driver {
 public:
  explicit Driver(Start start = {}, const Abilities& abilities = {}, std::string folder = {});

  /// Quits, and starts again with the same store.
  void Restart(Start start = {});
  /// Types bytes, escape sequences too.
  void Type(std::string_view bytes);
  void Send(const Event& event) { app_->Handle(event); }
  /// A single click, long after the last one.
  void Click(Point at, Pointer::Kind kind = Pointer::Kind::Press);
  void Click(std::string_view text) { Click(Find(text)); }
  /// Moves the cursor of a Sudoku to a cell with the arrow keys, from that cell.
  void Walk(sudoku::Cell from, sudoku::Cell to);
  void Resize(Size size) { app_->Resize(size); }
  /// Lets time pass, and returns what App::Update does.
  std::optional<Duration> Pass(Duration time);
  /// Waits for other threads until the condition holds. Throws after a minute.
  void WaitUntil(const std::function<bool()>& condition);
  void WaitFor(std::string_view text);

  const Canvas& Shown() { return app_->Draw(); }
  std::string Text() { return Shown().Text(); }
  bool Shows(std::string_view text) { return Text().find(text) != std::string::npos; }
  /// Where a text first stands. Throws if it is not on the screen.
  Point Find(std::string_view text);
  /// The area of a cell of the main board at that scale.
  Rect RectOf(sudoku::Cell cell, Scale scale = Scale::Wide);
  /// The characters of one row of an area.
  std::string Read(Rect row);

  App& GetApp() { return *app_; }
  store::Store& GetStore() { return store_; }
  sudoku::Game& Sudoku() { return app_->GetContext().sudokuGame; }
  connect4::Game& ConnectFour() { return app_->GetContext().connectFourGame; }

 private:
  test::TempFolder folder_;
  std::vector<std::string> warnings_;
  store::Store store_;
  Abilities abilities_;
  Duration now_{0};
  std::unique_ptr<App> app_;
};

}  // namespace qd::terminal
