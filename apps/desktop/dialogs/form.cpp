#include "desktop/dialogs/form.h"

#include <QLineEdit>
#include <QMenu>
#include <algorithm>

#include "desktop/shell/action_buttons.h"
#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/choice.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/switch.h"

namespace qd::desktop {
namespace {

using FieldKind = app::Field::Kind;

/// More than these are chosen from a menu.
constexpr std::size_t mostChoicesAbreast = 10;

/// How many fields like this one fit in a line.
int AbreastOf(const app::Field& field) {
  if (field.kind == FieldKind::Number) return 3;
  std::size_t letters = 0;
  for (const app::FieldChoice& choice : field.choices) letters += choice.title.size() + 2;
  return field.kind == FieldKind::Choice && letters <= 20 ? 2 : 1;
}

int ChosenIndex(const app::Field& field) {
  return static_cast<int>(std::ranges::find(field.choices, field.value, &app::FieldChoice::value) -
                          field.choices.begin());
}

}  // namespace

Form::Form(AppLink& link, const std::vector<app::Field>& fields) : link_(link) {
  QBoxLayout* column = Column(0);
  QBoxLayout* line = nullptr;
  const app::Field* last = nullptr;
  for (const app::Field& field : fields) {
    const bool heads =
        !field.section.empty() && (last == nullptr || last->section != field.section);
    const bool alike = last != nullptr && last->kind == field.kind && !heads;
    if (!alike || line->count() >= std::min(AbreastOf(*last), AbreastOf(field))) {
      if (last != nullptr && !(alike && field.kind == FieldKind::Switch)) column->addSpacing(10);
      if (heads) Append(column, Column(0, new Label(Label::Role::Heading, Text(field.section)), 6));
      column->addLayout(line = Row(12));
    }
    line->addWidget(parts_.emplace_back(MakePart(field)).widget, 1);
    last = &field;
  }
  setLayout(column);
  Show(fields);
}

Form::Part Form::MakePart(const app::Field& field) {
  const auto set = [this, key = field.key](const std::string& value) {
    link_.Do(app::SetField(key, value));
  };
  if (field.kind == FieldKind::Switch) {
    auto* box = new Switch(Text(field.label), false, [set](bool on) { set(on ? "on" : "off"); });
    box->SetDetail(Text(field.detail));
    return {box, [box](const app::Field& now) { box->setChecked(now.value == "on"); }};
  }
  if (field.choices.size() > mostChoicesAbreast) {
    auto* button = new Button(Button::Kind::Plain, "choose", {});
    connect(button, &Button::clicked, this, [button, set, all = field.choices] {
      QMenu* menu = PassingMenu(button);
      for (const app::FieldChoice& choice : all) {
        menu->addAction(Text(choice.title), button, [set, value = choice.value] { set(value); });
      }
      menu->popup(button->mapToGlobal(QPoint(0, button->height())));
    });
    return Captioned({button, [button](const app::Field& now) {
                        SetPlainText(button, Text(now.choices.at(ChosenIndex(now)).title));
                        button->setAccessibleDescription(button->text());
                      }});
  }
  if (field.kind == FieldKind::Choice) {
    QStringList titles;
    for (const app::FieldChoice& choice : field.choices) titles << Text(choice.title);
    auto* choice =
        new Choice(titles, 0, [set, all = field.choices](int index) { set(all[index].value); });
    return Captioned({choice, [choice](const app::Field& now) { choice->Set(ChosenIndex(now)); }});
  }
  if (field.kind == FieldKind::Number) {
    auto* box = new SpinBox(field.least, field.most, Text(field.value).toInt(),
                            [set](int value) { set(std::to_string(value)); });
    box->setMaximumWidth(180);
    return Captioned({box, [box](const app::Field& now) {
                        const int value = Text(now.value).toInt();
                        if (box->value() != value) box->setValue(value);
                      }});
  }
  QLineEdit* edit = TextField({});
  connect(edit, &QLineEdit::textEdited, this,
          [set](const QString& text) { set(text.toStdString()); });
  return Captioned({edit, [edit](const app::Field& now) {
                      if (edit->text() != Text(now.value)) edit->setText(Text(now.value));
                    }});
}

Form::Part Form::Captioned(Part control) {
  auto* caption = new Label(Label::Role::Caption);
  auto* detail = new Label(Label::Role::Note);
  QWidget* whole = Holding(Column(6, caption, control.widget, detail));
  return {whole, [caption, detail, control = std::move(control)](const app::Field& field) {
            caption->setText(Text(field.label));
            detail->setText(OwnText(field.detail));
            detail->setVisible(!field.detail.empty());
            control.widget->setAccessibleName(caption->text());
            control.show(field);
          }};
}

void Form::Show(const std::vector<app::Field>& fields) {
  for (std::size_t index = 0; index < parts_.size(); ++index) {
    parts_[index].widget->setEnabled(fields[index].enabled);
    parts_[index].show(fields[index]);
  }
}

void Form::FocusFirstText() {
  auto* edit = parts_.front().widget->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
  if (edit == nullptr) return;
  edit->selectAll();
  edit->setFocus();
}

}  // namespace qd::desktop
