#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "app/action.h"
#include "app/core/presenter.h"

namespace qd::app {

/// Where an action is offered by itself: as a tile of the home page, or in a group of the menu.
enum class Group : std::uint8_t { None, Tile, Game, Help, Board, Views, Exchange, Program };

/// What an action needs of the front end.
enum class Ability : std::uint8_t { None, Copy, Paste, Link };

/// A row of the table of actions. Its words are given to Tr when they are shown.
struct ActionRow {
  std::string_view id;
  /// Some of Place's bits.
  int places = Anywhere;
  /// Null for one that only a key or a click sends, and that is never shown.
  const char* title = nullptr;
  /// For a small button, if the title is too long.
  const char* label = nullptr;
  const char* help = nullptr;
  std::string_view icon;
  Group group = Group::None;
  /// Its word in line-by-line play, and an example of what follows.
  std::string_view usage;
  Ability needs = Ability::None;
  /// Why it is disabled now, or null if it is not.
  const char* (*refusal)(const Core& core) = nullptr;
  bool (*checked)(const Core& core) = nullptr;
  /// Throws std::invalid_argument for a bad argument.
  void (*run)(Core& core, const Action& action) = nullptr;

  std::string_view Word() const { return usage.substr(0, usage.find(' ')); }
};

using ActionRows = std::vector<ActionRow>;

ActionRows Joined(std::initializer_list<ActionRows> parts);

/// The whole table. Each part of it stands beside the code that it calls.
std::span<const ActionRow> AllActions();
/// Throws std::logic_error if there is no such row.
const ActionRow& ActionWithId(std::string_view id);

ActionRows SudokuInputActions();
ActionRows SudokuGameActions();
ActionRows HintActions();
ActionRows NewSudokuActions();
ActionRows VariantActions();
ActionRows ViewActions();
ActionRows BookmarkActions();
ActionRows NewConnectFourActions();
ActionRows ConnectFourActions();
ActionRows AnalysisActions();
ActionRows CalendarActions();
ActionRows CourseActions();
ActionRows StudyActions();
ActionRows ReferenceActions();
ActionRows EntryActions();
ActionRows EntryGroupActions();
ActionRows CollectionActions();
ActionRows GameListActions();
ActionRows ReplayActions();
ActionRows ScoresActions();
ActionRows PrintActions();
ActionRows PuzzleActions();
ActionRows RetryActions();
ActionRows RulesActions();
ActionRows ExchangeActions();
ActionRows LinkActions();
ActionRows ReopeningActions();
ActionRows PlayerActions();
ActionRows HomeActions();

}  // namespace qd::app
