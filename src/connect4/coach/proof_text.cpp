#include "connect4/coach/proof_text.h"

#include <algorithm>
#include <array>

#include "common/lists.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_writer.h"

namespace qd::connect4 {
namespace {

/// Of a proof by tactics: whether it ends with one threat on top of another.
bool EndsStacked(const Proof& proof) {
  return proof.threats.size() == 2 && proof.threats[0].column == proof.threats[1].column;
}

std::string ThreatColumns(const Proof& proof) {
  std::vector<std::string> columns;
  for (const Slot slot : proof.threats) columns.push_back(std::to_string(slot.column + 1));
  return AndList(columns);
}

void WriteLead(const Proof& proof, const PlayerNames& names, ProofWriter& writer) {
  if (proof.lead.empty()) return;
  const auto player = Arg("player", names.Of(writer.GetBoard().ToMove()));
  std::vector<Slot> discs;
  for (const int column : proof.lead) discs.push_back(writer.Play(column));
  writer.Add(proof.lead.size() == 1 ? Tr("Best play starts with {player} in column {column}.",
                                         player, Arg("column", proof.lead[0] + 1))
                                    : Tr("Best play is in columns {moves}, starting with {player}.",
                                         player, Arg("moves", ColumnsInWords(proof.lead))),
             discs);
}

void WriteForced(const Proof& proof, ProofWriter& writer) {
  const auto player = Arg("player", writer.Player());
  const auto other = Arg("other", writer.Other());
  for (auto next = proof.forced.begin(); next != proof.forced.end();) {
    const bool attacks = writer.GetBoard().ToMove() == proof.player;
    const Slot disc = attacks ? writer.Play(*next++) : Slot();
    if (next == proof.forced.end()) {
      return writer.Add(
          Tr("{player} plays column {column}.", player, Arg("column", disc.column + 1)), {disc});
    }
    const Slot threat = LandingSlot(writer.GetBoard(), *next);
    const std::vector<Slot> line = LineThrough(writer.GetBoard(), {proof.player, threat});
    writer.Play(*next++);
    writer.Add(Tr(attacks ? Msg("{player} plays column {column} and threatens {cell}, so {other} "
                                "has to block there.")
                          : Msg("{player} threatens {cell}, so {other} has to block there."),
                  player, other, Arg("column", disc.column + 1), Arg("cell", SlotInWords(threat))),
               line);
  }
}

std::string TacticalEnd(const Proof& proof, const ProofWriter& writer) {
  const auto player = Arg("player", writer.Player());
  const auto other = Arg("other", writer.Other());
  const int number = proof.threats.front().column + 1;
  const auto column = Arg("column", number);
  if (writer.GetBoard().ToMove() == proof.player) {
    return Tr("{player} completes a line in column {column}.", player, column);
  }
  if (proof.idea == Idea::PlayingUnder) {
    return Tr("{other} must move, and can only play right under a cell where {player} then wins.",
              player, other);
  }
  if (EndsStacked(proof)) {
    return Tr(
        "Two threats are stacked in column {column}: {other} has to block row {lower}, and "
        "{player} wins on top, in row {upper}.",
        player, other, column, Arg("lower", proof.threats[0].row + 1),
        Arg("upper", proof.threats[1].row + 1));
  }
  return Tr(
      "That is a double threat: {player} can win in columns {columns}, and {other} can block "
      "only one.",
      player, other, Arg("columns", ThreatColumns(proof)));
}

bool IsStrategic(Idea idea) {
  return idea == Idea::OddThreat || idea == Idea::EvenThreat || idea == Idea::FollowUp ||
         idea == Idea::NoLineLeft;
}

// Translators: the entries with the context "idea" are clauses, which other sentences place after
// "Now" or "After the reply 4,".
std::string StrategicClause(const Proof& proof, const PlayerNames& names) {
  const auto player = Arg("player", names.Of(proof.player));
  const auto other = Arg("other", names.Of(Opponent(proof.player)));
  if (proof.idea == Idea::NoLineLeft) return Tr(MsgIn("idea", "{other} has no line left"), other);
  if (proof.idea == Idea::FollowUp) {
    return Tr(proof.wins ? MsgIn("idea",
                                 "{player} wins by follow-up, which secures a whole line and "
                                 "stops all of {other}'s")
                         : MsgIn("idea", "{player} can stop all of {other}'s lines by follow-up"),
              player, other);
  }
  if (proof.threats.size() > 1) {
    return Tr(
        proof.idea == Idea::OddThreat
            ? MsgIn("idea",
                    "{player} has odd threats in columns {columns}, and {other} must give way")
            : MsgIn("idea",
                    "{player} has even threats in columns {columns}, and {other} must give way"),
        player, other, Arg("columns", ThreatColumns(proof)));
  }
  return Tr(proof.idea == Idea::OddThreat
                ? MsgIn("idea", "{player} has an odd threat in {cell}, and {other} must give way")
                : MsgIn("idea", "{player} has an even threat in {cell}, and {other} must give way"),
            player, other, Arg("cell", SlotInWords(proof.threats.front())));
}

Phrase TacticalClause(const Proof& proof) {
  switch (proof.idea) {
    case Idea::DoubleThreat:
      return proof.forced.empty()
                 ? MsgIn("idea", "{player} has a double threat, in columns {columns}")
                 : MsgIn("idea",
                         "{player} can play {moves} for a double threat, in columns "
                         "{columns}");
    case Idea::StackedThreats:
      return proof.forced.empty()
                 ? MsgIn("idea", "{player} has two threats stacked in column {column}")
                 : MsgIn("idea",
                         "{player} can play {moves} to stack two threats in column "
                         "{column}");
    case Idea::ForcedSequence:
      return EndsStacked(proof)
                 ? MsgIn("idea",
                         "{player} can force {moves}, ending in two threats stacked in column "
                         "{column}")
                 : MsgIn("idea",
                         "{player} can force {moves}, ending in a double threat in columns "
                         "{columns}");
    case Idea::PlayingUnder:
      return MsgIn("idea", "{other} can only play under a cell where {player} then wins");
    default:
      return MsgIn("idea", "{player} completes a line in column {column}");
  }
}

}  // namespace

std::string SlotInWords(Slot slot) {
  return Tr("column {column}, row {row}", Arg("column", slot.column + 1), Arg("row", slot.row + 1));
}

std::string ColumnsInWords(const std::vector<int>& columns) {
  std::string text;
  for (const int column : columns) text += (text.empty() ? "" : " ") + std::to_string(column + 1);
  return text;
}

std::string ProofClause(const Proof& proof, const PlayerNames& names) {
  if (IsStrategic(proof.idea)) return StrategicClause(proof, names);
  return Tr(TacticalClause(proof), Arg("player", names.Of(proof.player)),
            Arg("other", names.Of(Opponent(proof.player))),
            Arg("moves", ColumnsInWords(proof.forced)), Arg("columns", ThreatColumns(proof)),
            Arg("column", proof.threats.front().column + 1));
}

std::string ProofSummary(const Proof& proof, const PlayerNames& names) {
  constexpr std::array byLead = {Msg("Now {idea}."),
                                 Msg("After the reply in column {moves}, {idea}."),
                                 Msg("After best play in columns {moves}, {idea}.")};
  return Tr(byLead[std::min(proof.lead.size(), byLead.size() - 1)],
            Arg("moves", ColumnsInWords(proof.lead)), Arg("idea", ProofClause(proof, names)));
}

std::vector<int> StartOfLine(std::vector<int> line) {
  constexpr std::size_t mostDiscs = 6;
  line.resize(std::min(line.size(), mostDiscs));
  return line;
}

std::string SearchSummary(const std::vector<int>& line) {
  if (line.empty()) return Tr("There is no short reason: only search can tell.");
  return Tr("There is no short reason: only search can tell. Best play goes on in columns {moves}.",
            Arg("moves", ColumnsInWords(StartOfLine(line))));
}

std::vector<Statement> ProofSentences(const Board& board, const Proof& proof,
                                      const PlayerNames& names) {
  ProofWriter writer(board, proof, names);
  WriteLead(proof, names, writer);
  if (IsStrategic(proof.idea)) {
    WriteStrategy(proof, writer);
  } else {
    WriteForced(proof, writer);
    writer.Add(TacticalEnd(proof, writer), proof.threats);
  }
  return writer.Sentences();
}

std::string JoinedText(const std::vector<Statement>& sentences) {
  std::string text;
  for (const Statement& sentence : sentences) AppendSentence(text, sentence.text);
  return text;
}

}  // namespace qd::connect4
