#pragma once

#include <map>
#include <string>
#include <string_view>

#include "store/json/field.h"
#include "store/stored_game.h"

// An export is its opening, its games on a line each with commas between them, and its closing.
namespace qd::store {

inline constexpr int latestExportVersion = 3;

/// The oldest version that can hold the game. A file has the oldest that holds all of its games, so
/// that older releases read it whenever they can.
int ExportVersionFor(const StoredGame& game);

std::string ExportOpening(int version, const std::map<std::string, std::string>& settings);
inline constexpr std::string_view exportClosing = "\n]\n}\n";

/// The JSON of one game, on one line.
std::string GameLine(const WholeGame& whole);
/// Throws BadData if an import would refuse that line.
void CheckGameLine(std::string_view line);
/// A game of an export, with every move checked. Throws BadData.
WholeGame ReadGame(const Field& field);

}  // namespace qd::store
