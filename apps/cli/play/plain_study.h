#pragma once

#include <string>

#include "cli/play/plain_page.h"

namespace qd::cli {

/// A slide, a drill, a puzzle or a line of play. Each of its buttons is a word to type.
class PlainStudy final : public PlainPage {
 public:
  using PlainPage::PlainPage;

  bool Report(bool arrived) override;
  std::optional<app::Action> Shorthand(const Request& request) const override;
  bool Claims(const Request& request) const override { return ButtonFor(request).has_value(); }

 private:
  const app::StudyPage& Shown() const { return std::get<app::StudyPage>(app_.GetPage().content); }
  std::optional<app::Action> ButtonFor(const Request& request) const;

  std::string board_;
  std::string words_;
};

}  // namespace qd::cli
