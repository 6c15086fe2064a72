#include "desktop/study/rules_screen.h"

#include "connect4/scene/rack_scene.h"
#include "desktop/look/drawing.h"
#include "desktop/scene/painter.h"
#include "desktop/shell/words.h"
#include "desktop/study/diagram_view.h"
#include "desktop/widgets/choice.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {
namespace {

void DrawRuleRack(QPainter& painter, const QRectF& box, const connect4::Board& board) {
  const auto geometry = connect4::RackGeometry::Bare(board.GetShape(), ToScene(box));
  scene::Scene scene;
  DrawBack(scene, geometry);
  DrawDiscs(scene, geometry, {board});
  DrawFace(scene, geometry);
  Paint(painter, scene);
  for (const connect4::Slot slot : board.WinningSlots()) {
    const QRectF disc = Inset(ToQt(geometry.Disc(slot.column, slot.row)), -2);
    StrokeRounded(painter, disc, disc.width(), Qt::white, 2.5);
  }
}

QWidget* SectionPicture(const app::RuleSection& rule) {
  if (rule.connectFour) {
    return new Canvas([board = *rule.connectFour](QPainter& painter, const QRectF& box) {
      DrawRuleRack(painter, box, board);
    });
  }
  auto* view = new DiagramView(Text(rule.heading));
  view->Show(rule.sudoku);
  return view;
}

/// The words stand beside the picture, or on a narrow card under it.
QWidget* RuleCard(const app::RuleSection& rule, bool narrow) {
  QWidget* picture = SectionPicture(rule);
  picture->setMinimumSize(180, 196);
  auto* heading = new Label(Label::Role::Title, Text(rule.heading));
  heading->setWordWrap(true);
  auto* text = new Label(Label::Role::Body, Text(rule.text));
  if (narrow) {
    // Room for four lines keeps the headings of neighbours level.
    text->setMinimumHeight(4 * text->fontMetrics().lineSpacing());
    text->setAlignment(Qt::AlignTop);
    return new Card(Column(4, Grow{picture}, 6, heading, text), 14);
  }
  QBoxLayout* words = Column(6, Stretch{}, heading, text, Stretch{});
  QBoxLayout* both = Row(18, Grow{picture}, Grow{words});
  auto* card = new Card(both, 18);
  WhenResized(card, [both, words](QSize size) {
    const bool beside = size.width() >= 480;
    both->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    both->setStretch(0, beside ? 1 : 0);
    words->setStretch(0, beside ? 1 : 0);
  });
  return card;
}

/// Two cards to a line, after a line of three if their number is odd.
QBoxLayout* RuleCards(const std::vector<app::RuleSection>& rules) {
  QBoxLayout* lines = Column(12);
  for (std::size_t index = 0; index < rules.size();) {
    const bool three = index == 0 && rules.size() % 2 == 1;
    QBoxLayout* line = Row(12);
    for (; line->count() < (three ? 3 : 2) && index < rules.size(); ++index)
      line->addWidget(RuleCard(rules[index], three), 1);
    lines->addLayout(line, 1);
  }
  return lines;
}

}  // namespace

RulesScreen::RulesScreen(AppLink& link)
    : Screen(link, ReadingKeys()),
      games_(ChoiceOf(link, link.Shown<app::RulesPage>().games)),
      body_(Column(0)) {
  games_->setFixedWidth(260);
  Compose(Row(0, games_), Centred(body_, 1240, 720));
}

void RulesScreen::Show() {
  const auto& page = link_.Shown<app::RulesPage>();
  games_->Set(CheckedIndex(page.games));
  if (std::exchange(shown_, games_->Current()) == games_->Current()) return;
  if (cards_ != nullptr) {
    cards_->hide();
    cards_->deleteLater();
  }
  body_->addWidget(cards_ = Scrolling(RuleCards(page.sections)));
  setFocusProxy(cards_);
}

}  // namespace qd::desktop
