#include "store/merge.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "common/random.h"
#include "store/exchange.h"
#include "store/field.h"

namespace qd::store {
namespace {

/// Whether nothing that only ever grows in a game is less in `later`.
bool KeepsTallies(const Field& later, const Field& earlier) {
  for (const char* count : {"hints", "mistakes", "undos"}) {
    if (later[count].Count() < earlier[count].Count()) return false;
  }
  return (later["cheated"].Flag() || !earlier["cheated"].Flag()) &&
         (!earlier["result"].Present() || later["result"].Text() == earlier["result"].Text());
}

/// Whether `later` is the same game as `earlier`, at the same point or further on.
bool Continues(const WholeGame& later, const WholeGame& earlier) {
  if (later.game.kind != earlier.game.kind || later.game.puzzle != earlier.game.puzzle) {
    return false;
  }
  if (later.moves.size() < earlier.moves.size() ||
      !std::equal(earlier.moves.begin(), earlier.moves.end(), later.moves.begin())) {
    return false;
  }
  if (later.moves == earlier.moves && later.game.state == earlier.game.state) return true;
  // More moves alone prove nothing, since a new move after an undo shortens a game.
  return later.game.played >= earlier.game.played && later.game.elapsed >= earlier.game.elapsed &&
         KeepsTallies(Field(later.game.state, "state"), Field(earlier.game.state, "state"));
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
  return one.moves == other.moves && done(one) == done(other);
}

/// Going back to an earlier point of a game is a second run, which sets no time and no record.
void MarkAsReplay(StoredGame& game) {
  if (game.kind == GameKind::Sudoku) {
    game.repeated = true;
    return;
  }
  Json state = Json::parse(game.state);
  state["practice"] = true;
  game.state = Dump(state);
}

}  // namespace

bool Merge(Tables& tables, WholeGame& incoming, bool asSaved) {
  StoredGame& game = incoming.game;
  while (const std::optional<StoredGame> found = tables.Game(game.id)) {
    WholeGame here{*found, tables.Moves(game.id)};
    const bool known = Continues(here, incoming);
    if (known && asSaved && !AtSameMove(here, incoming)) {
      MarkAsReplay(game);
    } else if (known) {
      if (found->status != status::deleted || game.status != status::open) return false;
      // Opening the file of a game that was deleted here brings it back, as far on as it was.
      here.game.status = status::open;
      here.game.name = game.name;
      tables.Put(here.game);
      return true;
    } else if (Continues(incoming, here)) {
      if (game.name.empty()) game.name = found->name;
      if (game.status == status::deleted && found->status == status::open) return false;
      break;
    }
    game.id = IdOfCopy(incoming);
  }
  tables.Put(game);
  tables.PutMoves(game.id, 0, incoming.moves);
  return true;
}

}  // namespace qd::store
