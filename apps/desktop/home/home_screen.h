#pragma once

#include <QCoreApplication>

#include "desktop/shell/screen.h"
#include "store/game_kind.h"

namespace qd::desktop {

/// The first screen: each game to continue or begin, and the way to everything else.
class HomeScreen : public Screen {
  Q_DECLARE_TR_FUNCTIONS(HomeScreen)

 public:
  explicit HomeScreen(Shell& shell);

 private:
  /// What a game's card is made of.
  struct Offer {
    QString title;
    QString tagline;
    QWidget* picture;
    store::GameKind kind;
    QAction* newGame;
    Qt::Key continueKey;
  };

  QWidget* MakeCard(const Offer& offer);
  QLayout* MakeTiles();
};

}  // namespace qd::desktop
