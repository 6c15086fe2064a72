#pragma once

#include <string>
#include <variant>

#include "app/pages/connect_four_page.h"
#include "app/pages/course_pages.h"
#include "app/pages/home_page.h"
#include "app/pages/record_pages.h"
#include "app/pages/replay_page.h"
#include "app/pages/study_pages.h"
#include "app/pages/sudoku_page.h"

namespace qd::app {

/// What fills the window, as plain values.
struct Page {
  using Content =
      std::variant<HomePage, SudokuPage, ConnectFourPage, EntryPage, ReferencePage, ReplayPage,
                   RulesPage, ListPage, CalendarPage, ScoresPage, CoursePage, StudyPage>;

  std::string title;
  /// It may hold someone's own text.
  std::string subtitle;
  Content content;
  /// Changes whenever the player comes to a page, even one of the same type.
  int serial = 0;
};

}  // namespace qd::app
