#pragma once

#include <functional>
#include <optional>

#include "app/core/presenter.h"
#include "app/sudoku/views.h"
#include "sudoku/game/controller.h"
#include "sudoku/scene/rules/rule_scene.h"

namespace qd::app {

/// The Sudoku in play.
class SudokuPlay final : public Presenter {
 public:
  explicit SudokuPlay(Core& core);

  /// These put the present game away, and go to the board. Resume throws as the store's does.
  void Begin(sudoku::GameRecord record);
  void Resume(const std::string& id);

  /// Does something with the controller, as one action, and passes on what that has to say.
  void Act(const std::function<void(sudoku::Controller&)>& act);
  /// The same for a key, which stays within the view that it was pressed in.
  void ActWithin(int view, const std::function<void(sudoku::Controller&)>& act);
  void UndoSinceError();
  void ApplyHint();
  /// The board for the clipboard or a printer. Showing it ends a pause, so the clock is not
  /// cheated.
  sudoku::Position Uncover();
  /// The same for any rules; the first is for classic ones only.
  sudoku::variants::Puzzle UncoverVariant();

  sudoku::Game& GetGame() { return game_; }
  const sudoku::Game& GetGame() const { return game_; }
  const sudoku::Rulebook& Rules() const { return game_.Rules(); }
  int Size() const { return Rules().Size(); }
  const sudoku::RuleScene& GetRuleScene() const { return ruleScene_; }
  const sudoku::Controller& GetController() const { return controller_; }
  Views& GetViews() { return views_; }
  const Views& GetViews() const { return views_; }

  void Enter() override;
  void Leave() override;
  void Settle() override;
  void Reword() override { controller_.DismissHint(); }
  Page Present() const override;

  /// The level that was asked for by name, which the next puzzles keep.
  std::optional<sudoku::Level> wishedLevel;

 private:
  void Arrive(bool keepViews);
  void FollowTutor();
  void ReportUndone(const sudoku::Rewind& rewind);
  void PresentRules(SudokuPage& page) const;

  sudoku::Game game_;
  sudoku::Controller controller_;
  Views views_{game_};
  sudoku::RuleScene ruleScene_;
  /// The generation of the last game whose win was announced.
  int announced_ = 0;
  bool searching_ = false;
};

/// Why the board takes no move now, or null if it does.
const char* WhyInactive(const Core& core);

}  // namespace qd::app
