#include "store/backlog.h"

#include <algorithm>

namespace qd::store {

void Backlog::Hold(Entry entry) {
  Drop(*entry.writer);
  entries_.push_back(std::move(entry));
}

void Backlog::Drop(const GameWriter& writer) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.writer.get() == &writer; });
}

void Backlog::CatchUp() {
  while (!entries_.empty()) {
    const auto& [writer, whole] = entries_.front();
    const StoredMoves& moves = whole.moves;
    const auto movesFrom = [&](std::size_t first) {
      return StoredMoves(moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end());
    };
    if (!writer->Write(whole.game, moves.size(), moves.size(), movesFrom)) return;
    entries_.erase(entries_.begin());
  }
}

const Backlog::Entry* Backlog::Find(const std::string& id) const {
  const auto found =
      std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.whole.game.id == id; });
  return found == entries_.end() ? nullptr : &*found;
}

}  // namespace qd::store
