#include <algorithm>

#include "common/lists.h"
#include "connect4/coach/proof_writer.h"

namespace qd::connect4 {
namespace {

/// Such as "row 4 in columns 1 and 2; row 6 in column 7".
std::string SlotsByRow(const std::vector<Slot>& slots, int height) {
  std::vector<std::string> rows;
  for (int row = 0; row < height; ++row) {
    std::vector<std::string> columns;
    for (const Slot slot : slots) {
      if (slot.row == row) columns.push_back(std::to_string(slot.column + 1));
    }
    if (columns.empty()) continue;
    rows.push_back(TrPlural("row {row} in column {columns}", "row {row} in columns {columns}",
                            std::ssize(columns), Arg("row", row + 1),
                            Arg("columns", AndList(columns))));
  }
  return SemicolonList(rows);
}

void WriteGoal(const Proof& proof, ProofWriter& writer) {
  const auto player = Arg("player", writer.Player());
  const Board& board = writer.GetBoard();
  for (std::size_t index = 0; index < proof.threats.size(); ++index) {
    const Slot slot = proof.threats[index];
    writer.Add(Tr(slot.row % 2 == 0
                      ? Msg("{player} has an odd threat: a disc in {cell} would complete a line.")
                      : Msg("{player} has an even threat: a disc in {cell} would complete a line."),
                  player, Arg("cell", SlotInWords(slot))),
               proof.lines[index]);
  }
  if (!proof.wins || !proof.threats.empty()) return;
  std::vector<Slot> gaps = proof.lines.front();
  std::erase_if(gaps, [&](Slot slot) { return board.At(slot) != Token::None; });
  writer.Add(Tr("{player} has a line that lacks only these cells: {cells}.", player,
                Arg("cells", SlotsByRow(gaps, board.GetShape().height))),
             proof.lines.front());
}

void WriteClaims(const Strategy& strategy, const std::vector<Slot>& claimed, ProofWriter& writer) {
  const auto player = Arg("player", writer.Player());
  const auto other = Arg("other", writer.Other());
  const int height = writer.GetBoard().GetShape().height;
  const bool evenTop = height % 2 == 0;
  if (strategy.claimsElsewhere) {
    writer.Add(Tr(evenTop ? Msg("{player} follows up, and keeps to even rows: on top of {other}'s "
                                "last disc if that cell is even, or else in another column.")
                          : Msg("{player} follows up, and keeps to odd rows: on top of {other}'s "
                                "last disc if that cell is odd, or else in another column."),
                  player, other));
  }
  for (const int column : strategy.turnedColumns) {
    const char* sentence = evenTop
                               ? Msg("In column {column}, {player} keeps to odd rows instead.")
                               : Msg("In column {column}, {player} keeps to even rows instead.");
    if (!strategy.claimsElsewhere) {
      sentence = evenTop ? Msg("{player} follows up in column {column}: never on an even row "
                               "there, and always on top when {other} plays on one.")
                         : Msg("{player} follows up in column {column}: never on an odd row "
                               "there, and always on top when {other} plays on one.");
    }
    writer.Add(Tr(sentence, player, other, Arg("column", column + 1)));
  }
  writer.Add(TrPlural("That secures one cell: {cells}.", "That secures these cells: {cells}.",
                      std::ssize(claimed), Arg("cells", SlotsByRow(claimed, height))),
             claimed);
}

std::string PairInWords(const CellPair& pair) {
  if (pair.kind == CellPair::Kind::Stacked) {
    return Tr("rows {lower} and {upper} of column {column}", Arg("lower", pair.first.row + 1),
              Arg("upper", pair.second.row + 1), Arg("column", pair.first.column + 1));
  }
  return Tr("the lowest free cells of columns {left} and {right}",
            Arg("left", pair.first.column + 1), Arg("right", pair.second.column + 1));
}

void WriteAnswers(const Strategy& strategy, ProofWriter& writer) {
  std::vector<Slot> claimed;
  std::vector<Slot> paired;
  std::vector<std::string> pairs;
  for (const CellPair& pair : strategy.pairs) {
    if (pair.kind == CellPair::Kind::Claim) {
      claimed.push_back(pair.second);
    } else {
      paired.insert(paired.end(), {pair.first, pair.second});
      pairs.push_back(PairInWords(pair));
    }
  }
  if (!claimed.empty()) WriteClaims(strategy, claimed, writer);
  if (pairs.empty()) return;
  writer.Add(Tr(claimed.empty()
                    ? Msg("If {other} takes one cell of a pair, {player} takes its partner.")
                    : Msg("One answer comes before all that: if {other} takes one cell of a pair, "
                          "{player} takes its partner."),
                Arg("player", writer.Player()), Arg("other", writer.Other())),
             paired);
  writer.Add(TrPlural("There is one pair: {pairs}.", "There are {count} pairs: {pairs}.",
                      std::ssize(pairs), Arg("pairs", SemicolonList(pairs))),
             paired);
}

std::string CauseInWords(StoppedLine::Cause cause, int count, const std::string& name) {
  const auto player = Arg("player", name);
  if (cause == StoppedLine::Cause::Claim) {
    return TrPlural("{count} needs a secured cell", "{count} need a secured cell", count);
  }
  if (cause == StoppedLine::Cause::Pair) {
    return TrPlural("{count} needs both cells of a pair", "{count} need both cells of a pair",
                    count);
  }
  return TrPlural("{count} lies above a line that {player} would complete first",
                  "{count} lie above a line that {player} would complete first", count, player);
}

void WriteStopped(const Strategy& strategy, ProofWriter& writer) {
  const auto other = Arg("other", writer.Other());
  if (strategy.stopped.empty()) {
    return writer.Add(Tr("{other} has no room left for a line.", other));
  }
  using enum StoppedLine::Cause;
  std::vector<std::string> causes;
  for (const StoppedLine::Cause cause : {Claim, Pair, TooLate}) {
    const auto count =
        static_cast<int>(std::ranges::count(strategy.stopped, cause, &StoppedLine::cause));
    if (count > 0) causes.push_back(CauseInWords(cause, count, writer.Player()));
  }
  writer.Add(TrPlural("{other} has room for {count} line, and cannot complete it: {causes}.",
                      "{other} has room for {count} lines, and can complete none: {causes}.",
                      std::ssize(strategy.stopped), other, Arg("causes", AndList(causes))));
}

}  // namespace

void WriteStrategy(const Proof& proof, ProofWriter& writer) {
  const auto player = Arg("player", writer.Player());
  const auto other = Arg("other", writer.Other());
  WriteGoal(proof, writer);
  WriteAnswers(proof.strategy, writer);
  WriteStopped(proof.strategy, writer);
  if (!proof.wins) return writer.Add(Tr("So {other} cannot win.", other));
  if (proof.threats.empty()) {
    return writer.Add(
        Tr("As the board fills, {other} must give way, and {player} gets the line.", player, other),
        proof.lines.front());
  }
  writer.Add(Tr("As the board fills, {other} must give way by playing under a threat, and "
                "{player} wins.",
                player, other),
             proof.threats);
}

}  // namespace qd::connect4
