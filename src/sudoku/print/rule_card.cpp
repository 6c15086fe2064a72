#include "sudoku/print/rule_card.h"

#include <algorithm>

#include "common/encoding.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/print/heading.h"
#include "sudoku/rules/rule.h"
#include "sudoku/scene/rules/rule_scene.h"

namespace qd::sudoku::print {
namespace {

using scene::Point;
using scene::Rect;
using scene::Role;

constexpr double cardPadding = 11;
constexpr double cardType = 9;
constexpr double cardLine = cardType * scene::lineSpacing;
constexpr double cardGap = 4;
constexpr double keySide = 21;
constexpr double keyRoom = 2 * keySide + 8;
/// More than a page could hold.
constexpr std::size_t longestProse = 8000;

int SizeOf(const BookletPuzzle& puzzle) { return puzzle.variant ? puzzle.variant->rules.size : 9; }

std::string BasicRule(std::span<const BookletPuzzle> puzzles) {
  const auto [smallest, largest] = std::ranges::minmax_element(puzzles, {}, SizeOf);
  const int size = SizeOf(*largest);
  const std::string words =
      SizeOf(*smallest) == size
          ? Tr("Write a digit from 1 to {size} in every empty cell.", Arg("size", size))
          : Tr("Write a digit in every empty cell, from 1 up to the number of rows.");
  const std::string letters =
      size > 9 ? Tr("Letters stand for the digits from 10 on: A is 10.") : "";
  return JoinSentences(
      {words, letters, Tr("None may repeat in a row, a column or a thick-edged area.")});
}

}  // namespace

RuleCard RuleCard::Within(std::span<const BookletPuzzle> puzzles, int firstNumber, double width,
                          double height) {
  for (const double scale : {1.0, 0.88, 0.76}) {
    RuleCard card(puzzles, firstNumber, width, scale);
    if (card.Height() <= height) return card;
  }
  return {puzzles, firstNumber, width, 0.66};
}

RuleCard::RuleCard(std::span<const BookletPuzzle> puzzles, int firstNumber, double width,
                   double scale)
    : width_(width / scale), scale_(scale) {
  const double room = width_ - 2 * cardPadding;
  height_ = AddHeading(Tr("How to play"), {cardPadding, cardPadding - 2}, room);
  height_ = AddWords(BasicRule(puzzles), {cardPadding, height_}, room) + cardGap;
  AddRules(puzzles, firstNumber);
  for (int number = firstNumber; const BookletPuzzle& puzzle : puzzles) {
    if (puzzle.variant && !Trim(puzzle.variant->prose).empty()) {
      AddProse(Tr("Puzzle {number}, in its setter's words", Arg("number", number)),
               puzzle.variant->prose);
    }
    ++number;
  }
  height_ += cardPadding - cardGap - 2;
}

double RuleCard::AddHeading(const std::string& words, Point at, double room,
                            const variants::Rule* key) {
  paragraphs_.push_back({{words, at + Point{0, cardLine / 2}, cardType, Role::Accent,
                          scene::Weight::SemiBold, scene::Align::Left, room},
                         key});
  return at.y + cardLine;
}

double RuleCard::AddWords(const std::string& words, Point at, double room) {
  const int lines = CountLines(words, room, cardType);
  paragraphs_.push_back({{words, at + Point{0, cardLine / 2}, cardType, Role::Text,
                          scene::Weight::Regular, scene::Align::Left, room, lines}});
  return at.y + lines * cardLine;
}

void RuleCard::AddRules(std::span<const BookletPuzzle> puzzles, int firstNumber) {
  std::vector<std::vector<const variants::Rule*>> used;
  for (const BookletPuzzle& puzzle : puzzles) {
    used.push_back(puzzle.variant ? puzzle.variant->rules.InUse()
                                  : std::vector<const variants::Rule*>());
  }
  std::vector<std::pair<const variants::Rule*, std::string>> headings;
  for (const variants::Rule* rule : variants::AllRules()) {
    std::vector<std::string> numbers;
    for (int index = 0; index < std::ssize(used); ++index) {
      if (std::ranges::count(used[index], rule) > 0) {
        numbers.push_back(std::to_string(firstNumber + index));
      }
    }
    if (numbers.empty() || rule->name == "classic") continue;
    headings.emplace_back(
        rule,
        numbers.size() == puzzles.size()
            ? Tr(rule->title)
            : TrPlural("{rule}: puzzle {numbers}", "{rule}: puzzles {numbers}", std::ssize(numbers),
                       Arg("rule", Tr(rule->title)), Arg("numbers", CommaList(numbers))));
  }
  const std::size_t columns = std::clamp<std::size_t>(headings.size(), 1, scale_ < 0.8 ? 3 : 2);
  const double step = (width_ - cardPadding) / static_cast<double>(columns);
  const double room = step - cardPadding - keyRoom;
  double top = height_;
  for (std::size_t index = 0; const auto& [rule, heading] : headings) {
    const std::size_t column = index++ % columns;
    if (column == 0) top = height_;
    const double left = cardPadding + static_cast<double>(column) * step + keyRoom;
    const double below = AddHeading(heading, {left, top}, room, rule);
    height_ = std::max(height_, AddWords(Tr(rule->meaning), {left, below}, room) + cardGap);
  }
}

void RuleCard::AddProse(const std::string& heading, const std::string& prose) {
  const double room = width_ - 2 * cardPadding;
  height_ = AddHeading(heading, {cardPadding, height_}, room);
  for (const std::string_view line : Split(WholeCharacters(prose, longestProse), '\n')) {
    std::string words;
    for (const std::string_view word : Words(line)) words += Printable(word) + ' ';
    if (!words.empty()) height_ = AddWords(std::string(Trim(words)), {cardPadding, height_}, room);
  }
  height_ += cardGap;
}

Rect RuleCard::Draw(scene::Scene& scene, const Rect& area, double mostHeight) const {
  const double height = std::min(Height(), mostHeight);
  scene.Fill({area.x, area.y, width_ * scale_, height}, scene::Ink::Tint(Role::Accent, 0.06), 6);
  for (auto [text, key] : paragraphs_) {
    const int fitting =
        static_cast<int>((height / scale_ - cardPadding - text.at.y) / cardLine + 1.3);
    text.at = text.at * scale_ + area.TopLeft();
    text.size *= scale_;
    text.room *= scale_;
    if (fitting < 1) {
      text.text = "…";
      text.at = {area.x + cardPadding, area.y + height - cardPadding / 2};
      scene.Add(text);
      break;
    }
    // In a wider font than was reckoned with, a crowded line is better than a lost one.
    if (text.ink == Role::Text) text.lines = std::min(text.lines + 1, fitting);
    if (key != nullptr) {
      DrawRuleKey(scene,
                  {text.at.x - keyRoom * scale_, text.at.y - 4 * scale_, 2 * keySide * scale_,
                   keySide * scale_},
                  *key);
    }
    scene.Add(text);
  }
  return {area.x, area.y + height + 12, area.width, area.height - height - 12};
}

}  // namespace qd::sudoku::print
