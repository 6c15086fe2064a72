#pragma once

#include <QWidget>
#include <vector>

#include "app/pages/sudoku_page.h"

class QBoxLayout;

namespace qd::desktop {

class ActionButtons;
class AppLink;
class Label;

/// A variant's rules in words, under the sum of the selection and the combinations of the cage at
/// the cursor. Pointing at a rule lights its cells.
class RulesCard : public QWidget {
 public:
  RulesCard(AppLink& link, ActionButtons& buttons);

  /// Whether the puzzle has anything to put here.
  static bool Suits(const app::SudokuPage& page) {
    return !page.rules.empty() || !page.settersRules.empty();
  }
  void Refresh();

 private:
  class RuleRow;
  class SetChip;

  void ListRules(const app::SudokuPage& page);
  void ShowCage(const app::SudokuPage& page);

  AppLink& link_;
  QWidget* cage_;
  Label* heading_;
  std::vector<SetChip*> chips_;
  QBoxLayout* list_;
  std::vector<RuleRow*> rows_;
  Label* setters_;
  int generation_ = 0;
};

}  // namespace qd::desktop
