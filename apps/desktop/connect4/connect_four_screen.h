#pragma once

#include <QCoreApplication>

#include "connect4/game/controller.h"
#include "desktop/shell/screen.h"

class QStackedLayout;

namespace qd::desktop {

class Button;
class Label;
class RackView;
class ReviewPanel;

/// A game of Connect Four, and its review.
class ConnectFourScreen : public Screen {
  Q_DECLARE_TR_FUNCTIONS(ConnectFourScreen)

 public:
  explicit ConnectFourScreen(Shell& shell);
  ~ConnectFourScreen() override;

  /// Takes up the game that was just begun or resumed.
  void Enter();
  void Leave() override;
  /// Starts a game from pasted moves, such as `4453`.
  void Paste(const QString& text) override;
  std::vector<KeyHelp> OtherKeys() const override;

  connect4::Game& GetGame() { return game_; }
  const connect4::Controller& GetController() const { return controller_; }
  RackView& Rack() const { return *rack_; }

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QAction* Add(const QString& text, const QList<QKeySequence>& keys, std::function<void()> act);
  QWidget* MakePlayPanel();
  QWidget* MakeReviewPanel();
  QWidget* MakeMenuButton();
  void Choose(int column);
  void PlayFrom(const connect4::Board& position);
  void Poll();
  void Refresh();
  QString Advice() const;

  connect4::Game game_;
  connect4::Controller controller_;
  RackView* rack_;
  Label* subtitle_;
  Label* status_;
  Label* advice_;
  QWidget* moves_;
  QWidget* players_ = nullptr;
  Button* again_ = nullptr;
  ReviewPanel* review_ = nullptr;
  QStackedLayout* panels_;
  QAction* undo_ = nullptr;
  QAction* redo_ = nullptr;
  QAction* hint_ = nullptr;
  QAction* verdicts_ = nullptr;
  QAction* startReview_ = nullptr;
  QAction* playOn_ = nullptr;
  QAction* newGame_ = nullptr;
  /// Whether it is in sight. Out of sight the computer does not move.
  bool entered_ = false;
  Subscription changes_;
};

}  // namespace qd::desktop
