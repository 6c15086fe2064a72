#include "terminal/key_map.h"

#include <algorithm>
#include <array>

namespace qd::terminal {
namespace {

template <Key... keys>
constexpr std::array<Key, sizeof...(keys)> keyArray = {keys...};
template <Key... keys>
constexpr std::u32string_view anyOf{keyArray<keys...>.data(), sizeof...(keys)};

constexpr ActionKeys actionKeys[] = {
    // On several pages.
    {"back", anyOf<'q', key::escape>},
    {"quit", U"Q"},
    {"settings", U"o"},
    {"file.open", U"O"},
    {"copy", U"y"},
    {"game.saveAs", U"S"},
    // At home.
    {"sudoku.now", U"1"},
    {"connect4.now", U"2"},
    {"sudoku.new", U"n"},
    {"connect4.new", U"f"},
    {"daily", U"d"},
    {"learn", U"t"},
    {"puzzles", U"z"},
    {"rules", U"r"},
    {"collection", U"l"},
    {"entry", U"e"},
    {"worksheets", U"w"},
    {"saves", U"g"},
    {"history", U"h"},
    {"scores", U"s"},
    {"players", U"p"},
    // Sudoku.
    {"hint.ask", U"i"},
    {"hint.next", U">"},
    {"hint.previous", U"<"},
    {"hint.lesson", U"e"},
    {"hint.list", U"I"},
    {"sudoku.confirm", anyOf<key::enter>},
    {"sudoku.result", anyOf<key::enter>},
    {"sudoku.escape", anyOf<key::escape>},
    {"sudoku.erase", anyOf<'x', '0', key::del, key::backspace, '.'>},
    {"sudoku.undo", U"u"},
    {"sudoku.undoSinceError", U"U"},
    {"sudoku.redo", anyOf<'r', key::Ctrl('r')>},
    {"sudoku.checkCell", U"t"},
    {"sudoku.check", U"T"},
    {"sudoku.reveal", U"="},
    {"sudoku.fillNotes", U"a"},
    {"sudoku.askToCheat", U"!"},
    {"sudoku.review", U"R"},
    {"sudoku.pause", U"p"},
    {"sudoku.newGame", U"g"},
    {"sudoku.print", U"P"},
    {"mode.digit", U"d"},
    {"mode.centre", U"n"},
    {"mode.corner", U"N"},
    {"mode.colour", U"c"},
    {"mode.note-colour", U"C"},
    {"sudoku.ten", U"+"},
    {"sudoku.shapes", U"*"},
    {"cage.choose", U"s"},
    {"bookmark.add", U"b"},
    {"bookmark.list", U"B"},
    {"view.choose", U"v"},
    {"view.close", U"w"},
    {"view.closeAll", U"W"},
    // Connect Four.
    {"connect4.drop", anyOf<key::enter, ' ', key::down, 'j'>},
    {"connect4.hint", U"i"},
    {"connect4.verdicts", U"v"},
    {"connect4.threats", U"x"},
    {"connect4.undo", U"u"},
    {"connect4.redo", anyOf<'r', key::Ctrl('r')>},
    {"connect4.again", U"a"},
    {"connect4.newGame", U"g"},
    {"connect4.analyse", U"A"},
    {"review.start", U"R"},
    {"review.first", anyOf<key::home>},
    {"review.last", anyOf<key::end>},
    {"review.turningPoint", U"t"},
    {"review.playOn", anyOf<key::enter>},
    {"puzzles.retry", U"M"},
    {"review.close", anyOf<'q', key::escape, 'R'>},
    // The other pages.
    {"entry.blank", U" 0."},
    {"entry.backspace", anyOf<key::backspace>},
    {"entry.erase", anyOf<'x', key::del>},
    {"entry.undo", U"u"},
    {"entry.redo", U"r"},
    {"entry.clear", U"X"},
    {"entry.play", anyOf<key::enter>},
    {"entry.kind", U"v"},
    {"entry.cage", U"c"},
    {"entry.region", U"g"},
    {"entry.ungroup", U"G"},
    {"reference", U"t"},
    {"study.next", anyOf<key::enter>},
    {"study.cell", U" "},
    {"study.column", anyOf<key::enter, ' ', key::down, 'j'>},
    {"study.previous", anyOf<key::backspace>},
    {"scores.kind", U"v"},
    {"replay.first", anyOf<key::home>},
    {"replay.last", anyOf<key::end>},
    {"replay.again", U"a"},
    {"replay.later", U"n"},
    {"replay.earlier", U"b"},
    {"replay.why", U"w"},
    {"replay.practise", U"p"},
    {"daily.play", anyOf<key::enter, ' '>},
    {"daily.earlier", anyOf<'[', key::pageUp>},
    {"daily.later", anyOf<']', key::pageDown>},
    {"history.again", U"a"},
    {"collection.any", U"a"},
    {"games.rename", U"n"},
    {"games.delete", anyOf<'x', key::del>},
    {"saves.import", U"i"},
    {"saves.export", U"e"},
};

}  // namespace

std::span<const ActionKeys> KeyMap() { return actionKeys; }

std::u32string KeysOf(std::string_view id) {
  const auto row = std::ranges::find(KeyMap(), id, &ActionKeys::id);
  return std::u32string(row == KeyMap().end() ? U"" : row->keys);
}

Key ListedKeyOf(std::string_view id) {
  const std::u32string keys = KeysOf(id);
  return !keys.empty() && key::IsText(keys.front()) ? keys.front() : 0;
}

Key DialogKeyOf(std::string_view dialog, std::string_view usage) {
  struct Row {
    std::string_view dialog;
    std::string_view word;
    Key key;
  };
  // A star is any dialog, or any end of a word. The first row that fits counts.
  constexpr Row rows[] = {{"*", "yes", 'y'},
                          {"*", "no", 'n'},
                          {"*", "red", 'r'},
                          {"*", "yellow", 'y'},
                          {"victory", "home", 'n'},
                          {"victory", "scores", 's'},
                          {"victory", "review", 'R'},
                          {"setup", "play", 's'},
                          {"*", "kinds", 'v'},
                          {"levels", "6x6", 's'},
                          {"levels", "9x9", 's'},
                          {"bookmarks", "add", 'b'},
                          {"bookmarks", "remove", 'x'},
                          {"players", "add", 'n'},
                          {"players", "rename", 'r'},
                          {"views", "row *", 'r'},
                          {"views", "column *", 'c'},
                          {"views", "box *", 'b'},
                          {"views", "band *", 'a'},
                          {"views", "stack *", 's'},
                          {"views", "cage *", 'g'},
                          {"views", "line *", 'i'},
                          {"views", "r*", 'v'},
                          {"views", "digit", 'd'},
                          {"views", "name", 'n'},
                          {"", "", 'c'}};
  for (const auto& [name, word, key] : rows) {
    const bool fits =
        word.ends_with('*') ? usage.starts_with(word.substr(0, word.size() - 1)) : usage == word;
    if (fits && (name == "*" || name == dialog)) return key;
  }
  return 0;
}

}  // namespace qd::terminal
