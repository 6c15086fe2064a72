#pragma once

#include <map>

#include "cli/play/plain_page.h"
#include "cli/play/text_view.h"

namespace qd::cli {

/// Sudoku, a command a line.
class PlainSudoku final : public PlainPage {
 public:
  using PlainPage::PlainPage;

  bool Report(bool arrived) override;
  std::vector<Query> Queries() const override;
  bool Answer(const Request& request) override;
  std::optional<app::Action> Shorthand(const Request& request) const override;
  void Follow(const app::Action& action) override;
  bool Ended() const override { return Shown().solved; }

 private:
  const app::SudokuPage& Shown() const { return std::get<app::SudokuPage>(app_.GetPage().content); }
  void ReportViews();
  void ListRules();
  void GiveHint();
  void ListBookmarks();

  std::map<int, TextView> views_;
  std::optional<app::HintCard> toldHint_;
  std::int64_t shownRevision_ = -1;
};

}  // namespace qd::cli
