#include "terminal/driver.h"

#include <clocale>
#include <stdexcept>
#include <thread>

#include "sudoku/game/new_game.h"
#include "terminal/sudoku/arrangement.h"
#include "terminal/tty/input_decoder.h"
#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

// The widths of characters come from the locale.
[[maybe_unused]] const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");

}  // namespace

Start Playing(const char* puzzle) {
  return SudokuStart{sudoku::GameFrom({.givens = sudoku::Grid::FromLine(puzzle)})};
}

Start Playing(const connect4::Setup& setup) {
  return ConnectFourStart{"", setup, true, true, true};
}

Driver::Driver(Start start, const Abilities& abilities, std::string folder)
    : store_(folder.empty() ? folder_.Path() : folder,
             [this](const std::string& text) { warnings_.push_back(text); }),
      abilities_(abilities) {
  Restart(std::move(start));
}

void Driver::Restart(Start start) {
  app_.reset();
  app_ = std::make_unique<App>(Surroundings{store_, warnings_, {}, [this] { return now_; }, 1},
                               abilities_, std::move(start));
}

void Driver::Type(std::string_view bytes) {
  InputDecoder decoder;
  for (const Event& event : decoder.Feed(bytes)) Send(event);
  for (const Event& event : decoder.Flush()) Send(event);
}

void Driver::Click(Point at, Pointer::Kind kind) {
  Pass(Duration(500));
  Send(Pointer{kind, at});
}

void Driver::Walk(sudoku::Cell from, sudoku::Cell to) {
  const int down = to.Row() - from.Row();
  const int across = to.Column() - from.Column();
  Type(std::string(std::abs(down), down < 0 ? 'k' : 'j'));
  Type(std::string(std::abs(across), across < 0 ? 'h' : 'l'));
}

std::optional<Duration> Driver::Pass(Duration time) {
  now_ += time;
  return app_->Update();
}

void Driver::WaitUntil(const std::function<bool()>& condition) {
  const Duration deadline = SteadyNow() + std::chrono::minutes(1);
  for (Pass({}); !condition(); Pass(Duration(50))) {
    if (SteadyNow() > deadline) throw std::runtime_error("waited in vain at:\n" + Text());
    std::this_thread::sleep_for(Duration(1));
  }
}

void Driver::WaitFor(std::string_view text) {
  WaitUntil([&] { return Shows(text); });
}

Point Driver::Find(std::string_view text) {
  int y = 0;
  for (const std::string& line : test::Lines(Text())) {
    if (const std::size_t at = line.find(text); at != std::string::npos) {
      return {Width(line.substr(0, at)), y};
    }
    ++y;
  }
  throw std::runtime_error(std::string(text) + " is not in:\n" + Text());
}

Rect Driver::RectOf(sudoku::Cell cell, Scale scale) {
  const Rect body = Shown().Bounds().Inset(0, 1);
  const Arrangement arrangement = Arrange(BoardArea(body), Sudoku().Record().views);
  if (arrangement.scale != scale) throw std::runtime_error("another scale in:\n" + Text());
  return BoardLayout({}, scale).RectOf(cell).Moved(arrangement.board.Origin());
}

std::string Driver::Read(Rect row) {
  std::string text;
  for (int x = row.x; x < row.Right(); ++x) text += Utf8(Shown().At({x, row.y}).character);
  return text;
}

}  // namespace qd::terminal
