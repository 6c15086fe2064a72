#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/scene.h"
#include "sudoku/print/booklet_options.h"

namespace qd::sudoku::print {

/// The rules of a page's puzzles in words, each once and beside an example of its mark, and what
/// their setters wrote. Measures are in points.
class RuleCard {
 public:
  /// The puzzles are numbered from `firstNumber` on the page.
  RuleCard(std::span<const BookletPuzzle> puzzles, int firstNumber, double width, double scale = 1);
  /// In the largest type at which it is no taller than that, or else in the smallest.
  static RuleCard Within(std::span<const BookletPuzzle> puzzles, int firstNumber, double width,
                         double height);

  /// What it takes to hold every word.
  double Height() const { return height_ * scale_; }
  /// Draws at the top of an area, and returns the part left free. Words that would go lower than
  /// `mostHeight` are cut off, with an ellipsis.
  scene::Rect Draw(scene::Scene& scene, const scene::Rect& area, double mostHeight) const;

 private:
  /// A paragraph, placed from the card's top left corner.
  struct Paragraph {
    scene::Text text;
    /// The rule whose mark stands before it, if any.
    const variants::Rule* key = nullptr;
  };

  /// These return where the next paragraph may start.
  double AddHeading(const std::string& words, scene::Point at, double room,
                    const variants::Rule* key = nullptr);
  double AddWords(const std::string& words, scene::Point at, double room);
  void AddRules(std::span<const BookletPuzzle> puzzles, int firstNumber);
  void AddProse(const std::string& heading, const std::string& prose);

  /// These and the paragraphs are measured before scaling.
  double width_;
  double scale_;
  double height_ = 0;
  std::vector<Paragraph> paragraphs_;
};

}  // namespace qd::sudoku::print
