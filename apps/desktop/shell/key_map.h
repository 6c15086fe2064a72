#pragma once

#include <QKeySequence>
#include <QList>
#include <string_view>
#include <vector>

class QShortcut;
class QWidget;

namespace qd::desktop {

class AppLink;

/// Keys, and the application's action that they send.
struct KeyBinding {
  /// Empty for keys that a widget reads itself, which are here only to be listed.
  std::string_view id;
  QList<QKeySequence> keys;
  /// What the list of shortcuts says, if the action has no title.
  const char* effect = nullptr;
  /// What it calls keys that are too many to name.
  const char* keysInWords = nullptr;
};

using KeyMap = std::vector<KeyBinding>;

/// The keys of each screen. All but those of a review include the keys of the whole program.
KeyMap HomeKeys();
KeyMap SudokuKeys();
KeyMap ConnectFourKeys();
KeyMap ReviewKeys();
KeyMap EntryKeys();
KeyMap CalendarKeys();
KeyMap ReplayKeys();
KeyMap StudyKeys();
KeyMap ListKeys();
KeyMap ReadingKeys();

/// The first key of an action, as a tip or a menu shows it; empty if it has none.
QString KeyText(const KeyMap& keys, std::string_view id);

/// Makes the keys work in the window of `owner`, for as long as that is in sight.
std::vector<QShortcut*> BindKeys(QWidget* owner, AppLink& link, const KeyMap& keys, int view = 0);

}  // namespace qd::desktop
