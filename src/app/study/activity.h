#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/page.h"

namespace qd::app {

class Core;

/// What happens on a StudyPage. `core.study.Open` starts one. A method throws std::invalid_argument
/// to refuse, with a sentence that says why. A job that it starts is cancelled when its page is
/// left or another activity takes its place.
class Activity {
 public:
  /// One of the page's buttons.
  struct Button {
    /// The word that is typed for it, such as `retry`.
    std::string word;
    std::string title;
    std::function<void()> press;
    bool enabled = true;
    std::optional<bool> checked;
  };
  /// All that it shows and offers just now.
  struct Showing {
    std::string title;
    std::string subtitle;
    /// Without its three kinds of button, which are made from those below.
    StudyPage page;
    std::optional<Button> previous;
    std::optional<Button> next;
    std::vector<Button> buttons;
  };

  explicit Activity(Core& core) : core_(core) {}
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  virtual Showing Show() = 0;
  /// Called after every action and result, and on coming back to the page: the place to start
  /// whatever job is wanted and not running.
  virtual void Settle() {}
  /// The page was left, so its job is gone.
  virtual void Leave() {}

  // These are called only while the page is `answering`.
  virtual void PointAt(sudoku::Spot /*cell*/) {}
  virtual void TypeDigit(int /*digit*/) {}
  /// A column from 0. The page keeps the aim by itself.
  virtual void Drop(int /*column*/) {}
  /// Text that was pasted on the page. False if it means nothing here.
  virtual bool Paste(std::string_view /*text*/) { return false; }

  /// The actions that lead from the home page here, or near here, after a reload.
  virtual std::vector<Action> Way() const { return {{"learn"}}; }

 protected:
  Core& core_;
};

/// A task that a lesson sets. Its lesson adds the place, and the button that goes on.
class Drill : public Activity {
 public:
  enum class Outcome : std::uint8_t { Open, Solved, Shown };

  using Activity::Activity;

  /// Shown: the player asked for the answer.
  virtual Outcome GetOutcome() const = 0;
};

}  // namespace qd::app
