#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "sudoku/board/rulebook.h"

namespace qd::sudoku {

/// A puzzle that cannot be played. The message says why.
class Unplayable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What decides whether a digit is right.
enum class Judge : std::uint8_t {
  OnlySolution,
  /// The rules leave several, but one came with the puzzle.
  SettersSolution,
  AnySolution,
};

/// What a setter has added to a puzzle: see variants::Puzzle.
struct SettersWords {
  std::string author;
  std::string prose;
  std::string drawings;

  bool operator==(const SettersWords&) const = default;
};

/// A puzzle as plain values, with all that a search has found out about it.
struct PuzzleFacts {
  variants::Rules rules;
  DigitGrid givens;
  /// One of them, if there are several.
  DigitGrid solution;
  Judge judge = Judge::OnlySolution;
  SettersWords setter;

  bool operator==(const PuzzleFacts&) const = default;
};

/// Rules and givens that have a solution, and the judge of what is wrong in them. It is cheap to
/// copy, and calls no engine but the classic solver.
class Puzzle {
 public:
  /// No puzzle yet: it can only be assigned to.
  Puzzle() = default;
  /// Solves classic givens. Throws Unplayable if they clash or have no solution.
  explicit Puzzle(const Grid& givens);
  /// The rules must have passed variants::Validate. Throws Unplayable if the solution is none.
  explicit Puzzle(PuzzleFacts facts);

  const PuzzleFacts& Facts() const { return *facts_; }
  const Rulebook& Rules() const { return *rules_; }
  int Size() const { return rules_->Size(); }
  const DigitGrid& Givens() const { return facts_->givens; }
  /// Whether there is exactly one solution.
  bool IsProper() const { return facts_->judge == Judge::OnlySolution; }
  /// Whether its 81 givens say all that there is to say.
  bool IsPlain() const;
  /// A solution that keeps all the values but the wrong ones. Only a variant that any solution wins
  /// may not keep them.
  DigitGrid SolutionFor(const DigitGrid& values) const;
  /// The values that differ from the solution, whether or not they clash. Where any solution wins,
  /// those that leave none, taken in reading order; or in a variant, those that clash.
  SpotSet WrongCells(const DigitGrid& values) const;
  bool IsSolvedBy(const DigitGrid& values) const;

  bool operator==(const Puzzle& other) const { return *facts_ == *other.facts_; }

 private:
  std::shared_ptr<const PuzzleFacts> facts_;
  std::shared_ptr<const Rulebook> rules_;
};

/// Throws Unplayable, with the reason, unless a solution that came with a puzzle is one.
void CheckSolution(const Rulebook& rules, const DigitGrid& givens, const DigitGrid& solution);

/// Word on givens that someone is typing in.
struct EntryVerdict {
  enum class Kind : std::uint8_t { Clash, NoSolution, Several, Complete, Proper };

  Kind kind;
  /// A sentence for the player.
  std::string text;

  /// That of a puzzle without a clash that has so many solutions.
  static EntryVerdict OfCount(std::int64_t solutions);
  /// That of givens that clash or are complete; nothing for any others.
  static std::optional<EntryVerdict> AtSight(const Rulebook& rules, const DigitGrid& givens);

  /// Whether a game can start from these givens.
  bool Playable() const { return kind == Kind::Several || kind == Kind::Proper; }
};

/// Says whether classic givens make a puzzle. Quick enough to call on every key.
EntryVerdict JudgeEntry(const Grid& givens);

}  // namespace qd::sudoku
