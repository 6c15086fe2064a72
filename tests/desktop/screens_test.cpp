#include <QAbstractButton>
#include <QListView>
#include <QMenu>
#include <QToolButton>
#include <set>

#include "desktop/desk.h"
#include "desktop/look/icons.h"
#include "desktop/shell/key_map.h"
#include "desktop/views/view_frame.h"
#include "languages/languages.h"
#include "support/pseudo_locale.h"

namespace qd::desktop {
namespace {

class Screens : public Desk {
 protected:
  /// Goes to every page and opens every kind of dialog, and looks at each.
  void Walk(const std::function<void()>& look) {
    const auto visit = [&](std::initializer_list<app::Action> actions) {
      for (const app::Action& action : actions) {
        Do(action.id, action.argument);
        window_->Link().Wait();
        Settle();
        SCOPED_TRACE(action.id);
        look();
      }
      Do("dialog.close");
    };
    PlayCross();
    visit({{"view.open", "box 1"}, {"hint.ask"}, {"bookmark.add"}, {"bookmark.list"}});
    visit({{"sudoku.print"}});
    visit({{"sudoku.cheat"}, {"sudoku.reveal"}});
    visit({{"history"}, {"history.open"}, {"replay.next"}, {"home"}, {"players"}});
    PlayFour({"opponent person", "columns 4", "rows 4"});
    visit({{"connect4.drop"}, {"connect4.verdicts"}, {"review.start"}, {"connect4.new"}});
    visit({{"scores"}, {"scores.show", "connect4"}, {"rules", "connect4"}, {"sudoku.new"}});
    visit({{"home"}, {"settings"}});
    for (const app::Offer& tile : std::vector(window_->Link().Shown<app::HomePage>().tiles))
      visit({tile.action});
  }
};

TEST_F(Screens, ShowNoWordThatBypassesTheCatalogue) {
  const test::PseudoLocale pseudo;
  Restart();
  Do("players", "1");
  Walk([this] {
    QString words = QString::fromStdString(Words());
    for (const QWidget* widget : window_->findChildren<QWidget*>()) {
      if (!widget->isVisible()) continue;
      words += '\n' + widget->accessibleName() + '\n' + widget->accessibleDescription();
      if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        words += '\n' + button->text();
    }
    EXPECT_THAT(test::UntranslatedWords(words.toStdString()), testing::IsEmpty());
  });
}

TEST_F(Screens, TakeOnAnotherLanguageInMidGame) {
  PlayCross();
  TearOff("box 1");
  Do("settings");
  const test::PseudoLocale pseudo;
  Do("dialog.set", "animations off");
  QString words = QString::fromStdString(DialogTitle().substr(0, 8));
  Do("dialog.close");
  ASSERT_EQ(Frames().size(), 1U);
  words += ' ' + QString::fromStdString(Words()) + Frames().front()->windowTitle();
  for (const QAction* action : window_->actions()) words += ' ' + action->text();
  for (const auto* button : window_->findChildren<QAbstractButton*>())
    words += ' ' + button->text();
  EXPECT_THAT(test::UntranslatedWords(words.toStdString()), testing::IsEmpty());
}

TEST_F(Screens, FitTheSmallestWindowAndHaveTheirIcons) {
  window_->resize(window_->minimumSize());
  Walk([this] {
    for (const QAbstractButton* button : window_->findChildren<QAbstractButton*>()) {
      if (!button->isVisible()) continue;
      const std::string name = button->text().toStdString();
      EXPECT_TRUE(button->icon().isNull() || IconNames().contains(button->icon().name())) << name;
      EXPECT_TRUE(button->parentWidget()->rect().contains(button->geometry())) << name;
    }
  });
}

TEST_F(Screens, HoldTheWordsOfTheirToolsInGerman) {
  UseLanguage("de");
  Restart();
  window_->resize(window_->minimumSize());
  EXPECT_NE(App().Describe("view.closeAll").title, "Close all views");
  Walk([this] {
    for (const QToolButton* tool : window_->findChildren<QToolButton*>()) {
      if (!tool->isVisible() || tool->toolButtonStyle() != Qt::ToolButtonTextUnderIcon) continue;
      EXPECT_LE(tool->fontMetrics().horizontalAdvance(tool->text()), tool->width())
          << tool->text().toStdString();
    }
  });
  UseLanguage("en");
}

TEST_F(Screens, HaveAMenuOfAllThatHasNoButton) {
  PlayCross();
  Key(Qt::Key_F10);
  QStringList items;
  for (const QAction* item : QApplication::activePopupWidget()->actions())
    items << item->text().section('\t', 0, 0);
  for (const auto* button : window_->findChildren<QAbstractButton*>()) {
    if (button->isVisible()) items << button->accessibleName();
  }
  for (const std::vector<app::Offer>& group : App().GetMenu()) {
    for (const app::Offer& offer : group) {
      // The panel has a button for each kind of view.
      const int expected = offer.action.id == "view.choose" ? 0 : 1;
      EXPECT_EQ(items.count(QString::fromStdString(offer.title)), expected) << offer.title;
    }
  }
  Key(Qt::Key_Escape);
}

TEST_F(Screens, BindEachKeyOnceAndOnlyToActionsThatExist) {
  KeyMap review = ConnectFourKeys();
  for (const KeyBinding& binding : ReviewKeys()) review.push_back(binding);
  for (const KeyMap& map : {HomeKeys(), SudokuKeys(), review, EntryKeys(), CalendarKeys(),
                            ReplayKeys(), ListKeys(), ReadingKeys()}) {
    std::set<QKeySequence> bound;
    for (const KeyBinding& binding : map) {
      if (binding.id.empty()) continue;
      EXPECT_TRUE(!App().Describe(binding.id).title.empty() || binding.effect != nullptr)
          << binding.id;
      for (const QKeySequence& key : binding.keys)
        EXPECT_TRUE(bound.insert(key).second) << binding.id;
    }
  }
}

TEST_F(Desk, TheSmallestWindowHasRoomForARacksWordsAndAReviewsMoves) {
  window_->resize(window_->minimumSize());
  const auto rackWidth = [this] {
    for (const QWidget* widget : window_->findChildren<QWidget*>()) {
      if (widget->isVisible() && widget->accessibleName() == "Connect Four board")
        return widget->width();
    }
    return 0;
  };
  PlayFour({"opponent person", "columns 4", "rows 4"});
  Do("connect4.drop");
  const int inGame = rackWidth();
  Do("review.start");
  EXPECT_GE(window_->CurrentScreen().findChild<QListView*>()->height(), 4 * 30);
  Do("connect4.analyse");
  ASSERT_EQ(App().GetPage().title, "Analysis");
  EXPECT_EQ(rackWidth(), inGame);
}

TEST_F(Desk, ALessonSaysWhatItsNumberIs) {
  Do("reference");
  EXPECT_THAT(Words(), testing::HasSubstr("Singles · difficulty rating 1.0"));
}

}  // namespace
}  // namespace qd::desktop
