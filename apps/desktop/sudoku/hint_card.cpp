#include "desktop/sudoku/hint_card.h"

#include <QPainter>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"
#include "desktop/sudoku/input_controls.h"
#include "desktop/sudoku/pointing_label.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {

HintCard::HintCard(AppLink& link, ActionButtons& buttons, bool keypad)
    : link_(link),
      heading_(new Label(Label::Role::Heading)),
      place_(new Label(Label::Role::Caption)) {
  const auto point = [&link](const QString& cell) { link.Do({"hint.point", cell.toStdString()}); };
  text_ = new PointingLabel(point);
  reason_ = new PointingLabel(point);
  reason_->setFont(Font(15));
  auto* close = buttons.Follow(new IconButton({}, {}), Source(&app::HintCard::dismiss));
  close->setFixedSize(28, 28);
  heading_->setFixedHeight(28);
  Button* lesson = buttons.Push(Button::Kind::Plain, [&link] {
    const std::optional<app::HintCard>& hint = link.Shown<app::SudokuPage>().hint;
    return hint && hint->reason.empty() ? hint->lesson : std::nullopt;
  });
  lesson->setFixedHeight(30);
  QWidget* words =
      Scrolling(Column(4, text_, 6, place_, reason_, Row(0, lesson, Stretch{}), Stretch{}));
  // The button that goes on stands where Hint stood, so that one more click there enters no digit.
  QWidget* foot =
      Holding(Row(6, buttons.Follow(new IconButton({}, {}), Source(&app::HintCard::previous)),
                  buttons.Push(Button::Kind::Plain, Source(&app::HintCard::more)),
                  buttons.Push(Button::Kind::Plain, Source(&app::HintCard::next)),
                  buttons.Push(Button::Kind::Primary, Source(&app::HintCard::apply))));
  foot->setFixedHeight(38);
  QBoxLayout* content = Column(4, Row(0, 26, Grow{heading_}, close), Grow{words});
  if (keypad) content->addWidget(input_ = new InputControls(link, 0, InputControls::Shape::Wide));
  content->addWidget(foot);
  setLayout(Padded(content, {12, 6, 10, 10}));
}

ActionButtons::Source HintCard::Source(std::optional<app::Offer> app::HintCard::* which) const {
  return [&link = link_, which] {
    const std::optional<app::HintCard>& hint = link.Shown<app::SudokuPage>().hint;
    return hint ? *hint.*which : std::nullopt;
  };
}

void HintCard::Show(const std::optional<app::HintCard>& hint) {
  if (input_ != nullptr && hint) input_->Refresh();
  if (shown_ == hint) return;
  shown_ = hint;
  const app::HintCard card = hint.value_or(app::HintCard());
  heading_->setText(Text(card.heading));
  text_->setFont(card.next ? Font(15, QFont::DemiBold) : Font(14));
  text_->SetSpans(card.textSpans);
  place_->setText(Text(card.place));
  place_->setVisible(!card.place.empty());
  reason_->SetSpans(card.reasonSpans);
  if (input_ != nullptr) input_->setVisible(!card.next);
  Announce(this, Text(card.reason.empty() ? card.text : card.reason));
  update();
}

void HintCard::SetTerse(bool terse) {
  if (input_ != nullptr) input_->SetTerse(terse);
}

void HintCard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const Theme& theme = CurrentTheme();
  FillRounded(painter, rect(), 14, theme.Tint(theme.yellow, 0.09));
  StrokeRounded(painter, rect(), 14, theme.Tint(theme.hint, 0.6), 1);
  const bool warns = shown_ && shown_->kind == app::HintCard::Kind::FullButWrong;
  DrawIcon(painter, warns ? "warning" : "hint",
           Square({21, heading_->geometry().center().y() + 1.0}, 18), theme.hint);
}

}  // namespace qd::desktop
