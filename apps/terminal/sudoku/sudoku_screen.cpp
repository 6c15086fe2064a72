#include <fmt/core.h>

#include "common/text.h"
#include "sudoku/formats/writer.h"
#include "sudoku/game/new_game.h"
#include "terminal/screens.h"
#include "terminal/sudoku/game_dialogs.h"
#include "terminal/sudoku/side_panel.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"
#include "terminal/ui/dialogs.h"

namespace qd::terminal {
namespace {

using sudoku::InputMode;

constexpr std::u32string_view digitKeys = U"123456789";

std::u32string With(Key modifier, std::u32string_view keys) {
  std::u32string modified(keys);
  for (Key& key : modified) key |= modifier;
  return modified;
}

/// A Sudoku in play.
class SudokuScreen : public Screen {
 public:
  explicit SudokuScreen(Context& context)
      : context_(context),
        game_(context.sudokuGame),
        controller_(game_, context.settings.sudoku, context.surroundings.wake),
        views_(game_, controller_, [this] { OpenViews(); }),
        panel_(game_, controller_),
        notice_(sudoku::OpeningNotice(game_.Record())),
        celebrated_(game_.Record().solved) {
    game_.SetPaused(false);
    const sudoku::CellSet blanks = game_.Values().CellsWith(0);
    controller_.Select({blanks.Empty() ? sudoku::Cell() : blanks.First()});
  }

  void Draw(Page& page) override {
    const Arrangement arrangement = Arrange(BoardArea(page.Body()), views_.Panes());
    DrawTitle(page);
    DrawMessage(page, arrangement);
    views_.DrawMain(page, arrangement);
    const Rect rest =
        panel_.Draw(page, arrangement.side, !views_.Panes().empty(), context_.surroundings.now());
    views_.DrawPanes(page, rest, arrangement);
    if (game_.Paused()) {
      const Rect box = arrangement.board.After(2).Centred({25, 5});
      DrawBox(page, box, "Paused");
      page.Write(box.Row(2), "Press p to go on", {}, Align::Centre);
    }
  }

  Bindings Keys() override {
    Bindings bindings;
    if (game_.Paused()) {
      bindings.push_back(
          {{'p', ' ', key::enter}, "p", "go on", "Go on (also Space and Enter)", [this](Key) {
             game_.SetPaused(false);
           }});
    } else if (game_.Record().solved) {
      bindings.push_back(
          {{key::enter}, "Enter", "play again", "Show the result, and play again", [this](Key) {
             OpenVictory(context_);
           }});
    } else {
      bindings = HintKeys();
      Append(bindings, WritingKeys());
      Append(bindings, MovingKeys());
      Append(bindings, GameKeys());
    }
    bindings.push_back({U"q", "q", "menu", "Back to the menu; the game is saved",
                        [this](Key) { ReturnToMenu(context_); }});
    return bindings;
  }

  bool Intercept(Key key) override {
    notice_.clear();
    if (!std::exchange(choosingHighlight_, false)) return false;
    key = key::WithPlainDigit(key);
    if (key < '0' || key > '9') return key == key::escape;
    controller_.ToggleHighlight(static_cast<int>(key - '0'));
    return true;
  }

  void Paste(const std::string& text) override {
    if (const auto position = ReadPasted(context_, text)) PlayPosition(context_, *position);
  }

  std::optional<Duration> Update() override {
    controller_.Poll();
    game_.Tick();
    if (controller_.GetPreferences() != context_.settings.sudoku) {
      controller_.SetPreferences(context_.settings.sudoku);
    }
    if (game_.Record().solved && !std::exchange(celebrated_, true)) {
      controller_.Select({});
      OpenVictory(context_);
    }
    if (controller_.GetTutor().Searching()) return spinnerStep;
    if (!game_.Active()) return std::nullopt;
    constexpr Duration second{1000};
    return second - game_.Elapsed() % second;
  }

  void Pause() override { game_.SetPaused(true); }

 private:
  /// Runs a method of the controller that takes nothing.
  std::function<void(Key)> Do(void (sudoku::Controller::*method)()) {
    return [this, method](Key) { (controller_.*method)(); };
  }

  /// The label, unless a hint needs the room in the key bar.
  std::string Quiet(std::string label) const { return panel_.HasHint() ? "" : std::move(label); }

  Bindings HintKeys() {
    const sudoku::Tutor& tutor = controller_.GetTutor();
    const bool shown = panel_.HasHint();
    Binding scroll = panel_.ScrollKeys();
    if (!shown) scroll.label.clear();
    return {
        {U"i", "i", tutor.HasMore() ? "tell me more" : Quiet("hint"),
         "Hint: where to look, then the technique, then the step",
         Do(&sudoku::Controller::AskHint)},
        {{key::enter},
         "Enter",
         Lowercase(tutor.ApplyLabel()),
         "Do what the hint says",
         [this, shown](Key) {
           if (shown) controller_.ApplyHint();
         }},
        scroll,
        {{key::escape},
         "Esc",
         !shown              ? ""
         : tutor.Searching() ? "cancel"
                             : "close",
         "Drop the hint, or else the selection, highlight and mode",
         [this](Key) { Escape(); }},
    };
  }

  Bindings WritingKeys() {
    const auto mode = [this](Key key) { ToggleMode(key); };
    const bool noting = controller_.Mode() == InputMode::Centre;
    return {
        {std::u32string(digitKeys), "1-9", "",
         "Write a digit, a note or a colour, as the mode says",
         [this](Key key) { controller_.TypeDigit(static_cast<int>(key - '0')); }},
        {With(key::alt, digitKeys), "Alt+1-9", "", "Toggle a note, whatever the mode",
         [this](Key key) {
           controller_.TypeDigit(static_cast<int>((key & ~key::alt) - '0'), InputMode::Centre);
         }},
        {{'0', 'x', '.', key::backspace, key::del},
         "0 x Del",
         "",
         "Erase: the digit, else the notes, else the colour",
         Do(&sudoku::Controller::Erase)},
        {U"nN", "n", Quiet(noting ? "digits" : "notes"), "Notes on or off; N for corner notes",
         mode},
        {U"cCd", "c", "", "Colours on or off; C for notes' colours; d for digits", mode},
        {U" ", "Space", "", "The next mode", [this](Key) { NextMode(); }},
        {U"a", "a", "", "Note all candidates", Do(&sudoku::Controller::FillCandidates)},
        {U"f", "f 1-9", "", "Highlight a digit everywhere; f 0 for none",
         [this](Key) { choosingHighlight_ = true; }},
        {U"u", "u", Quiet("undo"), "Undo the last move", Do(&sudoku::Controller::Undo)},
        {U"U", "U", Quiet("to error"), "Undo since error: back to before the first wrong digit",
         [this](Key) { UndoSinceError(); }},
        {{'r', key::Ctrl('r')}, "r", "", "Redo", Do(&sudoku::Controller::Redo)},
    };
  }

  Bindings MovingKeys() {
    const auto move = [this](bool extend) {
      return [this, extend](Key key) {
        controller_.MoveCursor(views_.FocusedRegion(), Direction(key).y, Direction(key).x, extend);
      };
    };
    const bool panes = !views_.Panes().empty();
    return {
        {std::u32string(directionKeys), "←↓↑→ hjkl", "", "Move, or click a cell", move(false)},
        {With(key::shift, directionKeys.substr(0, 4)) + U"HJKL", "HJKL", "",
         "Select more cells (also Shift+arrows, a drag, Ctrl+click)", move(true)},
        {{key::Ctrl('a')},
         "Ctrl+A",
         "",
         "Select all of this view",
         [this](Key) { controller_.Select(views_.FocusedRegion().Cells()); }},
        {{key::tab, key::shift | key::tab},
         "Tab",
         panes ? "next view" : "",
         "Give the keys to the next view; Shift+Tab goes back",
         [this](Key key) {
           views_.Focus(
               Cycled(views_.Focused(), key == key::tab ? 1 : -1, views_.Panes().size() + 1));
         }},
        {U"w", "w", views_.Focused() > 0 ? "close" : "", "Close the view that has the keys",
         [this](Key) { views_.Close(views_.Focused()); }},
        {U"v", "v", Quiet("view"), "Open a view: row, column, box, digit... (or right click)",
         [this](Key) { OpenViews(); }},
    };
  }

  Bindings GameKeys() {
    return {
        {U"m", "m", Quiet("more"), "More: restart, clear, cheat, new game, settings",
         [this](Key) { OpenMore(); }},
        {U"p", "p", Quiet("pause"), "Pause, and hide the board", [this](Key) { Pause(); }},
        {U"b", "b", "", "Set a bookmark", [this](Key) { controller_.AddBookmark(); }},
        {U"B", "B", "", "List the bookmarks",
         [this](Key) { OpenBookmarks(context_, controller_); }},
        {U"y", "y", "", "Copy the position with its notes; paste to open one",
         [this](Key) { Copy(); }},
    };
  }

  void NextMode() { controller_.SetMode(Cycled(controller_.Mode(), 1, modeNames.size())); }

  void ToggleMode(Key key) {
    for (const ModeName& each : modeNames) {
      if (each.key != key) continue;
      controller_.SetMode(controller_.Mode() == each.mode ? InputMode::Digit : each.mode);
    }
  }

  void Escape() {
    if (panel_.HasHint()) return controller_.DismissHint();
    if (controller_.Cursor()) controller_.Select({*controller_.Cursor()});
    if (controller_.PickedDigit() != 0) controller_.PressPad(controller_.PickedDigit());
    controller_.ToggleHighlight(0);
    controller_.SetMode(InputMode::Digit);
  }

  void UndoSinceError() {
    const sudoku::Rewind rewind = controller_.UndoSinceError();
    if (rewind.kind != sudoku::Rewind::Kind::NoCleanState) return;
    OpenConfirmation(context_.screens, "Undo since error", rewind.Text(), "Clear the wrong values",
                     [this] { controller_.ClearWrongValues(); });
  }

  void Copy() {
    context_.clipboard = sudoku::ClipboardText(game_.GetPosition());
    notice_ = "The position was sent to the terminal's clipboard.";
  }

  void OpenViews() { OpenViewMenu(context_, controller_, views_); }

  void OpenMore() {
    const auto cheat = [this] {
      OpenConfirmation(context_.screens, "Cheat",
                       "This fills all cells but one, and the game will never rank.", "Fill them",
                       [this] { controller_.Cheat(); });
    };
    const std::vector<MenuItem> items{
        {'a', "Note all candidates", "", [this] { controller_.FillCandidates(); }},
        {'n', "Clear all notes", "", [this] { controller_.ClearNotes(); }},
        {'c', "Clear all colours", "", [this] { controller_.ClearColours(); }},
        {'x', "Erase the selection", "", [this] { controller_.Erase(); }},
        {'r', "Redo", "", [this] { controller_.Redo(); }},
        {},
        {'b', "Bookmarks", "", [this] { OpenBookmarks(context_, controller_); }},
        {'y', "Copy the position", "", [this] { Copy(); }},
        {'p', "Pause", "", [this] { Pause(); }},
        {'R', "Restart", "", [this] { controller_.Restart(); }},
        {'!', "Cheat", "", cheat},
        {},
        {'g', "New game", "", [this] { OpenLevels(context_); }},
        {'o', "Settings", "", [this] { OpenSettings(context_); }},
    };
    OpenMenu(context_.screens, {"More", "", [items] { return items; }});
  }

  void DrawTitle(Page& page) {
    Rect row = page.Bounds().Row(0).Inset(1, 0);
    const auto putRight = [&](const std::string& text, Style style) {
      row.width -= page.Write(row, text, style, Align::Right) + 2;
    };
    if (context_.settings.clock) putRight(FormatDuration(game_.Elapsed()), styles::strong);
    if (!context_.store.Saving()) putRight("not saved", styles::error);
    // Panes take the place of the list of modes, so the mouse needs this way to change them.
    if (controller_.Mode() != InputMode::Digit || !views_.Panes().empty()) {
      const int end = row.Right();
      putRight(fmt::format(" {} ", modeNames[static_cast<int>(controller_.Mode())].name),
               controller_.Mode() == InputMode::Digit ? styles::muted : styles::badge);
      page.OnClick({row.Right(), 0, end - row.Right(), 1}, [this] { NextMode(); });
    }
    const sudoku::GameRecord& record = game_.Record();
    std::string detail = record.level ? Capitalised(sudoku::LevelName(*record.level)) : "Unrated";
    if (!record.title.empty()) detail += " · " + record.title;
    DrawTitleBar(page, "Sudoku", detail, page.Bounds().width - 2 - row.width);
  }

  Paragraph Message() const {
    if (choosingHighlight_)
      return {"Highlight which digit? 1 to 9, or 0 for none.", styles::accent};
    if (!notice_.empty()) return {notice_, {Tone::Accent}};
    if (!controller_.Message().empty()) return {controller_.Message(), {Tone::Accent}};
    if (const std::string text = sudoku::StandingText(game_); !text.empty()) {
      return {text, game_.Record().solved ? styles::good : styles::error};
    }
    const std::optional<sudoku::Cell> cursor = controller_.Cursor();
    if (!cursor || game_.Paused()) return {};
    const int selected = controller_.Selection().Size();
    return {fmt::format("{}: {}{}", cursor->Name(), sudoku::DescribeLook(game_.Look(*cursor)),
                        selected > 1 ? fmt::format("; {} cells selected", selected) : ""),
            styles::muted};
  }

  void DrawMessage(Page& page, const Arrangement& arrangement) const {
    const Paragraph message = Message();
    const Rect row = page.Body().Row(page.Body().height - 1).After(arrangement.board.x + 2);
    const std::vector<std::string> lines = Wrap(message.text, row.width);
    if (lines.size() == 2 && arrangement.board.Bottom() < row.y) {
      page.Write(row.Row(-1), lines[0], message.style);
      page.Write(row, lines[1], message.style);
    } else {
      page.Write(row, message.text, message.style);
    }
  }

  Context& context_;
  sudoku::Game& game_;
  sudoku::Controller controller_;
  ViewSet views_;
  SidePanel panel_;
  std::string notice_;
  bool celebrated_;
  bool choosingHighlight_ = false;
};

}  // namespace

void OpenSudoku(Context& context) { context.screens.Open(std::make_unique<SudokuScreen>(context)); }

}  // namespace qd::terminal
