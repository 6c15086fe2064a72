#pragma once

#include <optional>

#include "app/core/presenter.h"
#include "sudoku/game/entry_form.h"
#include "sudoku/game/puzzle.h"

namespace qd::app {

/// A puzzle that is being typed in. It is kept until a game starts from it, so that it survives a
/// look at another page.
class Entry final : public Presenter {
 public:
  using Presenter::Presenter;

  sudoku::EntryForm& Form() { return form_; }
  /// Types a row or a few, or replaces everything with the text's first puzzle.
  void Paste(const std::string& text);
  /// Why it cannot be played yet, or null.
  const char* WhyUnplayable() const;
  void Play();

  void Leave() override;
  void Settle() override;
  void Reword() override { judged_.reset(); }
  Page Present() const override;

 private:
  bool IsBare() const;
  std::string VerdictText() const;

  sudoku::EntryForm form_;
  std::optional<sudoku::variants::Puzzle> judged_;
  /// The rules of that one, and what came of it; none while a job is finding out.
  std::optional<sudoku::Rulebook> rules_;
  std::optional<sudoku::EntryVerdict> verdict_;
};

}  // namespace qd::app
