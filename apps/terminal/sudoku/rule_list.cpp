#include "terminal/sudoku/rule_list.h"

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

std::string LineOf(const app::RuleNote& note) {
  return Tr("{title}: {text}", Arg("title", note.title), Arg("text", note.text));
}

}  // namespace

void RuleList::Follow(bool ruled) {
  const std::pair now(Game().generation, ruled);
  if (std::exchange(listed_, now) == now) return;
  const std::vector<int> drawn =
      ruled ? BoardMarks::Of(app_.SudokuRules()).shown : std::vector<int>();
  notes_ = Game().rules;
  for (app::RuleNote& clue : app_.SudokuClues()) {
    const std::optional<std::int64_t> number = ParseInteger(clue.light.argument);
    if (number ? std::ranges::count(drawn, *number) == 0 : !ruled)
      notes_.push_back(std::move(clue));
  }
  chosen_ = -1;
  scroller_.Rewind();
}

std::vector<Paragraph> RuleList::CageLines() const {
  if (!Game().cage) return {};
  std::string sets;
  for (const app::Offer& set : Game().cage->sets) {
    sets += (set.checked == true ? "×" + set.label : set.label) + ' ';
  }
  return {{Game().cage->heading, styles::strong}, {sets + Game().cage->note}, {}};
}

void RuleList::Draw(Surface& surface, Rect area) {
  if (Game().paused) return;
  std::vector<Paragraph> text = CageLines();
  const bool lit = AnyLit();
  for (int index = 0; index <= std::ssize(notes_); ++index) {
    const bool isRule = index < std::ssize(Game().rules);
    if (index == std::ssize(Game().rules) && !Game().settersRules.empty()) {
      text.push_back({Game().settersRules});
    }
    if (index == std::ssize(notes_)) break;
    if (index == chosen_ && std::exchange(justChosen_, false)) {
      scroller_.Rewind();
      scroller_.Scroll(Scroller::Height(text, area.width - 2));
    }
    const bool broken = isRule && Game().rules[index].broken;
    text.push_back({(broken ? "! " : "") + LineOf(notes_[index]), broken ? styles::error
                                                                  : index == chosen_ && lit
                                                                      ? styles::accent
                                                                  : isRule ? Style()
                                                                           : styles::muted});
  }
  DrawHeading(surface, {area.x, area.y, area.width - 1, 1}, Tr("Rules"));
  scroller_.Draw(surface, area.Below(1), text);
}

Bindings RuleList::Keys() {
  if (Empty()) return {};
  Binding scroll = scroller_.Keys();
  scroll.label.clear();
  return {{U"><", "> <", notes_.size() > 1 ? Tr("Clues") : "",
           Tr("Light the cells of the next rule or clue, or of the one before"),
           [this](Key key) { Step(key == '>' ? 1 : -1); }},
          scroll};
}

std::string RuleList::Chosen() const {
  return chosen_ >= 0 && AnyLit() ? LineOf(notes_[chosen_]) : "";
}

bool RuleList::AnyLit() const {
  if (chosen_ < 0) return false;
  for (const sudoku::Spot cell : Game().board.Cells()) {
    if (app_.Look(cell).lit) return true;
  }
  return false;
}

void RuleList::Step(int lines) {
  if (notes_.empty()) return;
  // The first line is the grid's own rule, which lights nothing.
  chosen_ = Cycled(std::max(chosen_, 0), lines, std::ssize(notes_));
  justChosen_ = true;
  screen_.Do(notes_[chosen_].light);
}

}  // namespace qd::terminal
