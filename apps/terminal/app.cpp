#include "terminal/app.h"

#include <fmt/core.h>

#include <algorithm>

#include "terminal/screens.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"
#include "terminal/ui/dialogs.h"

namespace qd::terminal {
namespace {

constexpr Duration doubleClickTime{400};

struct Opener {
  Context& context;

  void operator()(MenuStart /*start*/) const {}

  void operator()(SudokuStart& start) const {
    if (start.record) return BeginSudoku(context, std::move(*start.record));
    if (!start.resumeId.empty()) {
      return ResumeGame(context, store::GameKind::Sudoku, start.resumeId);
    }
    start.level ? NewSudoku(context, *start.level, start.seed) : OfferSudokus(context, start.seed);
  }

  void operator()(const ConnectFourStart& start) const {
    if (!start.resumeId.empty()) {
      return ResumeGame(context, store::GameKind::ConnectFour, start.resumeId);
    }
    connect4::Setup setup = start.setup;
    if (start.colourGiven && (setup.twoPlayers || (start.firstGiven && start.levelGiven))) {
      return BeginConnectFour(context, {setup});
    }
    const connect4::Setup last = context.store.LastSetup();
    if (!start.colourGiven) setup.colour = last.colour;
    if (!start.firstGiven) setup.computerStarts = last.computerStarts;
    if (!start.levelGiven) setup.level = last.level;
    OpenSetup(context, setup);
  }
};

void DrawTooSmall(Canvas& canvas, Size least) {
  const std::vector<std::string> lines =
      Wrap(fmt::format("Window too small\nIt needs {}x{}", least.width, least.height),
           canvas.Bounds().width);
  const Rect area =
      canvas.Bounds().Centred({canvas.Bounds().width, static_cast<int>(lines.size())});
  for (int row = 0; row < area.height; ++row) {
    canvas.Write(area.Row(row), lines[row], styles::strong, Align::Centre);
  }
}

}  // namespace

App::App(Surroundings surroundings, const Abilities& abilities, Start start)
    : context_(std::move(surroundings)), abilities_(abilities) {
  OpenHome(context_);
  std::visit(Opener{context_}, start);
  Update();
}

void App::Resize(Size size) {
  size_ = size;
  stale_ = true;
}

void App::Handle(const Event& event) {
  if (Done()) return;
  if (const auto* backdrop = std::get_if<Backdrop>(&event)) {
    abilities_.lightBackground = backdrop->light;
  } else if (!size_.Holds(Least())) {
    // No move is made unseen, but the way out stays open.
    if (event == Event(U'q')) context_.done = true;
  } else if (const auto* key = std::get_if<Key>(&event)) {
    OnKey(*key);
  } else if (const auto* pointer = std::get_if<Pointer>(&event)) {
    OnPointer(*pointer);
  } else if (const auto& pasted = std::get<Pasted>(event); !pasted.tooLong) {
    context_.screens.Top().Paste(pasted.text);
  } else {
    OpenText(context_.screens, "Cannot paste",
             {{fmt::format("A paste may be {} KiB long. To play from a collection, give its file "
                           "to 'quadrille sudoku play'.",
                           Pasted::longest / 1024)}});
  }
  Update();
}

std::optional<Duration> App::Update() {
  ScreenStack& screens = context_.screens;
  stale_ = true;
  for (;;) {
    std::optional<Duration> soonest;
    if (screens.Sweep()) {
      screenChangedSincePress_ = true;
      screens.Top().Refresh();
    }
    for (std::size_t index = 0; index < screens.Count(); ++index) {
      const std::optional<Duration> wait = screens.At(index).Update();
      if (wait) soonest = std::min(*wait, soonest.value_or(*wait));
    }
    for (const std::string& warning : std::exchange(context_.surroundings.warnings, {})) {
      OpenText(screens, "Warning", {{warning}});
    }
    if (!screens.Changed()) return soonest;
  }
}

const Canvas& App::Draw() {
  if (!std::exchange(stale_, false)) return page_;
  const Settings& settings = context_.settings;
  Abilities abilities = abilities_;
  abilities.unicode &= settings.unicode;
  if (settings.background != Background::Detect) {
    abilities.lightBackground = settings.background == Background::Light;
  }
  page_ = Page(size_, abilities);
  if (!size_.Holds(Least())) {
    DrawTooSmall(page_, Least());
    return page_;
  }
  for (std::size_t index = LowestShown(); index < context_.screens.Count(); ++index) {
    if (context_.screens.At(index).IsDialog()) page_.Fade();
    context_.screens.At(index).Draw(page_);
  }
  DrawKeyBar(page_, Keys(), context_.screens.Top().IsDialog() ? 0 : 2);
  return page_;
}

void App::Pause() {
  for (std::size_t index = 0; index < context_.screens.Count(); ++index) {
    context_.screens.At(index).Pause();
  }
  stale_ = true;
}

void App::OnKey(Key key) {
  if (context_.screens.Top().Intercept(key)) return;
  key = key::WithPlainDigit(key);
  for (const Binding& binding : Keys()) {
    if (binding.keys.find(key) != std::u32string::npos) return binding.run(key);
  }
}

void App::OnPointer(Pointer pointer) {
  if (pointer.kind == Pointer::Kind::Press) {
    const Duration now = context_.surroundings.now();
    const Point moved = pointer.at - std::exchange(lastPress_, pointer.at);
    const std::optional<Duration> before = std::exchange(lastPressTime_, now);
    pointer.again = before && now - *before < doubleClickTime && std::abs(moved.x) <= 1 &&
                    std::abs(moved.y) <= 1;
    // The second half of a double click is not meant for the screen that the first half opened.
    if (std::exchange(screenChangedSincePress_, false) && pointer.again) return;
  } else if (pointer.kind == Pointer::Kind::Drag && screenChangedSincePress_) {
    return;
  }
  Draw();
  page_.Dispatch(pointer);
}

Bindings App::Keys() {
  Screen& top = context_.screens.Top();
  Bindings bindings = top.Keys();
  if (!top.IsDialog()) {
    bindings.push_back({{'?', key::f1}, "?", "keys", {}, [this, &top](Key) {
                          OpenKeyHelp(context_.screens, top.Keys());
                        }});
  }
  return bindings;
}

std::size_t App::LowestShown() const {
  std::size_t index = context_.screens.Count() - 1;
  while (context_.screens.At(index).IsDialog()) --index;
  return index;
}

}  // namespace qd::terminal
