#include <algorithm>

#include "common/translate.h"
#include "terminal/sudoku/side_panel.h"
#include "terminal/sudoku/view_set.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

constexpr std::u32string_view digitKeys = U"123456789";

std::u32string With(Key modifier, std::u32string_view keys) {
  std::u32string modified(keys);
  for (Key& key : modified) key |= modifier;
  return modified;
}

/// A Sudoku in play.
class SudokuScreen : public PageScreen {
 public:
  explicit SudokuScreen(Context& context)
      : PageScreen(context), views_(app_), panel_(app_, *this) {}

  void Draw(Surface& surface) override {
    const Arrangement arrangement =
        Arrange(BoardArea(surface.Body()), views_.Panes(), Game().board);
    panel_.Rules().Follow(arrangement.scale != Scale::Compact);
    DrawTitle(surface, DrawClockAndMode(surface));
    views_.DrawMain(surface, arrangement);
    const Rect rest = panel_.Draw(surface, arrangement.side, !views_.Panes().empty(), context_.now);
    views_.DrawPanes(surface, rest, arrangement);
    DrawMessage(surface, arrangement.board.x + 2, Standing());
    if (Game().paused) {
      const Rect box = arrangement.board.After(2).Centred({29, 5});
      DrawBox(surface, box, Tr("Paused"));
      surface.Write(box.Inset(1, 2), Tr("Press p to go on"), {}, Align::Centre);
    }
  }

  Size Least() const override { return LeastFor(Game().board); }

  Bindings Keys() override {
    if (Game().solved) {
      return {BindInBar("sudoku.result"), BindInBar("sudoku.review"), BindInBar("sudoku.newGame")};
    }
    if (Game().paused) {
      Binding resume = BindInBar("sudoku.pause", Tr("Go on"));
      resume.keys += {' ', key::enter};
      return {resume};
    }
    Bindings bindings = Game().hint ? Bindings() : VariantKeys();
    Append(bindings, HintKeys());
    Bindings others = VariantKeys();
    Append(others, WritingKeys());
    Append(others, MovingKeys());
    // A hint needs the room in the key bar.
    for (Binding& binding : others) {
      if (Game().hint) binding.label.clear();
    }
    Append(bindings, std::move(others));
    return bindings;
  }

  bool Intercept(Key key) override {
    const std::optional<int> letter =
        key < 0x80 ? sudoku::DigitOfSymbol(static_cast<char>(key), Game().values.Size())
                   : std::nullopt;
    if (Game().awaitsUnits && (key == '0' || letter)) {
      Do(app::TypeDigit(letter.value_or(0)));
      return true;
    }
    if (!std::exchange(choosingHighlight_, false)) return false;
    key = key::WithPlainDigit(key);
    if (!letter && (key < '0' || key > '9')) return key == key::escape;
    Do({"sudoku.highlight", std::to_string(letter.value_or(static_cast<int>(key - '0')))});
    return true;
  }

  std::optional<Duration> Update() override {
    constexpr Duration second{1000};
    views_.Follow();
    if (Game().hint && Game().hint->kind == app::HintCard::Kind::Searching) return spinnerStep;
    if (Game().paused || Game().solved || app_.GetDialog() != nullptr) return std::nullopt;
    return second - app_.Elapsed() % second;
  }

  void Do(app::Action action) override {
    action.view = views_.FocusedNumber();
    app_.Do(action);
  }

  app::Menu GetMenu() const override {
    app::Menu menu = app_.GetMenu();
    menu.insert(menu.begin() + 1, {app_.Describe("sudoku.erase"), app_.Describe("sudoku.redo")});
    return menu;
  }

  void Suspend() override {
    if (!Game().paused && !Game().solved) Do({"sudoku.pause"});
  }

 private:
  const app::SudokuPage& Game() const { return Shown<app::SudokuPage>(); }

  const app::Offer& Mode() const {
    return *std::ranges::find(Game().modes, std::optional(true), &app::Offer::checked);
  }

  Bindings HintKeys() {
    const std::optional<app::HintCard>& card = Game().hint;
    Binding ask = Bind("hint.ask");
    Binding apply = Bind("sudoku.confirm");
    Binding next = Bind("hint.next");
    Binding previous = Bind("hint.previous");
    Binding lesson = Bind("hint.lesson");
    Binding scroll = panel_.ScrollKeys();
    Binding escape = Bind("sudoku.escape");
    apply.help = Tr("Do what the hint says");
    if (!card) {
      ask.label = app_.Describe("hint.ask").label;
      scroll.label.clear();
      return {ask, next, previous, apply, lesson, scroll, escape};
    }
    if (card->more) ask.label = card->more->label;
    if (card->next && card->next->enabled) next.label = card->next->label;
    if (card->previous && card->previous->enabled) previous.label = Tr("Previous");
    if (card->lesson && card->reason.empty()) lesson.label = card->lesson->label;
    if (card->dismiss) escape.label = Tr("Close");
    if (card->apply) {
      apply.label = card->apply->label;
      apply.run = [this, action = card->apply->action](Key) { Do(action); };
    }
    return {ask, previous, next, apply, scroll, lesson, escape};
  }

  /// Those that only some puzzles have.
  Bindings VariantKeys() {
    Bindings bindings = panel_.Rules().Keys();
    for (const auto& [id, label] : {std::pair{"sudoku.ten", std::string("A-G")},
                                    {"sudoku.shapes", ""},
                                    {"cage.choose", Tr("Strike")}}) {
      if (app_.Describe(id).enabled) bindings.push_back(BindInBar(id, label));
    }
    return bindings;
  }

  Bindings WritingKeys() {
    const auto write = [this](Key key) {
      const auto mode =
          (key & key::alt) != 0 ? std::optional(sudoku::InputMode::Centre) : std::nullopt;
      Do(app::TypeDigit(static_cast<int>((key & ~key::alt) - '0'), mode));
    };
    Bindings bindings = {{std::u32string(digitKeys), "1-9", "",
                          Tr("Write a digit, a note or a colour, as the mode says"), write},
                         {With(key::alt, digitKeys), Tr("Alt+1-9"), "",
                          Tr("Write or erase a note, whatever the mode"), write},
                         Bind("sudoku.erase")};
    for (const app::Offer& mode : Game().modes) {
      // The key of the mode that is on goes back to digits.
      Binding& binding = bindings.emplace_back(Bind(mode));
      if (mode.checked == true) binding.run = [this](Key) { Do({"mode.digit"}); };
      if (binding.keys == U"n") binding.label = mode.checked == true ? Tr("Digits") : Tr("Notes");
    }
    Binding undo = Bind("sudoku.undo");
    undo.label = Tr("Undo");
    Append(bindings, {{U" ", "", "", Tr("The next mode"), [this](Key) { Do({"mode.next"}); }},
                      {U"f", "f 1-9", "", Tr("Highlight a digit everywhere; f 0 for none"),
                       [this](Key) { choosingHighlight_ = true; }},
                      undo,
                      BindInBar("sudoku.undoSinceError", Tr("Since error")),
                      Bind("bookmark.add")});
    return bindings;
  }

  Bindings MovingKeys() {
    const auto move = [this](bool extend) {
      return [this, extend](Key key) {
        Do(app::MoveCursor(Direction(key).y, Direction(key).x, extend));
      };
    };
    const auto nextView = [this](Key key) {
      views_.Focus(Cycled(static_cast<int>(views_.Focused()), key == key::tab ? 1 : -1,
                          std::ssize(views_.Panes()) + 1));
    };
    Bindings bindings = {
        {std::u32string(directionKeys), "←↓↑→", "", Tr("Move (also h, j, k, l and a click)"),
         move(false)},
        {With(key::shift, directionKeys.substr(0, 4)) + U"HJKL", "H J K L", "",
         Tr("Select more cells (also Shift+arrows, a drag, Ctrl+click)"), move(true)},
        {{key::Ctrl('a')},
         "",
         "",
         Tr("Select all of this view"),
         [this](Key) { Do({"sudoku.selectAll"}); }},
        {{key::tab, key::shift | key::tab},
         KeyName(key::tab),
         views_.Panes().empty() ? "" : Tr("Next view"),
         Tr("Give the keys to the next view; Shift+Tab goes back"),
         nextView}};
    if (views_.Focused() > 0) bindings.push_back(BindInBar("view.close", Tr("Close")));
    Append(bindings, {BindInBar("view.choose", Tr("View")), BindInBar("sudoku.pause")});
    return bindings;
  }

  /// Returns the columns that they take at the end of the top row.
  int DrawClockAndMode(Surface& surface) {
    const Rect whole = surface.Bounds().Row(0).Inset(1, 0);
    Rect row = whole;
    const auto putRight = [&](const std::string& text, Style style) {
      row.width -= surface.Write(row, text, style, Align::Right) + 2;
    };
    if (app_.IsOn("sudoku.clock")) putRight(FormatDuration(app_.Elapsed()), styles::strong);
    // Panes take the place of the list of modes, so the mouse needs this way to change them.
    const bool usual = Game().mode == sudoku::InputMode::Digit;
    if (!usual || !views_.Panes().empty()) {
      const int end = row.Right();
      putRight(" " + Mode().label + " ", usual ? styles::muted : styles::badge);
      surface.OnClick({row.Right(), 0, end - row.Right(), 1}, [this] { Do({"mode.next"}); });
    }
    return whole.width - row.width;
  }

  /// What the last row says while there is no message: the cell, and what an unusual mode is for.
  Paragraph Standing() const {
    if (choosingHighlight_)
      return {Tr("Highlight which digit? 1 to 9, or 0 for none."), styles::accent};
    if (Game().solved) return {Tr("The puzzle is solved."), styles::good};
    if (Game().awaitsUnits) return {Tr("Which digit above 9? A to G, or 0 to 6."), styles::accent};
    if (const std::string rule = panel_.Rules().Chosen(); !rule.empty())
      return {rule, styles::accent};
    std::string text = Game().cursorText;
    const auto add = [&text](const std::string& more) {
      text += (text.empty() ? "" : " · ") + more;
    };
    if (const int selected = Game().selection.Size(); selected > 1 && !Game().paused) {
      add(TrPlural("{count} cell selected", "{count} cells selected", selected));
      if (!Game().sumText.empty()) add(Game().sumText);
    }
    if (Game().mode != sudoku::InputMode::Digit) add(Mode().help);
    return {text, styles::muted};
  }

  ViewSet views_;
  SidePanel panel_;
  bool choosingHighlight_ = false;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::SudokuPage& /*page*/) {
  return std::make_unique<SudokuScreen>(context);
}

}  // namespace qd::terminal
