#include "terminal/dialog_popup.h"

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "terminal/key_map.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

using DialogKind = app::Dialog::Kind;
using FieldKind = app::Field::Kind;

constexpr Duration progressDelay{200};

/// The values that the arrow keys step through.
std::vector<app::FieldChoice> ValuesOf(const app::Field& field) {
  if (field.kind == FieldKind::Switch) return {{"on", Tr("On")}, {"off", Tr("Off")}};
  std::vector<app::FieldChoice> values = field.choices;
  for (int number = field.least; field.kind == FieldKind::Number && number <= field.most;
       ++number) {
    values.push_back({std::to_string(number), std::to_string(number)});
  }
  return values;
}

Paragraph ProgressOf(const app::Dialog& dialog, Duration now) {
  if (dialog.total <= 0) return {std::string(Spinner(now)), {Tone::Accent}};
  const std::int64_t done = std::min(dialog.done, dialog.total);
  return {fmt::format("{} {:3}%", Gauge(36, done, dialog.total), 100 * done / dialog.total),
          {Tone::Accent}};
}

}  // namespace

DialogPopup::DialogPopup(Context& context)
    : Popup({}, {}, {}, [&context] { context.app.Do({"dialog.close"}); }),
      context_(context),
      opened_(context.now) {
  DialogPopup::Update();
  picker_.Select(FirstSelection());
}

bool DialogPopup::Visible() const {
  return dialog_.kind != DialogKind::Progress || context_.now - opened_ >= progressDelay;
}

Bindings DialogPopup::Keys() {
  Bindings bindings;
  if (const app::Field* field = SelectedField(FieldKind::Text)) {
    const auto dropLast = [this, field](Key) {
      const std::string& text = field->value;
      if (!text.empty()) SetValue(*field, std::string(WholeCharacters(text, text.size() - 1)));
    };
    bindings = {
        {{key::enter},
         "",
         Undotted(dialog_.buttons.back().label),
         "",
         [this](Key) { context_.app.Do(dialog_.buttons.back().action); }},
        {{key::Ctrl('u')}, "", Tr("Clear"), "", [this, field](Key) { SetValue(*field, ""); }},
        {.keys = {key::backspace}, .run = dropLast}};
  }
  // A key that was typed ahead must not press Cancel.
  if (dialog_.kind == DialogKind::Progress)
    bindings = {{.keys = {key::enter, ' '}, .run = [](Key) {}}};
  Append(bindings, Popup::Keys());
  return bindings;
}

bool DialogPopup::Intercept(Key key) {
  const int before = std::exchange(typed_, 0);
  if (SelectedField(FieldKind::Text) != nullptr && key::IsText(key)) {
    Paste(Utf8(key));
    return true;
  }
  const app::Field* field = SelectedField(FieldKind::Number);
  const int digit = static_cast<int>(key::WithPlainDigit(key)) - '0';
  if (field == nullptr || digit < 0 || digit > 9) return false;
  typed_ = 10 * before + digit <= field->most ? 10 * before + digit : digit;
  if (typed_ >= field->least) SetValue(*field, std::to_string(typed_));
  return true;
}

void DialogPopup::Paste(const std::string& text) {
  if (const app::Field* field = SelectedField(FieldKind::Text)) {
    SetValue(*field, field->value + std::string(text == " " ? text : Trim(text)));
  }
}

std::optional<Duration> DialogPopup::Update() {
  dialog_ = *context_.app.GetDialog();
  title_ = dialog_.title;
  error_ = dialog_.error;
  text_.clear();
  if (!dialog_.text.empty()) text_.push_back({dialog_.text});
  if (dialog_.kind == DialogKind::Progress) {
    text_.push_back(ProgressOf(dialog_, context_.now));
    return Visible() ? spinnerStep : opened_ + progressDelay - context_.now;
  }
  std::vector<Item> items;
  Key number = '1';
  for (const app::Option& option : dialog_.options) {
    AddOffer(items, option.offer, number <= '9' ? number : 0);
    if (items.back().key == number) ++number;
  }
  fields_.clear();
  for (std::string_view section; const app::Field& field : dialog_.fields) {
    if (std::exchange(section, field.section) != field.section)
      items.push_back({.label = field.section});
    fields_.resize(items.size());
    fields_.push_back(&field);
    items.push_back(ItemFor(field));
  }
  if (!items.empty() && !dialog_.buttons.empty()) items.emplace_back();
  for (const app::Offer& button : dialog_.buttons) {
    // The key bar has that one.
    if (button.usage != "cancel") AddOffer(items, button, 0);
  }
  fields_.resize(items.size());
  picker_.SetItems(std::move(items));
  return std::nullopt;
}

void DialogPopup::AddOffer(std::vector<Item>& items, const app::Offer& offer, Key spare) {
  Key key = DialogKeyOf(dialog_.name, offer.usage);
  if (key == 0) key = spare;
  if (std::ranges::find(items, key, &Item::key) != items.end()) key = 0;
  items.push_back({.key = key,
                   .label = offer.usage.empty() ? offer.title : Undotted(offer.title),
                   .detail = offer.checked == true ? "✓" : "",
                   .choose = [this, action = offer.action] { context_.app.Do(action); },
                   .dim = !offer.enabled,
                   .description = offer.help});
}

Item DialogPopup::ItemFor(const app::Field& field) {
  Item item{
      .label = field.label, .detail = field.value, .note = field.detail, .dim = !field.enabled};
  if (field.kind == FieldKind::Text) {
    item.typed = true;
    item.choose = [] {};
    return item;
  }
  const std::vector<app::FieldChoice> values = ValuesOf(field);
  const auto present = std::ranges::find(values, field.value, &app::FieldChoice::value);
  if (present != values.end()) item.detail = present->title;
  item.adjust = [this, &field, values, index = present - values.begin()](int step) {
    SetValue(field, values[Cycled(index, step, std::ssize(values))].value);
  };
  return item;
}

int DialogPopup::FirstSelection() const {
  if (!dialog_.options.empty()) return dialog_.preferred;
  // Enter alone declines a question. A form with something to start may be taken as it stands.
  const bool declines = !dialog_.buttons.empty() && dialog_.buttons.front().usage == "no";
  const bool types = !dialog_.fields.empty() && dialog_.fields.front().kind == FieldKind::Text;
  return declines || types || dialog_.buttons.size() < 2 ? 0 : picker_.Wanted().height - 1;
}

const app::Field* DialogPopup::SelectedField(FieldKind kind) const {
  const app::Field* field = picker_.Selected() < 0 ? nullptr : fields_[picker_.Selected()];
  return field != nullptr && field->kind == kind ? field : nullptr;
}

void DialogPopup::SetValue(const app::Field& field, const std::string& value) {
  if (field.enabled) context_.app.Do(app::SetField(field.key, value));
}

}  // namespace qd::terminal
