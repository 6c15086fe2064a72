#pragma once

#include "cli/play/plain_page.h"

namespace qd::cli {

/// Connect Four, a move a line.
class PlainConnectFour final : public PlainPage {
 public:
  using PlainPage::PlainPage;

  /// Lets the computer move, too.
  bool Report(bool arrived) override;
  std::vector<Query> Queries() const override;
  bool Answer(const Request& request) override;
  std::optional<app::Action> Shorthand(const Request& request) const override;
  void Follow(const app::Action& action) override;
  bool Ended() const override { return Shown().board.IsOver(); }

 private:
  const app::ConnectFourPage& Shown() const {
    return std::get<app::ConnectFourPage>(app_.GetPage().content);
  }
  void ShowBoard();
  void ShowMarks();
  void ComputerTurn();
  void ShowVerdicts();
  void ShowReview();

  int generation_ = 0;
  std::vector<int> moves_;
};

}  // namespace qd::cli
