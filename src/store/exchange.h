#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "store/tables.h"

namespace qd::store {

/// A stored game with its moves.
struct WholeGame {
  StoredGame game;
  StoredMoves moves;
};

/// What an exported file holds.
struct Archive {
  std::map<std::string, std::string> settings;
  std::vector<WholeGame> games;
};

/// The JSON of an archive, one game a line.
std::string WriteArchive(const Archive& archive);

/// Whether the content says that it is an archive.
bool LooksLikeArchive(std::string_view content);

/// Reads an archive and checks every move of every game. Throws BadData.
Archive ReadArchive(std::string_view content);

/// Brings a game into the database, unless that has it already, and returns whether it did. The
/// game's id becomes its key there, which is another if the two have gone different ways.
bool Merge(Tables& tables, WholeGame& incoming);

}  // namespace qd::store
