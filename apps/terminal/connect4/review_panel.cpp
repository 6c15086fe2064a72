#include "terminal/connect4/review_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "terminal/connect4/rack.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

using connect4::Grade;
using connect4::Token;

Style StyleOf(Grade grade) {
  if (grade == Grade::ThrewAwayWin || grade == Grade::LostDraw) return {Tone::Error};
  return {grade == Grade::Best ? Tone::Good : Tone::Accent};
}

/// A bar of that many half rows, from next to the axis upwards (`way` -1) or downwards.
void DrawBar(Canvas& canvas, Point axis, int way, int halves, Style style) {
  for (int row = 1; halves > 0; ++row, halves -= 2) {
    canvas.Put(axis + Point{0, way * row}, halves > 1 ? U'█' : way < 0 ? U'▄' : U'▀', style);
  }
}

}  // namespace

void ReviewPanel::Draw(Page& page, Rect side, Duration now) {
  const int total = game_.GetBoard().DiscCount();
  DrawHeading(page, side, fmt::format("Move {} of {}", Step(), total), styles::strong);
  const std::optional<connect4::Review>& review = controller_.GetReview();
  if (!review) {
    scroller_.Draw(page, side.Below(2),
                   {{fmt::format("Grading the moves: {} of {} {}", controller_.ReviewedMoves(),
                                 total, Spinner(now))}});
    return;
  }
  const int reach = std::clamp(side.height / 6, 2, 6);
  const Rect graph{side.x, side.y + 1, side.width, 2 * reach + 2};
  DrawGraph(page, graph, *review);

  const connect4::PlayerNames names = game_.GetSetup().Names();
  std::vector<Paragraph> text{{"The empty board."}};
  if (Step() > 0) {
    const connect4::ReviewedMove& move = review->moves[Step() - 1];
    text = {{connect4::MoveText(move, names), StyleOf(move.grade)}};
    if (move.better) text.push_back({"★ marks the better column.", styles::muted});
  }
  text.insert(text.end(), {{}, {connect4::TurningPointText(*review, names), styles::muted}});
  scroller_.Draw(page, side.Below(graph.height + 2), text);
}

Bindings ReviewPanel::Keys() {
  const std::optional<connect4::Review>& review = controller_.GetReview();
  const std::optional<int> turn = review ? review->turningPoint : std::nullopt;
  return {
      {{key::left, key::right, 'h', 'l'},
       "←→",
       "step",
       "Step through the game (also h, l, the wheel, a click on the graph)",
       [this](Key key) { controller_.StepTo(Step() + Direction(key).x); }},
      {{key::home, key::end},
       "Home End",
       "",
       "Go to the start or the end",
       [this](Key key) {
         controller_.StepTo(key == key::home ? 0 : game_.GetBoard().DiscCount());
       }},
      {U"t", "t", turn ? "turning point" : "", "Go to the turning point",
       [this, turn](Key) {
         if (turn) controller_.StepTo(*turn + 1);
       }},
      scroller_.Keys(),
  };
}

void ReviewPanel::DrawGraph(Page& page, Rect area, const connect4::Review& review) {
  const connect4::Setup& setup = game_.GetSetup();
  const Glyph first = DiscGlyph(setup.ColourOf(Token::First), page.Able());
  const Glyph second = DiscGlyph(setup.ColourOf(Token::Second), page.Able());
  const int reach = area.height / 2 - 1;
  page.Put(area.Origin(), first.character, first.style);
  page.Put(area.Row(2 * reach).Origin(), second.character, second.style);

  // A long game is shown in part, round the present move.
  const int total = static_cast<int>(review.moves.size());
  const Rect plot = area.After(2);
  const int pitch = std::clamp(plot.width / std::max(total, 1), 1, 3);
  const int shown = std::min(total, plot.width / pitch);
  const int start = std::clamp(Step() - shown / 2, 0, total - shown);
  for (int index = start; index < start + shown; ++index) {
    const Point axis{plot.x + (index - start) * pitch, plot.y + reach};
    const double value = review.moves[index].played.value;
    const bool turning = review.turningPoint == index;
    page.Fill({axis.x, axis.y, pitch, 1}, U'─', styles::muted);
    if (turning) page.Put(axis, U'!', styles::error);
    for (int x = 0; x < std::max(pitch - 1, 1); ++x) {
      DrawBar(page, axis + Point{x, 0}, value > 0 ? -1 : 1,
              static_cast<int>(std::lround(std::abs(value) * 2 * reach)),
              value > 0 ? first.style : second.style);
    }
    if (index + 1 == Step()) page.Put({axis.x, area.Bottom() - 1}, U'▲', styles::accent);
    page.OnClick({axis.x, area.y, pitch, area.height},
                 [this, index] { controller_.StepTo(index + 1); });
  }
}

}  // namespace qd::terminal
