#pragma once

#include "desktop/shell/screen.h"

namespace qd::desktop {

class DiagramView;
class RowList;

/// The techniques, each with its lesson, a worked example, and a position to practise on.
class ReferenceScreen : public Screen {
 public:
  explicit ReferenceScreen(AppLink& link);

 protected:
  void Show() override;

 private:
  RowList* list_;
  Label* family_;
  Label* name_;
  Label* lesson_;
  Label* reasons_;
  DiagramView* board_;
};

}  // namespace qd::desktop
