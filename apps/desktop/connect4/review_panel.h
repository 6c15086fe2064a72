#pragma once

#include <QWidget>

#include "app/pages/connect_four_page.h"

namespace qd::desktop {

class ActionButtons;
class AppLink;
class Label;
class RowList;

/// The review of a game: its graph, each move's grade, and the means to step through it.
class ReviewPanel : public QWidget {
 public:
  ReviewPanel(AppLink& link, ActionButtons& buttons);

  void Show(const app::ConnectFourPage& page);

 private:
  class Graph;

  Label* heading_;
  Label* text_;
  Label* key_;
  Graph* graph_;
  RowList* moves_;
  /// The graph of the review that the list shows.
  std::vector<double> listed_;
};

}  // namespace qd::desktop
