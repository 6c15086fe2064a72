#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/action.h"
#include "app/dialog.h"
#include "app/front_end.h"
#include "app/message.h"
#include "app/page.h"
#include "common/subscription.h"
#include "sudoku/game/observer.h"
#include "sudoku/scene/rules/rule_scene.h"

namespace qd::app {

class Core;
class Host;
struct Start;

/// The application. A front end sends it actions, and shows its page, its dialog and its message.
/// One thread uses it. What its methods return by reference or pointer lasts until the next call
/// of one that is not const.
class App {
 public:
  enum class Reach : std::uint8_t { ThisPage, Anywhere };

  /// Opens at the home page. The host must outlive it.
  App(Host& host, FrontEnd frontEnd);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  /// Goes where the command line asks. Throws std::runtime_error if a game cannot be resumed.
  void Begin(const Start& start);

  /// Carries out an action, or returns false. One that is disabled or has a bad argument only
  /// leaves a message. One of another page, or under a dialog, does nothing. An unknown id throws
  /// std::logic_error.
  bool Do(const Action& action);
  /// Takes in what background work has found. Call it after the host's wake.
  void Poll();
  /// Blocks until all background work is done and taken in, the computer's move too.
  void Wait();
  /// Call it about once a second, for the saving of the clock and of moves that are waiting.
  void Tick();
  /// Says that the player cannot see the board, as in a minimised window. The clock then stops,
  /// until this is taken back or a move is made.
  void SetHidden(bool hidden);
  /// Stops the work and saves what can be saved, before an end that cannot be put off.
  void Shutdown();

  /// Calls back once after each action and each piece of news. The callback must not call a
  /// method that is not const.
  Subscription Subscribe(std::function<void()> callback);
  const Page& GetPage() const { return page_; }
  /// Null if there is none.
  const Dialog* GetDialog() const;
  const Message& GetMessage() const;
  /// How many times `back` leads to another page, until it is the home page.
  int Depth() const;
  /// The actions that lead a new start from the home page to this one, or near it.
  std::vector<Action> WayHere() const;
  /// Whether the player has quit.
  bool Done() const;
  /// Whether every move has reached the disk.
  bool Saving() const { return saving_; }

  /// The action of that id as things stand. Throws std::logic_error if there is none.
  Offer Describe(std::string_view id) const;
  /// What this page's menu holds.
  Menu GetMenu() const;
  /// The actions that can be typed in line-by-line play.
  std::vector<Offer> Commands(Reach reach) const;
  /// The one of those that has this word.
  std::optional<Action> Find(std::string_view word, std::string argument) const;

  /// What a cell of the Sudoku in play shows in a view of that region.
  sudoku::CellLook Look(sudoku::Spot cell, const sudoku::Region& region) const;
  sudoku::CellLook Look(sudoku::Spot cell) const;
  /// Its rules, and their picture for a BoardGeometry. Both change with SudokuPage::generation.
  const sudoku::variants::Rules& SudokuRules() const;
  const sudoku::RuleScene& SudokuRuleScene() const;
  /// Each of its regions, cages, lines and other clues, for a front end that cannot draw them all.
  std::vector<RuleNote> SudokuClues() const;
  /// Tells the observer when something that the region shows has changed. That is in the middle of
  /// an action: Look is up to date, but the page is not yet.
  Subscription Observe(const sudoku::Region& region, sudoku::Observer& observer);
  /// The Sudoku's clock.
  Duration Elapsed() const;
  /// The views that hold a cell or the selection, and those of each digit, for a menu at the cell.
  Menu ViewsAt(sudoku::Spot cell) const;
  /// A row of the ListPage on show, from 0.
  ListRow Row(int index) const;

  /// The present player's value of a row in the table of settings.
  const std::string& Setting(std::string_view key) const;
  bool IsOn(std::string_view key) const { return Setting(key) == "on"; }
  /// Keeps something of the front end's own, such as where a window stood, for the next start.
  void Remember(const std::string& key, const std::string& value);
  /// What was kept under that key, or nothing.
  std::string Recall(const std::string& key) const;

 private:
  /// Runs some work. If it fails, tells the player and returns false.
  bool Attempt(const std::function<void()>& work);
  /// The same, and then brings everything up to date.
  bool Perform(const std::function<void()>& work);
  void Settle();

  std::unique_ptr<Core> core_;
  Page page_;
  Subscribers<std::function<void()>> callbacks_;
  /// What is still to be written for Remember.
  std::map<std::string, std::string> memos_;
  Date today_;
  int ticks_ = 0;
  bool saving_ = true;
  bool hidden_ = false;
};

}  // namespace qd::app
