#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "store/tables.h"

namespace qd::store {

/// What an exported file holds.
struct Archive {
  std::map<std::string, std::string> settings;
  std::vector<WholeGame> games;
};

/// The JSON of one game, on one line.
std::string GameLine(const WholeGame& whole);

/// The JSON of an archive, one game a line.
std::string WriteArchive(const Archive& archive);

/// Whether the content says that it is an archive.
bool LooksLikeArchive(std::string_view content);

/// Reads an archive and checks every move of every game. Throws BadData.
Archive ReadArchive(std::string_view content);

}  // namespace qd::store
