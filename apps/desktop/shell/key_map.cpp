#include "desktop/shell/key_map.h"

#include <QShortcut>
#include <QWidget>
#include <algorithm>

#include "common/translate.h"
#include "desktop/shell/app_link.h"

namespace qd::desktop {
namespace {

constexpr Qt::Modifiers withCtrl = Qt::CTRL;
constexpr Qt::Modifiers withShift = Qt::SHIFT;
constexpr Qt::Modifiers withBoth = Qt::CTRL | Qt::SHIFT;

KeyMap WithProgramKeys(KeyMap keys) {
  keys.insert(keys.end(), {{"back", {Qt::ALT | Qt::Key_Left}},
                           {"home", {Qt::ALT | Qt::Key_Home}},
                           {"file.open", {withCtrl | Qt::Key_O}},
                           {"paste", {withCtrl | Qt::Key_V}},
                           {"settings", {withCtrl | Qt::Key_Comma}},
                           {"quit", {withCtrl | Qt::Key_Q}},
                           {"", {Qt::Key_F10}, Msg("Menu")}});
  return keys;
}

KeyMap WithEscape(KeyMap keys) {
  keys = WithProgramKeys(std::move(keys));
  std::ranges::find(keys, "back", &KeyBinding::id)->keys << Qt::Key_Escape;
  return keys;
}

}  // namespace

KeyMap HomeKeys() {
  return WithProgramKeys({{"sudoku.continue", {Qt::Key_S}},
                          {"connect4.continue", {Qt::Key_C}},
                          {"sudoku.new", {Qt::Key_N, withCtrl | Qt::Key_N}},
                          {"connect4.new", {Qt::Key_F}},
                          {"daily", {Qt::Key_D}},
                          {"learn", {Qt::Key_L}},
                          {"puzzles", {Qt::Key_Z}},
                          {"rules", {Qt::Key_R}},
                          {"collection", {Qt::Key_P}},
                          {"entry", {Qt::Key_E}},
                          {"worksheets", {Qt::Key_W}},
                          {"saves", {Qt::Key_G}},
                          {"history", {Qt::Key_H}},
                          {"scores", {Qt::Key_T}},
                          {"players", {Qt::Key_U}}});
}

KeyMap SudokuKeys() {
  return WithProgramKeys({
      {"", {}, Msg("Move; with Shift, select more"), Msg("Arrows, or W A S D")},
      {"", {}, Msg("Enter a digit; with nothing selected, highlight it"), Msg("1 to 9")},
      {"", {}, Msg("Corner note"), Msg("Shift+digit or Alt+digit")},
      {"", {}, Msg("Centre note"), Msg("Ctrl+digit")},
      {"", {}, Msg("Colour the cells"), Msg("Ctrl+Shift+digit or Ctrl+Alt+digit")},
      {"", {Qt::Key_0, Qt::Key_Delete, Qt::Key_Backspace}, Msg("Erase")},
      {"", {Qt::Key_Enter, Qt::Key_Space}, Msg("Apply the hint, or write the picked digit")},
      {"", {withCtrl | Qt::Key_A}, Msg("Select all")},
      {"sudoku.ten", {Qt::Key_Plus, Qt::Key_Equal}},
      {"cage.choose", {Qt::Key_G}},
      {"sudoku.escape", {Qt::Key_Escape}},
      {"mode.digit", {Qt::Key_Z}},
      {"mode.corner", {Qt::Key_X}},
      {"mode.centre", {Qt::Key_C}},
      {"mode.colour", {Qt::Key_V}},
      {"mode.note-colour", {Qt::Key_B}},
      {"mode.toggle", {Qt::Key_N}, Msg("Switch between digits and notes")},
      {"sudoku.digitFirst", {withCtrl | Qt::Key_D}},
      {"sudoku.notesInPlace", {withCtrl | Qt::Key_G}},
      {"sudoku.undo", {withCtrl | Qt::Key_Z, Qt::Key_U}},
      {"sudoku.undoSinceError", {withCtrl | Qt::Key_E}},
      {"sudoku.redo", {withCtrl | Qt::Key_Y, withBoth | Qt::Key_Z, Qt::Key_R}},
      {"sudoku.fillNotes", {Qt::Key_F}},
      {"sudoku.clearNotes", {withShift | Qt::Key_F}},
      {"sudoku.clearColours", {withShift | Qt::Key_V}},
      {"hint.ask", {Qt::Key_H, Qt::Key_Question}},
      {"hint.apply", {withShift | Qt::Key_H}},
      {"hint.next", {Qt::Key_Period}},
      {"hint.previous", {Qt::Key_Comma}},
      {"hint.lesson", {Qt::Key_I}},
      {"hint.list", {Qt::Key_L}},
      {"sudoku.checkCell", {Qt::Key_K}},
      {"sudoku.check", {withShift | Qt::Key_K}},
      {"sudoku.reveal", {withCtrl | Qt::Key_K}},
      {"bookmark.add", {Qt::Key_M}},
      {"bookmark.list", {withCtrl | Qt::Key_B}},
      {"view.choose", {Qt::Key_O}},
      {"view.selection", {withShift | Qt::Key_O}},
      {"", {Qt::Key_F6}, Msg("Go to the next view")},
      {"", {withCtrl | Qt::Key_T}, Msg("Tear the view off, or put it back")},
      {"", {withCtrl | Qt::Key_W}, Msg("Close the view")},
      {"view.closeAll", {withBoth | Qt::Key_W}},
      {"sudoku.pause", {Qt::Key_P, Qt::Key_Pause}},
      {"sudoku.restart", {withCtrl | Qt::Key_R}},
      {"sudoku.askToCheat", {withBoth | Qt::Key_F}},
      {"sudoku.newGame", {withCtrl | Qt::Key_N}},
      {"copy", {withCtrl | Qt::Key_C}},
      {"game.saveAs", {withCtrl | Qt::Key_S}},
      {"sudoku.print", {withCtrl | Qt::Key_P}},
  });
}

KeyMap ConnectFourKeys() {
  return WithProgramKeys({
      {"", {}, Msg("Drop a disc; past ten columns, choose one"), Msg("A column's number")},
      {"", {Qt::Key_Left, Qt::Key_Right}, Msg("Choose a column")},
      {"", {Qt::Key_Down, Qt::Key_Space, Qt::Key_Enter}, Msg("Drop the disc")},
      {"connect4.undo", {withCtrl | Qt::Key_Z, Qt::Key_U}},
      {"connect4.redo", {withCtrl | Qt::Key_Y, withBoth | Qt::Key_Z, Qt::Key_R}},
      {"connect4.hint", {Qt::Key_H}},
      {"connect4.verdicts", {Qt::Key_V}},
      {"connect4.threats", {Qt::Key_X}},
      {"review.start", {Qt::Key_G}},
      {"connect4.analyse", {Qt::Key_A}},
      {"connect4.newGame", {withCtrl | Qt::Key_N}},
      {"copy", {withCtrl | Qt::Key_C}},
      {"game.saveAs", {withCtrl | Qt::Key_S}},
  });
}

KeyMap ReviewKeys() {
  return {{"review.previous", {Qt::Key_Left, Qt::Key_Up}},
          {"review.next", {Qt::Key_Right, Qt::Key_Down}},
          {"review.first", {Qt::Key_Home}},
          {"review.last", {Qt::Key_End}},
          {"review.turningPoint", {Qt::Key_T}},
          {"review.playOn", {Qt::Key_P}},
          {"puzzles.retry", {Qt::Key_M}},
          {"review.close", {Qt::Key_Escape}}};
}

KeyMap EntryKeys() {
  return WithEscape({
      {"", {}, Msg("Write a given and go on"), Msg("1 to 9")},
      {"", {Qt::Key_Space, Qt::Key_0, Qt::Key_Period}, Msg("Leave a blank and go on")},
      {"", {}, Msg("Move; with Shift, select more"), Msg("Arrows, or W A S D")},
      {"entry.kind", {Qt::Key_V}},
      {"entry.cage", {Qt::Key_C}},
      {"entry.region", {Qt::Key_G}},
      {"entry.ungroup", {withShift | Qt::Key_G}},
      {"entry.backspace", {Qt::Key_Backspace}},
      {"entry.erase", {Qt::Key_Delete}},
      {"entry.undo", {withCtrl | Qt::Key_Z}},
      {"entry.redo", {withCtrl | Qt::Key_Y, withBoth | Qt::Key_Z}},
      {"entry.clear", {withCtrl | Qt::Key_N}},
      {"", {Qt::Key_Enter}, Msg("Play this puzzle")},
  });
}

KeyMap CalendarKeys() {
  return WithEscape({{"", {}, Msg("Choose a day"), Msg("Arrows, or W A S D")},
                     {"", {Qt::Key_Enter}, Msg("Play the day's easiest unsolved puzzle")},
                     {"daily.earlier", {Qt::Key_PageUp}},
                     {"daily.later", {Qt::Key_PageDown}}});
}

KeyMap ReplayKeys() {
  return WithEscape({{"replay.previous", {Qt::Key_Left, Qt::Key_Up}},
                     {"replay.next", {Qt::Key_Right, Qt::Key_Down}},
                     {"replay.first", {Qt::Key_Home}},
                     {"replay.last", {Qt::Key_End}},
                     {"replay.later", {Qt::Key_N, Qt::Key_PageDown}},
                     {"replay.earlier", {Qt::Key_B, Qt::Key_PageUp}},
                     {"replay.why", {Qt::Key_W}},
                     {"replay.practise", {Qt::Key_P}},
                     {"", {Qt::Key_Enter}, Msg("Next")},
                     {"", {Qt::Key_Space}, Msg("Run through the moves")}});
}

KeyMap StudyKeys() {
  return WithEscape({{"study.next", {Qt::Key_PageDown}},
                     {"study.previous", {Qt::Key_PageUp, Qt::Key_Backspace}},
                     {"study.hint", {Qt::Key_H}},
                     {"", {Qt::Key_Enter}, Msg("Next")},
                     {"", {}, Msg("Choose a cell or a column"), Msg("Arrows, or W A S D")},
                     {"", {}, Msg("Answer with that digit or column"), Msg("1 to 9")}});
}

KeyMap ListKeys() {
  return WithEscape({{"games.rename", {Qt::Key_F2}},
                     {"games.delete", {Qt::Key_Delete}},
                     {"saves.export", {withCtrl | Qt::Key_S}}});
}

KeyMap ReadingKeys() { return WithEscape({}); }

QString KeyText(const KeyMap& keys, std::string_view id) {
  const auto binding = std::ranges::find(keys, id, &KeyBinding::id);
  return binding == keys.end() ? QString()
                               : binding->keys.value(0).toString(QKeySequence::NativeText);
}

std::vector<QShortcut*> BindKeys(QWidget* owner, AppLink& link, const KeyMap& keys, int view) {
  std::vector<QShortcut*> shortcuts;
  for (const KeyBinding& binding : keys) {
    if (binding.id.empty()) continue;
    auto* shortcut = shortcuts.emplace_back(new QShortcut(owner));
    shortcut->setKeys(binding.keys);
    QObject::connect(shortcut, &QShortcut::activated, owner,
                     [&link, id = binding.id, view] { link.Do({std::string(id), {}, view}); });
  }
  return shortcuts;
}

}  // namespace qd::desktop
