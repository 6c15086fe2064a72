#include <algorithm>

#include "app/pages/rack_looks.h"
#include "common/lists.h"
#include "common/translate.h"
#include "terminal/connect4/rack.h"
#include "terminal/connect4/review_graph.h"
#include "terminal/page_screen.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

constexpr Duration frameTime{20};
constexpr int narrowestPanel = 15;
constexpr int widestPanel = 44;

std::string ColumnsPlayed(const connect4::Board& board) {
  std::string columns;
  for (const int column : board.Moves()) {
    columns += fmt::format("{}{}", columns.empty() ? "" : ", ", column + 1);
  }
  return columns.empty() ? "" : Tr("Columns played: {columns}", Arg("columns", columns));
}

/// A game of Connect Four in play, or under review.
class ConnectFourScreen : public PageScreen {
 public:
  ConnectFourScreen(Context& context, const app::ConnectFourPage& page)
      : PageScreen(context), dropper_(page.board) {}

  void Draw(Surface& surface) override {
    DrawTitle(surface);
    const Rect body = surface.Body().Inset(1, 0);
    const RackLayout layout = RackLayout::Fitting({body.width - narrowestPanel - 1, body.height},
                                                  Shape(), surface.Able().unicode, verdictRows);
    const Size rack = layout.Extent();
    const int waitingRows =
        std::min(layout.round ? layout.pitch.height : 1, body.height - rack.height - verdictRows);
    const int gap = body.width - rack.width > 24 ? 3 : 1;
    const Rect whole =
        body.Centred({rack.width + gap + widestPanel, rack.height + verdictRows + waitingRows});
    DrawBoard(surface, {whole.x, whole.y, rack.width, whole.height}, layout);

    Rect side = whole.After(rack.width + gap);
    side.y = std::min(whole.y + waitingRows + 1, std::max(body.y + 1, body.Bottom() - 20));
    side.height = body.Bottom() - side.y;
    Game().review ? DrawReview(surface, side) : DrawPlay(surface, side);
  }

  Bindings Keys() override {
    if (Game().review) return ReviewKeys();
    Bindings bindings = Game().board.IsOver()
                            ? Bindings{BindInBar("connect4.again"), BindInBar("review.start")}
                            : PlayingKeys();
    Append(bindings,
           {BindInBar("connect4.undo", Tr("Undo")), BindInBar("connect4.redo", Tr("Redo")),
            scroller_.Keys(), BindInBar("review.start"), BindInBar("connect4.newGame"),
            BindInBar("connect4.analyse")});
    return bindings;
  }

  std::optional<Duration> Update() override {
    dropper_.Follow(Game().board, context_.now, app_.IsOn("animations") && !Game().review);
    if (dropper_.InTheAir()) return frameTime;
    return Game().thinking ? std::optional(spinnerStep) : std::nullopt;
  }

  Size Least() const override {
    const Size rack = RackLayout{Shape()}.Extent();
    const Size usual = PageScreen::Least();
    return {std::max(usual.width, rack.width + narrowestPanel + 3),
            std::max(usual.height, rack.height + verdictRows + 2)};
  }

 private:
  const app::ConnectFourPage& Game() const { return Shown<app::ConnectFourPage>(); }
  const connect4::Shape& Shape() const { return dropper_.Landed().GetShape(); }

  Bindings PlayingKeys() {
    // These labels stay while the computer moves, so that the key bar does not flicker.
    Binding drop = Bind("connect4.drop");
    drop.label = Tr("Drop");
    drop.help = Tr("Drop a disc there (also j and a click)");
    Binding hint = Bind("connect4.hint");
    hint.label = app_.Describe("connect4.hint").label;
    return {
        {std::u32string(sidewaysKeys), "←→", Tr("Aim"),
         Tr("Choose a column (also h, l and the mouse)"),
         [this](Key key) { Do({"connect4.move", std::to_string(Direction(key).x)}); }},
        drop,
        {U"1234567890", "1-9", "",
         Game().wide ? Tr("Type a column's number to aim at it") : Tr("Drop a disc in that column"),
         [this](Key key) { Do({"connect4.digit", std::to_string(key - '0')}); }},
        hint,
        // Before the others, since a narrow key bar has room only for the first.
        BindInBar("connect4.undo", Tr("Undo")),
        BindInBar("connect4.verdicts"),
        BindInBar("connect4.threats")};
  }

  Bindings ReviewKeys() {
    Binding close = BindInBar("review.close");
    close.pinned = true;
    return {{std::u32string(sidewaysKeys), "←→", Tr("Step"),
             Tr("Step through the game (also h, l, the wheel and a click on the graph)"),
             [this](Key key) { Step(Direction(key).x); }},
            Bind("review.first"),
            Bind("review.last"),
            Bind("review.turningPoint"),
            scroller_.Keys(),
            Bind("connect4.threats"),
            BindInBar("connect4.analyse"),
            BindInBar("puzzles.retry", Tr("Retry")),
            BindInBar("review.playOn", Tr("Play on")),
            close};
  }

  void Step(int way) { Do({way < 0 ? "review.previous" : "review.next"}); }

  void DrawBoard(Surface& surface, Rect area, const RackLayout& layout) {
    const app::ConnectFourPage& page = Game();
    connect4::RackLook look = RackLookOf(page, 1);
    look.board = dropper_.Landed();
    PaintLook(surface, area, layout, look, dropper_.InTheAir());
    if (page.review) return surface.OnWheel(area, [this](int step) { Step(step); });
    surface.OnPointer(area, [this, layout, left = area.x](const Pointer& pointer) {
      const int column = layout.ColumnAt(pointer.at.x - left);
      if (pointer.kind == Pointer::Kind::Press && !pointer.again) {
        Do(app::OnItem("connect4.drop", column));
      } else if (column != Game().aim) {
        Do(app::OnItem("connect4.aim", column));
      }
      return true;
    });
  }

  void DrawPlay(Surface& surface, Rect side) {
    const app::ConnectFourPage& page = Game();
    const connect4::Board& board = dropper_.Landed();
    for (const connect4::Token player : {connect4::Token::First, connect4::Token::Second}) {
      const int index = player == connect4::Token::First ? 0 : 1;
      const Rect row = side.Row(index);
      const bool toMove = !board.IsOver() && board.ToMove() == player;
      const Glyph disc = DiscGlyph(page.sides[index].colour, surface.Able());
      if (toMove) surface.Put(row.Origin(), U'▸', styles::accent);
      if (board.GetWinner() == player) surface.Put(row.Origin(), U'★', styles::accent);
      surface.Put(row.After(2).Origin(), disc.character, disc.style);
      surface.Write(row.After(4), page.sides[index].who, toMove ? styles::strong : Style());
    }
    // The words wait for the disc to land.
    const bool landed = !dropper_.InTheAir();
    const std::string spinner = page.thinking ? fmt::format(" {}", Spinner(context_.now)) : "";
    DrawParagraphs(
        surface, side.Below(3),
        {{landed ? page.status : " ", board.IsOver() ? styles::accent : styles::strong},
         {Message(), {Tone::Accent}},
         {landed ? page.advice + spinner : " ", page.advised ? Style{Tone::Good} : Style()},
         {landed ? page.marksKey : "", styles::muted},
         {ColumnsPlayed(board), styles::muted}});
  }

  void DrawReview(Surface& surface, Rect side) {
    const app::GameReview& review = *Game().review;
    side = DrawHeading(surface, side, review.place, styles::strong);
    if (review.moves.empty()) {
      return DrawParagraphs(surface, side.Below(1),
                            {{fmt::format("{} {}", review.text, Spinner(context_.now))}});
    }
    const Rect graph{side.x, side.y, side.width, 2 * std::clamp(side.height / 6, 2, 6) + 2};
    DrawReviewGraph(surface, graph, Game(),
                    [this](int step) { Do({"review.step", std::to_string(step)}); });
    const bool atAnEnd = review.step == 0 || review.step == review.steps;
    const app::GradedMove move =
        review.step > 0 ? review.moves[review.step - 1] : app::GradedMove();
    DrawParagraphs(
        surface, side.Below(graph.height + 1),
        {{Message(), {Tone::Accent}},
         {move.text,
          {move.bad         ? Tone::Error
           : Game().advised ? Tone::Accent
                            : Tone::Good}},
         {JoinSentences({Game().advised ? Tr("★ marks the better column.") : "", Game().marksKey}),
          styles::muted},
         {JoinSentences({review.accuracy, review.story}), atAnEnd ? Style() : styles::muted},
         {review.turningPointText, styles::muted}});
  }

  /// Draws those that are not empty, a blank line apart.
  void DrawParagraphs(Surface& surface, Rect area, const std::vector<Paragraph>& paragraphs) {
    std::vector<Paragraph> text;
    for (const Paragraph& paragraph : paragraphs) {
      if (paragraph.text.empty()) continue;
      if (!text.empty()) text.emplace_back();
      text.push_back(paragraph);
    }
    scroller_.Draw(surface, area, text);
  }

  Dropper dropper_;
  Scroller scroller_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ConnectFourPage& page) {
  return std::make_unique<ConnectFourScreen>(context, page);
}

}  // namespace qd::terminal
