#include "desktop/sudoku/rules_card.h"

#include <QGridLayout>
#include <QPainter>
#include <QStyleOption>

#include "desktop/look/button_painter.h"
#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/scene/painter.h"
#include "desktop/shell/action_buttons.h"
#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "sudoku/rules/rule.h"

namespace qd::desktop {
namespace {

constexpr int chipColumns = 4;
constexpr int chipRows = 3;

}  // namespace

/// A combination of a cage, which a click strikes out.
class RulesCard::SetChip : public Button {
 public:
  explicit SetChip(AppLink& link)
      : Button(Kind::Plain, {}, {}, [this, &link] { link.Do(offer_.action); }) {
    setFixedHeight(24);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }

  void Show(const std::optional<app::Offer>& offer) {
    setVisible(offer.has_value());
    if (!offer || std::exchange(offer_, *offer) == *offer) return;
    setAccessibleName(Text(offer_.title));
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QStyleOptionButton option;
    initStyleOption(&option);
    QPainter painter(this);
    DrawGround(painter, option, GroundOf(option));
    const bool struck = offer_.checked == true;
    QFont font = Font(offer_.label.size() > 6 ? 11 : 13, QFont::Medium);
    font.setStrikeOut(struck);
    painter.setFont(font);
    painter.setPen(struck ? CurrentTheme().muted : CurrentTheme().accent);
    painter.drawText(rect(), Qt::AlignCenter, Text(offer_.label));
  }

 private:
  app::Offer offer_;
};

/// A rule with the example of its mark. The pointer or the keyboard on it lights its cells.
class RulesCard::RuleRow : public QWidget {
 public:
  RuleRow(AppLink& link, const app::RuleNote& note) : link_(link), light_(note.light) {
    const sudoku::variants::Rule* rule = sudoku::variants::FindRule(note.rule);
    auto* key = new Canvas([rule](QPainter& painter, const QRectF& box) {
      scene::Scene scene;
      if (rule != nullptr) sudoku::DrawRuleKey(scene, ToScene(box).Inset(1), *rule);
      Paint(painter, scene);
    });
    key->setFixedSize(46, 24);
    auto* text = new Label(Label::Role::Body, Text(note.text));
    text->setFont(Font(12));
    QBoxLayout* row = Row(8, Grow{text});
    using enum sudoku::variants::Shape;
    if (rule != nullptr && rule->shape != Flag && rule->shape != Negative) {
      row->insertWidget(0, key, 0, Qt::AlignTop);
    } else {
      delete key;
    }
    setLayout(Padded(row, {5, 3, 3, 3}));
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(Text(note.title));
    setAccessibleDescription(text->text());
  }

  void SetBroken(bool broken) {
    if (std::exchange(broken_, broken) != broken) update();
  }

 protected:
  bool event(QEvent* event) override {
    const QEvent::Type type = event->type();
    const bool comes = type == QEvent::Enter || type == QEvent::FocusIn;
    if (comes || type == QEvent::Leave || type == QEvent::FocusOut) {
      // Not at once, since these also come while the window is being rearranged.
      QMetaObject::invokeMethod(
          this, [this, comes] { link_.Do(comes ? light_ : app::Action{light_.id}); },
          Qt::QueuedConnection);
      update();
    }
    return QWidget::event(event);
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& theme = CurrentTheme();
    QPainter painter(this);
    if (underMouse() || hasFocus()) FillRounded(painter, rect(), 6, theme.Tint(theme.good, 0.14));
    if (hasFocus()) StrokeRounded(painter, rect(), 6, theme.accent, 2);
    if (broken_) StrokeRounded(painter, rect(), 6, theme.bad, 2);
  }

 private:
  AppLink& link_;
  app::Action light_;
  bool broken_ = false;
};

RulesCard::RulesCard(AppLink& link, ActionButtons& buttons)
    : link_(link),
      heading_(new Label(Label::Role::Caption)),
      list_(Column(2)),
      setters_(new Label(Label::Role::Body)) {
  auto* chips = new QGridLayout;
  chips->setSpacing(3);
  for (int index = 0; index < chipColumns * chipRows; ++index) {
    chips->addWidget(chips_.emplace_back(new SetChip(link)), index / chipColumns,
                     index % chipColumns);
    chips->setColumnStretch(index % chipColumns, 1);
  }
  cage_ = Holding(Column(4, heading_, chips, 4));
  setters_->setFont(Font(12));
  setters_->setContentsMargins(5, 3, 3, 3);
  Button* shapes = buttons.Push(Button::Kind::Plain, [&link] {
    const app::Offer offer = link->Describe("sudoku.shapes");
    return offer.enabled ? std::optional(offer) : std::nullopt;
  });
  QBoxLayout* content =
      Column(2, cage_, list_, setters_, 4, Row(6, shapes, buttons.Plain("view.choose")), Stretch{});
  setLayout(Column(0, new Card(Column(0, Scrolling(content)), 8)));
  setAccessibleName(QTr("Rules"));
}

void RulesCard::Refresh() {
  const auto& page = link_.Shown<app::SudokuPage>();
  if (std::exchange(generation_, page.generation) != page.generation) ListRules(page);
  for (std::size_t index = 0; index < std::min(rows_.size(), page.rules.size()); ++index) {
    rows_[index]->SetBroken(page.rules[index].broken);
  }
  ShowCage(page);
}

void RulesCard::ListRules(const app::SudokuPage& page) {
  for (RuleRow* row : std::exchange(rows_, {})) {
    row->hide();
    row->deleteLater();
  }
  for (const app::RuleNote& note : page.rules) rows_.push_back(new RuleRow(link_, note));
  // The first is the rule that everyone knows. It goes last, where a small card hides it.
  for (std::size_t index = 1; index <= rows_.size(); ++index)
    list_->addWidget(rows_[index % rows_.size()]);
  setters_->setText(OwnLines(page.settersRules));
  setters_->setVisible(!page.settersRules.empty());
}

void RulesCard::ShowCage(const app::SudokuPage& page) {
  const app::CageCard cage = page.cage.value_or(app::CageCard());
  QStringList parts{Text(page.sumText), Text(cage.heading), Text(cage.note)};
  parts.removeAll(QString());
  heading_->setText(parts.join(" · "));
  for (std::size_t index = 0; index < chips_.size(); ++index)
    chips_[index]->Show(ItemOf(cage.sets, index));
  cage_->setVisible(!parts.empty());
}

}  // namespace qd::desktop
