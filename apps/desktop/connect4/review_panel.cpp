#include "desktop/connect4/review_panel.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/scene/emblems.h"
#include "desktop/shell/action_buttons.h"
#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/row_list.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {

/// Who stands better after each move: the first player above the middle, the second below.
class ReviewPanel::Graph : public QWidget {
 public:
  explicit Graph(AppLink& link) : link_(link) {
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(QTr("Graph of the game"));
  }

 protected:
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override {
    const int step = qRound((event->position().x() - Plot().left()) / Plot().width() * Moves());
    link_.Do({"review.step", std::to_string(std::clamp(step, 0, Moves()))});
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& theme = CurrentTheme();
    if (!Page().review) return;
    const app::GameReview& review = *Page().review;
    const std::array<app::Side, 2>& sides = Page().sides;
    const QRectF plot = Plot();
    QPainter painter(this);
    FillRounded(painter, rect(), 10, theme.Tint(theme.text, 0.05));
    DrawDisc(painter, Square({14, 14}, 16), sides.front().colour);
    DrawDisc(painter, Square({14.0, height() - 14.0}, 16), sides.back().colour);
    DrawLine(painter, At(0, 0), At(Moves(), 0), Faded(theme.muted, 0.6), 1);
    if (review.graph.empty())
      return DrawLine(painter, At(0, 0), At(review.graded, 0), theme.accent, 4);

    QPolygonF line;
    for (const double value : review.graph) line << At(static_cast<int>(line.size()), value);
    for (const int side : {0, 1}) {
      painter.setClipRect(QRectF(0, side * plot.center().y(), width(), height() / 2.0));
      painter.setPen(Qt::NoPen);
      painter.setBrush(
          Faded(sides.at(side).colour == connect4::Colour::Red ? theme.red : theme.yellow, 0.55));
      painter.drawPolygon(QPolygonF(line) << At(Moves(), 0) << At(0, 0));
    }
    painter.setClipping(false);
    painter.setPen(QPen(theme.text, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    if (review.turningPoint)
      StrokeRounded(painter, Square(line[*review.turningPoint + 1], 15), 8, theme.text, 1.5);
    const int shown = review.step;
    DrawLine(painter, At(shown, 1), At(shown, -1), theme.accent, 1.5);
    FillRounded(painter, Square(line[shown], 9), 5, theme.accent);
  }

 private:
  const app::ConnectFourPage& Page() const { return link_.Shown<app::ConnectFourPage>(); }
  int Moves() const { return Page().review ? std::max(1, Page().review->steps) : 1; }
  QRectF Plot() const { return rect().adjusted(30, 9, -10, -9); }
  QPointF At(int move, double value) const {
    const QRectF plot = Plot();
    return {plot.left() + plot.width() * move / Moves(),
            plot.center().y() - value * plot.height() / 2};
  }

  AppLink& link_;
};

ReviewPanel::ReviewPanel(AppLink& link, ActionButtons& buttons)
    : heading_(new Label(Label::Role::Heading)),
      text_(new Label(Label::Role::Note)),
      key_(new Label(Label::Role::Note)),
      graph_(new Graph(link)),
      moves_(new RowList(QTr("Moves"), 30)) {
  heading_->setAlignment(Qt::AlignCenter);
  text_->setAlignment(Qt::AlignTop);
  // A height of its own keeps the list still while the player steps through the game.
  QWidget* words = Scrolling(Column(6, text_, key_, Stretch{}));
  WhenResized(this, [this, words](QSize room) {
    const int shared = std::max(room.height() - 220, 200);
    graph_->setFixedHeight(std::min(112, shared * 28 / 100));
    words->setFixedHeight(std::min(160, shared * 42 / 100));
  });
  text_->setForegroundRole(QPalette::WindowText);
  moves_->OnCurrent([&link](int row) { link.Do(app::OnItem("review.step", row)); });
  QBoxLayout* steps =
      Row(0, buttons.Small("review.first"), buttons.Small("review.previous"), Grow{heading_},
          buttons.Small("review.next"), buttons.Small("review.last"));
  setLayout(Column(10, Grow{new Card(Column(6, graph_, steps, words, Grow{moves_}), 10)},
                   Row(8, buttons.Plain("connect4.analyse"), Grow{buttons.Plain("puzzles.retry")}),
                   buttons.Primary("review.playOn")));
}

void ReviewPanel::Show(const app::ConnectFourPage& page) {
  const app::GameReview& review = page.review.value();
  key_->setText(Text(page.marksKey));
  heading_->setText(Text(review.place));
  SetAndAnnounce(text_, Text(review.text));
  graph_->update();
  if (std::exchange(listed_, review.graph) != review.graph) {
    moves_->SetRows(static_cast<int>(review.moves.size()), [review](int row) {
      const app::GradedMove& move = review.moves[row];
      return ListRow{.title = QTr("{move}.  Col. {column}", Arg("move", row + 1),
                                  Arg("column", move.column + 1)),
                     .aside = (review.turningPoint == row ? "◆ " : "") + Text(move.grade),
                     .picture = [colour = move.colour](QPainter& painter, const QRectF& box) {
                       DrawDisc(painter, box, colour);
                     }};
    });
  }
  moves_->SetCurrent(review.step - 1);
}

}  // namespace qd::desktop
