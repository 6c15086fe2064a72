#include "web/host/errand.h"

#include "sudoku/rules/rule.h"
#include "web/host/wire.h"

namespace qd::web {

// The classes that are not plain aggregates.
void PassWhole(Wire& wire, const sudoku::variants::Rule*& rule);
void PassWhole(Wire& wire, sudoku::Puzzle& puzzle);
void PassWhole(Wire& wire, sudoku::Command& command);
void PassWhole(Wire& wire, History<sudoku::Command>& history);
void PassWhole(Wire& wire, connect4::Board& board);
void PassWhole(Wire& wire, scene::Path& path);
void PassWhole(Wire& wire, scene::Scene& scene);

void PassWhole(Wire& wire, const sudoku::variants::Rule*& rule) {
  wire.PassAs(rule, [](auto row) { return std::string(row->name); }, sudoku::variants::FindRule);
}

void PassWhole(Wire& wire, sudoku::Puzzle& puzzle) {
  wire.PassAs(
      puzzle, [](const auto& whole) { return whole.Facts(); },
      [](auto facts) { return sudoku::Puzzle(std::move(facts)); });
}

void PassWhole(Wire& wire, sudoku::Command& command) {
  wire.PassAs(
      command, [](const auto& whole) { return std::pair(whole.Changes(), whole.GetStamp()); },
      [](auto parts) { return sudoku::Command(std::move(parts.first), std::move(parts.second)); });
}

void PassWhole(Wire& wire, History<sudoku::Command>& history) {
  wire.PassAs(
      history, [](const auto& whole) { return std::pair(whole.Moves(), whole.Done()); },
      [](auto parts) { return History<sudoku::Command>(std::move(parts.first), parts.second); });
}

void PassWhole(Wire& wire, connect4::Board& board) {
  wire.PassAs(
      board, [](const auto& whole) { return std::pair(whole.GetShape(), whole.Moves()); },
      [](const auto& parts) {
        connect4::Board played(parts.first);
        for (const int column : parts.second) played.Play(column);
        return played;
      });
}

void PassWhole(Wire& wire, scene::Path& path) {
  wire.PassAs(
      path, [](const auto& whole) { return whole.Steps(); },
      [](auto steps) { return scene::Path(std::move(steps)); });
}

void PassWhole(Wire& wire, scene::Scene& scene) {
  wire.PassAs(
      scene, [](const auto& whole) { return whole.Items(); },
      [](auto items) { return scene::Scene(std::move(items)); });
}

namespace {

template <typename Value>
std::string BytesOf(Value& value) {
  Wire wire;
  wire.Pass(value);
  return wire.TakeBytes();
}

template <typename Value>
Value ValueIn(std::string bytes) {
  Value value;
  Wire(std::move(bytes)).Pass(value);
  return value;
}

}  // namespace

std::string Pack(Errand errand) { return BytesOf(errand); }
std::string Pack(Reply reply) { return BytesOf(reply); }
std::string Pack(app::JobProgress progress) { return BytesOf(progress); }

Errand UnpackErrand(std::string bytes) { return ValueIn<Errand>(std::move(bytes)); }
Reply UnpackReply(std::string bytes) { return ValueIn<Reply>(std::move(bytes)); }

app::JobProgress UnpackProgress(std::string bytes) {
  return ValueIn<app::JobProgress>(std::move(bytes));
}

}  // namespace qd::web
