#include "terminal/shell.h"

#include <algorithm>

#include "common/translate.h"
#include "terminal/key_map.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

constexpr Duration doubleClickTime{400};

void DrawTooSmall(Canvas& canvas, Size least) {
  const int width = canvas.Bounds().width;
  const std::vector<std::string> lines =
      Wrap(Tr("Window too small\nIt needs {columns}x{rows}", Arg("columns", least.width),
              Arg("rows", least.height)),
           width);
  const Rect area = canvas.Bounds().Centred({width, static_cast<int>(lines.size())});
  for (int row = 0; row < area.height; ++row) {
    canvas.Write(area.Row(row), lines[row], styles::strong, Align::Centre);
  }
}

std::string NamesOfKeys(const Binding& binding) {
  if (!binding.name.empty()) return binding.name;
  std::string names;
  for (const Key key : binding.keys.substr(0, 3))
    names += (names.empty() ? "" : " ") + KeyName(key);
  return names;
}

/// An action's key, unless the page has another use for it.
Key MenuKeyOf(const std::string& id, const Bindings& ofPage) {
  const Key key = ListedKeyOf(id);
  const Binding* binding = BindingOf(ofPage, key);
  return binding != nullptr && binding->action == id ? key : 0;
}

}  // namespace

Shell::Shell(app::App& app, TimeSource now) : context_{app}, app_(app), now_(std::move(now)) {
  Update();
}

void Shell::Resize(Size size) {
  context_.size = size;
  Update();
}

void Shell::Handle(const Event& event) {
  if (app_.Done()) return;
  if (const auto* backdrop = std::get_if<Backdrop>(&event)) {
    abilities_.lightBackground = backdrop->light;
  } else if (!Fits()) {
    // No move is made unseen, but the way out stays open.
    if (event == Event(U'q')) app_.Do({"quit"});
  } else if (const auto* key = std::get_if<Key>(&event)) {
    OnKey(*key);
  } else if (const auto* pointer = std::get_if<Pointer>(&event)) {
    OnPointer(*pointer);
  } else if (const auto& pasted = std::get<Pasted>(event); !pasted.tooLong) {
    Top().Paste(pasted.text);
  } else {
    OpenPopup(Tr("Cannot paste"), {{Tr("A paste may be {size} KiB long. To open a file, press O.",
                                       Arg("size", Pasted::longest / 1024))}});
  }
  Update();
}

Duration Shell::Update() {
  using namespace std::chrono_literals;
  stale_ = true;
  keys_.reset();
  context_.now = now_();
  if (std::exchange(lastTick_, context_.now) / 1s != context_.now / 1s) app_.Tick();
  FollowPage();
  // Without a clock to show, only the date and the retries of saving need a tick.
  Duration wait = page_->Update().value_or(app_.Saving() ? 60s : 1s);
  if (std::exchange(popupEnded_, false)) {
    popup_.reset();
    screenChangedSincePress_ = true;
  }
  app_.SetHidden(popup_ != nullptr || !Fits());
  FollowDialog();
  if (dialog_) wait = std::min(wait, dialog_->Update().value_or(wait));
  return wait;
}

const Canvas& Shell::Draw() {
  if (!std::exchange(stale_, false)) return surface_;
  Abilities abilities = abilities_;
  abilities.unicode &= app_.IsOn("terminal.unicode");
  if (const std::string& background = app_.Setting("terminal.background"); background != "detect") {
    abilities.lightBackground = background == "light";
  }
  surface_ = Surface(context_.size, abilities);
  if (!Fits()) {
    DrawTooSmall(surface_, page_->Least());
    return surface_;
  }
  page_->Draw(surface_);
  if (dialog_ && !dialog_->Visible()) {
    DrawKeyBar(surface_, PageKeys());
    return surface_;
  }
  if (dialog_) dialog_->Draw(surface_);
  if (popup_) popup_->Draw(surface_);
  // Drawing finds out whether a text needs the keys that scroll it.
  keys_.reset();
  DrawKeyBar(surface_, Keys());
  return surface_;
}

void Shell::Suspend() {
  page_->Suspend();
  Update();
}

const Bindings& Shell::Keys() {
  if (!keys_) keys_ = &Top() == page_.get() ? PageKeys() : Top().Keys();
  return *keys_;
}

void Shell::OnKey(Key key) {
  context_.messageRead = app_.GetMessage().serial;
  if (Top().Intercept(key)) return;
  key = key::WithPlainDigit(key);
  if (const Binding* binding = BindingOf(Keys(), key)) binding->run(key);
}

void Shell::OnPointer(Pointer pointer) {
  if (dialog_ && !dialog_->Visible()) return;
  Draw();
  if (pointer.kind == Pointer::Kind::Press) {
    const Point moved = pointer.at - std::exchange(lastPress_, pointer.at);
    const std::optional<Duration> before = std::exchange(lastPressTime_, now_());
    pointer.again = before && now_() - *before < doubleClickTime && std::abs(moved.x) <= 1 &&
                    std::abs(moved.y) <= 1;
    // The second half of a double click is not meant for the screen that the first half opened.
    if (std::exchange(screenChangedSincePress_, false) && pointer.again) return;
    context_.messageRead = app_.GetMessage().serial;
  } else if (pointer.kind == Pointer::Kind::Drag && screenChangedSincePress_) {
    return;
  }
  surface_.Dispatch(pointer);
}

Bindings Shell::PageKeys() {
  Bindings bindings = page_->Keys();
  Bindings more;
  for (const std::vector<app::Offer>& group : page_->GetMenu()) {
    for (const app::Offer& offer : group) more.push_back(page_->Bind(offer));
  }
  more.push_back({U"m", "", Tr("Menu"), Tr("The menu: all that can be done here"),
                  [this](Key) { OpenMenu(); }, true});
  if (!std::holds_alternative<app::HomePage>(app_.GetPage().content)) {
    more.push_back(page_->BindInBar("back"));
    more.back().pinned = true;
  }
  more.push_back({{'?', key::f1}, "", Tr("Keys"), "", [this](Key) { OpenKeyHelp(); }, true});
  Append(bindings, std::move(more));
  return bindings;
}

void Shell::OpenMenu() {
  const Bindings ofPage = PageKeys();
  std::vector<Item> items;
  for (const std::vector<app::Offer>& group : page_->GetMenu()) {
    if (!items.empty()) items.emplace_back();
    for (const app::Offer& offer : group) {
      items.push_back({.key = MenuKeyOf(offer.action.id, ofPage),
                       .label = Undotted(offer.title),
                       .detail = offer.checked == true ? "✓" : "",
                       .choose =
                           [this, action = offer.action] {
                             popupEnded_ = true;
                             page_->Do(action);
                           },
                       .note = offer.help,
                       .dim = !offer.enabled});
    }
  }
  OpenPopup(Tr("Menu"), {}, std::move(items));
}

void Shell::OpenKeyHelp() {
  std::vector<Paragraph> text;
  for (const Binding& binding : PageKeys()) {
    if (!binding.help.empty()) text.push_back({binding.help, {}, NamesOfKeys(binding)});
  }
  text.push_back({Tr("Suspend to the shell; the clock stops"), {}, KeyName(key::Ctrl('z'))});
  text.push_back(
      {Tr("Quit at once; moves are saved as you make them"), {}, KeyName(key::Ctrl('c'))});
  OpenPopup(Tr("Keys"), std::move(text));
}

void Shell::OpenPopup(std::string title, std::vector<Paragraph> text, std::vector<Item> items) {
  popup_ = std::make_unique<Popup>(std::move(title), std::move(text), std::move(items),
                                   [this] { popupEnded_ = true; });
  screenChangedSincePress_ = true;
}

void Shell::FollowPage() {
  const app::Page& page = app_.GetPage();
  if (std::exchange(pageSerial_, page.serial) == page.serial && page_) return;
  page_ =
      std::visit([this](const auto& shown) { return ScreenFor(context_, shown); }, page.content);
  popupEnded_ = true;
}

void Shell::FollowDialog() {
  const app::Dialog* dialog = app_.GetDialog();
  if (dialog == nullptr ? dialog_ == nullptr : dialog_ && dialog_->Serial() == dialog->serial)
    return;
  dialog_ = dialog == nullptr ? nullptr : std::make_unique<DialogPopup>(context_);
  popup_.reset();
  screenChangedSincePress_ = true;
}

Screen& Shell::Top() {
  if (popup_) return *popup_;
  if (dialog_) return *dialog_;
  return *page_;
}

}  // namespace qd::terminal
