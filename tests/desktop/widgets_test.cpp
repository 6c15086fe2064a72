#include <gmock/gmock.h>

#include <QAccessible>
#include <QAction>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

#include "desktop/look/theme.h"
#include "desktop/widgets/button.h"
#include "desktop/widgets/choice.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/dialog.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/row_list.h"
#include "desktop/widgets/switch.h"
#include "desktop/widgets/tile.h"

namespace qd::desktop {
namespace {

/// A window with nothing in it but the widgets under test.
class Widgets : public testing::Test {
 protected:
  Widgets() {
    ApplyTheme(ThemeKind::Light);
    window_.setLayout(column_);
    window_.resize(600, 500);
    window_.show();
    window_.activateWindow();
  }

  template <typename Widget>
  Widget* Add(Widget* widget) {
    column_->addWidget(widget);
    QApplication::processEvents();
    return widget;
  }

  static void Strike(Qt::Key key) {
    QApplication::processEvents();
    QTest::keyClick(QApplication::focusWidget(), key);
  }

  QWidget window_;
  QBoxLayout* column_ = Column(0);
};

TEST_F(Widgets, EveryKindOfButtonIsPressedByAClickAndByEnter) {
  int presses = 0;
  const std::array<QAbstractButton*, 4> buttons = {new Button(Button::Kind::Plain, "undo", "Undo"),
                                                   new ToolButton("undo", "Undo"),
                                                   new IconButton("undo", "Undo"), new Tile};
  for (QAbstractButton* button : buttons) {
    QObject::connect(button, &QAbstractButton::clicked, [&presses] { ++presses; });
    QTest::mouseClick(Add(button), Qt::LeftButton);
    QTest::keyClick(button, Qt::Key_Return);
  }
  EXPECT_EQ(presses, 8);
}

TEST_F(Widgets, AnAmpersandInAButtonIsText) {
  auto* button = Add(new Button(Button::Kind::Plain, {}, "Tom &Jerry"));
  EXPECT_TRUE(button->shortcut().isEmpty());
  EXPECT_EQ(QAccessible::queryAccessibleInterface(button)->text(QAccessible::Name), "Tom &Jerry");
}

TEST_F(Widgets, AButtonThatOpensAMenuDoesNotStayShaded) {
  QMenu menu;
  menu.addAction("Row 1");
  auto* button = Add(new Button(Button::Kind::Plain, {}, "Row", [&menu] { menu.popup({}); }));
  button->setAttribute(Qt::WA_UnderMouse);
  QTest::mouseClick(button, Qt::LeftButton);
  menu.close();
  EXPECT_EQ(button->grab().toImage().pixelColor(12, 12), CurrentTheme().control);
}

TEST_F(Widgets, ASwitchAndAChoiceTellOnlyOfThePlayersChanges) {
  std::vector<int> heard;
  auto* toggle = Add(new Switch("Clock", true, [&heard](bool on) { heard.push_back(on); }));
  auto* choice = Add(new Choice({"A", "B", "C"}, 0, [&heard](int at) { heard.push_back(at); }));
  QTest::mouseClick(toggle, Qt::LeftButton, {}, {toggle->width() - 20, 10});
  toggle->setChecked(true);
  choice->Set(1);
  QAbstractButton* last = choice->findChildren<QAbstractButton*>().last();
  last->click();
  last->click();
  EXPECT_THAT(heard, testing::ElementsAre(0, 2, 2));
  EXPECT_TRUE(last->isChecked());
}

TEST_F(Widgets, ADialogTakesTheNearestNumberToWhatWasTyped) {
  auto* dialog = new Dialog(&window_, "Board");
  auto* spin = new SpinBox(4, 20, 7);
  dialog->Body()->addWidget(spin);
  int taken = 0;
  Button* play = dialog->AddButton(Button::Kind::Primary, "Play");
  QObject::connect(dialog, &QDialog::accepted, [&] { taken = spin->value(); });
  QApplication::processEvents();
  spin->setFocus();
  spin->selectAll();
  QTest::keyClicks(spin, "x1");
  QTest::mouseClick(play, Qt::LeftButton);
  EXPECT_EQ(taken, 4);
}

TEST_F(Widgets, ASwitchGrowsToWrapItsDetail) {
  auto* toggle = Add(new Switch("Clock"));
  column_->addStretch(1);
  toggle->SetDetail("Short");
  QApplication::processEvents();
  const int low = toggle->height();
  toggle->SetDetail(QString("many words ").repeated(20));
  QApplication::processEvents();
  EXPECT_GE(toggle->height(), low + 2 * QFontMetrics(Font(12)).height());
}

TEST_F(Widgets, ADialogWithRoomForItsWordsDoesNotScroll) {
  // Some of these wrap to one more line only beside a scroll bar.
  for (int words = 50; words < 150; ++words) {
    auto* dialog = new Dialog(&window_, "Solved", 500);
    auto* text = new Label(Label::Role::Body, "One\nTwo\nThree\n" + QString("i ").repeated(words));
    auto* area = static_cast<QScrollArea*>(Scrolling(Column(0, 110, text)));
    dialog->Body()->addLayout(Row(0, Grow{area}));
    dialog->AddButton(Button::Kind::Primary, "OK");
    for (int round = 0; round < 8; ++round) QApplication::sendPostedEvents();
    EXPECT_EQ(area->verticalScrollBar()->maximum(), 0) << words;
    EXPECT_EQ(text->visibleRegion().boundingRect().height(), text->heightForWidth(text->width()));
  }
}

TEST_F(Widgets, AGallerysCardsShareItsWidth) {
  auto* list = Add(new RowList("Kinds", 100));
  list->ShowAsGallery(160);
  list->SetRows(30, [](int /*row*/) { return ListRow(); });
  for (const int width : {600, 500, 640}) {
    window_.resize(width, 500);
    QApplication::processEvents();
    const QRect third = list->visualRect(list->model()->index(2, 0));
    EXPECT_NEAR(third.right(), list->viewport()->width(), 16) << width;
  }
}

TEST_F(Widgets, AProgressBarFillsAsFarAsItsValue) {
  auto* bar = Add(new ProgressBar("Importing"));
  bar->setRange(0, 10);
  bar->setValue(4);
  const QImage image = bar->grab().toImage();
  EXPECT_EQ(image.pixelColor(image.width() * 38 / 100, 3), CurrentTheme().accent);
  EXPECT_EQ(image.pixelColor(image.width() * 42 / 100, 3), CurrentTheme().control);
}

TEST_F(Widgets, ADialogEndsOnceAndGivesTheKeyboardBack) {
  QLineEdit* field = Add(TextField("Name"));
  field->setFocus();
  std::vector<int> results;
  const auto open = [&] {
    auto* dialog = new Dialog(&window_, "Question");
    dialog->AddButton(Button::Kind::Primary, "Yes");
    QObject::connect(dialog, &QDialog::finished, [&](int result) { results.push_back(result); });
    return QPointer(dialog);
  };
  const QPointer<Dialog> replaced = open();
  open();
  Strike(Qt::Key_Return);
  open();
  Strike(Qt::Key_Escape);
  EXPECT_THAT(results,
              testing::ElementsAre(QDialog::Rejected, QDialog::Accepted, QDialog::Rejected));
  EXPECT_TRUE(field->hasFocus());
  QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  EXPECT_TRUE(replaced.isNull());
}

}  // namespace
}  // namespace qd::desktop
