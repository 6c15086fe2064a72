#include "desktop/connect4/connect_four_screen.h"

#include <QShortcut>
#include <QStackedLayout>

#include "app/pages/rack_looks.h"
#include "connect4/board/notation.h"
#include "desktop/connect4/game_pictures.h"
#include "desktop/connect4/rack_view.h"
#include "desktop/connect4/review_panel.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {
namespace {

/// Tools in one line or, if their words are too long for that, in two.
QBoxLayout* ToolLines(const std::vector<ToolButton*>& tools, int width) {
  int wanted = 0;
  for (const ToolButton* tool : tools) wanted += tool->sizeHint().width();
  QBoxLayout* first = Row(2);
  QBoxLayout* second = wanted > width ? Row(2) : first;
  for (std::size_t index = 0; ToolButton * tool : tools) {
    (index++ < tools.size() / 2 ? first : second)->addWidget(tool);
    if (second != first) tool->setFixedHeight(44);
  }
  return second == first ? first : Column(0, first, second);
}

}  // namespace

ConnectFourScreen::ConnectFourScreen(AppLink& link)
    : Screen(link, ConnectFourKeys()),
      rack_(new RackView(link,
                         [&link] { return RackLookOf(link.Shown<app::ConnectFourPage>(), 1); },
                         {.aim = "connect4.aim",
                          .move = "connect4.move",
                          .drop = "connect4.drop",
                          .digit = "connect4.digit"})),
      status_(new Label(Label::Role::Heading)),
      advice_(new Label(Label::Role::Body)),
      key_(new Label(Label::Role::Note)),
      players_(new Canvas([this](QPainter& painter, const QRectF& box) {
        DrawPlayers(painter, box, rack_->Look(), link_.Shown<app::ConnectFourPage>().sides);
      })),
      moves_(new Canvas([this](QPainter& painter, const QRectF& box) {
        DrawMoves(painter, box, rack_->Look());
      })),
      review_(new ReviewPanel(link, buttons_)),
      panels_(new QStackedLayout),
      reviewKeys_(BindKeys(this, link, ReviewKeys())) {
  QWidget* panel = Holding(panels_);
  panel->setFixedWidth(panelWidth);
  panels_->addWidget(MakePlayPanel());
  panels_->addWidget(review_);
  Compose(Row(0), Row(18, Grow{rack_}, panel));
  setFocusProxy(rack_);
}

QWidget* ConnectFourScreen::MakePlayPanel() {
  players_->setFixedHeight(112);
  status_->setWordWrap(true);
  advice_->setAlignment(Qt::AlignTop);
  Button* again = buttons_.Push(Button::Kind::Primary, [&link = link_] {
    const bool over = link.Shown<app::ConnectFourPage>().board.IsOver();
    return over ? std::optional(link->Describe("connect4.again")) : std::nullopt;
  });
  QBoxLayout* tools = ToolLines({buttons_.Tool("connect4.undo"), buttons_.Tool("connect4.redo"),
                                 buttons_.Tool("connect4.hint"), buttons_.Tool("connect4.verdicts"),
                                 buttons_.Tool("connect4.threats")},
                                panelWidth - 20);
  moves_->setMinimumHeight(30);
  QWidget* words = Scrolling(Column(8, status_, advice_, key_, again, 6,
                                    new Label(Label::Role::Caption, QTr("Moves")), Grow{moves_}));
  return Holding(
      Column(10, new Card(Column(8, players_, tools), 10), Grow{new Card(Column(0, Grow{words}))},
             Row(8, buttons_.Plain("review.start"), buttons_.Plain("connect4.newGame"))));
}

void ConnectFourScreen::Show() {
  const auto& page = link_.Shown<app::ConnectFourPage>();
  rack_->Refresh();
  panels_->setCurrentIndex(page.review ? 1 : 0);
  for (QShortcut* key : reviewKeys_) key->setEnabled(page.review.has_value());
  if (page.review) return review_->Show(page);
  moves_->setAccessibleName(QTr("Moves: {moves}", Arg("moves", connect4::FormatMoves(page.board))));
  // Room for advice keeps the moves still during play. Afterwards "Play again" needs it.
  advice_->setMinimumHeight(page.board.IsOver() ? 0 : 54);
  SetAndAnnounce(status_, Text(page.status));
  SetAndAnnounce(advice_, Text(page.advice));
  key_->setText(Text(page.marksKey));
  key_->setVisible(!page.marksKey.empty());
  players_->update();
  moves_->update();
}

void ConnectFourScreen::Leave() { rack_->Rest(); }

KeyMap ConnectFourScreen::Keys() const {
  KeyMap keys = link_.Shown<app::ConnectFourPage>().review ? ReviewKeys() : KeyMap();
  keys.insert(keys.end(), buttons_.Keys().begin(), buttons_.Keys().end());
  return keys;
}

void ConnectFourScreen::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(rack_->HandleKey(*event));
}

}  // namespace qd::desktop
