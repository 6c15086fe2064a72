#include "desktop/sudoku/control_panel.h"

#include <QEvent>
#include <QGridLayout>

#include "desktop/shell/words.h"
#include "desktop/sudoku/hint_card.h"
#include "desktop/sudoku/input_controls.h"
#include "desktop/sudoku/table.h"
#include "desktop/sudoku/view_menus.h"
#include "desktop/widgets/button.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {

ControlPanel::ControlPanel(Table& table, Actions actions) {
  const auto tool = [](Icon icon, QAction* action) {
    return new Button(Button::Kind::Tool, icon, action);
  };
  auto* input = new InputControls(table, sudoku::Region(), InputControls::Shape::Full);
  input->setMaximumHeight(290);
  QBoxLayout* undos =
      Row(0, tool(Icon::Undo, table.actions.undo), tool(Icon::Rewind, table.actions.undoSinceError),
          tool(Icon::Redo, table.actions.redo));
  QBoxLayout* aids =
      Row(0, tool(Icon::Erase, table.actions.erase), tool(Icon::Notes, table.actions.fillNotes),
          tool(Icon::Bookmark, actions.bookmarks), tool(Icon::Hint, table.actions.hint));
  auto* play = new Card(Column(2, Grow{input}, 4, undos, aids), 10);
  views_ = MakeViewsCard(table, actions);
  hint_ = new HintCard(table);
  hint_->installEventFilter(this);
  hint_->setMinimumHeight(170);
  setLayout(Column(10, Grow{play, 1000}, views_, Grow{hint_, 800}, Stretch{}));
  setFixedWidth(304);
  setAccessibleName(tr("Control panel"));
}

QWidget* ControlPanel::MakeViewsCard(Table& table, Actions actions) {
  auto* kinds = new QGridLayout;
  kinds->setSpacing(6);
  for (int index = 0; const sudoku::NumberedKind& kind : sudoku::numberedKinds) {
    auto* button = new Button(Button::Kind::Plain, Icon::None, RegionKindTitles().at(index));
    button->setFixedHeight(32);
    button->setAccessibleDescription(tr("Opens a view"));
    connect(button, &Button::clicked, this,
            [&table, button, &kind] { ShowKindMenu(table, button, kind); });
    kinds->addWidget(button, index / 3, index % 3);
    kinds->setColumnStretch(index++ % 3, 1);
  }
  auto* selection = new Button(Button::Kind::Plain, Icon::None, actions.viewSelection);
  auto* close = new Button(Button::Kind::Plain, Icon::None, actions.closeViews);
  selection->setFixedHeight(32);
  close->setFixedHeight(32);
  kinds->addWidget(selection, 2, 0, 1, 2);
  kinds->addWidget(close, 2, 2);
  return new Card(
      Column(8, new Label(Label::Role::Caption, tr("Open a view in its own window")), kinds), 10);
}

bool ControlPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  // The hint borrows the room of the views' buttons.
  if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
    views_->setVisible(hint_->isHidden());
  }
  return false;
}

}  // namespace qd::desktop
