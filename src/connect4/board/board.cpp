#include "connect4/board/board.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "common/translate.h"
#include "connect4/board/steps.h"

namespace qd::connect4 {
namespace {

Slot Reversed(Slot step) { return {-step.column, -step.row}; }

}  // namespace

Board::Board(Shape shape) : shape_(shape) {
  shape_.Validate();
  slots_.resize(shape_.Cells(), Token::None);
  heights_.resize(shape_.width, 0);
}

int Board::DropToken(int column, Token token) {
  if (token != Token::First && token != Token::Second) {
    throw IllegalMove(Tr("the token belongs to neither player"));
  }
  if (column < 0 || column >= shape_.width) {
    throw IllegalMove(Tr("there is no column {column}: the columns are 1 to {last}",
                         Arg("column", std::int64_t{column} + 1), Arg("last", shape_.width)));
  }
  if (!HasRoom(column)) throw IllegalMove(Tr("column {column} is full", Arg("column", column + 1)));

  const int row = heights_[column];
  if (winner_ == Token::None && WouldWin(column, token)) {
    winner_ = token;
    winningSlot_ = {column, row};
  }
  slots_[column * shape_.height + row] = token;
  ++heights_[column];
  moves_.push_back(column);
  return row;
}

int Board::Play(int column) {
  if (IsOver()) throw IllegalMove(Tr("the game is already over"));
  return DropToken(column, ToMove());
}

void Board::TakeBack() {
  if (moves_.empty()) return;
  const Slot slot{moves_.back(), --heights_[moves_.back()]};
  moves_.pop_back();
  slots_[slot.column * shape_.height + slot.row] = Token::None;
  if (slot == winningSlot_) {
    winner_ = Token::None;
    winningSlot_ = {};
  }
}

std::vector<Slot> Board::WinningSlots() const {
  if (winner_ == Token::None) return {};
  std::vector<Slot> line{winningSlot_};
  for (const Slot step : lineSteps) {
    const int behind = RunLength(winningSlot_, Reversed(step), winner_);
    const int ahead = RunLength(winningSlot_, step, winner_);
    if (behind + 1 + ahead < shape_.connect) continue;
    for (int times = -behind; times <= ahead; ++times) {
      if (times != 0) line.push_back(Along(winningSlot_, step, times));
    }
  }
  std::sort(line.begin(), line.end());
  return line;
}

bool Board::WouldWin(int column, Token token) const {
  return std::any_of(allDirections.begin(), allDirections.end(),
                     [&](Direction direction) { return WouldWin(column, token, direction); });
}

bool Board::WouldWin(int column, Token token, Direction direction) const {
  const Slot slot{column, heights_[column]};
  const Slot step = lineSteps[static_cast<int>(direction)];
  return RunLength(slot, Reversed(step), token) + 1 + RunLength(slot, step, token) >=
         shape_.connect;
}

std::string Board::DisplayCells(Symbols symbols) const {
  const int cellWidth = shape_.width > 9 ? 3 : 2;
  const std::array<char, 3> letters = {'.', symbols.first, symbols.second};
  std::string text;
  for (int row = shape_.height - 1; row >= 0; --row) {
    text += '|';
    for (int column = 0; column < shape_.width; ++column) {
      text += fmt::format("{:>{}}", letters[static_cast<int>(At({column, row}))], cellWidth);
    }
    text += " |\n";
  }
  text += fmt::format("+{:-<{}}+\n ", "", shape_.width * cellWidth + 1);
  for (int number = 1; number <= shape_.width; ++number) {
    text += fmt::format("{:>{}}", number, cellWidth);
  }
  return text + '\n';
}

bool Board::HasRoom(int column) const {
  return column >= 0 && column < shape_.width && heights_[column] < shape_.height;
}

bool Board::Holds(Slot slot, Token token) const {
  return slot.column >= 0 && slot.column < shape_.width && slot.row >= 0 &&
         slot.row < shape_.height && At(slot) == token;
}

int Board::RunLength(Slot from, Slot step, Token token) const {
  int length = 0;
  while (Holds(Along(from, step, length + 1), token)) ++length;
  return length;
}

}  // namespace qd::connect4
