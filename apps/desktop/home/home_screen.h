#pragma once

#include <QCoreApplication>

#include "desktop/shell/screen.h"

namespace qd::store {
struct Save;
}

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
    /// The game played last, or null.
    const store::Save* latest;
    QAction* newGame;
    Qt::Key continueKey;
  };

  QWidget* MakeCard(const Offer& offer);
  QLayout* MakeTiles(int saves);
};

}  // namespace qd::desktop
