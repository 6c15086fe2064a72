#pragma once

#include <optional>
#include <string_view>

#include "app/core/presenter.h"

namespace qd::app {

/// Every technique, easiest first, each with its definition and an example.
class Reference final : public Presenter {
 public:
  using Presenter::Presenter;

  /// Goes to a technique, by its number in the list or its name.
  void Select(std::string_view which);
  std::string_view Selected() const;

  void Enter() override { FindExample(); }
  void Reword() override;
  Page Present() const override;

 private:
  void FindExample();

  int selected_ = 0;
  std::optional<Diagram> example_;
  std::string exampleText_;
};

}  // namespace qd::app
