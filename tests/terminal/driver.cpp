#include "terminal/driver.h"

#include <clocale>
#include <stdexcept>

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
  return {app::SudokuStart{sudoku::GameFrom({.givens = sudoku::Grid::FromLine(puzzle)})}};
}

Start Playing(const connect4::Setup& setup) { return {app::ConnectFourStart{.setup = setup}}; }

Driver::Driver(const Start& start, const Abilities& abilities, const std::string& folder)
    : host_(folder.empty() ? folder_.Path() : folder), abilities_(abilities) {
  Restart(start);
}

void Driver::Restart(const Start& start) {
  const auto now = [this] { return now_; };
  shell_.reset();
  app_.emplace(host_.Get(),
               app::FrontEnd{.name = "terminal",
                             .copy = [this](const std::string& text) { clipboard_ = text; },
                             .now = now,
                             .today = [] { return Date::Parse("2026-03-18").value(); },
                             .seed = 1});
  app_->Begin(start);
  shell_.emplace(*app_, now);
  shell_->SetAbilities(abilities_);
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

void Driver::Walk(sudoku::Spot from, sudoku::Spot to) {
  const int down = to.Row() - from.Row();
  const int across = to.Column() - from.Column();
  Type(std::string(std::abs(down), down < 0 ? 'k' : 'j'));
  Type(std::string(std::abs(across), across < 0 ? 'h' : 'l'));
}

Duration Driver::Pass(Duration time) {
  now_ += time;
  app_->Poll();
  return shell_->Update();
}

void Driver::Wait() {
  app_->Wait();
  for (int frame = 0; frame < 4; ++frame) Pass(Duration(frame == 0 ? 0 : 400));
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

Rect Driver::RectOf(sudoku::Spot cell, Scale scale) {
  const Rect body = Shown().Bounds().Inset(0, 1);
  std::vector<sudoku::Region> panes;
  for (const app::SudokuView& view : Sudoku().views) panes.push_back(view.region);
  const Arrangement arrangement = Arrange(BoardArea(body), panes);
  if (arrangement.scale != scale) throw std::runtime_error("another scale in:\n" + Text());
  return BoardLayout({}, scale).RectOf(cell).Moved(arrangement.board.Origin());
}

std::string Driver::Read(Rect row) {
  std::string text;
  for (int x = row.x; x < row.Right(); ++x) text += Utf8(Shown().At({x, row.y}).character);
  return text;
}

}  // namespace qd::terminal
