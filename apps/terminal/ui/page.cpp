#include "terminal/ui/page.h"

namespace qd::terminal {

void Page::OnClick(Rect area, std::function<void()> action) {
  OnPointer(area, [action = std::move(action)](const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::Press) action();
    return pointer.kind == Pointer::Kind::Press;
  });
}

void Page::OnWheel(Rect area, std::function<void(int)> action) {
  OnPointer(area, [action = std::move(action)](const Pointer& pointer) {
    const bool up = pointer.kind == Pointer::Kind::WheelUp;
    if (!up && pointer.kind != Pointer::Kind::WheelDown) return false;
    action(up ? -1 : 1);
    return true;
  });
}

void Page::Dispatch(const Pointer& pointer) const {
  for (auto spot = spots_.rbegin(); spot != spots_.rend(); ++spot) {
    if (spot->first.Has(pointer.at) && spot->second(pointer)) return;
  }
}

}  // namespace qd::terminal
