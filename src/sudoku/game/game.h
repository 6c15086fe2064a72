#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/journal.h"
#include "common/subscription.h"
#include "sudoku/game/look.h"
#include "sudoku/game/observer.h"
#include "sudoku/game/record.h"

namespace qd::sudoku {

/// How far a game has come.
enum class Standing : std::uint8_t { Playing, FullButWrong, Solved };

/// What "undo since error" did.
struct Rewind {
  enum class Kind : std::uint8_t { Undone, NothingWrong, NoCleanState };

  Kind kind;
  int moves = 0;
  /// Where the first of the undone moves put a wrong value.
  SpotSet cells;

  /// Such as `Undid 11 moves.`
  std::string Text() const;
};

/// A game of Sudoku in play: the one holder of the data. A change goes to the journal first, and
/// then to the observers whose cells it touches.
class Game {
 public:
  static constexpr std::size_t mostBookmarks = 20;
  /// Any number of sub-views can be open, but a file must not be able to open more than these.
  static constexpr std::size_t mostKeptViews = 500;

  /// Holds all changes within its scope back, so that they make one notification.
  class Action {
   public:
    explicit Action(Game& game) : game_(game) { ++game_.openActions_; }
    Action(const Action&) = delete;
    Action& operator=(const Action&) = delete;
    ~Action() { game_.EndAction(); }

   private:
    Game& game_;
  };

  /// An empty board that takes no moves until Start.
  explicit Game(TimeSource now = SteadyNow);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  /// Puts the present game away and plays this one, new or resumed. Observers stay subscribed.
  void Start(GameRecord record, std::unique_ptr<Journal<GameRecord>> journal = nullptr);

  /// Tells the observer when something that the region shows has changed.
  Subscription Subscribe(const Region& region, Observer& observer);
  /// Calls back once after every action, for what surrounds the board: buttons, counts, the end.
  Subscription SubscribeToStatus(std::function<void()> callback);

  /// Makes a move. Returns false, and records nothing, if it is empty or would change a given, or
  /// if the game is paused or won.
  bool Execute(Command command);
  /// Undoes the latest move, or returns false.
  bool Undo();
  /// Makes the latest undone move again, or returns false.
  bool Redo();
  /// Goes back to the latest state without a wrong value.
  Rewind UndoSinceError();
  /// Clears the wrong values as one move, and returns how many there were.
  int ClearWrongValues();
  /// Fills all cells but one. The game will never rank.
  bool Cheat();
  /// Goes back to the start as a move that can be undone. The clock runs on.
  bool Restart();
  /// Adds to the number of hints used.
  void CountHint();

  /// Remembers the board, under a name of its own if none is given. False past mostBookmarks.
  bool AddBookmark(std::string name = {});
  /// Goes to a bookmark as a move that can be undone.
  bool ReturnToBookmark(std::size_t index);
  void RemoveBookmark(std::size_t index);
  /// Records which sub-views are open, so that they come back with the game.
  void SetViews(std::vector<Region> views);
  /// Rules a set of digits out for a cage, or in again. It is no move, and undo leaves it.
  void ToggleStruck(const StruckSet& set);
  /// Stops the clock and hides the board, or goes on.
  void SetPaused(bool paused);
  /// Stops the clock while the player cannot see the board, or lets it run again.
  void SetCovered(bool covered);
  /// Sets what is shown on top of the board. A move takes the hint off it.
  void SetOverlay(const Overlay& overlay);
  /// Saves the clock if it has run on for a while. A front end calls it about once a second.
  void Tick();

  bool Started() const { return started_; }
  /// How many games this object has started: a change means that another puzzle is on the board.
  int Generation() const { return generation_; }
  /// A number that changes whenever what is written on the board does.
  std::int64_t Revision() const { return revision_; }
  /// Whether it takes moves: it is started, not paused and not won.
  bool Active() const { return started_ && !paused_ && !record_.solved; }
  bool Paused() const { return paused_; }
  Standing GetStanding() const;
  /// The values that differ from the solution.
  SpotSet WrongCells() const { return wrong_; }
  bool CanUndo() const { return Active() && record_.history.CanUndo(); }
  bool CanRedo() const { return Active() && record_.history.CanRedo(); }
  Duration Elapsed() const { return stopwatch_.Elapsed(); }
  /// How many more of the digit the board needs.
  int Remaining(int digit) const;
  /// What a cell shows in a view of that region.
  CellLook Look(Spot cell, const Region& region) const { return look_.Look(cell, region); }
  CellLook Look(Spot cell) const { return look_.Look(cell); }
  const Rulebook& Rules() const { return record_.puzzle.Rules(); }
  const BoardState& GetBoard() const { return board_; }
  DigitGrid Values() const { return ValuesOf(board_); }
  SpotSet Givens() const { return record_.puzzle.Givens().Filled(); }
  /// The board for the clipboard, a file or a printer. The first is for a classic one only.
  Position GetPosition() const;
  variants::Puzzle GetVariant() const;
  const GameRecord& Record() const { return record_; }
  /// The key under which it is saved; empty without a journal.
  std::string Id() const { return journal_ ? journal_->Id() : ""; }

 private:
  struct View {
    Region region;
    Observer* observer;
  };

  void Play(Command command);
  void BoardChanged(std::size_t unchangedMoves);
  void Save(std::size_t unchangedMoves);
  void Save() { Save(record_.history.Moves().size()); }
  void RunClock() { stopwatch_.Run(Active() && !covered_); }
  void SaveClock();
  void EndAction();
  void Publish();

  GameRecord record_;
  BoardState board_;
  SpotSet wrong_;
  Overlay overlay_;
  BoardLook look_;
  Stopwatch stopwatch_;
  std::unique_ptr<Journal<GameRecord>> journal_;
  Subscribers<View> views_;
  Subscribers<std::function<void()>> statusCallbacks_;
  int generation_ = 0;
  std::int64_t revision_ = 0;
  int openActions_ = 0;
  bool unpublished_ = false;
  bool otherRules_ = false;
  bool started_ = false;
  bool paused_ = false;
  bool covered_ = false;
  bool helped_ = false;
};

/// The words for a standing: `Solved in 4:07 ...`, that the board is full but wrong, or nothing.
std::string StandingText(const Game& game);

}  // namespace qd::sudoku
