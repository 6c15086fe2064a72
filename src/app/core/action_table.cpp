#include "app/core/action_table.h"

#include <stdexcept>
#include <unordered_map>

namespace qd::app {

ActionRows Joined(std::initializer_list<ActionRows> parts) {
  ActionRows rows;
  for (const ActionRows& part : parts) rows.insert(rows.end(), part.begin(), part.end());
  return rows;
}

std::span<const ActionRow> AllActions() {
  // Menus, tiles and the help of line-by-line play keep this order.
  static const ActionRows rows = Joined({
      NewSudokuActions(), SudokuInputActions(), SudokuGameActions(),     VariantActions(),
      ViewActions(),      BookmarkActions(),    NewConnectFourActions(), ConnectFourActions(),
      CalendarActions(),  CourseActions(),      PuzzleActions(),         RetryActions(),
      StudyActions(),     ReferenceActions(),   RulesActions(),          CollectionActions(),
      EntryActions(),     EntryGroupActions(),  PrintActions(),          GameListActions(),
      ReplayActions(),    ScoresActions(),      ExchangeActions(),       LinkActions(),
      ReopeningActions(), PlayerActions(),      HomeActions(),
  });
  return rows;
}

const ActionRow& ActionWithId(std::string_view id) {
  static const auto index = [] {
    std::unordered_map<std::string_view, const ActionRow*> rows;
    for (const ActionRow& row : AllActions()) rows.emplace(row.id, &row);
    return rows;
  }();
  const auto found = index.find(id);
  if (found == index.end()) throw std::logic_error("no such action: " + std::string(id));
  return *found->second;
}

}  // namespace qd::app
