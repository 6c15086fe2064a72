#pragma once

#include <string>

#include "cli/play/plain_page.h"

namespace qd::cli {

/// Every page that is not a game in play: a heading on arrival, and a body whenever that changes.
class PlainReading final : public PlainPage {
 public:
  using PlainPage::PlainPage;

  bool Report(bool arrived) override;
  std::optional<app::Action> Shorthand(const Request& request) const override;

 private:
  std::string body_;
};

}  // namespace qd::cli
