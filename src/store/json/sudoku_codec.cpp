#include "common/translate.h"
#include "store/json/codec.h"
#include "store/json/json_text.h"
#include "store/json/stamp_codec.h"
#include "sudoku/game/game.h"

namespace qd::store {
namespace {

using sudoku::BoardState;
using sudoku::CellState;
using sudoku::colourCount;
using sudoku::Command;
using sudoku::DigitGrid;
using sudoku::DigitMask;
using sudoku::Spot;

std::string EncodeCell(const CellState& state) {
  JsonObject cell;
  if (state.value != 0) cell.Number("value", state.value);
  if (!state.centre.Empty()) cell.Text("centre", state.centre.ToString());
  if (!state.corner.Empty()) cell.Text("corner", state.corner.ToString());
  if (state.colour != 0) cell.Number("colour", state.colour);
  JsonObject colours;
  for (const int digit : DigitMask::UpTo(sudoku::largestSize)) {
    const int colour = state.noteColours[digit - 1];
    if (colour != 0) colours.Number(std::to_string(digit), colour);
  }
  if (!colours.Empty()) cell.Json("noteColours", colours.ToString());
  return cell.ToString();
}

DigitMask DecodeDigits(const Field& field, int size) {
  const auto parse = [size](std::string_view text) -> std::optional<DigitMask> {
    DigitMask digits;
    for (const char letter : text) {
      const std::optional<int> digit = sudoku::DigitOfSymbol(letter, size);
      if (!digit) return std::nullopt;
      digits.Add(*digit);
    }
    return digits;
  };
  return field.Parsed(parse, Msg("expected digits, found {found}"));
}

CellState DecodeCell(const Field& field, int size) {
  CellState state;
  state.value = field["value"].Count(size);
  state.centre = DecodeDigits(field["centre"], size);
  state.corner = DecodeDigits(field["corner"], size);
  state.colour = field["colour"].Count(colourCount);
  if (const Field colours = field["noteColours"]; colours.Present()) {
    for (const int digit : DigitMask::UpTo(size)) {
      state.noteColours[digit - 1] = colours[std::to_string(digit)].Count(colourCount);
    }
  }
  return state;
}

/// Only the cells that hold more than their given.
std::string EncodeBoard(const BoardState& board, const DigitGrid& givens) {
  const BoardState bare = BoardWith(givens);
  JsonObject cells;
  for (const Spot cell : sudoku::SpotSet::All(givens.Size())) {
    if (board[cell] != bare[cell]) cells.Json(cell.Name(), EncodeCell(board[cell]));
  }
  return cells.ToString();
}

void CheckGiven(const Field& field, const DigitGrid& givens, Spot cell, const CellState& state) {
  if (givens[cell] != 0 && state.value != givens[cell]) field.Fail(Tr("it changes a given"));
}

BoardState DecodeBoard(const Field& field, const DigitGrid& givens) {
  BoardState board = BoardWith(givens);
  for (const Field& member : field.Members()) {
    const std::optional<Spot> cell = Spot::Parse(member.Key(), givens.Size());
    if (!cell) member.Fail(Tr("there is no such cell"));
    board[*cell] = DecodeCell(member, board.size);
    CheckGiven(member, givens, *cell, board[*cell]);
  }
  return board;
}

SudokuOutcome DecodeOutcome(const Field& state, Duration elapsed) {
  SudokuOutcome outcome{.practice = state["practice"].Flag(),
                        .solved = state["solved"].Flag(),
                        .tally = {elapsed, state["hints"].Count(), state["mistakes"].Count(),
                                  state["cheated"].Flag()},
                        .kind = state["kind"].Text(),
                        .hasRules = state["rules"].Present()};
  if (const Field level = state["level"]; level.Present()) {
    outcome.level = level.Parsed(sudoku::ParseLevel, Msg("expected a level, found {found}"));
  }
  if (const Field daily = state["daily"]; daily.Present()) {
    outcome.daily = daily.Parsed(Date::Parse, Msg("expected a date, found {found}"));
    outcome.late = state["late"].Flag();
  }
  return outcome;
}

}  // namespace

void Encode(const sudoku::GameRecord& record, StoredGame& game) {
  const DigitGrid& givens = record.puzzle.Givens();
  JsonObject state;
  game.puzzle = EncodePuzzle(record.puzzle, state);
  state.Json("start", EncodeBoard(record.start, givens));
  if (record.level) state.Text("level", LevelName(*record.level));
  if (!record.title.empty()) state.Text("title", record.title);
  if (record.daily) state.Text("daily", record.daily->ToString());
  if (record.late) state.Flag("late", true);
  state.Flag("practice", record.practice);
  if (!record.technique.empty()) state.Text("technique", record.technique);
  state.Number("done", static_cast<std::int64_t>(record.history.Done()));
  state.Number("hints", record.tally.hints);
  state.Number("mistakes", record.tally.mistakes);
  state.Flag("cheated", record.tally.cheated);
  state.Flag("solved", record.solved);
  std::vector<std::string> bookmarks;
  for (const auto& [name, board] : record.bookmarks) {
    bookmarks.push_back(
        JsonObject().Text("name", name).Json("cells", EncodeBoard(board, givens)).ToString());
  }
  if (!bookmarks.empty()) state.Json("bookmarks", JsonList(bookmarks));
  std::vector<std::string> views;
  for (const sudoku::Region& view : record.views) views.push_back(JsonString(view.Name()));
  if (!views.empty()) state.Json("views", JsonList(views));
  std::vector<std::string> struck;
  for (const auto& [cage, digits] : record.struck) {
    struck.push_back(
        JsonObject().Number("cage", cage).Text("digits", digits.ToString()).ToString());
  }
  if (!struck.empty()) state.Json("struck", JsonList(struck));

  game.kind = GameKind::Sudoku;
  game.status = record.solved ? status::finished : status::open;

  game.elapsed = record.tally.elapsed.count();
  game.state = state.ToString();
}

std::string EncodeMove(const Command& command) {
  std::vector<std::string> changes;
  for (const sudoku::CellChange& change : command.Changes()) {
    JsonObject members = changes.empty() ? EncodeStamp(command.GetStamp()) : JsonObject();
    changes.push_back(members.Text("cell", change.cell.Name())
                          .Json("before", EncodeCell(change.before))
                          .Json("after", EncodeCell(change.after))
                          .ToString());
  }
  return JsonList(changes);
}

std::optional<SudokuOutcome> OutcomeOf(const StoredGame& game) {
  if (game.kind != GameKind::Sudoku) return std::nullopt;
  try {
    return DecodeOutcome(Field(game.state, "state"), Duration(game.elapsed));
  } catch (const BadData&) {
    return std::nullopt;
  }
}

sudoku::GameRecord DecodeSudoku(const Field& state, Duration elapsed) {
  sudoku::GameRecord record{DecodePuzzle(state)};
  const DigitGrid& givens = record.puzzle.Givens();
  record.start = DecodeBoard(state["start"], givens);
  record.title = state["title"].Text();
  record.technique = state["technique"].Text();
  const SudokuOutcome outcome = DecodeOutcome(state, elapsed);
  record.level = outcome.level;
  record.daily = outcome.daily;
  record.late = outcome.late;
  record.practice = outcome.practice;
  record.solved = outcome.solved;
  record.tally = outcome.tally;
  for (const Field& bookmark : state["bookmarks"].Items()) {
    if (record.bookmarks.size() == sudoku::Game::mostBookmarks)
      bookmark.Fail(Tr("it is a bookmark too many"));
    record.bookmarks.push_back({bookmark["name"].Text(), DecodeBoard(bookmark["cells"], givens)});
  }
  for (const Field& view : state["views"].Items()) {
    if (record.views.size() == sudoku::Game::mostKeptViews) view.Fail(Tr("it is a view too many"));
    record.views.push_back(
        view.Checked([&] { return record.puzzle.Rules().ParseView(view.Text()); }));
  }
  const auto cages =
      static_cast<int>(record.puzzle.Rules().Listed(sudoku::RegionKind::Cage).size());
  for (const Field& set : state["struck"].Items()) {
    record.struck.push_back({set["cage"].Count(cages), DecodeDigits(set["digits"], givens.Size())});
  }
  return record;
}

void DecodeMoves(const Field& state, const std::vector<Field>& moves, sudoku::GameRecord& record) {
  std::vector<Command> commands;
  BoardState board = record.start;
  for (const Field& move : moves) {
    const BoardState before = board;
    const std::vector<Field> changes = move.Items();
    for (const Field& change : changes) {
      const Spot cell = change["cell"].Parsed(
          [&](std::string_view name) { return Spot::Parse(name, board.size); },
          Msg("expected a cell, found {found}"));
      if (DecodeCell(change["before"], board.size) != board[cell]) {
        change.Fail(Tr("it does not follow from the moves before it"));
      }
      board[cell] = DecodeCell(change["after"], board.size);
      CheckGiven(change, record.puzzle.Givens(), cell, board[cell]);
    }
    commands.emplace_back(before, board);
    if (!changes.empty()) commands.back().SetStamp(DecodeStamp(changes.front(), board.size));
  }
  const int done = state["done"].Count(static_cast<int>(commands.size()));
  record.history = {std::move(commands), static_cast<std::size_t>(done)};
  if (record.puzzle.IsSolvedBy(ValuesOf(record.Replay())) != record.solved) {
    state["solved"].Fail(Tr("it does not agree with the moves"));
  }
}

}  // namespace qd::store
