#include "desktop/home/home_screen.h"

#include <QGridLayout>

#include "desktop/home/home_pictures.h"
#include "desktop/look/drawing.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/tile.h"

namespace qd::desktop {

HomeScreen::HomeScreen(AppLink& link) : Screen(link, HomeKeys()) {
  const auto& page = link.Shown<app::HomePage>();
  QWidget* sudoku = MakeCard(page.sudoku, DrawSudokuBanner);
  QWidget* four = MakeCard(page.connectFour, DrawConnectFourBanner);
  // Enter goes on with whichever game was played last.
  setFocusProxy((page.connectFour.latest ? four : sudoku)->findChild<QAbstractButton*>());

  auto* logo = new Canvas(DrawLogo);
  logo->setFixedSize(44, 44);
  Button* player = buttons_.Push(Button::Kind::Plain, [offer = page.player] { return offer; });
  player->setMaximumWidth(240);
  QBoxLayout* header =
      Row(4, logo, 6, Grow{new Label(Label::Role::Display, Text(link->GetPage().title))}, player, 6,
          buttons_.Small("file.open"), buttons_.Small("settings"), MenuButton());
  QBoxLayout* all = Column(12, header, Grow{Row(14, Grow{sudoku}, Grow{four})}, MakeTiles());
  setLayout(Padded(Centred(all, 1080, 780), {24, 14, 24, 20}));
}

QWidget* HomeScreen::MakeCard(const app::GameCard& game,
                              void (*drawBanner)(QPainter&, const QRectF&)) {
  Button* play = buttons_.Push(Button::Kind::Primary, [offer = game.play] { return offer; });
  Button* fresh = buttons_.Push(Button::Kind::Plain, [offer = game.newGame] { return offer; });
  QBoxLayout* row = Row(8, Grow{play}, Grow{fresh});
  auto* detail = new Label(Label::Role::Note, OwnText(game.line));
  detail->setWordWrap(false);
  auto* banner = new Canvas(drawBanner);
  banner->setMinimumHeight(60);
  QBoxLayout* words = Column(2, new Label(Label::Role::Title, Text(game.title)), detail, 8, row);
  return new Card(Column(10, Grow{banner}, Padded(words, {6, 0, 6, 6})), 10);
}

QLayout* HomeScreen::MakeTiles() {
  auto* grid = new QGridLayout;
  grid->setSpacing(14);
  grid->setVerticalSpacing(10);
  for (int index = 0; index < std::ssize(link_.Shown<app::HomePage>().tiles); ++index) {
    const auto offer = [&link = link_, index] {
      return ItemOf(link.Shown<app::HomePage>().tiles, index);
    };
    grid->addWidget(buttons_.Follow(new Tile, offer), index / 3, index % 3);
    grid->setColumnStretch(index % 3, 1);
  }
  return grid;
}

}  // namespace qd::desktop
