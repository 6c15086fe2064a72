#include "app/core/presenter.h"

#include "app/core/arguments.h"
#include "app/core/core.h"

namespace qd::app {

void Presenter::GoBack() { core_.Back(); }

int ListPresenter::Select(std::string_view number) {
  const std::string current = std::to_string(selected_ + 1);
  selected_ = static_cast<int>(ReadIndex(number.empty() ? current : number, Count()));
  return selected_;
}

}  // namespace qd::app
