#include "terminal/ui/screen.h"

#include <utility>

namespace qd::terminal {

void Append(Bindings& bindings, Bindings more) {
  for (Binding& binding : more) bindings.push_back(std::move(binding));
}

Point Direction(Key key) {
  const auto is = [key](Key arrow, Key letter) {
    return (key & ~key::shift) == arrow || key == letter || key == letter - 'a' + 'A' ? 1 : 0;
  };
  return {is(key::right, 'l') - is(key::left, 'h'), is(key::down, 'j') - is(key::up, 'k')};
}

void ScreenStack::Open(std::unique_ptr<Screen> screen) {
  open_.push_back(std::move(screen));
  changed_ = true;
}

void ScreenStack::Close(const Screen& screen) {
  for (std::size_t index = 0; index < open_.size(); ++index) {
    if (open_[index].get() == &screen) KeepOnly(index);
  }
}

void ScreenStack::KeepOnly(std::size_t count) {
  for (; open_.size() > count; open_.pop_back()) {
    open_.back()->Leave();
    closed_.push_back(std::move(open_.back()));
    changed_ = true;
  }
}

bool ScreenStack::Sweep() {
  closed_.clear();
  return std::exchange(changed_, false);
}

Binding BackKeys(ScreenStack& screens, const Screen& screen, std::string label) {
  return {
      {key::escape, 'q'}, "Esc", std::move(label), "Go back (also q)", [&screens, &screen](Key) {
        screens.Close(screen);
      }};
}

}  // namespace qd::terminal
