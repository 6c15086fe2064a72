#include "store/merge.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/random.h"
#include "store/json/codec.h"
#include "store/json/export_format.h"
#include "store/json/stamp_codec.h"
#include "store/score_lists.h"

namespace qd::store {
namespace {

/// Whether nothing that only ever grows in a game is less in `later`.
bool KeepsTallies(const StoredGame& later, const StoredGame& earlier) {
  if (later.kind == GameKind::Sudoku) {
    const auto now = OutcomeOf(later);
    const auto then = OutcomeOf(earlier);
    return now && then && now->tally.hints >= then->tally.hints &&
           now->tally.mistakes >= then->tally.mistakes &&
           (now->tally.cheated || !then->tally.cheated);
  }
  const auto now = ConnectFourStateOf(later);
  const auto then = ConnectFourStateOf(earlier);
  return now && then && now->hints >= then->hints && now->undos >= then->undos &&
         (!then->result || (now->result && now->result->winner == then->result->winner));
}

/// Stamps do not count, since a game that has been through the first release has lost them.
bool StartsWith(const StoredMoves& moves, const StoredMoves& first) {
  return moves.size() >= first.size() &&
         std::equal(first.begin(), first.end(), moves.begin(), [](auto& one, auto& other) {
           return WithoutStamp(one) == WithoutStamp(other);
         });
}

bool HaveSameMoves(const WholeGame& one, const WholeGame& other) {
  return one.moves.size() == other.moves.size() && StartsWith(one.moves, other.moves);
}

/// Of two texts of the same move, the longer has more of a stamp.
void KeepStamps(const StoredMoves& here, StoredMoves& incoming) {
  for (std::size_t move = 0; move < here.size(); ++move) {
    if (here[move].size() > incoming[move].size()) incoming[move] = here[move];
  }
}

/// Whether `later` is the same game as `earlier`, at the same point or further on.
bool Continues(const WholeGame& later, const WholeGame& earlier) {
  if (later.game.kind != earlier.game.kind || later.game.puzzle != earlier.game.puzzle) {
    return false;
  }
  if (!StartsWith(later.moves, earlier.moves)) return false;
  if (HaveSameMoves(later, earlier) && later.game.state == earlier.game.state) return true;
  // More moves alone prove nothing, since a new move after an undo shortens a game.
  return later.game.played >= earlier.game.played && later.game.elapsed >= earlier.game.elapsed &&
         KeepsTallies(later.game, earlier.game);
}

/// The same for the same content, so that a second import finds the copy that the first made.
std::string IdOfCopy(const WholeGame& whole) {
  std::uint64_t hash = 0;
  for (const unsigned char byte : GameLine(whole)) hash = Random::Mix(hash + byte + 1);
  return fmt::format("{:016x}", hash);
}

bool AtSameMove(const WholeGame& one, const WholeGame& other) {
  const auto done = [](const WholeGame& whole) {
    return Field(whole.game.state, "state")["done"].Count();
  };
  return HaveSameMoves(one, other) && done(one) == done(other);
}

/// Going back to an earlier point of a game is a second run, which sets no time and no record.
void MarkAsReplay(WholeGame& whole) {
  if (whole.game.kind == GameKind::Sudoku) {
    whole.game.repeated = true;
    return;
  }
  auto record = Decode<connect4::GameRecord>(whole);
  record.practice = true;
  Encode(record, whole.game);
}

}  // namespace

bool Merge(Transaction& transaction, WholeGame& incoming, bool asSaved) {
  StoredGame& game = incoming.game;
  while (const std::optional<StoredGame> found = transaction.Game(game.id)) {
    WholeGame here{*found, transaction.Moves(game.id)};
    const bool known = Continues(here, incoming);
    if (known && asSaved && !AtSameMove(here, incoming)) {
      MarkAsReplay(incoming);
    } else if (known) {
      if (found->status != status::deleted || game.status != status::open) return false;
      // Opening the file of a game that was deleted here brings it back, as far on as it was.
      here.game.status = status::open;
      here.game.name = game.name;
      PutGame(transaction, here.game);
      return true;
    } else if (Continues(incoming, here)) {
      if (game.name.empty()) game.name = found->name;
      game.player = found->player;
      if (game.status == status::deleted && found->status == status::open) return false;
      KeepStamps(here.moves, incoming.moves);
      break;
    }
    game.id = IdOfCopy(incoming);
  }
  PutGame(transaction, game);
  transaction.PutMoves(game.id, 0, incoming.moves);
  return true;
}

}  // namespace qd::store
