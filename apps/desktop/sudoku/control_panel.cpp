#include "desktop/sudoku/control_panel.h"

#include <QGridLayout>
#include <QMenu>
#include <QStackedLayout>
#include <algorithm>

#include "desktop/shell/action_buttons.h"
#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"
#include "desktop/sudoku/hint_card.h"
#include "desktop/sudoku/input_controls.h"
#include "desktop/sudoku/rules_card.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {

ControlPanel::ControlPanel(AppLink& link, ActionButtons& buttons)
    : link_(link),
      buttons_(buttons),
      input_(new InputControls(link, 0, InputControls::Shape::Full)),
      hint_(new HintCard(link, buttons, true)),
      warning_(new HintCard(link, buttons, false)),
      rules_(new RulesCard(link, buttons)),
      above_(new QStackedLayout),
      below_(new QStackedLayout) {
  const auto tools = [&buttons](std::initializer_list<const char*> ids) {
    QBoxLayout* row = Row(0);
    for (const char* id : ids) {
      ToolButton* tool = buttons.Tool(id);
      tool->setFixedHeight(46);
      row->addWidget(tool);
    }
    return row;
  };
  above_->addWidget(new Card(
      Column(0, Grow{input_}, 6, tools({"sudoku.undo", "sudoku.undoSinceError", "sudoku.redo"}),
             tools({"sudoku.erase", "sudoku.fillNotes", "bookmark.list"}),
             tools({"hint.ask", "sudoku.checkCell", "sudoku.check", "sudoku.reveal"})),
      10));
  above_->addWidget(hint_);
  play_ = Holding(above_);
  below_->addWidget(MakeViewsCard());
  below_->addWidget(warning_);
  below_->addWidget(rules_);
  QWidget* below = Holding(below_);
  below->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  below->setMaximumHeight(320);
  setLayout(Column(10, play_, Grow{below, 1000}, Stretch{}));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  setAccessibleName(QTr("Control panel"));
}

QWidget* ControlPanel::MakeViewsCard() {
  auto* grid = new QGridLayout;
  grid->setSpacing(6);
  for (int index = 0; const sudoku::NumberedKind& kind : sudoku::numberedKinds) {
    auto* button = new Button(Button::Kind::Plain, "view-" + Text(kind.name),
                              Text(sudoku::RegionKindTitle(kind.kind)));
    button->setAccessibleDescription(QTr("Opens a view"));
    connect(button, &Button::clicked, this, [this, button, &kind] { OfferViews(button, kind); });
    grid->addWidget(button, index / 2, index % 2);
    grid->setColumnStretch(index++ % 2, 1);
  }
  auto* caption = new Label(Label::Role::Caption, QTr("Open a view beside the board"));
  auto* full = new Card(
      Column(6, caption, 2, grid, Row(6, buttons_.Plain("view.selection"), MakeCloseAll())), 10);
  buttons_.StandIn(full, "view.choose");
  auto* brief = new Card(Column(6, buttons_.Plain("view.choose"), MakeCloseAll()), 10);
  QWidget* either = Holding(Column(0, full, brief, Stretch{}));
  either->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  WhenResized(either, [full, brief](QSize room) {
    const bool fits = room.height() >= full->sizeHint().height();
    full->setVisible(fits);
    brief->setVisible(!fits);
  });
  return either;
}

Button* ControlPanel::MakeCloseAll() {
  return buttons_.Push(Button::Kind::Plain, [&link = link_] {
    app::Offer offer = link->Describe("view.closeAll");
    offer.label = offer.title;
    return offer;
  });
}

void ControlPanel::OfferViews(QWidget* button, const sudoku::NumberedKind& kind) {
  using sudoku::Region;
  const sudoku::Spot cursor = link_.Shown<app::SudokuPage>().cursor.value_or(sudoku::Spot());
  const int atCursor = kind.kind == sudoku::RegionKind::Digit
                           ? link_->Look(cursor).value
                           : Region::NumberHolding(kind.kind, cursor);
  QMenu* menu = PassingMenu(button);
  for (int number = 1; number <= kind.Count(); ++number) {
    const Region region(kind.kind, number);
    buttons_.Fill(*menu, {{.action = app::OpenView(region), .title = region.Title()}});
  }
  menu->popup(button->mapToGlobal(QPoint(0, button->height())));
  menu->setActiveAction(menu->actions().at(std::max(atCursor, 1) - 1));
}

void ControlPanel::ShareHeight() {
  // In a low window a variant's rules take the line that explains the mode.
  const bool terse = hasRules_ && height() < 530;
  input_->SetTerse(terse);
  hint_->SetTerse(terse);
  play_->setFixedHeight(terse ? 350 - InputControls::terseSaving
                              : std::clamp(height() - 240, 350, 480));
}

void ControlPanel::Refresh() {
  input_->Refresh();
  const auto& page = link_.Shown<app::SudokuPage>();
  const bool warns = page.hint && page.hint->kind == app::HintCard::Kind::FullButWrong;
  above_->setCurrentIndex(page.hint && !warns ? 1 : 0);
  if (std::exchange(hasRules_, RulesCard::Suits(page)) != RulesCard::Suits(page)) ShareHeight();
  below_->setCurrentIndex(warns ? 1 : hasRules_ ? 2 : 0);
  if (hasRules_) rules_->Refresh();
  hint_->Show(warns ? std::nullopt : page.hint);
  warning_->Show(warns ? page.hint : std::nullopt);
}

}  // namespace qd::desktop
