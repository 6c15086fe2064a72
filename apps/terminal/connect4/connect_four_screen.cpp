#include <fmt/core.h>

#include <algorithm>

#include "common/text.h"
#include "connect4/board/notation.h"
#include "terminal/connect4/play_panel.h"
#include "terminal/connect4/rack.h"
#include "terminal/connect4/review_panel.h"
#include "terminal/screens.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"
#include "terminal/ui/dialogs.h"

namespace qd::terminal {
namespace {

using connect4::Token;
using Work = connect4::Controller::Work;

constexpr Duration frameTime{20};
constexpr int narrowestSide = 15;
constexpr int widestSide = 44;
constexpr int verdictRows = 1;

/// A game of Connect Four in play, or under review.
class ConnectFourScreen : public Screen {
 public:
  explicit ConnectFourScreen(Context& context)
      : context_(context),
        game_(context.connectFourGame),
        controller_(game_, context.surroundings.wake),
        review_(game_, controller_),
        dropper_(game_.GetBoard()),
        panel_(context, controller_, dropper_),
        column_(game_.GetSetup().shape.width / 2) {}

  void Draw(Page& page) override {
    DrawTitle(page);
    const Rect body = page.Body().Inset(1, 0);
    const RackLayout layout = RackLayout::Fitting({body.width - narrowestSide - 1, body.height},
                                                  Shape(), page.Able().unicode, verdictRows);
    const Size rack = layout.Extent();
    const int waitingRows =
        std::min(layout.round ? layout.pitch.height : 1, body.height - rack.height - verdictRows);
    const int gap = body.width - rack.width > 24 ? 3 : 1;
    const Rect whole =
        body.Centred({rack.width + gap + widestSide, rack.height + verdictRows + waitingRows});
    DrawBoard(page, {whole.x, whole.y, rack.width, whole.height}, layout, waitingRows);

    Rect side = whole.After(rack.width + gap);
    side.y = std::min(whole.y + waitingRows + 1, std::max(body.y + 1, body.Bottom() - 20));
    side.height = body.Bottom() - side.y;
    if (controller_.Reviewing()) return review_.Draw(page, side, context_.surroundings.now());
    panel_.Draw(page, side, message_, Choosing() ? std::optional(column_) : std::nullopt);
  }

  Bindings Keys() override {
    if (controller_.Reviewing()) return ReviewKeys();
    const bool over = game_.GetBoard().IsOver();
    Bindings bindings = over ? EndKeys() : PlayingKeys();
    Append(bindings,
           {{U"u", "u", "undo", "Take back your last move",
             [this](Key) { message_ = game_.Undo() ? "" : "Nothing to undo."; }},
            {{'r', key::Ctrl('r')},
             "r",
             game_.CanRedo() ? "redo" : "",
             "Make it again",
             [this](Key) { message_ = game_.Redo() ? "" : "Nothing to redo."; }},
            {U"R", "R", over ? "" : "review", "Review the game, move by move",
             [this](Key) { StartReview(); }},
            {U"g", "g", "new game", "Choose a new game", [this](Key) { OpenSetup(context_); }},
            {U"y", "y", "", "Copy the moves; paste moves to play on from them",
             [this](Key) {
               context_.clipboard = connect4::FormatMoves(game_.GetBoard());
               message_ = "The moves were sent to the terminal's clipboard.";
             }},
            {U"o", "o", "", "Settings", [this](Key) { OpenSettings(context_); }},
            panel_.ScrollKeys(),
            {{'q', key::escape},
             "q",
             "menu",
             "Back to the menu (also Esc); the game is kept",
             [this](Key) { ReturnToMenu(context_); }}});
    return bindings;
  }

  bool Intercept(Key key) override {
    message_.clear();
    if (const Key plain = key::WithPlainDigit(key); plain < '0' || plain > '9') typed_ = 0;
    return false;
  }

  void Paste(const std::string& text) override {
    if (Trim(text).empty()) return;
    try {
      PlayOnFrom(connect4::ParseMoves(Trim(text), Shape()));
    } catch (const connect4::IllegalMove& error) {
      OpenText(context_.screens, "These are not the moves of a game", {{Sentence(error.what())}});
    }
  }

  std::optional<Duration> Update() override {
    controller_.Poll();
    if (controller_.GetHint() && !hinted_) column_ = controller_.GetHint()->column;
    hinted_ = controller_.GetHint().has_value();
    dropper_.Follow(controller_.ShownBoard(), context_.surroundings.now(),
                    context_.settings.animation && !controller_.Reviewing());
    if (dropper_.InTheAir()) return frameTime;
    if (controller_.Working() == Work::None) return std::nullopt;
    return spinnerStep;
  }

  // Verdicts count as help, and must not count against the next game.
  void Leave() override { controller_.ShowVerdicts(false); }

  Size Least() const override {
    const Size rack = RackLayout{Shape()}.Extent();
    const Size usual = Screen::Least();
    return {std::max(usual.width, rack.width + narrowestSide + 3),
            std::max(usual.height, rack.height + verdictRows + 2)};
  }

 private:
  const connect4::Shape& Shape() const { return game_.GetSetup().shape; }

  /// Whether a person is to move, and can see the board as it is.
  bool Choosing() const {
    return game_.PersonToMove() && !controller_.Reviewing() && !dropper_.InTheAir();
  }

  Bindings PlayingKeys() {
    const bool wide = Shape().width > 9;
    return {
        {{key::right, key::left, 'l', 'h'},
         "←→",
         "aim",
         "Choose a column (also h, l and the mouse)",
         [this](Key key) { column_ = Cycled(column_, Direction(key).x, Shape().width); }},
        {{key::enter, ' ', key::down, 'j'},
         "Enter",
         "drop",
         "Drop a disc there (also Space, Down, j and a click)",
         [this](Key) { Drop(column_); }},
        {U"1234567890", "1-9", "",
         wide ? "Type a column's number to aim at it" : "Drop a disc in that column",
         [this](Key key) { TypeColumn(static_cast<int>(key - '0')); }},
        {U"i", "i", "hint", "Hint: the best column, and why",
         [this](Key) {
           controller_.RequestHint();
           hinted_ = false;
         }},
        {U"v", "v", "verdicts", "Show or hide how each column turns out",
         [this](Key) { controller_.ShowVerdicts(!controller_.VerdictsShown()); }},
    };
  }

  Bindings EndKeys() {
    return {
        {U"a", "a", "play again", "Play again, with the same choices",
         [this](Key) { PlayOnFrom(connect4::Board(Shape())); }},
        {U"R", "R", "review", {}, [this](Key) { StartReview(); }},
    };
  }

  Bindings ReviewKeys() {
    Bindings bindings = review_.Keys();
    const bool open = !controller_.ShownBoard().IsOver();
    Append(bindings,
           {{{key::enter},
             "Enter",
             open ? "play from here" : "",
             "Play on from this position, in a new game",
             [this, open](Key) {
               if (open) PlayOnFrom(RetryPoint(controller_.ShownBoard(), game_.GetSetup()));
             }},
            {{key::escape, 'q', 'R'}, "Esc", "back", "Leave the review (also q)", [this](Key) {
               controller_.EndReview();
             }}});
    return bindings;
  }

  void StartReview() {
    controller_.StartReview();
    if (!controller_.Reviewing()) message_ = "There is no move to review yet.";
  }

  void PlayOnFrom(const connect4::Board& board) {
    connect4::Setup setup = game_.GetSetup();
    setup.seed = context_.seeds.Next();
    BeginConnectFour(context_, connect4::GameFrom(board, setup));
  }

  void TypeColumn(int digit) {
    if (Shape().width <= 9) return Drop(digit - 1);
    typed_ = connect4::TypeColumnDigit(typed_, digit, Shape());
    if (typed_ > 0) column_ = typed_ - 1;
  }

  void Drop(int column) {
    try {
      game_.Play(column);
      column_ = column;
      message_.clear();
    } catch (const connect4::IllegalMove& error) {
      message_ = Sentence(error.what());
    }
  }

  void DrawTitle(Page& page) const {
    const connect4::Setup& setup = game_.GetSetup();
    std::string detail = setup.shape.SizeName();
    if (setup.shape.connect != 4) detail += fmt::format(", {} in a line", setup.shape.connect);
    detail += setup.twoPlayers ? " · two players" : " · " + Capitalised(LevelName(setup.level));
    const Rect row = page.Bounds().Row(0).Inset(1, 0);
    const int used =
        page.Write(row, context_.store.Saving() ? "" : " not saved", styles::error, Align::Right);
    DrawTitleBar(page, controller_.Reviewing() ? "Review" : "Connect Four", detail, used);
  }

  void DrawBoard(Page& page, Rect area, const RackLayout& layout, int waitingRows) {
    const connect4::Board& board = dropper_.Landed();
    const Point origin = area.Below(waitingRows + 1).Origin();
    PaintRack(page, origin, layout, {board, game_.GetSetup(), dropper_.InTheAir()});
    if (Choosing()) {
      // Without a row of its own, the disc waits among the verdicts.
      const int rows = controller_.VerdictsShown() ? waitingRows : waitingRows + 1;
      if (rows > 0) {
        PaintWaitingDisc(page, {area.x, area.y, area.width, rows}, layout, column_,
                         game_.GetSetup().ColourOf(board.ToMove()));
      }
      DrawVerdicts(page, area.Row(waitingRows), layout);
    }
    if (const auto slot = controller_.AdvisedSlot(); slot && !dropper_.InTheAir()) {
      const Point at = origin + layout.Middle(*slot);
      page.Put(at, U'★', styles::good.On(page.At(at).style.paper));
    }
    for (int column = 0; column < Shape().width; ++column) {
      const std::string number =
          std::to_string(layout.pitch.width > 2 ? column + 1 : (column + 1) % 10);
      const Rect row = area.Row(area.height - 1).After(layout.Middle({column, 0}).x);
      page.Write(row, number,
                 Choosing() && column == column_ ? styles::badge : Style{Tone::White, Tone::Rack});
    }
    page.OnPointer(area, [this, layout, left = area.x](const Pointer& pointer) {
      return OnPointer(layout.ColumnAt(pointer.at.x - left), pointer);
    });
  }

  bool OnPointer(int column, const Pointer& pointer) {
    using enum Pointer::Kind;
    const int wheel = pointer.kind == WheelUp ? -1 : pointer.kind == WheelDown ? 1 : 0;
    if (controller_.Reviewing()) {
      controller_.StepTo(controller_.ShownBoard().DiscCount() + wheel);
    } else {
      column_ = column;
      if (pointer.kind == Press && !pointer.again && !game_.GetBoard().IsOver()) Drop(column);
    }
    return true;
  }

  void DrawVerdicts(Page& page, Rect row, const RackLayout& layout) const {
    if (!controller_.VerdictsShown()) return;
    for (int column = 0; column < Shape().width; ++column) {
      if (!game_.GetBoard().HasRoom(column)) continue;
      const std::optional<connect4::Verdict>& verdict = controller_.Verdicts()[column];
      const std::string text =
          verdict ? connect4::FittedVerdict(*verdict, layout.pitch.width - 1) : "·";
      Style style = styles::muted;
      if (verdict && verdict->winner != Token::None) {
        style = verdict->winner == verdict->mover ? styles::good : Style{Tone::Error};
      }
      page.Write(row.After(layout.Middle({column, 0}).x - (Width(text) - 1) / 2), text, style);
    }
  }

  Context& context_;
  connect4::Game& game_;
  connect4::Controller controller_;
  ReviewPanel review_;
  Dropper dropper_;
  PlayPanel panel_;
  int column_;
  /// The column's number that is being typed, on a board of more than nine.
  int typed_ = 0;
  bool hinted_ = false;
  std::string message_;
};

}  // namespace

void OpenConnectFour(Context& context) {
  context.screens.Open(std::make_unique<ConnectFourScreen>(context));
}

}  // namespace qd::terminal
