#include "sudoku/game/entry_form.h"

#include <algorithm>
#include <stdexcept>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/board/tiling.h"
#include "sudoku/rules/rule.h"

namespace qd::sudoku {
namespace {

constexpr std::string_view cageRule = "killercage";
constexpr std::array<std::string_view, 2> diagonalRules = {"diagonal-", "diagonal+"};

bool IsCage(const variants::Constraint& constraint) { return constraint.rule->name == cageRule; }

bool IsDiagonal(const variants::Constraint& constraint) {
  return std::ranges::count(diagonalRules, constraint.rule->name) > 0;
}

/// Returns whether there were any.
bool DropCagesAt(const SpotSet& cells, variants::Rules& rules) {
  return std::erase_if(rules.constraints, [&](const variants::Constraint& constraint) {
           return IsCage(constraint) &&
                  cells.Meets(SpotSet::Numbered(constraint.cells, rules.size));
         }) > 0;
}

void DropRegionsAt(const SpotSet& cells, variants::Rules& rules) {
  for (const Spot cell : cells) {
    const int region = rules.regions[cell.Number(rules.size)];
    std::ranges::replace(rules.regions, region, variants::noRegion);
  }
}

int UnusedRegion(const variants::Rules& rules) {
  int region = 0;
  while (std::ranges::count(rules.regions, region) > 0) ++region;
  return region;
}

}  // namespace

const EntryForm::Edit& EntryForm::Current() const {
  static const Edit blank;
  return history_.CanUndo() ? history_.Moves()[history_.Done() - 1] : blank;
}

int EntryForm::MissingRegions() const {
  const auto loose = std::ranges::count(Typed().rules.regions, variants::noRegion);
  return Kind().jigsaw ? static_cast<int>(loose) / Size() : 0;
}

void EntryForm::MoveTo(Spot cell, bool extend) {
  others_ = extend ? Selection() : SpotSet();
  cursor_ = cell.IsWithin(Size()) ? cell : Spot();
}

void EntryForm::Type(int digit) {
  Write(digit);
  Step(1);
}

bool EntryForm::TypeRows(std::string_view text) {
  std::string rows(text);
  std::erase(rows, '\r');
  const std::string allowed = std::string("123456789").substr(0, Size()) + "0. \n";
  if (rows.size() >= cellCount || rows.find_first_not_of(allowed) != std::string::npos)
    return false;
  const std::vector<std::string_view> lines = Split(rows, '\n');
  const bool spacesAreBlanks =
      rows.find_first_of("0.") == std::string::npos && rows.find(' ') != std::string::npos &&
      std::ranges::all_of(lines,
                          [this](std::string_view line) { return std::ssize(line) <= Size(); });
  for (const std::string_view line : lines) {
    std::string cells(line);
    if (!spacesAreBlanks) std::erase(cells, ' ');
    // Spaces at the end of a line are often lost on the way.
    if (spacesAreBlanks && lines.size() > 1 && !cells.empty()) cells.resize(Size(), ' ');
    for (const char cell : cells) Type(cell > '0' ? cell - '0' : 0);
  }
  return true;
}

void EntryForm::Backspace() {
  if (Typed().givens[cursor_.Number(Size())] == 0) Step(-1);
  Erase();
}

void EntryForm::Load(const variants::Puzzle& position) {
  const variants::Rules& rules = position.rules;
  Record(position, {rules.size, std::ranges::any_of(rules.constraints, IsCage),
                    Tiling::Of(rules).jigsaw, std::ranges::any_of(rules.constraints, IsDiagonal)});
  MoveTo({});
}

void EntryForm::Clear() {
  EntryForm empty;
  empty.SetKind(Kind());
  Record(empty.Typed(), empty.Kind());
  MoveTo({});
}

void EntryForm::SetKind(const EntryKind& kind) {
  if (kind == Kind()) return;
  const bool resized = kind.size != Size();
  const EntryKind before = resized ? EntryKind{kind.size} : Kind();
  variants::Puzzle after = resized ? variants::Puzzle::OfSize(kind.size) : Changeable();
  variants::Rules& rules = after.rules;
  if (kind.jigsaw != before.jigsaw) {
    rules.regions = kind.jigsaw ? std::vector(rules.CellCount(), variants::noRegion)
                                : variants::Rules::OfSize(kind.size).regions;
  }
  if (!kind.killer) std::erase_if(rules.constraints, IsCage);
  if (!kind.diagonals) std::erase_if(rules.constraints, IsDiagonal);
  for (const std::string_view name : diagonalRules) {
    if (kind.diagonals && !before.diagonals)
      rules.constraints.push_back({variants::FindRule(name)});
  }
  Record(after, kind);
  MoveTo(resized ? Spot() : cursor_);
}

void EntryForm::MakeCage(int sum) {
  const SpotSet cells = Selection();
  const int count = cells.Size();
  if (count > Size()) {
    throw std::invalid_argument(Tr("A cage has at most {most} cells.", Arg("most", Size())));
  }
  const int least = variants::SumUpTo(count);
  const int most = least + count * (Size() - count);
  if (sum < least || sum > most) {
    throw std::invalid_argument(TrPlural("The sum of {count} cell is from {least} to {most}.",
                                         "The sum of {count} cells is from {least} to {most}.",
                                         count, Arg("least", least), Arg("most", most)));
  }
  variants::Puzzle after = Changeable();
  DropCagesAt(cells, after.rules);
  variants::Constraint cage{.rule = variants::FindRule(cageRule), .value = sum};
  for (const Spot cell : cells) cage.cells.push_back(cell.Number(Size()));
  after.rules.constraints.push_back(std::move(cage));
  EntryKind kind = Kind();
  kind.killer = true;
  Record(after, kind);
  SpotSet caged;
  for (const variants::Constraint& constraint : after.rules.constraints) {
    if (IsCage(constraint)) caged |= SpotSet::Numbered(constraint.cells, Size());
  }
  MoveToFirstOutside(caged);
}

void EntryForm::MakeRegion() {
  const SpotSet cells = Selection();
  if (cells.Size() != Size()) {
    throw std::invalid_argument(Tr("A region has {size} cells, and the selection has {count}.",
                                   Arg("size", Size()), Arg("count", cells.Size())));
  }
  variants::Puzzle after = Changeable();
  variants::Rules& rules = after.rules;
  if (!Kind().jigsaw) std::ranges::fill(rules.regions, variants::noRegion);
  DropRegionsAt(cells, rules);
  const int region = UnusedRegion(rules);
  for (const Spot cell : cells) rules.regions[cell.Number(Size())] = region;
  // The last region is what is left.
  if (std::ranges::count(rules.regions, variants::noRegion) == Size()) {
    std::ranges::replace(rules.regions, variants::noRegion, UnusedRegion(rules));
  }
  EntryKind kind = Kind();
  kind.jigsaw = true;
  Record(after, kind);
  MoveToFirstOutside(SpotSet::All() -
                     SpotSet::Numbered(rules.RegionCells(variants::noRegion), Size()));
}

void EntryForm::Ungroup() {
  variants::Puzzle after = Changeable();
  if (!DropCagesAt(Selection(), after.rules) && Kind().jigsaw)
    DropRegionsAt(Selection(), after.rules);
  if (after.rules != Typed().rules) Record(after, Kind());
}

void EntryForm::Undo() {
  if (history_.CanUndo()) MoveTo(history_.Undo().cursor);
}

void EntryForm::Redo() {
  if (history_.CanRedo()) MoveTo(history_.Redo().cursor);
}

variants::Puzzle EntryForm::Changeable() const {
  variants::Puzzle position = Typed();
  std::ranges::fill(position.entries, 0);
  std::ranges::fill(position.notes, 0);
  position.solution.clear();
  return position;
}

void EntryForm::Record(const variants::Puzzle& position, const EntryKind& kind) {
  if (position != Typed() || kind != Kind()) history_.Push({position, kind, cursor_});
}

void EntryForm::Write(int digit) {
  const int cell = cursor_.Number(Size());
  if (Typed().givens[cell] == digit) return;
  variants::Puzzle after = Changeable();
  after.givens[cell] = static_cast<std::uint8_t>(digit);
  Record(after, Kind());
}

void EntryForm::Step(int cells) {
  MoveTo(
      Spot::Numbered(std::clamp(cursor_.Number(Size()) + cells, 0, Size() * Size() - 1), Size()));
}

void EntryForm::MoveToFirstOutside(const SpotSet& taken) {
  const SpotSet free = SpotSet::All(Size()) - taken;
  MoveTo(free.Empty() ? Spot() : free.First());
}

}  // namespace qd::sudoku
