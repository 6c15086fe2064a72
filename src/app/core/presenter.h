#pragma once

#include <cstdint>

#include "app/page.h"

namespace qd::app {

class Core;

/// Where the player is: a bit each, so that an action can belong to several.
enum Place : std::uint16_t {
  AtHome = 1 << 0,
  AtSudoku = 1 << 1,
  AtConnectFour = 1 << 2,
  AtEntry = 1 << 3,
  AtReference = 1 << 4,
  AtReplay = 1 << 5,
  AtRules = 1 << 6,
  AtSaves = 1 << 7,
  AtHistory = 1 << 8,
  AtCollection = 1 << 9,
  AtCalendar = 1 << 10,
  AtScores = 1 << 11,
  AtCourse = 1 << 12,
  AtStudy = 1 << 13,
  Anywhere = (1 << 14) - 1,
  /// Added to an action's places if it works while a dialog is open.
  OverDialogs = 1 << 14,
};

/// The state and the behaviour behind one page.
class Presenter {
 public:
  explicit Presenter(Core& core) : core_(core) {}
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;
  virtual ~Presenter() = default;

  virtual void Enter() {}
  virtual void Leave() {}
  /// What "Back" does. That is to leave the page, unless something on it is to be closed first.
  virtual void GoBack();
  /// Draws the consequences of whatever has happened, before the page is made.
  virtual void Settle() {}
  /// The language has changed, so sentences that are kept, such as a job's, must go. Every
  /// presenter hears of it, not only the one on show.
  virtual void Reword() {}
  virtual Page Present() const = 0;

 protected:
  Core& core_;
};

/// A presenter of a ListPage.
class ListPresenter : public Presenter {
 public:
  using Presenter::Presenter;

  virtual int Count() const = 0;
  virtual ListRow Row(int index) const = 0;
  /// Hears which row is at the top of what can be seen.
  virtual void Scroll(int /*top*/) {}

  /// Selects the row of that number, or with an empty text stays. Returns its index.
  int Select(std::string_view number);

 protected:
  int selected_ = 0;
};

}  // namespace qd::app
