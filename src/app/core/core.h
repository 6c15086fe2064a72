#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "app/connect4/connect_four_play.h"
#include "app/core/action_table.h"
#include "app/core/dialogs.h"
#include "app/core/settings.h"
#include "app/course/course.h"
#include "app/course/reference.h"
#include "app/front_end.h"
#include "app/home/home.h"
#include "app/home/rules.h"
#include "app/jobs/jobs.h"
#include "app/message.h"
#include "app/records/game_list.h"
#include "app/records/replay.h"
#include "app/records/scores.h"
#include "app/study/study.h"
#include "app/sudoku/calendar.h"
#include "app/sudoku/collection.h"
#include "app/sudoku/entry.h"
#include "app/sudoku/sudoku_play.h"

namespace qd::app {

/// What the parts of the application share: the store, the settings, the dialog, the jobs, and
/// each other. It knows where the player is.
class Core {
 public:
  Core(Host& platform, FrontEnd shownBy);

  /// Goes to a page, and closes the dialog. Games and the home page start a new trail for Back.
  void Go(Place place);
  /// The same, with a way back to this page even from a game.
  void Visit(Place place);
  void Back();
  /// Takes a page off that trail.
  void DropFromTrail(Place place) { std::erase(trail_, place); }
  int Depth() const;
  Place Where() const { return place_; }
  Presenter& Current() { return *presenters_.at(place_); }
  const Presenter& Current() const { return *presenters_.at(place_); }
  /// Changes with every arrival at a page.
  int Arrivals() const { return arrivals_; }
  /// If the language has changed, words everything anew. That counts as an arrival.
  void FollowLanguage();

  void Say(std::string text, std::string forPrograms = {});
  const Message& GetMessage() const { return message_; }
  void ClearMessage();

  /// Whether the action is one of this page's, and the front end can do it.
  bool Offers(const ActionRow& row) const;
  /// An action as things stand.
  Offer Describe(std::string_view id) const;
  /// One of several alternatives that the action's argument tells apart.
  Offer Alternative(std::string_view id, std::string_view argument, std::string title,
                    bool checked) const;

  /// Who is playing, and a change of that.
  const std::string& Player() const { return player_; }
  void LoadPlayer();
  Date Today() const { return frontEnd.today(); }
  /// The next of a sequence of seeds.
  std::uint64_t NextSeed() { return seed = Random(seed).Next(); }

  Host& host;
  store::Store& store;
  const FrontEnd frontEnd;
  Settings settings;
  std::uint64_t seed;
  /// Whether the player gave the first of them.
  bool chosenSeed = false;
  /// What waits for `file.chosen`.
  std::function<void(const std::string& file)> onFileChosen;
  bool done = false;

  Home home{*this};
  SudokuPlay sudoku{*this};
  ConnectFourPlay connectFour{*this};
  Entry entry{*this};
  Course course{*this};
  Study study{*this};
  Reference reference{*this};
  Replay replay{*this};
  Rules rules{*this};
  GameList saves{*this, ListPage::Kind::Saves};
  GameList history{*this, ListPage::Kind::History};
  Collection collection{*this};
  Calendar calendar{*this};
  Scores scores{*this};

  // Last, so that a job stops before anything that it uses goes.
  Dialogs dialogs;
  Jobs jobs{host, dialogs};

 private:
  void Arrive(Place place);

  const std::map<Place, Presenter*> presenters_ = {
      {AtHome, &home},         {AtSudoku, &sudoku},       {AtConnectFour, &connectFour},
      {AtEntry, &entry},       {AtReference, &reference}, {AtReplay, &replay},
      {AtRules, &rules},       {AtSaves, &saves},         {AtHistory, &history},
      {AtCalendar, &calendar}, {AtScores, &scores},       {AtCollection, &collection},
      {AtCourse, &course},     {AtStudy, &study}};
  Place place_ = AtHome;
  std::vector<Place> trail_;
  int arrivals_ = 0;
  Message message_;
  std::string player_;
  const Catalogue* wordedIn_ = nullptr;
};

}  // namespace qd::app
